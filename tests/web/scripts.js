// Scripts must run in WebAssembly as they do natively, and under the same caps.
import assert from 'node:assert/strict';
import test from 'node:test';

import {native, web, webErrors} from './support/hosts.js';

test('the courtyard ends in the same state, with its gate open', () => {
    const game = [
        'run', 'tests/data/courtyard', '--input', 'tests/data/gate.tape', '--eval',
        'world.blocks.filter((b) => b.type.id === 2).map((b) => b.solid)'
    ];
    const played = web(game);
    assert.deepEqual(played.eval, [false, false]);
    assert.deepEqual(played, native(game));
});

test('a scripted game ends in the same state', () => {
    const sums = 'Object.getOwnPropertyNames(Math).sort().filter((name) => name !== "sumPrecise")' +
        '.map((name) => Math[name].call?.(Math, 0.7312, 1.377))';
    const game = [
        'run', 'examples/towers', '--input', 'tests/data/towers.tape', '--ticks', '900', '--eval',
        sums
    ];
    assert.deepEqual(web(game), native(game));
});

test('runaways are stopped', () => {
    for (const [code, message] of [
             ['for (;;) (async () => { for (;;); })();', /time limit/],
             ['(function again() { Promise.resolve().then(again); })();', /time limit/],
             ['const all = []; for (;;) all.push(new ArrayBuffer(1e7));', /eval:1: .* 128 MB/],
             ['(function dive() { dive(); })();', /eval:1: .* stack limit/],
             ['import("node:fs");', /cannot import "node:fs"/],
             ['host.constructor("return process")();', /'process' is not defined/],
    ])
        assert.match(webErrors(['run', 'tests/data/courtyard', '--eval', code]), message);
});
