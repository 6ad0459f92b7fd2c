// The site's files, from its server or, where the whole site is one page, from within the page.
import {showProgress, Trouble} from './curtain.js';

// A server that compresses says only the size that it sends.
const USUAL_COMPRESSION = 2.7;
let [expected, received] = [0, 0];

/** @type {(name: string) => Element | undefined} */
const embedded = (name) => [...document.querySelectorAll('script[data-file]')].find(
    (script) => script.getAttribute('data-file') === name);

// Some hosts answer for any missing file with their front page.
/** @type {(response: Response) => boolean} */
const isFile = (response) =>
    response.ok && !response.headers.get('content-type')?.startsWith('text/html');

/** @type {(name: string) => Promise<boolean>} */
export async function hasFile(name) {
    if (embedded('apsis.js')) return Boolean(embedded(name));
    return fetch(name, {method: 'HEAD'}).then(isFile, () => false);
}

/** @type {(response: Response) => Promise<Uint8Array<ArrayBuffer>>} */
async function readWithProgress({headers, body}) {
    expected += Number(headers.get('content-length')) *
        (headers.has('content-encoding') ? USUAL_COMPRESSION : 1);
    const counter = new TransformStream({
        transform(chunk, out) {
            received += chunk.length;
            showProgress(received / Math.max(expected, received));
            out.enqueue(chunk);
        },
    });
    return new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
}

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
}

/** @type {(name: string, heading?: string) => Promise<Uint8Array<ArrayBuffer>>} */
export async function loadFile(name, heading = 'Apsis could not be loaded') {
    const inPage = embedded(name);
    if (inPage) return decode(inPage.textContent ?? '');
    try {
        const response = await fetch(name);
        if (isFile(response)) return await readWithProgress(response);
    } catch {
        throw new Trouble(
            heading,
            location.protocol === 'file:' ?
                'This page needs a web server. To play from a disk, export the game as one page.' :
                `${name} could not be downloaded. Check your connection, and try again.`);
    }
    throw new Trouble(heading, `There is no file called ${name} on this site.`);
}

/** @type {(name: string) => Promise<string>} */
export async function scriptUrl(name) {
    if (!embedded(name)) return name;
    return URL.createObjectURL(new Blob([await loadFile(name)], {type: 'text/javascript'}));
}
