// The page's side of src/host/web/window.c: the canvas, the pointer, fingers and gamepads.
import {part, Trouble} from './curtain.js';
import {Keys} from './keys.js';

/**
 * An event for the engine. Positions are in the page's own pixels.
 * @typedef {object} Told
 * @property {string} kind
 * @property {string} [key]
 * @property {string} [text]
 * @property {number} [finger]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [byX]
 * @property {number} [byY]
 */

const BUTTONS = ['mouse-left', 'mouse-middle', 'mouse-right'];
// By WheelEvent.deltaMode: pixels, lines and pages.
const DELTAS_TO_A_NOTCH = [100, 3, 1];
const TRIGGERS = [6, 7];

/** @param {HTMLCanvasElement} canvas */
function openGraphics(canvas) {
    const graphics = canvas.getContext(
        'webgl2',
        {alpha: false, depth: false, antialias: false, powerPreference: 'high-performance'});
    if (!graphics) {
        throw new Trouble(
            'This browser cannot draw the game',
            'Apsis needs WebGL2. Turn on hardware acceleration in the browser’s settings, or ' +
                'try a recent Chrome, Firefox or Safari.');
    }
    // The engine suits its quality to the driver, whose name some browsers give only this way.
    const naming = graphics.getExtension('WEBGL_debug_renderer_info');
    const driver = graphics.getParameter(naming?.UNMASKED_RENDERER_WEBGL ?? graphics.RENDERER);
    const ask = graphics.getParameter.bind(graphics);
    graphics.getParameter = (name) => name === graphics.RENDERER ? driver : ask(name);
    return graphics;
}

// A browser refuses these without a fresh gesture, so the next gesture asks again.
/** @param {Promise<void> | undefined} request */
const mayRefuse = (request) => request?.catch(() => {});

export class GameWindow {
    canvas = /** @type {HTMLCanvasElement} */ (part('screen'));
    graphics = openGraphics(this.canvas);
    /** @type {Told[]} */
    events = [];
    keys = new Keys((event) => this.events.push(event));
    /** @type {(number | undefined)[]} the browser's number for each finger that is down */
    fingers = [];
    usesTouch = false;
    capturesMouse = false;
    freedMouse = false;  // the game did, not the player; the browser tells of either only later
    /** @type {boolean | undefined} as the settings last had it */
    fullscreen;
    wantsFullscreen = false;

    constructor() {
        this.followMouse();
        this.followFingers();
        addEventListener('blur', () => this.blur());
        document.addEventListener('pointerlockchange', () => {
            if (document.pointerLockElement) return;
            if (this.capturesMouse && !this.freedMouse) this.blur();
            if (this.freedMouse) this.askAgain();
            this.freedMouse = false;
        });
        document.addEventListener('fullscreenchange', () => {
            this.wantsFullscreen = false;
            // That lets the game have Ctrl+W, which is to dive forward.
            if (document.fullscreenElement)
                mayRefuse(Reflect.get(navigator, 'keyboard')?.lock?.(['KeyW']));
        });
        addEventListener('beforeunload', (event) => this.keys.holdsCtrl && event.preventDefault());
        for (const gesture of ['mousedown', 'keydown', 'touchend'])
            addEventListener(gesture, () => this.askAgain());
        part('enlarge').hidden = !document.fullscreenEnabled;
        part('enlarge').onclick = () => {
            this.showFullscreen(!document.fullscreenElement);
            this.keys.refocus();
        };
    }

    blur() {
        this.events.push({kind: 'blur'});
        this.keys.holdsCtrl = false;
    }

    followMouse() {
        const {canvas, events} = this;
        canvas.addEventListener('mousedown', (event) => {
            event.preventDefault();
            this.usesTouch = false;
            this.keys.refocus();
            events.push({kind: 'down', key: BUTTONS[event.button] ?? ''});
        });
        addEventListener(
            'mouseup', ({button}) => events.push({kind: 'up', key: BUTTONS[button] ?? ''}));
        addEventListener(
            'mousemove', ({clientX: x, clientY: y, movementX: byX, movementY: byY}) => {
                events.push({kind: 'pointer', x, y, byX, byY});
            });
        canvas.addEventListener('wheel', (event) => {
            event.preventDefault();
            events.push({kind: 'wheel', y: -event.deltaY / DELTAS_TO_A_NOTCH[event.deltaMode]});
        }, {passive: false});
        addEventListener(
            'contextmenu', (event) => part('curtain').hidden && event.preventDefault());
    }

    followFingers() {
        /** @param {TouchEvent} event */
        const follow = (event) => {
            if (event.cancelable) event.preventDefault();
            this.usesTouch = true;
            const lifts = event.type === 'touchend' || event.type === 'touchcancel';
            for (const {identifier, clientX: x, clientY: y} of event.changedTouches) {
                const {fingers} = this;
                const known = fingers.indexOf(identifier);
                const finger = known >= 0 ? known : [...fingers, undefined].indexOf(undefined);
                fingers[finger] = lifts ? undefined : identifier;
                this.events.push({kind: lifts ? 'lift' : 'touch', finger, x, y});
            }
            if (lifts) this.keys.refocus();
        };
        for (const type of /** @type {const} */ (
                 ['touchstart', 'touchmove', 'touchend', 'touchcancel']))
            this.canvas.addEventListener(type, follow, {passive: false});
    }

    /** @param {boolean} wanted */
    showFullscreen(wanted) {
        if (wanted) mayRefuse(document.documentElement.requestFullscreen?.());
        if (!wanted && document.fullscreenElement) mayRefuse(document.exitFullscreen());
    }

    lacksMouse() {
        return this.capturesMouse && !this.usesTouch && !document.pointerLockElement;
    }

    askAgain() {
        if (this.lacksMouse()) mayRefuse(this.canvas.requestPointerLock?.());
        if (this.wantsFullscreen) this.showFullscreen(true);
    }

    // The engine calls the rest.

    measure() {
        const {canvas} = this;
        const density = devicePixelRatio;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(
            (side) => Math.max(Math.round(side * density), 1));
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, {width, height});
        return {width, height, density, screenPixels: screen.width * screen.height * density ** 2};
    }

    takeEvents() {
        return this.events.splice(0);
    }

    readGamepad() {
        try {
            const pad = navigator.getGamepads().find((each) => each?.mapping === 'standard');
            return pad && {
                axes: [...pad.axes.slice(0, 4), ...TRIGGERS.map((i) => pad.buttons[i].value)],
                buttons: pad.buttons.map((button) => button.pressed),
            };
        } catch {
            return undefined;  // A frame may be forbidden them.
        }
    }

    /** @type {(captures: number, takesText: number, fullscreen: number, title: string?) => void} */
    setMode(captures, takesText, fullscreen, title) {
        if (Boolean(captures) !== this.capturesMouse) {
            this.capturesMouse = Boolean(captures);
            if (captures) this.askAgain();
        }
        if (!captures && document.pointerLockElement) {
            this.freedMouse = true;
            document.exitPointerLock();
        }
        if (Boolean(fullscreen) !== this.fullscreen) {
            this.fullscreen = this.wantsFullscreen = Boolean(fullscreen);
            this.showFullscreen(this.fullscreen);
        }
        this.keys.setTyping(Boolean(takesText));
        if (title && title !== document.title) document.title = title;
        document.body.classList.toggle('lacks-mouse', this.lacksMouse() && !this.readGamepad());
    }

    /** @param {string} letter */
    labelOf(letter) {
        return this.keys.labels.get(letter) ?? letter;
    }

    /** @param {string} text */
    copyText(text) {
        mayRefuse(navigator.clipboard?.writeText(text));
    }
}
