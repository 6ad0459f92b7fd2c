// index.html: the bundled games, the player's own, and a way to carry their files elsewhere.
import {part} from './curtain.js';
import {KEPT, readStored, storeTrouble, writeStored} from './store.js';
import {stopOtherTabs} from './tabs.js';
import {askForFile, download, takeDrops, zipOf} from './transfer.js';
import {describeRom, filesIn} from './zips.js';

/** @typedef {{title: string, description: string}} Words */

const PROJECTS = `${KEPT}files/`;
// A backup holds these two folders, and nothing that leads out of them.
const IN_A_BACKUP = /^(user|files)(\/(?!\.\.?(\/|$))[^/\0]+)+$/;

/** @param {string} text */
function say(text) {
    part('message').hidden = !text;
    part('message').textContent = text;
    if (text) part('message').scrollIntoView({block: 'nearest'});
}

/** @param {unknown} cause */
const complain = (cause) => say(`${storeTrouble(cause)}, so games and saves cannot be kept here.`);

/**
 * @type {(words: Words, query: Record<string, string>, remove?: () => Promise<void>) => Element}
 */
function cardOf({title, description}, query, remove) {
    const card = /** @type {Element} */ (
        /** @type {HTMLTemplateElement} */ (part('card')).content.children[0].cloneNode(true));
    /** @type {(selector: string, properties: object) => object} */
    const set = (selector, properties) =>
        Object.assign(card.querySelector(selector) ?? {}, properties);
    const search = new URLSearchParams(query);
    set('h2', {textContent: title});
    set('p', {textContent: description});
    set('.cover', {href: `play.html?${search}`});
    set('.play', {href: `play.html?${search}`, ariaLabel: `Play ${title}`});
    set('.edit', {href: `editor.html?${search}`, ariaLabel: `Edit ${title}`});
    set('.remove', {onclick: () => remove?.().then(listYours).catch(complain)});
    if (query.rom) set('img', {src: `roms/${query.rom}.jpg`});
    return card;
}

/** @type {(name: string, paths: string[]) => Element} */
function projectCard(name, paths) {
    const words = {title: name, description: 'Your project, saved from the editor.'};
    return cardOf(words, {project: name}, async () => {
        if (!confirm(`Delete the project “${name}” for good?`)) return;
        await stopOtherTabs('editor');
        await writeStored('files', paths.map((path) => [path, null]));
    });
}

async function listYours() {
    const cards = [...await readStored('roms', '')].map(
        ([token, rom]) => cardOf(rom, {romref: token}, () => writeStored('roms', [[token, null]])));
    const paths = [...(await readStored('files', PROJECTS)).keys()];
    const folders = paths.map((path) => path.slice(PROJECTS.length).split('/'));
    for (const name of new Set(folders.filter((parts) => parts.length > 1).map(([top]) => top)))
        cards.push(projectCard(name, paths.filter((_, i) => folders[i][0] === name)));
    part('yours').replaceChildren(...cards);
}

// A newer copy of a game takes the place of the older, and links to it go on working.
/** @type {(bytes: Uint8Array, name: string) => string} */
const tokenOf = (bytes, name) =>
    `${describeRom(bytes, name).id} ${name}`.replace(/[^\p{L}\p{N}]+/gu, '-');

// A game that does not name itself is known by its file, and many are called data.zip.
/** @type {(bytes: Uint8Array, name: string) => Promise<string>} */
async function chooseName(bytes, name) {
    const stored = await readStored('roms', '');
    const question = `There is already a game called ${name}. Press OK if this is a newer copy ` +
        'of it, or Cancel to keep both.';
    if (describeRom(bytes, name).isNamed || !stored.has(tokenOf(bytes, name)) || confirm(question))
        return name;
    for (let nth = 2;; nth++) {
        const numbered = name.replace(/(\.zip)?$/i, ` ${nth}.zip`);
        if (!stored.has(tokenOf(bytes, numbered))) return numbered;
    }
}

/** @param {File} file */
async function addRom(file) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!filesIn(bytes, /\.(json|svg)$/i).length)
        return say(`${file.name} is not a game. A game is a zip or a folder with its maps in it.`);
    try {
        const name = await chooseName(bytes, file.name);
        const {title, description} = describeRom(bytes, name);
        const rom = {name, title, description: description || name, zip: new Blob([bytes])};
        await writeStored('roms', [[tokenOf(bytes, name), rom]]);
        await listYours();
        say(`Added ${title}.`);
    } catch (cause) {
        complain(cause);
    }
}

async function backUp() {
    const files = [...await readStored('files', KEPT)];
    if (!files.length) return say('Nothing has been saved in this browser yet.');
    const named = files.map(([path, bytes]) => [path.slice(KEPT.length), bytes]);
    download('apsis-files.zip', zipOf(Object.fromEntries(named), 6));
}

/** @param {File} file */
async function restore(file) {
    const files = filesIn(new Uint8Array(await file.arrayBuffer()), IN_A_BACKUP);
    if (!files.length)
        return say(`${
            file.name} is not a download from this page. Upload one save from its game’s list of saves.`);
    const stored = await readStored('files', KEPT);
    const clashes = files.filter(([name]) => stored.has(KEPT + name)).length;
    if (clashes && !confirm(`This will replace ${clashes} of the files that are here. Go on?`))
        return;
    await stopOtherTabs();
    await writeStored('files', files.map(([name, bytes]) => [KEPT + name, bytes]));
    await listYours();
    say(`Uploaded ${files.length} ${files.length === 1 ? 'file' : 'files'}.`);
}

part('pick').onclick = () => askForFile('.zip', addRom);
part('back-up').onclick = () => backUp().catch(complain);
part('restore').onclick = () => askForFile('.zip', (file) => restore(file).catch(complain));
takeDrops(addRom);
addEventListener('pageshow', () => listYours().catch(complain));

/** @type {(Words & {rom: string})[]} */
const bundled = await (await fetch('roms/index.json')).json();
part('bundled').replaceChildren(...bundled.map((game) => cardOf(game, {rom: game.rom})));
