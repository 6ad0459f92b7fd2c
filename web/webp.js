// The engine wants a WebP's pixels at once, and a browser loads one only in its own time. So each
// is loaded as it comes to the page, and is decoded when it is drawn.
import {filesIn} from './zips.js';

/** @type {Map<string, HTMLImageElement>} */
const known = new Map();

/** @type {(bytes: Uint8Array, at: number, mark: string) => boolean} */
const hasMark = (bytes, at, mark) =>
    String.fromCharCode(...bytes.subarray(at, at + mark.length)) === mark;

/** @param {Uint8Array} bytes */
function keyOf(bytes) {
    let hash = 0;
    for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 16777619);
    return `${bytes.length} ${hash}`;
}

// Takes any file. A picture saved from the web is often a WebP under another name.
/** @type {(bytes: Uint8Array<ArrayBuffer>) => Promise<void>} */
export async function learnWebps(bytes) {
    const files = hasMark(bytes, 0, 'PK') ?
        filesIn(bytes, /\.(webp|png|jpe?g)$/i).map(([, b]) => b) :
        [bytes];
    await Promise.all(files.filter((file) => hasMark(file, 8, 'WEBP')).map(async (file) => {
        const image = new Image();
        image.src = URL.createObjectURL(new Blob([file], {type: 'image/webp'}));
        await new Promise((resolve) => image.onload = image.onerror = resolve);
        if (image.naturalWidth) known.set(keyOf(file), image);
    }));
}

/** @param {Uint8Array} bytes */
export function findWebp(bytes) {
    const image = known.get(keyOf(bytes));
    if (!image) return undefined;
    const {naturalWidth: width, naturalHeight: height} = image;
    const pixels = () => {
        const canvas = Object.assign(document.createElement('canvas'), {width, height});
        const pen = /** @type {CanvasRenderingContext2D} */ (
            canvas.getContext('2d', {willReadFrequently: true}));
        pen.drawImage(image, 0, 0);
        return pen.getImageData(0, 0, width, height).data;
    };
    return {width, height, pixels};
}
