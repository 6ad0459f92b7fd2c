// The script of play.html, editor.html and an exported game: it loads the engine, the ROM and the
// player's files, and then runs a frame whenever the browser will show one.
import {BUNDLED, chooseOptions, chooseRom, idOf, loadBundled, noteStarted, pathOf, showProjectInAddress} from './choosing.js';
import {lowerCurtain, raiseCurtain, Trouble} from './curtain.js';
import {countThreads, FOLDERS, putFile, startEngine} from './engine.js';
import {hasFile, loadFile} from './fetching.js';
import {Keeper} from './keeping.js';
import {KEPT} from './store.js';
import {claim} from './tabs.js';
import {askForFile, takeDrops} from './transfer.js';
import {learnWebps} from './webp.js';
import {GameWindow} from './window.js';

const kind = document.body.dataset.page;
const edits = kind === 'editor';
// What src/rom/site.c makes an export from.
const SITE_FILES = [
    'export.template', 'game.js', 'apsis.js', 'apsis.wasm', 'quickjs.wasm', 'apsis-threads.js',
    'apsis-threads.wasm', 'apsis-threads.worker.js'
];

// The engine cannot wait for a file, so the editor is given all that it may want.
async function loadEditorFiles() {
    const site = SITE_FILES.map(
        async (name) => await hasFile(name) ?
            [{path: `${FOLDERS.APSIS_SITE}/${name}`, zip: await loadFile(name)}] :
            []);
    return (await Promise.all([...BUNDLED.map(loadBundled), ...site])).flat();
}

// It is also the engine's `host`, whose calls are listed in src/host/web and src/app/web.
class Game extends GameWindow {
    running = false;
    displaced = false;
    /** @type {import('./engine.js').Engine} */
    engine = /** @type {any} */ (undefined);
    /** @type {Keeper} */
    keeper = /** @type {any} */ (undefined);
    /** @type {string[]} */
    commandLine = [];
    /** @type {{path: string, zip?: Uint8Array}[]} */
    given = [];
    /** @type {string?} the editor's, by its path */
    project = null;
    sought = '';
    found = {};

    async start() {
        const threads = await countThreads();
        const [rom, extras, engine] = await Promise.all([
            chooseRom(edits),
            edits ? loadEditorFiles() : [],
            startEngine(threads, {host: this, graphics: this.graphics}),
        ]);
        this.engine = engine;
        this.given = [...extras, ...rom ? [rom] : []];
        for (const {path, zip} of this.given) {
            if (zip) putFile(engine.FS, path, zip);
        }
        if (rom?.zip) await learnWebps(rom.zip);
        await claim(edits || !rom ? 'editor' : `play ${await idOf(rom)}`, () => this.giveWay());
        this.keeper = new Keeper(engine.FS);
        await this.keeper.load(edits || !rom?.zip ? KEPT : `${FOLDERS.APSIS_HOME}/`);
        this.commandLine = [...chooseOptions(edits), ...rom ? [rom.path] : []];
        if (this.displaced || !engine._page_start(edits, threads)) return;
        if (!edits) noteStarted();
        this.running = true;
        this.listen();
        raiseCurtain();
        this.keys.refocus();
        this.frame();
    }

    giveWay() {
        this.displaced = true;
        this.stop();
        lowerCurtain(
            'trouble', 'This is now open in another tab',
            'It has stopped here, so that neither saves over the other.');
    }

    stop() {
        this.running = this.capturesMouse = false;
        this.tendSound();
    }

    // Sound may start only after a gesture, and should not drone on from a page that has stopped.
    tendSound() {
        for (const {audioCtx} of Object.values(this.engine?.AL.contexts ?? {})) {
            const wanted = this.running && !document.hidden;
            if (audioCtx.state !== 'closed') audioCtx[wanted ? 'resume' : 'suspend']();
        }
    }

