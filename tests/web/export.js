// Where `apsis export` will write, and where it will not.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {cpSync, existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import test from 'node:test';

import {build, native, scratch} from './support/hosts.js';

const at = (name) => join(scratch, name);

function assertRefused(rom, place, file, words) {
    const before = readFileSync(at(file));
    assert.match(native(['export', rom, '--web', at(place)], 2), words);
    assert.ok(before.equals(readFileSync(at(file))));
}

test('an export writes over an earlier one, but not if that is its ROM', () => {
    for (const place of ['site', 'site.zip', 'site.html']) {
        for (let i = 0; i < 2; i++) native(['export', 'lander', '--web', at(place)]);
    }
    assertRefused(at('site/data.zip'), 'site', 'site/data.zip', /is the ROM/);
});

test('an export writes over nothing else', () => {
    mkdirSync(at('home'));
    writeFileSync(at('home/index.html'), 'Mine');
    native(['pack', 'lander', '-o', at('packed.zip')]);
    cpSync(join(build, 'web/site'), at('launcher'), {recursive: true});
    for (const [place, file = place] of [
             ['home', 'home/index.html'], ['home/index.html'], ['packed.zip'],
             ['launcher', 'launcher/index.html']])
        assertRefused('lander', place, file, /is not an earlier export/);
});

test('without the web build, an export says how to make it', () => {
    cpSync(join(build, 'apsis'), at('bare/apsis'));
    const {status, stderr} =
        spawnSync(at('bare/apsis'), ['export', 'roms/lander', '--web', at('none')]);
    assert.notEqual(status, 0);
    assert.match(String(stderr), /run "make web"/);
    assert.ok(!existsSync(at('none')));
});
