// A static server for this machine alone: node web/serve.js FOLDER PORT
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join, normalize} from 'node:path';
import {fileURLToPath} from 'node:url';

/** @type {Record<string, string>} */
const TYPES = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.jpg': 'image/jpeg'
};
// With these, a page may have worker threads.
const ISOLATION = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
};

// Port 0 is any that is free.
/**
 * @type {(folder: string, port: number, headers?: object) => Promise<{url: string, close():
 *     void}>}
 */
export async function serve(folder, port, headers = {}) {
    const server = createServer(async (request, response) => {
        try {
            const asked = normalize(
                decodeURIComponent((request.url ?? '').split('?')[0]).replace(/^\/*/, '/'));
            const path = join(folder, asked.endsWith('/') ? `${asked}index.html` : asked);
            const body = await readFile(path);
            const type = TYPES[extname(path)] ?? 'application/octet-stream';
            response.writeHead(
                200, {'Content-Type': type, 'Content-Length': body.length, ...headers});
            response.end(body);
        } catch {
            response.writeHead(404).end();
        }
    });
    await new Promise(
        (resolve, reject) =>
            server.on('error', reject).listen(port, '127.0.0.1', () => resolve(0)));
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    return {
        url: `http://127.0.0.1:${address.port}/`,
        close: () => server.close().closeAllConnections()
    };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    const {url} = await serve(process.argv[2], Number(process.argv[3]), ISOLATION);
    console.log(`Apsis is at ${url}; Ctrl+C stops serving it.`);
}
