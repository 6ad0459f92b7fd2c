// The JavaScript side of the web host; bridge.h says what each call does. This is an Emscripten
// library: its members are copied out as text, so they share nothing but `bridge`.
const calls = {
    $bridge: {
        reply: null,
        walk: [],  // a stack, with the next value last
        files: {},
        unpacked: {},  // by a zip's address and an entry's place in it
        realms: {},

        /** @param {string} text */
        say: function(text) {
            bridge.encoder = bridge.encoder || new TextEncoder();
            bridge.reply = bridge.encoder.encode(text);
        },

        /** @param {string} message */
        lineIn: function(message) {
            const found = /\bline (?:number )?(\d+),? (?:at )?column/i.exec(message);
            return found ? Number(found[1]) : 0;
        },

        /** @param {() => void} work */
        attempt: function(work) {
            try {
                work();
                return true;
            } catch (cause) {
                bridge.say(cause instanceof Error ? cause.message : String(cause));
                return false;
            }
        },
    },

    js_reply_size: function() {
        return bridge.reply.length;
    },

    /** @param {number} out */
    js_reply_copy: function(out) {
        HEAPU8.set(bridge.reply, out);
    },

    /** @type {(name: number, json: number) => void} */
    js_host_call: function(name, json) {
        const work = Module.host[UTF8ToString(name)];
        const result = work && work.apply(Module.host, JSON.parse(`[${UTF8ToString(json)}]`));
        bridge.walk = [result === undefined ? null : result];
    },

    js_use_graphics__deps: ['$GL'],
    js_use_graphics: function() {
        if (GL.currentContext) GL.deleteContext(GL.currentContext.handle);
        const wanted = {majorVersion: 2, enableExtensionsByDefault: true};
        GL.makeContextCurrent(GL.registerContext(Module.graphics, wanted));
    },

    /** @type {(data: number, size: number, sides: number, pixels: number) => boolean} */
    js_webp_read: function(data, size, sides, pixels) {
        const picture = Module.findWebp && Module.findWebp(HEAPU8.subarray(data, data + size));
        if (picture) HEAP32.set([picture.width, picture.height], sides >> 2);
        if (picture && pixels) HEAPU8.set(picture.pixels(), pixels);
        return Boolean(picture);
    },

    /** @type {(data: number, size: number, line: number) => boolean} */
    js_json_parse: function(data, size, line) {
        return bridge.attempt(() => {
            bridge.decoder = bridge.decoder || new TextDecoder('utf-8', {fatal: true});
            let text = '';
            try {
                text = bridge.decoder.decode(HEAPU8.slice(data, data + size));
                bridge.walk = [JSON.parse(text)];
            } catch (cause) {
                if (cause instanceof TypeError) throw new Error('it is not UTF-8; save it as that');
                // The place is only in the message, which each browser words in its own way.
                const said = /** @type {Error} */ (cause).message;
                const place = / position (\d+)/.exec(said);
                HEAP32[line >> 2] = place ? text.slice(0, Number(place[1])).split('\n').length :
                                            bridge.lineIn(said);
                throw new Error(said.replace(/^JSON.parse: | of the JSON data$/g, ''));
            }
        });
    },

    /** @param {number} number */
    js_json_next: function(number) {
        const value = bridge.walk.pop();
        if (typeof value === 'string') {
            bridge.say(value);
        } else if (value && typeof value === 'object') {
            const items = Array.isArray(value) ? value : Object.entries(value).flat();
            HEAPF64[number >> 3] = Array.isArray(value) ? items.length : items.length / 2;
            while (items.length) bridge.walk.push(items.pop());
        } else {
            HEAPF64[number >> 3] = Number(value);
        }
        const kind = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
        // In the order of ValueKind.
        return ['null', 'boolean', 'number', 'string', 'array', 'object'].indexOf(kind);
    },

    /** @type {(data: number, size: number, line: number) => boolean} */
    js_xml_find_entity: function(data, size, line) {
        const text = new TextDecoder().decode(HEAPU8.slice(data, data + size));
        const entity = /<!ENTITY[\s%]+(\S+)/.exec(text);
        if (entity) {
            bridge.say(entity[1]);
            HEAP32[line >> 2] = text.slice(0, entity.index).split('\n').length;
        }
        return Boolean(entity);
    },

    /** @type {(data: number, size: number, line: number) => boolean} */
    js_xml_parse: function(data, size, line) {
        /** @param {{namespaceURI: string?, localName: string?}} node */
        const nameOf = (node) => [node.namespaceURI, node.localName].join(' ').trim();
        return bridge.attempt(() => {
            const text = new TextDecoder().decode(HEAPU8.slice(data, data + size));
            const parsed = new Module.DOMParser().parseFromString(text, 'text/xml');
            const root = parsed.documentElement;
            // A browser's parser reports a fault as an element, which in Firefox is the root.
            const fault = parsed.getElementsByTagName('parsererror')[0];
            if (fault) {
                const said = String((fault.getElementsByTagName('div')[0] || fault).textContent);
                HEAP32[line >> 2] = bridge.lineIn(said);
                // Firefox has no words for its own limit of depth.
                const cause = said.split('\n')[0].replace(/^.*?(column \d+|Parsing Error): /, '') ||
                    'it nests too deeply';
                throw new Error(text.includes('\uFFFD') ? `${cause}; save it as UTF-8` : cause);
            }
            if (!root) throw new Error('it is empty');
            bridge.walk = [];
            for (let element, waiting = [root]; (element = waiting.pop());) {
                const attributes = Array.from(element.attributes);
                const children = Array.from(element.children);
                bridge.walk.push(nameOf(element), element.lineNumber || 0, attributes.length);
                for (const each of attributes) bridge.walk.push(nameOf(each), each.value);
                bridge.walk.push(children.length ? '' : element.textContent, children.length);
                for (const child of children.reverse()) waiting.push(child);
            }
            bridge.walk.reverse();
        });
    },

    /** @type {(zip: number, size: number, count: number) => boolean} */
    js_zip_list: function(zip, size, count) {
        return bridge.attempt(() => {
            bridge.walk = [];
            bridge.unpacked = {};
            Module.fflate.unzipSync(HEAPU8.subarray(zip, zip + size), {
                filter: (entry) => {
                    bridge.walk.push(entry.name, entry.originalSize);
                    return false;
                },
            });
            bridge.walk.reverse();
            HEAP32[count >> 2] = bridge.walk.length / 2;
        });
    },

    /** @type {(zip: number, size: number, index: number) => boolean} */
    js_zip_read: function(zip, size, index) {
        // Each look walks the whole directory, so it also unpacks what is likely to be next.
        /** @param {number} room */
        const unpack = (room) => {
            /** @type {Map<string, number>} */
            const places = new Map();
            let at = -1;
            const files = Module.fflate.unzipSync(HEAPU8.subarray(zip, zip + size), {
                filter: ({name, originalSize}) => {
                    const follows = ++at > index && (room -= originalSize) > 0 && !places.has(name);
                    return (at === index || follows) && Boolean(places.set(name, at));
                },
            });
            bridge.unpacked = {};
            places.forEach((place, name) => bridge.unpacked[`${zip} ${place}`] = files[name]);
        };
        const key = `${zip} ${index}`;
        // A damaged neighbour is not this entry's fault.
        const ok = key in bridge.unpacked || bridge.attempt(() => unpack(1 << 19)) ||
            bridge.attempt(() => unpack(0));
        if (ok) bridge.reply = bridge.unpacked[key] || new Uint8Array();
        return ok;
    },

    /** @type {(name: number, contents: number, size: number, deflated: boolean) => void} */
    js_zip_add: function(name, contents, size, deflated) {
        bridge.files[UTF8ToString(name)] =
            [HEAPU8.slice(contents, contents + size), deflated ? {} : {level: 0}];
    },

    js_zip_finish: function() {
        const files = bridge.files;
        bridge.files = {};
        return bridge.attempt(() => {
            bridge.reply = Module.fflate.zipSync(files, {mtime: new Date(1980, 0, 1, 12)});
        });
    },

    /** @type {(engine: number, megabytes: number) => void} */
    js_realm_create: function(engine, megabytes) {
        /** @type {(ask: (engine: number) => number) => (question: string) => string} */
        const through = (ask) => (question) => {
            bridge.say(question);
            return UTF8ToString(ask(engine));
        };
        const calls = {
            poll: (/** @type {number} */ polls) => Boolean(Module._bridge_poll(engine, polls)),
            answer: through(Module._bridge_answer),
            source: through(Module._bridge_import),
        };
        bridge.realms[engine] = Module.newRealm(calls, megabytes);
    },

    /** @param {number} engine */
    js_realm_destroy: function(engine) {
        bridge.realms[engine].destroy();
        delete bridge.realms[engine];
    },

    /** @type {(engine: number, source: number, file: number, ...flags: number[]) => void} */
    js_realm_run: function(engine, source, file, isModule, checks) {
        bridge.say(JSON.stringify(bridge.realms[engine].run(
            UTF8ToString(source), UTF8ToString(file), Boolean(isModule), Boolean(checks))));
    },

    /** @type {(engine: number, name: number, json: number) => void} */
    js_realm_call: function(engine, name, json) {
        bridge.say(
            JSON.stringify(bridge.realms[engine].call(UTF8ToString(name), UTF8ToString(json))));
    },
};

autoAddDeps(calls, '$bridge');
mergeInto(LibraryManager.library, calls);
