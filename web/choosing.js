// What a page's address asks for: which ROM, and the options that go with it.
import {Trouble} from './curtain.js';
import {FOLDERS} from './engine.js';
import {hasFile, loadFile} from './fetching.js';
import {readStored, storeTrouble} from './store.js';
import {describeInfo, describeRom} from './zips.js';

/** @typedef {{path: string, zip?: Uint8Array<ArrayBuffer>}} Chosen */

export const BUNDLED = ['solar', 'bunker', 'lander'];
const NOT_FOUND = 'The game could not be found';
const asked = new URLSearchParams(location.search);

// Where the engine sees a file that came from outside. Its name is only ever a name.
/** @param {string} name */
export const pathOf = (name) => `/from/${name.replace(/^\.*$|[/\0]/g, '_')}`;

/** @type {(name: string) => Promise<Required<Chosen>>} */
export async function loadBundled(name) {
    return {
        path: `${FOLDERS.APSIS_ROMS}/${name}`,
        zip: await loadFile(`roms/${name}.zip`, NOT_FOUND)
    };
}

/** @type {(token: string) => Promise<Chosen>} */
async function loadStored(token) {
    const stored = await readStored('roms', token).catch((cause) => {
        throw new Trouble(NOT_FOUND, `${storeTrouble(cause)}.`);
    });
    /** @type {import('./store.js').StoredRom | undefined} */
    const rom = stored.get(token);
    if (!rom) {
        throw new Trouble(
            NOT_FOUND,
            'This link is to a game that was added in another browser, or has been removed. ' +
                'Add its zip on the games page.');
    }
    return {path: pathOf(rom.name), zip: new Uint8Array(await rom.zip.arrayBuffer())};
}

/** @param {string} file */
function isOnThisSite(file) {
    try {
        return new URL(file, location.href).origin === new URL(location.href).origin;
    } catch {
        return false;
    }
}

// With none asked for and no data.zip, the editor starts at its own first page.
/** @type {(edits: boolean) => Promise<Chosen | undefined>} */
export async function chooseRom(edits) {
    const [token, project] = [asked.get('romref'), asked.get('project')];
    if (token) return loadStored(token);
    if (project) return {path: `${FOLDERS.HOME}/${project}`};
    const {stem} = document.body.dataset;
    if (stem && !asked.get('rom'))
        return {path: pathOf(`${stem}.zip`), zip: await loadFile('data.zip', NOT_FOUND)};
    const file = asked.get('rom') || (await hasFile('data.zip') && 'data.zip');
    if (!file) return edits ? undefined : loadBundled('solar');
    if (file === '0' || BUNDLED.includes(file)) return loadBundled(file === '0' ? 'bunker' : file);
    // Or anyone could write a link that runs their game under this site's name, among its saves.
    if (!isOnThisSite(file)) {
        throw new Trouble(
            NOT_FOUND,
            'A link can open only a game that is on this site. ' +
                'Download the other one, and add its zip on the games page.');
    }
    const name = file.replace(/[?#].*/, '').split('/').pop() ?? '';
    return {path: pathOf(name), zip: await loadFile(file, NOT_FOUND)};
}

// What its saves are kept under, however the ROM came to the page.
/** @type {(rom: Chosen) => Promise<string>} */
export async function idOf({path, zip}) {
    const [name, info] = [path.split('/').pop() ?? '', `${path}/rom.json`];
    if (zip) return describeRom(zip, name).id;
    const stored = await readStored('files', info).catch(() => undefined);
    return describeInfo(stored?.get(info), name).id;
}

// A link may ask for a new game. A reload, which a phone does unasked, must offer the saved one.
export const noteStarted = () => history.replaceState({started: true}, '');

// As they would be on the command line.
/** @param {boolean} edits */
export function chooseOptions(edits) {
    const isNew = !edits && !history.state?.started;
    const flags = isNew && asked.has('sandbox') ? ['--sandbox'] : [];
    return ['quality', edits ? 'map' : 'slot', ...isNew ? ['map', 'seed', 'ship'] : []]
        .filter((name) => asked.get(name))
        .flatMap((name) => [`--${name}`, asked.get(name) ?? ''])
        .concat(flags);
}

// So that a reload comes back to it.
/** @param {string} path */
export function showProjectInAddress(path) {
    const address = new URL(location.href);
    for (const name of ['rom', 'romref', 'map']) address.searchParams.delete(name);
    address.searchParams.set('project', path.slice(FOLDERS.HOME.length + 1));
    history.replaceState(null, '', address);
}
