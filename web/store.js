// What is kept in the browser, in IndexedDB. `files` holds the player's files by their paths in
// the engine, and `roms` the games that were given to the launcher, by their tokens.

/** @typedef {'files' | 'roms'} Shelf */
/** @typedef {{name: string, title: string, description: string, zip: Blob}} StoredRom */

// The engine's files that start with this are the ones that are stored.
export const KEPT = '/home/';

/** @type {Promise<IDBDatabase> | undefined} */
let opening;
// Once it is open, a write starts with no wait, which a page that is closing does not have.
/** @type {IDBDatabase | undefined} */
let opened;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerOf = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

async function open() {
    const request = indexedDB.open('apsis', 1);
    request.onupgradeneeded = () => {
        request.result.createObjectStore('files');
        request.result.createObjectStore('roms');
    };
    opened = await answerOf(request);
    // A browser may close it under a running game, and the next save must then open it again.
    opened.onclose = () => opening = opened = undefined;
    return opened;
}

/** @type {(shelf: Shelf, prefix: string) => Promise<Map<string, any>>} */
export async function readStored(shelf, prefix) {
    const store = (await (opening ??= open())).transaction(shelf).objectStore(shelf);
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] =
        await Promise.all([answerOf(store.getAllKeys(range)), answerOf(store.getAll(range))]);
    return new Map(keys.map((key, i) => [String(key), values[i]]));
}

// All or none of them are made. A null value removes its key.
/** @type {(shelf: Shelf, changes: Iterable<[string, unknown]>) => Promise<void>} */
export async function writeStored(shelf, changes) {
    const writing = (opened ?? await (opening ??= open())).transaction(shelf, 'readwrite');
    for (const [key, value] of changes) {
        if (value === null) {
            writing.objectStore(shelf).delete(key);
        } else {
            writing.objectStore(shelf).put(value, key);
        }
    }
    writing.commit();
    await new Promise((resolve, reject) => {
        writing.oncomplete = resolve;
        writing.onabort = () => reject(writing.error);
    });
}

/** @param {unknown} cause */
export function storeTrouble(cause) {
    return cause instanceof DOMException && cause.name === 'QuotaExceededError' ?
        'This browser’s storage is full' :
        'This browser is blocking storage';
}
