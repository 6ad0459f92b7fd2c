// Keeps the engine's files, which are in memory, in the store. The engine finishes every write with
// a rename, so watching for those and for removals sees all that it does.
import {showNote} from './curtain.js';
import {FOLDERS, putFile} from './engine.js';
import {KEPT, readStored, storeTrouble, writeStored} from './store.js';
import {download} from './transfer.js';
import {learnWebps} from './webp.js';

export class Keeper {
    /** @type {Set<string>} */
    changed = new Set();
    /** @type {Promise<void>} */
    writing = Promise.resolve();
    // Without what the store holds, a new game could be written over an old one.
    isLoaded = false;
    complaint = '';

    /** @param {import('./engine.js').Files} files */
    constructor(files) {
        this.files = files;
        const {rename, unlink} = files;
        files.rename = (from, to) => {
            const before = this.filesAt(from);
            rename(from, to);
            this.notice([...before, ...this.filesAt(to)]);
        };
        files.unlink = (path) => {
            const before = this.filesAt(path);
            unlink(path);
            this.notice(before);
        };
    }

    /** @type {(place: string) => string[]} */
    filesAt(place) {
        const {path, object} = this.files.analyzePath(place);
        if (!object?.isFolder) return object ? [path] : [];
        return this.files.readdir(path)
            .filter((name) => name !== '.' && name !== '..')
            .flatMap((name) => this.filesAt(`${path}/${name}`));
    }

    /** @param {string} prefix */
    async load(prefix) {
        try {
            const stored = await readStored('files', prefix);
            for (const [path, bytes] of stored) putFile(this.files, path, bytes);
            await Promise.all([...stored.values()].map(learnWebps));
            this.isLoaded = true;
        } catch (cause) {
            this.complain(cause);
        }
    }

    /** @param {unknown} cause */
    complain(cause) {
        const complaint = `${storeTrouble(cause)}, so nothing new is being kept. ` +
            'Download your save, or export your work, before you close this page.';
        if (complaint !== this.complaint) showNote(this.complaint = complaint);
    }

    /** @param {string[]} paths */
    notice(paths) {
        for (const path of paths) this.changed.add(path);
        queueMicrotask(() => this.flush());
    }

    /** @param {string} path */
    read(path) {
        return this.files.analyzePath(path).object ? this.files.readFile(path) : null;
    }

    flush() {
        const paths = [...this.changed];
        this.changed.clear();
        for (const path of paths.filter((path) => path.startsWith(FOLDERS.APSIS_DOWNLOADS))) {
            const bytes = this.read(path);
            if (!bytes) continue;
            download(path.slice(path.lastIndexOf('/') + 1), bytes);
            this.files.unlink(path);
        }
        const kept = paths.filter((path) => path.startsWith(KEPT));
        if (kept.length && this.isLoaded) this.writing = this.write(kept);
    }

    /** @param {string[]} paths */
    async write(paths) {
        try {
            await writeStored('files', paths.map((path) => [path, this.read(path)]));
            if (this.complaint) showNote(this.complaint = '');
        } catch (cause) {
            for (const path of paths) this.changed.add(path);
            this.complain(cause);
        }
    }
}
