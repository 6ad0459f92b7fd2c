// The WebAssembly build must give what the native one gives, from the same command line.
import {unzipSync} from 'fflate';
import assert from 'node:assert/strict';
import {cpSync, mkdtempSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import test from 'node:test';

import {native, scratch, web} from './support/hosts.js';

function solarWith(file, change) {
    const rom = mkdtempSync(join(scratch, 'rom'));
    cpSync('roms/solar', rom, {recursive: true});
    writeFileSync(join(rom, file), change(readFileSync(join(rom, file), 'utf8')));
    return rom;
}

const TAPE = ['--input', 'tests/data/walk_and_dig.tape'];

test('a tape of walking and digging ends in the same state', () => {
    const earth =
        solarWith('maps/default.json', (text) => text.replace('"radius": 0', '"radius": 6371000'));
    for (const [rom, seed] of [['solar', '1'], ['solar', '987654321'], [earth, '7']]) {
        const game = ['run', rom, '--seed', seed];
        const played = web([...game, ...TAPE]);
        assert.deepEqual(played, native([...game, ...TAPE]));
        assert.notEqual(played.hash, native([...game, '--ticks', String(played.tick)]).hash);
    }
});

test('a tape of a flight ends in the same state', () => {
    for (const seed of ['1', '42']) {
        const game = ['run', 'solar', '--seed', seed, '--input', 'tests/data/flight.tape'];
        const flown = web(game);
        assert.deepEqual(flown, native(game));
        assert.ok(flown.vessels.length > 0);
    }
});

test('a drawn map is read, flown and dug to the same state', () => {
    for (const map of ['ridge', 'geode']) {
        const game = ['run', 'lander', '--map', map, '--input', 'tests/data/lander.tape'];
        assert.deepEqual(web(game), native(game));
    }
});

test('each host carries on from the saves of the other', () => {
    const relay = (slot, first, second) => {
        first(['run', 'solar', '--seed', '5', '--slot', slot, ...TAPE]);
        return second(['run', 'solar', '--slot', slot, ...TAPE]);
    };
    const played = relay('1', native, web);
    assert.equal(played.seed, 5);
    assert.deepEqual(played, relay('2', web, native));
});

test('a whole planet has the same mesh', () => {
    const planet = ['planet', '--seed', '3', '--radius', '60'];
    assert.equal(web(planet).hash, native(planet).hash);
});

test('each host opens the zips of the other, with the same files', () => {
    const [fromNative, fromWeb] = [join(scratch, 'native.zip'), join(scratch, 'web.zip')];
    native(['pack', 'solar', '-o', fromNative]);
    web(['pack', fromNative, '-o', fromWeb]);
    assert.deepEqual(unzipSync(readFileSync(fromWeb)), unzipSync(readFileSync(fromNative)));
    assert.deepEqual(native(['check', fromWeb]), web(['check', 'solar']));
});

test('bad values are reported alike, behind a byte-order mark and CRLF', () => {
    const odd = '"ж": [], "10": null, "9": {}, "__proto__": 1, "voxel": true';
    const rom = solarWith(
        'maps/default.json',
        (text) => '\uFEFF' + text.replace('"voxel": 1.5', odd).replaceAll('\n', '\r\n'));
    const report = web(['check', rom], 1);
    assert.equal(report.problems.length, 5);
    assert.deepEqual(report, native(['check', rom], 1));
});

test('broken files are refused with their cause', () => {
    const firstProblem = (rom) => web(['check', rom], 1).problems[0];
    const withInfo = (contents) => firstProblem(solarWith('rom.json', () => contents));
    assert.equal(withInfo('{\n"id": "a"\n"name": "b"}').line, 3);
    assert.match(withInfo(Buffer.from('"caf\xE9"', 'latin1')).message, /utf-8/i);
    assert.match(withInfo('['.repeat(1000) + ']'.repeat(1000)).message, /limit of 64/);
    writeFileSync(join(scratch, 'broken.zip'), 'This is not a zip at all, only some words.');
    assert.match(firstProblem(join(scratch, 'broken.zip')).message, /cannot be opened as a zip/);
});
