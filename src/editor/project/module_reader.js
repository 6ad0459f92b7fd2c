// Describes a config module for the editor, which must be able to tell its functions apart.

/** @type {Map<Function, (string|number)[]>} */
const functionPlaces = new Map();

/**
 * Notes where each function is, before a block of changes moves any.
 * @param {any} value
 * @param {(string|number)[]} path
 */
function placeFunctions(value, path = []) {
    if (typeof value === 'function' && !functionPlaces.has(value)) functionPlaces.set(value, path);
    if (typeof value !== 'object' || !value || path.length > 64) return;
    for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value))
        placeFunctions(item, [...path, key]);
}

/** @param {Function & {draft?: string, fault?: string}} code */
function describeFunction(code) {
    const text = code.draft ?? String(code);
    // A method's source is no expression without the keyword.
    const method = /^(async\s+)?(?!(?:function|async)\b)([\w$]+\s*\()/;
    const source = code.draft ?? text.replace(method, '$1function $2');
    return {$function: code.name, source, at: functionPlaces.get(code), fault: code.fault};
}

/**
 * @param {string} file
 * @param {boolean} isBare It has no block of changes.
 */
function describeModule(file, isBare) {
    const value = /** @type {any} */ (globalThis).configModules.get(file).value ?? null;
    if (isBare) placeFunctions(value);
    const fixed =
        Object.keys(value ?? {})
            .filter((name) => typeof value[name] !== 'object' || !Object.isExtensible(value[name]));
    /** @type {(key: string, item: any) => unknown} */
    const describe = (key, item) => typeof item === 'function' ? describeFunction(item) : item;
    return JSON.parse(JSON.stringify(
        {value, fixed: Object.fromEntries(fixed.map((name) => [name, true]))}, describe));
}

Object.assign(globalThis, {placeFunctions, describeModule});
export {};
