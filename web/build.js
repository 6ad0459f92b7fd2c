// Gathers the site in BUILD/web/site, once both builds are made: node web/build.js BUILD
import {execFileSync} from 'node:child_process';
import {copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {basename, join} from 'node:path';

const build = process.argv[2];
const [engine, site] = [join(build, 'web'), join(build, 'web/site')];
/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, 'utf8');
/** @type {(path: string, name?: string) => void} */
const copy = (path, name = basename(path)) => copyFileSync(path, join(site, name));

// Gaps that are not given stay, for `apsis export` to fill.
/** @type {(name: string, page: string, style: string, gaps: Record<string, string>) => void} */
function writePage(name, page, style, gaps) {
    /** @type {Record<string, string>} */
    const all = {
        style: `\n${read('web/common.css')}\n${read(`web/${style}`)}`,
        icon: `data:image/svg+xml,${encodeURIComponent(read('web/icon.svg'))}`,
        // A browser runs no module from a disk, so the page itself must say why.
        unloaded: 'This page needs a web server, and the files that came with it. ' +
            'To play from a disk, export the game as one page.',
        ...gaps,
    };
    writeFileSync(
        join(site, name), read(`web/${page}`).replace(/{{(\w+)}}/g, (gap, key) => all[key] ?? gap));
}

// These ask to go with every copy, and game.js is in every form of export.
function licences() {
    return `/*!\n${read('LICENSE')}\n${read(join(engine, 'NOTICES')).replaceAll('*/', '* /')}*/`;
}

function writePages() {
    const usual = {description: 'Worlds you can dig', script: 'game.js', files: '', stem: ''};
    writePage('index.html', 'index.html', 'launcher.css', {});
    writePage('play.html', 'game.html', 'game.css', {...usual, page: 'play', name: 'Apsis'});
    writePage(
        'editor.html', 'game.html', 'game.css', {...usual, page: 'editor', name: 'Apsis editor'});
    writePage('export.template', 'game.html', 'game.css', {page: 'export'});
    execFileSync(
        'esbuild',
        [
            'web/game.js', 'web/launcher.js', '--bundle', '--format=esm', '--minify',
            `--outdir=${site}`, '--log-level=error', `--banner:js=${licences()}`
        ],
        {stdio: 'inherit'});
    for (const [, font] of read(join(engine, 'CMakeCache.txt')).matchAll(/^INTER_\w+:\w+=(.*)$/gm))
        copy(font);
}

function copyEngine() {
    copy(join(engine, 'apsis.js'));
    copy(join(engine, 'apsis.wasm'));
    copy(
        createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'),
        'quickjs.wasm');
    /** @type {(name: string) => number} */
    const madeAt = (name) =>
        existsSync(join(engine, name)) ? statSync(join(engine, name)).mtimeMs : 0;
    // One left from an earlier `make web` would be another version of the game.
    if (madeAt('apsis-threads.wasm') < madeAt('apsis.wasm')) return;
    for (const ending of ['js', 'wasm', 'worker.js']) copy(join(engine, `apsis-threads.${ending}`));
}

function packGames() {
    const covers = {solar: 'shore', bunker: 'bunker', lander: 'lander'};
    const games = Object.entries(covers).map(([rom, cover]) => {
        execFileSync(join(build, 'apsis'), ['pack', rom, '-o', join(site, `roms/${rom}.zip`)]);
        copy(`docs/images/${cover}.jpg`, `roms/${rom}.jpg`);
        const {name, description} = JSON.parse(read(`roms/${rom}/rom.json`));
        return {rom, title: name, description};
    });
    writeFileSync(join(site, 'roms/index.json'), JSON.stringify(games));
}

rmSync(site, {recursive: true, force: true});
mkdirSync(join(site, 'roms'), {recursive: true});
writePages();
copyEngine();
packGames();
