// Makes a global object for each group in the table of calls.

/** @type {Record<string, string[]>} */
const groups = host('$engine.names');

for (const [group, names] of Object.entries(groups)) {
    /** @type {(name: string) => [string, Function]} */
    const bind = (name) => [name, host.bind(null, `${group}.${name}`)];
    Object.assign(globalThis, {[group]: Object.fromEntries(names.map(bind))});
}
export {};
