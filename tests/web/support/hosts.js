// Runs one command line on either build, and gives what it prints as JSON.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

export const build = process.env.APSIS_BUILD || 'build';
export const scratch = mkdtempSync(join(tmpdir(), 'apsis café Игры '));
process.on('exit', () => rmSync(scratch, {recursive: true}));

function run(program, words, status) {
    const env = {...process.env, APSIS_HOME: scratch};
    const result = spawnSync(program, [...words, '--json'], {encoding: 'utf8', env});
    assert.equal(result.status, status, result.stdout + result.stderr.slice(-2000));
    return result.stdout ? JSON.parse(result.stdout) : result.stderr;
}

export const native = (words, status = 0) => run(join(build, 'apsis'), words, status);
export const web = (words, status = 0) =>
    run(process.execPath, ['web/node.js', join(build, 'web'), ...words], status);

// Of a command that fails with nothing to print.
export const webErrors = (words) => web(words, 1);
