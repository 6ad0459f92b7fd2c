// Runs the WebAssembly build's command line under Node, on the machine's real files:
//     node web/node.js build/web run solar --ticks 600
import {DOMParser} from '@xmldom/xmldom';
import * as fflate from 'fflate';
import {readdirSync, readFileSync, realpathSync} from 'node:fs';
import {createRequire} from 'node:module';
import {resolve} from 'node:path';

import {prepareRealms} from './realms.js';

const [build, ...words] = process.argv.slice(2);
/** @type {import('./engine.js').Starter} */
const start = createRequire(import.meta.url)(resolve(build, 'apsis.js'));

// Emscripten takes each letter of the environment for one byte.
/** @param {string} path */
const asBytes = (path) => Buffer.from(path).toString('latin1');

const engine = await start({
    wasmBinary: readFileSync(resolve(build, 'apsis.wasm')),
    fflate,
    newRealm: await prepareRealms(),
    DOMParser,
    host: {},
    preRun: [({ENV}) => Object.assign(ENV, {
        APSIS_HOME: asBytes(process.env.APSIS_HOME || resolve(build, 'home')),
        APSIS_ROMS: asBytes(realpathSync(resolve(build, 'share/apsis/roms'))),
        APSIS_SITE: asBytes(resolve(build, 'site')),
    })],
});

// Emscripten's own root cannot be replaced, so each of the machine's top folders is put in it.
const {FS} = engine;
for (const entry of readdirSync('/', {withFileTypes: true})) {
    if (!entry.isDirectory() || entry.name === 'dev' || entry.name === 'proc') continue;
    FS.mkdirTree(`/${entry.name}`);
    FS.mount(FS.filesystems.NODEFS, {root: `/${entry.name}`}, `/${entry.name}`);
}
FS.chdir(process.cwd());
process.exitCode = engine.callMain(words);
