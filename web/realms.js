// The web side of host/js_engine.h, on quickjs-emscripten. Its own memory limit misses large
// blocks, so each realm has a whole copy of QuickJS, and the cap is on that copy's memory. Copies
// can only be made asynchronously, so they are made ahead, and used again.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {newQuickJSWASMModuleFromVariant, newVariant} from 'quickjs-emscripten-core';

/** @typedef {import('quickjs-emscripten-core').QuickJSHandle} Handle */
/** @typedef {{json?: string, thrown?: string, stack?: string, outOfMemory?: true}} Outcome */
/**
 * The engine's side. The last two give the JSON of `[value]`, or of the words of a refusal.
 * @typedef {object} Engine
 * @property {(polls: number) => boolean} poll
 * @property {(json: string) => string} answer
 * @property {(file: string) => string} source
 */

const PAGES_TO_A_MB = 16;
const FIRST_MB = 16;
const MOST_MB = 256;
// Beyond the cap: room to say where memory ran out.
const RESERVE_MB = 16;
// Emscripten asks for less and less, this many times, before it gives up.
const TRIES_TO_GROW = 3;
// A game, the one that is replacing it, a test flight's and a menu's.
const COPIES = 4;
// Frames also use the browser's own stack, which must not run out first.
const STACK_BYTES = 192 << 10;
const JOBS_TO_A_POLL = 250;

/** @param {WebAssembly.Module} [wasmModule] */
async function newCopy(wasmModule) {
    const memory = new WebAssembly.Memory(
        {initial: FIRST_MB * PAGES_TO_A_MB, maximum: MOST_MB * PAGES_TO_A_MB});
    const state = {users: 0, capMB: MOST_MB, refusals: 0, outOfMemory: false};
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
        const fits = memory.buffer.byteLength / 2 ** 20 + pages / PAGES_TO_A_MB <= state.capMB;
        state.refusals = fits ? 0 : state.refusals + 1;
        if (fits) return grow(pages);
        if (state.refusals === TRIES_TO_GROW) {
            state.capMB = Math.min(state.capMB + RESERVE_MB, MOST_MB);
            Object.assign(state, {refusals: 0, outOfMemory: true});
        }
        throw new RangeError('past the cap');
    };
    const build = newVariant(/** @type {any} */ (variant), {wasmMemory: memory, wasmModule});
    return Object.assign(state, {quickjs: await newQuickJSWASMModuleFromVariant(build)});
}

// Holds the handle of what a script threw, on its way up to Realm.perform.
class Thrown {
    /** @param {Handle} handle */
    constructor(handle) {
        this.handle = handle;
    }
}

export class Realm {
    stopping = false;
    /** @type {Outcome} */
    outcome = {};

    /**
     * @param {Awaited<ReturnType<typeof newCopy>>} copy
     * @param {Engine} engine
     */
    constructor(copy, engine) {
        this.copy = copy;
        this.engine = engine;
        this.runtime = copy.quickjs.newRuntime();
        const context = this.context = this.runtime.newContext();
        // Taken now, before any script can replace them.
        const take = (/** @type {string} */ name) => context.unwrapResult(context.evalCode(name));
        this.parse = take('JSON.parse');
        this.stringify = take('JSON.stringify');
        this.describe = take('String');
        this.runtime.setInterruptHandler(() => {
            if (this.stopping) this.forbidCalls();
            return this.stopping = engine.poll(1) || copy.outOfMemory;
        });
        this.runtime.setModuleLoader((file) => {
            const said = JSON.parse(engine.source(file));
            return Array.isArray(said) ? said[0] : {error: new TypeError(said)};
        });
        context.newFunction('host', (name, ...given) => this.answer(name, given))
            .consume((host) => context.setProp(context.global, 'host', host));
    }

    // An async function turns even an interruption into a rejection, and its caller carries on.
    forbidCalls() {
        this.runtime.setMaxStackSize(1);
    }

    /** @param {{error?: Handle, value?: Handle}} result */
    take({error, value}) {
        if (error) throw new Thrown(error);
        return /** @type {Handle} */ (value);
    }

    /** @type {(work: Handle, value: Handle) => string | undefined} */
    textOf(work, value) {
        const {context} = this;
        return this.take(context.callFunction(work, context.undefined, value))
            .consume(
                (text) => context.typeof(text) === 'string' ? context.getString(text) : undefined);
    }

    /** @param {unknown} value */
    handleOf(value) {
        const {context} = this;
        if (typeof value === 'number') return context.newNumber(value + 0);
        return context.newString(JSON.stringify(value))
            .consume(
                (json) => this.take(context.callFunction(this.parse, context.undefined, json)));
    }

