// Runs the WebAssembly build's command line under Node, on the machine's real files:
//     node web/node.js build/web run solar --ticks 600
import {DOMParser} from '@xmldom/xmldom';
import * as fflate from 'fflate';
import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {resolve} from 'node:path';

import {prepareRealms} from './realms.js';

const [build, ...words] = process.argv.slice(2);
const start = createRequire(import.meta.url)(resolve(build, 'apsis.js'));

await start({
    arguments: words,
    wasmBinary: readFileSync(resolve(build, 'apsis.wasm')),
    fflate,
    newRealm: await prepareRealms(),
    DOMParser,
    folders: {
        user: process.env.APSIS_HOME || resolve(build, 'home'),
        roms: resolve(build, 'share/apsis/roms'),
    },
});
