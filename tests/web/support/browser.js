// One Chromium, on a plain server of the scratch folder: the site is in `apsis/`, a subfolder.
import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {chromium} from 'playwright-core';

import {serve} from '../../../web/serve.js';

import {build, scratch} from './hosts.js';

cpSync(join(build, 'web/site'), join(scratch, 'apsis'), {recursive: true});
export const server = await serve(scratch, 0);
const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM || '/usr/bin/chromium',
    args: [
        '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'
    ],
});

export async function closeBrowser() {
    await browser.close();
    server.close();
}

// The engine's least size, at a quarter of the pixels.
export const SMALL = {
    viewport: {width: 640, height: 360},
    deviceScaleFactor: 0.5
};
export const PHONE = {
    viewport: {width: 844, height: 390},
    deviceScaleFactor: 0.5,
    hasTouch: true,
    isMobile: true
};

// A tab with a store of its own, which is closed when `work` ends. An uncaught error fails it.
export async function inTab(options, work) {
    const context = await browser.newContext({baseURL: `${server.url}apsis/`, ...options});
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS || 120000));
    const page = await context.newPage();
    const crash = new Promise((_, reject) => page.on('pageerror', reject));
    try {
        await Promise.race([work(page), crash]);
    } finally {
        await context.close();
    }
}

// Waits for a state of the game's UI. `frame` may be a page.
async function until(frame, text, key) {
    const found = await frame.waitForFunction(([text, key]) => {
        if (document.querySelector('#curtain.trouble')) throw new Error(document.body.innerText);
        const found = window.apsis?.find(text);
        return found?.[key] && found;
    }, [text, key]);
    return found.jsonValue();
}

export const shows = (frame, text) => until(frame, text, 'shown');
export const plays = (frame) => until(frame, '', 'playing');

export const frames = (page, count) => page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
}, count);

// Waits for the simulation, which a slow machine runs behind the clock.
export async function ticks(page, count) {
    const until = await page.evaluate(() => window.apsis.find('').ticks) + count;
    await page.waitForFunction((until) => window.apsis.find('').ticks >= until, until);
}

export async function click(page, label) {
    const {x, y} = await until(page, label, 'x');
    await page.mouse.click(x, y);
    await frames(page, 2);
}

// `frame` fills its page.
export async function tap(frame, label) {
    const {x, y} = await until(frame, label, 'x');
    await frame.page().touchscreen.tap(x, y);
}

// Gives a function that sets where all the fingers are, as [x, y]; with none, it lifts them.
export async function fingers(page) {
    const session = await page.context().newCDPSession(page);
    let down = 0;
    return (...points) => {
        const type = !points.length ? 'touchEnd' :
            points.length > down    ? 'touchStart' :
                                      'touchMove';
        down = points.length;
        const touchPoints = points.map(([x, y], id) => ({x, y, id}));
        return session.send('Input.dispatchTouchEvent', {type, touchPoints});
    };
}

export async function downloadTo(page, path, press) {
    const [download] = await Promise.all([page.waitForEvent('download'), press()]);
    await download.saveAs(path);
    return download.suggestedFilename();
}

export async function upload(page, path, press) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press()]);
    await chooser.setFiles(path);
}

// Runs a command line in the page, on its ROM and its files.
export async function inPage(page, words, files = {}) {
    const printed = await page.evaluate(
        ([words, files]) => window.apsis.run([...words, '--json'], files), [words, files]);
    const json = /^{$.*/ms.exec(printed);
    return json ? JSON.parse(json[0]) : printed;
}
