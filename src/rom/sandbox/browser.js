// Stand-ins for what estatal's scripts could see in a browser. None of them reaches anything.

/**
 * Can be called, constructed, read and written to any depth, and does nothing.
 * @type {any}
 */
const inert = new Proxy(function() {}, {
    get: (target, key) => {
        if (key === Symbol.toPrimitive) return () => '';
        if (key === Symbol.iterator) return () => [].values();
        if (key === 'toJSON') return () => null;
        return key === 'then' ? undefined : inert;
    },
    set: () => true,
    apply: () => inert,
    construct: () => inert,
});

class Color {
    r = 1;
    g = 1;
    b = 1;
    #css = '';  // a name, rgb() or hsl(), which only the engine can read

    /** @param {any[]} parts */
    constructor(...parts) {
        if (parts.length) this.set(...parts);
    }

    /**
     * @param {any[]} parts a Color, a number, CSS, or red, green and blue
     * @returns {Color}
     */
    set(...parts) {
        const [first, g, b] = parts;
        if (parts.length > 1) return this.setRGB(first, g, b);
        if (typeof first === 'number') return this.setHex(first);
        if (typeof first !== 'string') return this.copy(first);
        const digits = first.replace('#', '');
        if (/^([\da-f]{3}){1,2}$/i.test(digits))
            return this.setHex(
                parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16));
        this.setHex(0xffffff).#css = first;
        return this;
    }

    /** @type {(r: number, g: number, b: number) => Color} */
    setRGB(r, g, b) {
        this.#css = '';
        return Object.assign(this, {r, g, b});
    }

    /** @param {number} hex */
    setHex(hex) {
        return this.setRGB((hex >> 16 & 255) / 255, (hex >> 8 & 255) / 255, (hex & 255) / 255);
    }

    /** @param {Color} other */
    copy(other) {
        if (other instanceof Color && other.#css) return this.set(other.#css);
        return this.setRGB(other.r, other.g, other.b);
    }

    clone() {
        return new Color(this);
    }

    getHex() {
        /** @param {number} part */
        const byte = (part) => Math.round(Math.min(Math.max(part, 0), 1) * 255);
        return byte(this.r) << 16 | byte(this.g) << 8 | byte(this.b);
    }

    getHexString() {
        return this.getHex().toString(16).padStart(6, '0');
    }

    toJSON() {
        return this.#css || `#${this.getHexString()}`;
    }
}

class Vector3 {
    constructor(x = 0, y = 0, z = 0) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** @type {(x: number, y: number, z: number) => Vector3} */
    set(x, y, z) {
        return Object.assign(this, {x, y, z});
    }

    /** @param {Vector3} other */
    copy(other) {
        return this.set(other.x, other.y, other.z);
    }

    clone() {
        return new Vector3().copy(this);
    }

    /** @param {Vector3} other */
    add(other) {
        return this.set(this.x + other.x, this.y + other.y, this.z + other.z);
    }

    /** @param {Vector3} other */
    sub(other) {
        return this.set(this.x - other.x, this.y - other.y, this.z - other.z);
    }

    /** @param {number} factor */
    multiplyScalar(factor) {
        return this.set(this.x * factor, this.y * factor, this.z * factor);
    }

    length() {
        return Math.hypot(this.x, this.y, this.z);
    }

    normalize() {
        return this.multiplyScalar(1 / (this.length() || 1));
    }

    /** @param {Vector3} other */
    distanceTo(other) {
        return this.clone().sub(other).length();
    }
}

const LONGEST_LINE = 600;

/** @param {unknown} item */
function describe(item) {
    try {
        return typeof item !== 'object' || item instanceof Error ? String(item) :
                                                                   JSON.stringify(item);
    } catch {
        return String(item);  // it holds itself
    }
}

/** @param {unknown[]} items */
const print = (...items) =>
    void host('$engine.print', items.map(describe).join(' ').slice(0, LONGEST_LINE).toWellFormed());

/** @param {string} name */
const refusal = (name) => function() {
    throw new Error(`${name} is not available: scripts cannot reach files or the network`);
};

function storage() {
    const items = new Map();
    return {
        getItem: (/** @type {string} */ key) => items.get(key) ?? null,
        setItem: (/** @type {string} */ key, /** @type {unknown} */ value) =>
            void items.set(key, String(value)),
        removeItem: (/** @type {string} */ key) => void items.delete(key),
        clear: () => items.clear(),
    };
}

/** @type {(known: object) => object} */
const orInert = (known) => new Proxy(known, {get: (all, key) => Reflect.get(all, key) ?? inert});

/** @type {(names: string, make: (name: string) => unknown) => object} */
const each = (names, make) => Object.fromEntries(names.split(' ').map((key) => [key, make(key)]));

Object.assign(
    globalThis,
    each('window self', () => globalThis),
    each('document navigator location screen Image Audio CustomEvent Event', () => inert),
    each('addEventListener removeEventListener dispatchEvent confirm prompt', () => () => {}),
    // A game's own timers take the place of these.
    each('setTimeout setInterval requestAnimationFrame', () => () => 0),
    each('clearTimeout clearInterval cancelAnimationFrame', () => () => {}),
    each('require fetch XMLHttpRequest WebSocket importScripts open', refusal),
    each('localStorage sessionStorage', storage),
    {
        console: orInert(each('log info warn error debug', () => print)),
        alert: print,
        THREE: orInert({Color, Vector3}),
        innerWidth: 1280,
        innerHeight: 720,
        devicePixelRatio: 1,
    },
);
export {};