    listen() {
        for (const gesture of ['mousedown', 'keydown', 'touchend'])
            addEventListener(gesture, () => this.tendSound());
        document.addEventListener('visibilitychange', () => {
            this.tendSound();
            if (document.hidden) this.keep();
        });
        addEventListener('pagehide', () => this.keep());
        // Firefox drops a write of over a megabyte that is begun as late as `pagehide`.
        addEventListener('beforeunload', (event) => {
            this.keep();
            if (this.keeper.complaint) event.preventDefault();
        });
        // A page that is brought back from the browser's cache has old files.
        addEventListener('pageshow', (event) => event.persisted && location.reload());
        this.canvas.addEventListener('webglcontextlost', (event) => {
            event.preventDefault();
            if (!this.running) return;
            this.keep();
            this.engine._page_lose_graphics();
            lowerCurtain(
                'waiting', 'The graphics have been reset',
                'The game is saved, and will go on as soon as they are back.');
        });
        this.canvas.addEventListener('webglcontextrestored', () => this.running && raiseCurtain());
        takeDrops((file) => this.take(file));
    }

    keep() {
        if (this.running) this.engine._page_keep();
        this.keeper.flush();
    }

    frame() {
        try {
            if (this.running && !this.graphics.isContextLost()) this.engine._page_frame();
        } catch (cause) {
            this.fail(cause);
        }
        if (this.running) requestAnimationFrame(() => this.frame());
    }

    /** @param {unknown} cause */
    fail(cause) {
        this.stop();
        report(cause);
    }

    /** @param {File} file */
    async take(file) {
        const bytes = new Uint8Array(await file.arrayBuffer());
        await learnWebps(bytes);
        putFile(this.engine.FS, pathOf(file.name), bytes);
        this.events.push({kind: 'drop', text: pathOf(file.name)});
    }

    // For the console: see docs/making/browser.md.

    /** @param {string} text */
    find(text) {
        this.sought = text;
        if (this.running) this.engine._page_find();
        return this.found;
    }

    /** @type {(words: string[], files?: Record<string, string>) => Promise<string>} */
    async run(words, files = {}) {
        let printed = '';
        const print = (/** @type {string} */ line) => printed += `${line}\n`;
        const copy = await startEngine(1, {print, printErr: print});
        for (const path of ['/from', '/share/roms', KEPT].flatMap((at) => this.keeper.filesAt(at)))
            putFile(copy.FS, path, this.engine.FS.readFile(path));
        for (const [name, text] of Object.entries(files))
            copy.FS.writeFile(name, new TextEncoder().encode(text));
        copy.callMain(words);
        return printed;
    }

    // The engine calls the rest.

    words() {
        return this.commandLine;
    }

    /** @param {string} extensions */
    askUpload(extensions) {
        askForFile(extensions, (file) => this.take(file));
    }

    /** @type {(inMenu: number, project: string?) => void} */
    setState(inMenu, project) {
        document.body.classList.toggle('busy', !inMenu);
        if (project !== this.project && project?.startsWith(`${FOLDERS.HOME}/`))
            showProjectInAddress(project);
        this.project = project;
    }

    question() {
        return this.sought;
    }

    /** @type {(...figures: number[]) => void} */
    answer(shown, playing, ticks, across, down) {
        const [x, y] = [across * this.canvas.clientWidth, down * this.canvas.clientHeight];
        this.found = {
            shown: Boolean(shown),
            playing: Boolean(playing),
            ticks,
            ...across > 0 &&
                {
                    x, y
                }
        };
    }

    /** @param {string | null} failure */
    async ended(failure) {
        const heading = this.running ? 'The game has stopped' : 'This game cannot be opened';
        this.stop();
        if (failure)
            return report(new Trouble(heading, failure.replace(/\/(from|share\/roms)\//g, '')));
        this.keeper.flush();
        await this.keeper.writing;
        if (kind === 'export' || this.keeper.complaint) {
            lowerCurtain('over', 'Thanks for playing', '');
        } else {
            location.href = './';
        }
    }
}

/** @param {unknown} cause */
function report(cause) {
    if (cause instanceof Trouble) return lowerCurtain('trouble', cause.heading, cause.message);
    console.error(cause);
    lowerCurtain(
        'trouble', 'Apsis has stopped', `What was last saved is safe. The cause: ${cause}`);
}

try {
    const game = new Game();
    Reflect.set(window, 'apsis', game);
    await game.start();
} catch (cause) {
    report(cause);
}
