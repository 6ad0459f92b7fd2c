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

/** @typedef {{id: string, title: string, description: string, isNamed: boolean}} About */

/** @type {(zip: Uint8Array, file: string) => About} */
export const describeRom = (zip, file) =>
    describeInfo(filesIn(zip, /(^|[/\\])rom\.json$/i)[0]?.[1], file);

// `json` is its rom.json. The id names its saves, and is spelt as src/rom/rom.c spells it.
/** @type {(json: Uint8Array | undefined, file: string) => About} */
export function describeInfo(json, file) {
    /** @type {Record<string, unknown> | undefined} */
    let info;
    try {
        info = json && JSON.parse(strFromU8(json));
    } catch {
        // The engine will say what is wrong with it.
    }
    /** @type {(key: string) => string} */
    const textAt = (key) => typeof info?.[key] === 'string' ? String(info[key]) : '';
    const title = textAt('name') || file.replace(/\.zip$/i, '');
    return {
        id: (textAt('id') || title).toLowerCase().replace(/[^\w\u0080-\uffff]/g, '-'),
        title,
        description: textAt('description'),
        isNamed: Boolean(textAt('id') || textAt('name')),
    };
}
