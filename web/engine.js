// Fetches the WebAssembly build and starts a copy of it, with no window yet.
import * as fflate from 'fflate';

import {Trouble} from './curtain.js';
import {hasFile, loadFile, scriptUrl} from './fetching.js';
import {prepareRealms} from './realms.js';
import {findWebp} from './webp.js';

/**
 * The parts of Emscripten's file system that are used here.
 * @typedef {object} Files
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} chdir
 * @property {(from: string, to: string) => void} rename
 * @property {(path: string) => void} unlink
 * @property {(path: string) => {path: string, object?: {isFolder: boolean}}} analyzePath
 * @property {(kind: object, options: object, path: string) => void} mount
 * @property {{NODEFS: object}} filesystems
 */
/**
 * A running copy. src/app/web/page.c has its own calls.
 * @typedef {object} Engine
 * @property {Files} FS
 * @property {Record<string, string>} ENV
 * @property {{contexts: Record<number, {audioCtx: AudioContext}>}} AL
 * @property {(words: string[]) => number} callMain
 * @property {(edits: boolean, threads: number) => number} _page_start
 * @property {() => number} _page_frame
 * @property {() => void} _page_lose_graphics
 * @property {() => void} _page_keep
 * @property {() => void} _page_find
 */
/**
 * src/host/web/emscripten.d.ts says what it must be given.
 * @typedef {(given: {preRun: ((engine: Engine) => void)[], [other: string]: unknown}) =>
 *     Promise<Engine>} Starter
 */

export const FOLDERS = {
    APSIS_HOME: '/home/user',
    HOME: '/home/files',  // where the editor keeps projects
    APSIS_ROMS: '/share/roms',
    APSIS_SITE: '/share/web',
    APSIS_DOWNLOADS: '/downloads',
};

const MOST_THREADS = 8;

/** @type {(name: string) => Promise<Starter>} */
async function loadScript(name) {
    const script = document.createElement('script');
    script.src = await scriptUrl(name);
    await new Promise((resolve, reject) => {
        script.onload = resolve;
        script.onerror = () =>
            reject(new Trouble('Apsis could not be loaded', `${name} is missing.`));
        document.head.append(script);
    });
    return Reflect.get(window, 'startApsis');
}

// Workers can share memory only on a page that its server has isolated.
export async function countThreads() {
    const possible = window.crossOriginIsolated && await hasFile('apsis-threads.js');
    return possible ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;
}

/** @type {(threads: number, given: object) => Promise<Engine>} */
export async function startEngine(threads, given) {
    const name = threads > 1 ? 'apsis-threads' : 'apsis';
    const [start, wasmBinary, newRealm] = await Promise.all([
        loadScript(`${name}.js`),
        loadFile(`${name}.wasm`),
        loadFile('quickjs.wasm').then((bytes) => WebAssembly.compile(bytes)).then(prepareRealms),
    ]);
    if (!WebAssembly.validate(wasmBinary)) {
        throw new Trouble(
            'This browser cannot run Apsis',
            'It needs WebAssembly with SIMD: Chrome 91, Firefox 89, Safari 16.4, or a later one.');
    }
    const engine = await start({
        wasmBinary,
        fflate,
        newRealm,
        DOMParser,
        findWebp,
        host: {},
        workers: threads - 1,
        preRun: [({ENV}) => Object.assign(ENV, FOLDERS)],
        ...given,
    });
    for (const folder of Object.values(FOLDERS)) engine.FS.mkdirTree(folder);
    engine.FS.chdir(FOLDERS.HOME);
    return engine;
}

/** @type {(files: Files, path: string, bytes: Uint8Array) => void} */
export function putFile(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    files.writeFile(path, bytes);
}
