// A look inside a ROM's zip, before the engine has it. The engine says what is wrong with a zip, so
// here one that cannot be read is only empty.
import {strFromU8, unzipSync} from 'fflate';

// The engine's own limit for a file.
const LARGEST_BYTES = 256 << 20;

/** @type {(zip: Uint8Array, name: RegExp) => [string, Uint8Array<ArrayBuffer>][]} */
export function filesIn(zip, name) {
    let total = 0;
    try {
        return /** @type {[string, Uint8Array<ArrayBuffer>][]} */ (Object.entries(unzipSync(zip, {
            filter: (entry) => name.test(entry.name) &&
                (total += entry.originalSize) < 4 * LARGEST_BYTES &&
                entry.originalSize < LARGEST_BYTES,
        })));
    } catch {
        return [];
    }
}

/** @type {(zip: Uint8Array, file: string) => {id: string, title: string, description: string}} */
export function describeRom(zip, file) {
    /** @type {Record<string, unknown> | undefined} */
    let info;
    try {
        info = JSON.parse(strFromU8(filesIn(zip, /(^|[/\\])rom\.json$/i)[0][1]));
    } catch {
        // It need not have one.
    }
    /** @type {(key: string) => string} */
    const textAt = (key) => typeof info?.[key] === 'string' ? String(info[key]) : '';
    const title = textAt('name') || file.replace(/\.zip$/i, '');
    return {id: textAt('id') || title.toLowerCase(), title, description: textAt('description')};
}
