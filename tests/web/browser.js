// The pages, in Chromium, on a server that sends no special headers.
import {unzipSync, zipSync} from 'fflate';
import assert from 'node:assert/strict';
import {copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import test, {after} from 'node:test';
import {pathToFileURL} from 'node:url';
import {gzipSync} from 'node:zlib';

import {serve} from '../../web/serve.js';

import {click, closeBrowser, downloadTo, fingers, frames, inPage, inTab, PHONE, plays, server, shows, SMALL, tap, ticks, upload} from './support/browser.js';
import {native, scratch} from './support/hosts.js';

after(closeBrowser);

const at = (name) => join(scratch, name);
const MARKUP = '<img src=x onerror="window.harmed = true"></title> {{files}}';

function put(name, contents) {
    mkdirSync(dirname(at(name)), {recursive: true});
    writeFileSync(at(name), contents);
}

// The courtyard, with markup for a name and a WebP among its pictures.
cpSync('tests/data/courtyard', at('yard'), {recursive: true});
put('yard/rom.json', JSON.stringify({id: 'yard', name: MARKUP, description: MARKUP}));
copyFileSync('tests/data/pictures/lossless.webp', at('yard/data/images/fern.png'));
native(['pack', at('yard'), '-o', at('yard.zip')]);

async function assertTapeAgrees(page, rom, tape, nativeRom = rom) {
    put('game.tape', tape);
    const played = await inPage(page, ['run', rom, '--input', 'game.tape'], {'game.tape': tape});
    assert.equal(played.hash, native(['run', nativeRom, '--input', at('game.tape')]).hash);
}

// What the game is now, as a run that goes on from its save tells it.
async function stateOf(page, rom, ...words) {
    await page.evaluate(() => window.apsis.keep());
    return inPage(page, ['run', rom, '--slot', '1', '--ticks', '0', ...words]);
}

test(
    'a hole dug in Solar is there after a reload, and on the desktop',
    () => inTab(SMALL, async (page) => {
        const height = ({player}) => Math.hypot(...player.position);
        await page.goto('play.html?rom=solar&seed=1&sandbox&quality=low');
        await plays(page);
        await page.mouse.down({button: 'right'});
        await page.waitForFunction(() => document.pointerLockElement);
        // Playwright's own mouse cannot move while it is locked.
        await page.evaluate(() => dispatchEvent(new MouseEvent('mousemove', {movementY: 700})));
        await page.mouse.down();
        await ticks(page, 120);
        await page.mouse.up();
        const alt = {key: 'Alt', code: 'AltLeft', cancelable: true};
        assert.ok(
            !await page.evaluate((alt) => dispatchEvent(new KeyboardEvent('keyup', alt)), alt));

        await page.goto('play.html?rom=solar&quality=low');
        const save = at('saves/solar/slot9.save');
        assert.equal(await downloadTo(page, save, () => click(page, 'Download')), 'solar-1.save');
        const here = await inPage(page, ['run', 'solar', '--slot', '1', '--ticks', '120']);
        assert.deepEqual(here, native(['run', 'solar', '--slot', '9', '--ticks', '120']));
        const undug = native(['run', 'solar', '--seed', '1', '--sandbox', '--ticks', '120']);
        assert.ok(here.player.grounded && height(here) < height(undug) - 1);

        await upload(page, save, () => click(page, 'Upload a save'));
        await shows(page, 'Slot 2');
        await assertTapeAgrees(page, 'solar', readFileSync('tests/data/walk_and_dig.tape', 'utf8'));
    }));

test(
    'the launcher takes a ROM, whose text stays text, whose gate opens, and whose scripts are sealed',
    () => inTab(SMALL, async (page) => {
        await page.goto('./');
        await page.getByRole('link', {name: 'Play Bunker'}).waitFor();
        await upload(page, at('yard.zip'), () => page.getByText('Choose a zip').click());
        assert.equal(await page.locator('#yours h2').textContent(), MARKUP);
        assert.equal(await page.locator('#yours img[src]').count(), 0);
        await page.goto(`${
            await page.locator('#yours .play').getAttribute('href')}&map=default.json&quality=low`);
        await plays(page);
        assert.equal(await page.title(), MARKUP);

        await page.keyboard.down('w');
        await page.waitForFunction(() => document.pointerLockElement);
        await ticks(page, 40);
        await page.keyboard.up('w');
        await page.keyboard.press('e');
        await ticks(page, 5);
        const gate = 'world.blocks.filter((b) => b.type.id === 2).map((b) => b.solid)';
        const reach = '(window.harmed = true, host.constructor("return typeof WebAssembly")())';
        const rom = '/from/yard.zip';
        assert.deepEqual(
            (await stateOf(page, rom, '--eval', `[${gate}, ${reach}]`)).eval,
            [[false, false], 'undefined']);
        assert.equal(await page.evaluate(() => window.harmed), undefined);
        assert.match(
            await inPage(page, ['run', rom, '--eval', `fetch('${server.url}')`]),
            /eval:1: .*fetch/);
        const hoard = 'const all = []; for (;;) all.push(new ArrayBuffer(1e7));';
        assert.match(await inPage(page, ['run', rom, '--eval', hoard]), /128 MB/);
        const faults = ({problems}) => problems.map(({message}) => message);
        assert.deepEqual(
            faults(await inPage(page, ['check', rom])), faults(native(['check', at('yard.zip')])));
        assert.ok(await page.evaluate(
            () => Object.values(window.apsis.engine.AL.contexts)[0].audioCtx.state === 'running'));

        await page.evaluate(
            () => (window.losing = window.apsis.graphics.getExtension('WEBGL_lose_context'))
                      .loseContext());
        await page.getByText('The graphics have been reset').waitFor();
        await page.evaluate(() => window.losing.restoreContext());
        await page.locator('#curtain').waitFor({state: 'hidden'});
        await frames(page, 3);
        const colours = await page.evaluate(
            () => new Promise((resolve) => requestAnimationFrame(() => {
                                  const gl = window.apsis.graphics;
                                  const column = new Uint8Array(4 * gl.drawingBufferHeight);
                                  gl.readPixels(
                                      100, 0, 1, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE,
                                      column);
                                  resolve(new Set(column).size);
                              })));
        assert.ok(colours > 20);
    }));

test(
    'an export for itch.io is flown by touch on a phone, in a frame from another origin',
    () => inTab(PHONE, async (page) => {
        native(['export', 'lander', '--web', at('itch.zip')]);
        for (const [name, bytes] of Object.entries(unzipSync(readFileSync(at('itch.zip')))))
            put(`itch/${name}`, bytes);
        const other = await serve(scratch, 0);
        after(other.close);
        put('store.html',
            `<meta name="viewport" content="width=device-width"><body style="margin: 0">
        <iframe src="${
                other
                    .url}itch/?map=ridge&quality=low" style="border: 0; width: 844px; height: 390px"></iframe>`);
        await page.goto(`${server.url}store.html`);
        const game = page.frames()[1];
        await plays(game);
        const touch = await fingers(page);
        await touch([150, 330]);
        await touch([150, 330], [780, 330]);
        await ticks(game, 15);
        await touch();
        await touch([422, 18]);
        await touch();
        await shows(game, 'Launch');
        const {player} = await stateOf(game, '/from/Lander.zip');
        assert.ok(player.angle !== 0 && player.fuel < 100);
        await tap(game, 'Launch');
        await plays(game);
        await assertTapeAgrees(
            game, '/from/Lander.zip', 'map ridge\nhold w 1s\nhold d 20\nhold space 1s\nwait 1s',
            'lander');
    }));

test(
    'a ROM is edited, recovered, exported, imported again, and played from one page on a disk',
    () => inTab(
        {...SMALL, viewport: {width: 1280, height: 720}, deviceScaleFactor: 0.3}, async (page) => {
            await page.goto('editor.html?rom=../yard.zip&quality=low');
            await click(page, 'name');
            await page.keyboard.press('Control+a');
            await page.keyboard.type('Дворик');
            await page.keyboard.press('Enter');
            await shows(page, 'Дворик');
            await page.reload();
            await shows(page, 'Дворик');

            await click(page, 'Export a zip');
            await downloadTo(page, at('edited.zip'), () => click(page, 'OK'));
            await click(page, 'One page');
            await downloadTo(page, at('edited.html'), () => click(page, 'OK'));
            await assertTapeAgrees(
                page, 'bunker', 'hold w 2s\nlook 40 0\nhold mouse-left 1s\nhold w 3s');

            await page.goto('editor.html?quality=low');
            await click(page, 'Open a ROM');
            await upload(page, at('edited.zip'), () => click(page, 'Upload'));
            await shows(page, 'Дворик');

            await page.context().setOffline(true);
            await page.goto(`${pathToFileURL(at('edited.html'))}?quality=low`);
            await plays(page);
            assert.equal(await page.title(), 'Дворик');
        }));

test(
    'a reload offers the game that a link began, and no other tab or closed store loses it',
    () => inTab(SMALL, async (page) => {
        await page.goto('play.html?rom=lander&map=ridge&quality=low');
        await plays(page);
        await page.reload();
        await shows(page, 'Slot 1');

        const other = await page.context().newPage();
        const displaced = (tab) => tab.getByText('open in another tab').waitFor();
        put('backup.zip', zipSync({
                'files/mine/rom.json': readFileSync('roms/lander/rom.json'),
            }));
        await other.goto('./');
        await upload(other, at('backup.zip'), () => other.getByText('Upload them').click());
        await displaced(page);
        await page.goto('play.html?rom=lander&slot=1&quality=low');
        await plays(page);
        await other.goto('play.html?project=mine&quality=low');
        await displaced(page);
        await other.close();

        await page.reload();
        await plays(page);
        const session = await page.context().newCDPSession(page);
        await session.send(
            'Storage.clearDataForOrigin',
            {origin: new URL(server.url).origin, storageTypes: 'indexeddb'});
        await ticks(page, 10);
        await page.evaluate(() => (window.apsis.keep(), window.apsis.keeper.writing));
        await page.goto('play.html?rom=lander&quality=low');
        await shows(page, 'Slot 1');
    }));

test(
    'a save that is under way is finished before the tab closes',
    () => inTab(SMALL, async (page) => {
        await page.goto('play.html?rom=lander&map=ridge&quality=low');
        await plays(page);
        await ticks(page, 10);
        const tick = await page.evaluate(async () => {
            const {apsis} = window;
            // Each step of a save now uses up a frame's turn.
            const now = performance.now.bind(performance);
            let late = 0;
            performance.now = () => now() + (late += 0.3);
            apsis.events.push({kind: 'down', key: 'escape'});
            while (apsis.find('').playing) await new Promise(requestAnimationFrame);
            const {ticks} = apsis.find('');
            dispatchEvent(new Event('beforeunload'));
            apsis.stop();
            await apsis.keeper.writing;
            return ticks;
        });
        await page.reload();
        await shows(page, 'Slot 1');
        const saved = await inPage(page, ['run', 'lander', '--slot', '1', '--ticks', '0']);
        assert.equal(saved.tick, tick);
    }));

test(
    'a broken file is refused with its line, in the words of Chromium or of Firefox',
    () => inTab(SMALL, async (page) => {
        const lander = unzipSync(readFileSync(at('apsis/roms/lander.zip')));
        const troubleWith = async (name, text) => {
            put('broken.zip', zipSync({...lander, [name]: Buffer.from(text)}));
            await page.goto('play.html?rom=../broken.zip');
            return page.locator('#curtain.trouble').innerText();
        };
        const svg = '<svg>\n<g>\n</svg>';
        assert.match(
            await troubleWith('maps/ridge.svg', svg),
            /ridge.svg:3: is not valid XML: [^.]*tag[^.]*$/m);
        await page.addInitScript(() => {
            const [{parseFromString}, {parse}] = [DOMParser.prototype, JSON];
            const fault = '<parsererror>XML Parsing Error: mismatched tag.\nLocation: here\n' +
                'Line Number 3, Column 3:</parsererror>';
            DOMParser.prototype.parseFromString = function(text, type) {
                return parseFromString.call(this, text.startsWith('<svg>\n') ? fault : text, type);
            };
            JSON.parse = (text) => {
                if (text !== '\n?') return parse(text);
                throw new SyntaxError('JSON.parse: odd at line 2 column 1 of the JSON data');
            };
        });
        assert.match(await troubleWith('maps/ridge.svg', svg), /ridge.svg:3: .*XML: mismatched/);
        assert.match(await troubleWith('rom.json', '\n?'), /rom.json:2: .*JSON: odd/);
    }));

test(
    'two dropped games called data.zip can both be kept',
    () => inTab(SMALL, async (page) => {
        native(['pack', 'tests/data/courtyard', '-o', at('data.zip')]);
        await page.goto('./');
        await page.getByRole('link', {name: 'Play Bunker'}).waitFor();
        const session = await page.context().newCDPSession(page);
        const data = {items: [], files: [at('data.zip')], dragOperationsMask: 1};
        // Playwright answers the launcher's question with Cancel.
        for (const title of ['data', 'data 2']) {
            for (const type of ['dragEnter', 'dragOver', 'drop'])
                await session.send('Input.dispatchDragEvent', {type, x: 50, y: 50, data});
            await page.getByText(`Added ${title}.`).waitFor();
        }
        assert.deepEqual(
            (await page.locator('#yours h2').allTextContents()).sort(), ['data', 'data 2']);
    }));

test(
    'what goes wrong is said in words',
    () => inTab(SMALL, async (page) => {
        const troubleAt = async (address) => {
            await page.goto(address);
            return page.locator('#curtain.trouble').innerText();
        };
        assert.match(await troubleAt('play.html?rom=absent.zip'), /no file called absent.zip/);
        assert.match(await troubleAt('play.html?romref=gone'), /has been removed/);
        const other = await serve(scratch, 0);
        after(other.close);
        for (const address of [other.url, other.url.replace('http:', '')])
            assert.match(
                await troubleAt(`play.html?rom=${address}yard.zip`), /only a game that is on/);
        put('cut.zip', readFileSync(at('yard.zip')).subarray(0, 500));
        assert.match(
            await troubleAt('play.html?rom=../cut.zip'), /cut.zip: cannot be opened as a zip/);
        assert.match(await troubleAt('play.html?rom=0&map=gait'), /no map called "gait".*"gate"/);

        await page.addInitScript(() => IDBObjectStore.prototype.put = () => {
            throw new DOMException('', 'QuotaExceededError');
        });
        await page.goto('play.html?rom=lander&quality=low');
        await page.getByText('storage is full').waitFor();
        assert.ok(await page.evaluate(
            () => !dispatchEvent(new Event('beforeunload', {cancelable: true}))));
        await page.addInitScript(() => IDBFactory.prototype.open = () => {
            throw new DOMException('', 'SecurityError');
        });
        await page.goto('./');
        await page.getByText('blocking storage').waitFor();

        await page.addInitScript(() => HTMLCanvasElement.prototype.getContext = () => null);
        native(['export', at('yard'), '--web', at('yard site')]);
        assert.match(await troubleAt(`${server.url}yard site/`), /needs WebGL2/);
        assert.equal(await page.title(), MARKUP);
        assert.equal(await page.locator('img').count(), 0);

        for (const folder of ['yard site', 'apsis']) {
            await page.goto(String(pathToFileURL(at(`${folder}/index.html`))));
            await page.getByText('needs a web server').waitFor();
        }
    }));

test('Solar\'s export is under 3 MB compressed', () => {
    native(['export', 'solar', '--web', at('solar site')]);
    const fetched = readdirSync(at('solar site')).filter((name) => !name.includes('threads'));
    const sizes = fetched.map((name) => gzipSync(readFileSync(at(`solar site/${name}`))).length);
    assert.ok(sizes.reduce((a, b) => a + b) < 3e6);
});
