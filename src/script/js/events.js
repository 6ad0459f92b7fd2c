// Runs makers' functions: listeners, timeouts and hooks. They wait in one queue, so that when one
// fails, and the engine has taken its error, $resume can carry on with the next. One that passes a
// cap is never run again. The functions named with $ are what the engine calls.

const TICKS_A_SECOND = 60;

/** @typedef {{run: Function, given: unknown[], due: number, period: number}} Timeout */

/** @type {Map<string, Function[]>} */
const listeners = new Map();
/** @type {Map<number, Timeout>} */
const timeouts = new Map();
const runaways = new WeakSet();
/** @type {Task[]} */
let queue = [];
let next = 0;
/**
 * Who is to blame for a cap: the one that is running or, while promises settle, all that have run.
 * @type {Function[]}
 */
let suspects = [];
let lastTimeout = 0;
let ticks = 0;

/** @type {(cause: unknown, source: Function) => void} */
function rethrow(cause, source) {
    if (!runaways.has(source)) throw cause;
}

// Gives how many promises were returned. Their errors are in the queue by the next call.
function $resume() {
    const ran = [];
    let promises = 0;
    while (next < queue.length) {
        const {run, given, self, after} = queue[next++];
        if (runaways.has(run)) continue;
        suspects = run === rethrow ? [] : [run];
        const result = run.apply(self, given);
        after?.();
        if (run !== rethrow) ran.push(run);
        if (!(result instanceof Promise)) continue;
        promises++;
        result.catch((cause) => queue.push({run: rethrow, given: [cause, run]}));
        // An async function hides that it was stopped. This throws if so, while it is the suspect.
        performance.now();
    }
    [queue, next, suspects] = [[], 0, ran];
    $flushMaterials();
    return promises;
}

// Gives where the last suspect was written. The rest of the queue waits for the next call.
/** @param {boolean} passedCap */
function $blame(passedCap) {
    const last = /** @type {any} */ (suspects.at(-1));
    for (const run of suspects.splice(0))
        if (passedCap) runaways.add(run);
    return {file: last?.fileName, line: last?.lineNumber};
}

/** @param {Task} task */
function $run(task) {
    queue.push(task);
    return $resume();
}

/** @param {Happening} event */
function enqueue(event) {
    for (const name of event.detail ? [event.name, `${event.name}:${event.detail}`] : [event.name])
        for (const run of listeners.get(name) ?? []) queue.push({run, given: [event]});
}

/** @param {Happening[]} happenings */
function $deliver(happenings) {
    happenings.forEach(enqueue);
    return $resume();
}

/** @type {(name: string, detail: string) => number} */
const $announce = (name, detail) => $deliver([{name, detail, subject: 0, other: 0, amount: 0}]);

function $tick() {
    ticks++;
    for (const [id, timeout] of timeouts) {
        if (timeout.due > ticks) continue;
        queue.push(timeout);
        timeout.due += timeout.period;
        if (!timeout.period || runaways.has(timeout.run)) timeouts.delete(id);
    }
    return $announce('tick', '');
}

events.on = (name, listener) => {
    if (typeof name !== 'string' || typeof listener !== 'function')
        throw new TypeError('events.on takes a name and a function');
    host('$engine.listen', name.split(':')[0]);
    if (!listeners.has(name)) listeners.set(name, []);
    listeners.get(name)?.push(listener);
    return () => void listeners.set(name, listeners.get(name)?.filter((f) => f !== listener) ?? []);
};

/** @type {(repeats: boolean) => (run: Function, wait?: number, ...given: unknown[]) => number} */
const timer = (repeats) => (run, wait = 0, ...given) => {
    if (typeof run !== 'function') throw new TypeError('a timeout takes a function');
    const delay = Math.max(Math.round(wait * TICKS_A_SECOND / 1000) || 0, 1);
    timeouts.set(++lastTimeout, {run, given, due: ticks + delay, period: repeats ? delay : 0});
    return lastTimeout;
};

/** @param {number} id */
const cancel = (id) => void timeouts.delete(id);

Object.assign(globalThis, {
    $resume,
    $blame,
    $run,
    $deliver,
    $announce,
    $tick,
    setTimeout: timer(false),
    setInterval: timer(true),
    requestAnimationFrame: (/** @type {Function} */ run) => timer(false)(run, 0, performance.now()),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
});
export {};
