// The keyboard: keys by their place, under the engine's names, and typing by way of a hidden field,
// which brings a phone's keyboard, accents and pasting with it.
import {part} from './curtain.js';

/** @type {Record<string, string>} */
const ODD_NAMES = {
    Equal: 'equals',
    BracketLeft: 'left-bracket',
    BracketRight: 'right-bracket',
    NumpadEnter: 'enter',
    PageUp: 'page-up',
    PageDown: 'page-down',
    ControlLeft: 'ctrl',
    ControlRight: 'right-ctrl',
    MetaLeft: 'ctrl',
    ShiftLeft: 'shift',
    ShiftRight: 'right-shift',
    AltLeft: 'alt',
    AltRight: 'altgr',
};
/** @type {Record<string, string>} */
const SHORTCUTS = {
    a: 'select-all',
    c: 'copy',
    x: 'cut',
    y: 'redo',
    z: 'undo'
};
// The field always holds this, so that a phone has something to delete.
const FILLER = ' ';

/** @type {(event: KeyboardEvent) => string} */
const nameOf = ({code, key}) =>
    ODD_NAMES[code] ?? (code || key).replace(/^(Key|Digit|Arrow)/, '').toLowerCase();

export class Keys {
    field = /** @type {HTMLTextAreaElement} */ (part('typing'));
    takesText = false;
    holdsCtrl = false;
    /** @type {Map<string, string>} the letters on the player's keys */
    labels = new Map();

    /** @param {(event: import('./window.js').Told) => void} tell */
    constructor(tell) {
        this.tell = tell;
        addEventListener('keydown', (event) => this.press(event));
        addEventListener('keyup', (event) => {
            // Or Firefox gives the keyboard to its menu bar.
            if (event.key === 'Alt' && part('curtain').hidden) event.preventDefault();
            this.holdsCtrl = event.ctrlKey;
            tell({kind: 'up', key: nameOf(event)});
        });
        this.field.addEventListener('input', (event) => {
            if (!/** @type {InputEvent} */ (event).isComposing) this.takeTyped();
        });
        this.field.addEventListener('compositionend', () => this.takeTyped());
        // Only some browsers tell the layout. In the rest, it is learned as keys are pressed.
        Reflect.get(navigator, 'keyboard')
            ?.getLayoutMap?.()
            .then(
                (/** @type {Map<string, string>} */ layout) =>
                    layout.forEach((key, code) => this.learn(code, key)),
                () => {});
    }

    /** @type {(code: string, key: string) => void} */
    learn(code, key) {
        if (code.startsWith('Key') && /^[a-z]$/i.test(key))
            this.labels.set(code.slice(3), key.toUpperCase());
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        if (event.isComposing || event.code === 'F12' || !part('curtain').hidden) return;
        this.holdsCtrl = event.ctrlKey;
        this.learn(event.code, event.key);
        const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
        const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : nameOf(event);
        if (this.takesText && isShortcut && letter === 'v') return;
        if (this.takesText && isShortcut && SHORTCUTS[letter]) {
            this.tell(
                {kind: 'down', key: letter === 'z' && event.shiftKey ? 'redo' : SHORTCUTS[letter]});
        } else {
            this.tell({kind: event.repeat ? 'repeat' : 'down', key: nameOf(event)});
        }
        // A Mac tells of no key that is let go while Command is down.
        if (event.metaKey && event.key !== 'Meta') this.tell({kind: 'up', key: nameOf(event)});
        const types =
            [...event.key].length === 1 || /^(Dead|Process|Unidentified)$/.test(event.key);
        if (!this.takesText || !types || isShortcut) event.preventDefault();
    }

    takeTyped() {
        const {value} = this.field;
        if (value.length > FILLER.length)
            this.tell({kind: 'text', text: value.slice(FILLER.length)});
        if (value === '') {
            this.tell({kind: 'down', key: 'backspace'});
            this.tell({kind: 'up', key: 'backspace'});
        }
        this.field.value = FILLER;
    }

    /** @param {boolean} takesText */
    setTyping(takesText) {
        if (takesText === this.takesText) return;
        this.takesText = takesText;
        this.field.value = FILLER;
        this.refocus();
    }

    refocus() {
        (this.takesText ? this.field : part('screen')).focus({preventScroll: true});
    }
}
