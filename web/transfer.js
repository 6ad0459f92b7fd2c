// Files between the page and the player's own disk.
import {zipSync} from 'fflate';

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function download(name, bytes) {
    const LONG_ENOUGH_MS = 60000;
    const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
    Object.assign(document.createElement('a'), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), LONG_ENOUGH_MS);
}

// `extensions` is like ".png .jpg". `take` is not called if the player thinks better of it.
/** @type {(extensions: string, take: (file: File) => void) => void} */
export function askForFile(extensions, take) {
    const input = document.createElement('input');
    input.type = 'file';
    input.accept = extensions.replaceAll(' ', ',');
    input.onchange = () => input.files?.length && take(input.files[0]);
    input.click();
}

/** @type {(entry: FileSystemEntry, found: Record<string, Uint8Array>) => Promise<void>} */
async function gather(entry, found) {
    if (entry.name.startsWith('.')) return;
    if (entry.isFile) {
        /** @type {File} */
        const file = await new Promise(
            (...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
        found[entry.fullPath.slice(1)] = new Uint8Array(await file.arrayBuffer());
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length;) {
        for (const inner of batch) await gather(inner, found);
    }
}

/** @type {(item: DataTransferItem) => Promise<File | null>} */
async function fileOf(item) {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile();
    /** @type {Record<string, Uint8Array>} */
    const found = {};
    await gather(entry, found);
    return new File([zipOf(found, 0)], `${entry.name}.zip`);
}

/** @type {(files: Record<string, Uint8Array>, level: 0 | 6) => Uint8Array<ArrayBuffer>} */
export const zipOf = (files, level) => /** @type {Uint8Array<ArrayBuffer>} */ (
    zipSync(files, {level, mtime: new Date(1980, 0, 1, 12)}));

// A folder comes as a zip.
/** @param {(file: File) => void} take */
export function takeDrops(take) {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', async (event) => {
        event.preventDefault();
        const files = await Promise.all([...event.dataTransfer?.items ?? []].map(fileOf));
        for (const file of files) {
            if (file) take(file);
        }
    });
}
