// What Emscripten gives bridge.js. A pointer is a number.
declare const HEAPU8: Uint8Array;
declare const HEAP32: Int32Array;
declare const HEAPF64: Float64Array;
declare const GL: {
    currentContext?: {handle: number};
    registerContext(context: unknown, wanted: object): number;
    makeContextCurrent(handle: number): void;
    deleteContext(handle: number): void;
};
declare const LibraryManager: {library: object};
declare function mergeInto(library: object, members: object): void;
declare function autoAddDeps(members: object, dependency: string): void;
declare function UTF8ToString(pointer: number): string;

// What the page, or web/node.js, passes in when it starts the program.
declare const Module: {
    fflate: typeof import('fflate');
    DOMParser: typeof import('@xmldom/xmldom').DOMParser;
    host: Record<string, ((...given: unknown[]) => unknown) | undefined>;
    graphics?: WebGL2RenderingContext;
    findWebp?: typeof import('../../../web/webp.js').findWebp;
    newRealm: Awaited<ReturnType<typeof import('../../../web/realms.js').prepareRealms>>;

    // And what C exports on it.
    _bridge_poll(engine: number, polls: number): number;
    _bridge_answer(engine: number): number;
    _bridge_import(engine: number): number;
};

// bridge.js's own member `$bridge`, as its functions see it.
declare const bridge: {
    reply: Uint8Array;
    encoder?: TextEncoder;
    decoder?: TextDecoder;
    walk: unknown[];
    files: import('fflate').Zippable;
    unpacked: Record<string, Uint8Array>;
    realms: Record<number, import('../../../web/realms.js').Realm>;
    say(text: string): void;
    lineIn(message: string): number;
    attempt(work: () => void): boolean;
};