    /** @type {(name: Handle, given: Handle[]) => Handle | {error: Handle}} */
    answer(name, given) {
        const {context, engine} = this;
        try {
            const parts = given.map((value) => this.textOf(this.stringify, value) ?? 'null');
            const first = JSON.stringify(name ? context.getString(name) : '');
            const said = JSON.parse(engine.answer(`[${[first, ...parts].join()}]`));
            if (Array.isArray(said)) return this.handleOf(said[0]);
            return {error: context.newError({name: 'TypeError', message: said})};
        } catch (cause) {
            if (cause instanceof Thrown) return {error: cause.handle};
            throw cause;
        }
    }

    // Describes what was thrown, unless something earlier has been.
    /** @param {unknown} cause */
    note(cause) {
        if (!(cause instanceof Thrown)) throw cause;
        const {context, outcome} = this;
        cause.handle.consume((handle) => {
            if (outcome.thrown) return;
            outcome.thrown = 'threw something that has no description';
            try {
                outcome.thrown = this.textOf(this.describe, handle);
                if (context.typeof(handle) === 'object' && outcome.thrown !== 'null')
                    outcome.stack = context.getProp(handle, 'stack').consume(context.getString);
            } catch (second) {
                this.note(second);
            }
        });
    }

    /** @type {<T>(work: () => T) => T | undefined} */
    attempt(work) {
        try {
            return work();
        } catch (cause) {
            this.note(cause);
        }
    }

    /** @type {(start: () => Handle, hasValue: boolean) => void} */
    settle(start, hasValue) {
        const {runtime, context} = this;
        const result = this.attempt(start);
        while (runtime.hasPendingJob()) {
            if (this.stopping) this.forbidCalls();
            const {error} = runtime.executePendingJobs(JOBS_TO_A_POLL);
            if (runtime.hasPendingJob()) this.stopping ||= this.engine.poll(1);
            if (error) this.note(new Thrown(error));
        }
        if (!result) return;
        this.attempt(() => {
            const state = context.getPromiseState(result);
            if (state.type === 'rejected') throw new Thrown(state.error);
            if (state.type === 'pending') return;
            try {
                if (hasValue) this.outcome.json = this.textOf(this.stringify, state.value);
            } finally {
                if (!state.notAPromise) state.value.dispose();
            }
        });
        result.dispose();
    }

    /** @type {(start: () => Handle, hasValue: boolean) => Outcome} */
    perform(start, hasValue) {
        this.outcome = {};
        this.stopping = this.copy.outOfMemory = false;
        try {
            this.runtime.setMaxStackSize(STACK_BYTES);
            this.settle(start, hasValue);
        } catch (cause) {
            // The browser stopped QuickJS itself, as it does when its own stack runs out.
            this.outcome.thrown =
                cause instanceof RangeError ? 'InternalError: stack overflow' : String(cause);
            this.copy.users = Infinity;
        }
        if (this.copy.outOfMemory) this.outcome.outOfMemory = true;
        return this.outcome;
    }

    /** @type {(source: string, file: string, isModule: boolean, checks: boolean) => Outcome} */
    run(source, file, isModule, checks) {
        /** @type {import('quickjs-emscripten-core').ContextEvalOptions} */
        const options = {type: isModule ? 'module' : 'global', compileOnly: checks};
        return this.perform(
            () => this.take(this.context.evalCode(source, file, options)), !isModule && !checks);
    }

    /** @type {(name: string, json: string) => Outcome} */
    call(name, json) {
        const {context} = this;
        return this.perform(() => {
            /** @type {Handle[]} */
            const handles = [context.getProp(context.global, name)];
            try {
                for (const value of JSON.parse(json)) handles.push(this.handleOf(value));
                return this.take(
                    context.callFunction(handles[0], context.undefined, handles.slice(1)));
            } finally {
                for (const handle of handles) handle.dispose();
            }
        }, true);
    }

    destroy() {
        // A copy that was stopped halfway cannot be tidied.
        if (--this.copy.users === Infinity) return;
        for (const owned of [this.parse, this.stringify, this.describe, this.context, this.runtime])
            owned.dispose();
    }
}

// Gives what the engine's bridge takes as `Module.newRealm`.
// Under Node, QuickJS finds its own module.
/** @param {WebAssembly.Module} [wasmModule] */
export async function prepareRealms(wasmModule) {
    const copies = await Promise.all(Array.from({length: COPIES}, () => newCopy(wasmModule)));
    /** @type {(engine: Engine, capMB: number) => Realm} */
    return (engine, capMB) => {
        const copy = copies.reduce((best, other) => other.users < best.users ? other : best);
        copy.users++;
        copy.capMB = capMB;
        return new Realm(copy, engine);
    };
}
