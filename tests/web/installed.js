// An installed Apsis, moved to another place, has all that it needs. It is tested here since an
// install holds both builds.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import test from 'node:test';
import {gunzipSync} from 'node:zlib';

import {build, scratch} from './support/hosts.js';

const prefix = join(scratch, 'moved');
const at = (name) => join(prefix, name);
const read = (name) => readFileSync(at(name), 'utf8');
const install = (place, stage) => execFileSync(
    'cmake', ['--install', build, '--prefix', place], {env: {...process.env, DESTDIR: stage}});
const apsis = (...words) => execFileSync(
    at('bin/apsis'), words, {cwd: scratch, encoding: 'utf8', env: {APSIS_HOME: scratch}});

install('/usr', join(scratch, 'stage'));
renameSync(join(scratch, 'stage/usr'), prefix);

test('it plays, makes and exports games from any folder', () => {
    for (const rom of readdirSync('roms'))
        assert.equal(JSON.parse(apsis('run', rom, '--ticks', '2', '--json')).tick, 2);
    apsis('new', 'mine', '--from', 'lander');
    assert.equal(JSON.parse(apsis('run', 'mine', '--eval', '6 * 7', '--json')).eval, 42);
    apsis('export', 'mine', '--web', 'site');
    assert.match(readFileSync(join(scratch, 'site/game.js'), 'utf8'), /Open Font License/);
    assert.ok(!readFileSync(join(scratch, 'site/apsis.wasm')).includes(resolve(build)));
});

test('its man page has every command and option', () => {
    const page = String(gunzipSync(readFileSync(at('share/man/man1/apsis.1.gz'))));
    const commands = [...apsis('--help').matchAll(/^ {2}apsis (\w+)/gm)];
    assert.ok(commands.length >= 10);
    for (const [, command] of commands) {
        assert.ok(page.includes(`.SS apsis \\&${command}`), command);
        for (const [, option] of apsis(command, '--help').matchAll(/^ {2}(-\S+)/gm))
            assert.ok(page.includes(option.replaceAll('-', '\\-')), option);
    }
});

test('it has its icon, its changelog, and the licence of all that it holds', () => {
    const [, icon] = /^Icon=(.*)$/m.exec(read('share/applications/apsis.desktop'));
    assert.ok(existsSync(at(`share/icons/hicolor/scalable/apps/${icon}.svg`)));
    assert.equal(
        String(gunzipSync(readFileSync(at('share/doc/apsis/changelog.gz')))),
        readFileSync('CHANGELOG.md', 'utf8'));
    for (const name of ['NOTICES', 'NOTICES.web']) {
        const text = read(`share/doc/apsis/${name}`);
        assert.match(text, /Fabrice Bellard/);
        for (const notice of text.split('\n==== ').slice(1))
            assert.match(notice, /permission|permitted|redistribute/i);
    }
});

test('installing again and uninstalling remove only what was installed', () => {
    const [save, stale] = ['share/apsis/saves/slot1.save', 'share/apsis/roms/solar/old.json'];
    mkdirSync(at('share/apsis/saves'));
    for (const name of [save, stale]) writeFileSync(at(name), '{}');
    appendFileSync(at('share/apsis/installed-files.txt'), `${stale}\n`);
    install(prefix, '');
    assert.ok(!existsSync(at(stale)));
    execFileSync('make', ['uninstall', `PREFIX=${prefix}`]);
    assert.equal(String(execFileSync('find', [prefix, '-type', 'f'])), `${at(save)}\n`);
    assert.deepEqual(readdirSync(at('share/apsis')), ['saves']);
});
