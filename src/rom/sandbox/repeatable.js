// Replaces all that would differ between machines or between runs: random numbers, the clock, the
// time zone, the timing of garbage collection, and the functions of Math that are not exact.

const {abs, sqrt, pow: roughPow} = Math;

/** @type {(name: string) => (x: number) => number} */
const engine = (name) => (x) => host(name, x);
const [sin, cos, exp, log] = ['sin', 'cos', 'exp', 'log'].map(engine);

/** @type {(x: number, y: number) => number} */
function pow(x, y) {
    if (!Number.isInteger(y) || abs(y) > 1024)
        return (x < 0 && y % 2 ? -1 : 1) * exp(y * log(abs(x)));
    let result = 1;
    for (let left = abs(y); left; left >>= 1, x *= x) result *= left & 1 ? x : 1;
    return y < 0 ? 1 / result : result;
}

/** @type {(base: number) => (x: number) => number} */
const logTo = (base) => (x) => {
    const rough = log(x) / log(base);
    return pow(base, Math.round(rough)) === x ? Math.round(rough) : rough;
};

// Below this, the functions that pass through the origin at 45 degrees are their own argument.
const TINY = 1e-8;
/** @type {(f: (x: number) => number) => (x: number) => number} */
const odd = (f) => (x) => abs(x) < TINY ? x : Math.sign(x) * f(abs(x));

/** @type {Record<string, (x: number, y: number) => number>} */
const INEXACT = {
    sin,
    cos,
    exp,
    log,
    asin: engine('asin'),
    acos: engine('acos'),
    tan: (x) => sin(x) / cos(x),
    atan: (x) => host('atan2', x, 1),
    atan2: (y, x) => host('atan2', y, x),
    pow: (x, y) => y === 0.5 ? sqrt(x) : pow(x, y),
    log2: logTo(2),
    log10: logTo(10),
    log1p: (x) => abs(x) < TINY ? x : log(1 + x),
    expm1: (x) => abs(x) < TINY ? x : exp(x) - 1,
    cosh: (x) => (exp(x) + exp(-x)) / 2,
    sinh: odd((x) => (exp(x) - exp(-x)) / 2),
    tanh: odd((x) => x > 20 ? 1 : 1 - 2 / (exp(2 * x) + 1)),
    asinh: odd((x) => log(x + sqrt(x * x + 1))),
    acosh: (x) => log(x + sqrt(x * x - 1)),
    atanh: odd((x) => log((1 + x) / (1 - x)) / 2),
    cbrt: (x) => {
        const rough = Math.sign(x) * exp(log(abs(x)) / 3);
        return rough - (rough - x / (rough * rough)) / 3;
    },
};

// Where an argument or the result is not finite, or the result is zero, the language fixes it.
for (const [name, ours] of Object.entries(INEXACT)) {
    const rough = name === 'pow' ? roughPow : Reflect.get(Math, name);
    const count = rough.length;
    /** @type {(x: number, y: number) => number} */
    const value = (x, y) => {
        x = Number(x);
        y = count > 1 ? Number(y) : 0;
        const guess = rough(x, y);
        return guess !== 0 && Number.isFinite(guess + x + y) ? ours(x, y) : guess;
    };
    Object.defineProperty(Math, name, {value});
}
Math.hypot = (...sides) => sqrt(sides.reduce((sum, side) => sum + side * side, 0));
Math.random = () => host('random');

// The clock starts with the game, at the first moment of the year 2000, and is always in UTC.
const EPOCH = Date.UTC(2000, 0);
const RealDate = Date;
const dates = /** @type {any} */ (Date.prototype);
const {parse} = Date;
const milliseconds = () => host('seconds') * 1000;

for (const unit of 'FullYear Month Date Day Hours Minutes Seconds Milliseconds'.split(' ')) {
    dates[`get${unit}`] = dates[`getUTC${unit}`];
    if (unit !== 'Day') dates[`set${unit}`] = dates[`setUTC${unit}`];
}
for (const form of ['', 'Date', 'Time', 'Locale', 'LocaleDate', 'LocaleTime'])
    dates[`to${form}String`] = dates.toUTCString;
dates.getTimezoneOffset = () => 0;
delete dates.getYear;
delete dates.setYear;
Date.now = () => EPOCH + Math.floor(milliseconds());
Date.parse = (text) => {
    const zoned = /^[\d-]+$|Z$|GMT|UTC|:\d\d(\.\d+)? ?[+-]\d/.test(text);
    return parse(zoned ? text : text + (/\dT\d/.test(text) ? 'Z' : ' GMT'));
};

/** @param {any[]} parts */
function moment([first, ...rest]) {
    if (rest.length) return RealDate.UTC(first, ...rest);
    return typeof first === 'string' ? RealDate.parse(first) : first;
}

dates.constructor = new Proxy(RealDate, {
    apply: () => String(new RealDate(RealDate.now())),
    construct: (target, parts, kind) =>
        Reflect.construct(target, [parts.length ? moment(parts) : RealDate.now()], kind),
});
Object.assign(globalThis, {Date: dates.constructor, performance: {now: milliseconds}});

for (const name of ['WeakRef', 'FinalizationRegistry', 'Atomics', 'SharedArrayBuffer'])
    Reflect.deleteProperty(globalThis, name);
export {};
