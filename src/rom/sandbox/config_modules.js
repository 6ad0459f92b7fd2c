// Config modules run as estatal runs them: `export` is rewritten away, and the rest is the body of
// a function, in sloppy mode. Every line stays where it was, so errors point at the right one.

/** @type {Map<string, {source: string, value?: any}>} */
const configModules = new Map();

const NAME = '[\\p{ID_Continue}$]+';
const EXPORT = new RegExp(
    `^export\\s*(?:(default)\\b|\\{([^}]*)\\}|` +
        `(?=(?:const|let|var|class|(?:async\\s+)?function\\s*\\*?)\\s*(${NAME})))`,
    'u');
const IMPORT = /^import(?:\s+[\w$]|\s*[{*'"])/;

/**
 * Replaces each statement's start that matches a pattern, which begins with the keyword.
 * @param {string} source
 * @param {string} keyword
 * @param {RegExp} pattern
 * @param {(match: RegExpExecArray) => string} replace
 */
function rewrite(source, keyword, pattern, replace) {
    const [first, ...pieces] = source.split(keyword);
    let result = first;
    let before = first;
    for (const piece of pieces) {
        const text = keyword + piece;
        const starts = /(^|[\n\r;}]|\*\/)$/.test(before.slice(-200).replace(/[ \t]+$/, ''));
        const match = starts && pattern.exec(text);
        result += match ?
            replace(match) + match[0].replace(/[^\n]/g, '') + text.slice(match[0].length) :
            text;
        before = text;
    }
    return result;
}

/**
 * A script that runs the module and keeps its value.
 * @param {string} file
 * @param {string} source
 */
function configScript(file, source) {
    /** @type {string[]} */
    const named = [];
    let body = rewrite(source, 'export', EXPORT, ([, isDefault, list, name]) => {
        if (isDefault) return '$exports.default =';
        for (const item of (name ?? list).split(',').filter((text) => text.trim())) {
            const [local, exported = local] = item.trim().split(/\s+as\s+/);
            named.push(`$exports.${exported} = ${local};`);
        }
        return '';
    });
    // No rewriting makes an import valid, so it is commented out behind a refusal.
    const refusal = 'throw new Error("cannot import: a config module stands alone"); //';
    body = rewrite(body, 'import', IMPORT, () => refusal);
    configModules.set(file, {source});
    return `void (configModules.get(${JSON.stringify(file)}).value = ` +
        `(function($exports) {${body}\n;${named.join('')}` +
        `return configValue(${JSON.stringify(file)}, $exports);})({}));`;
}

/**
 * Named exports are a module's value only where its keys are fixed, and not records of its maker's.
 * @param {string} file
 * @param {Record<string, unknown>} exported
 */
function configValue(file, exported) {
    if ('default' in exported) return exported.default;
    if (Object.keys(exported).length && !/\/(blocks|items|npcs|textures)\.js$/.test(file))
        return exported;
    throw new Error('exports no value; write "export default" in front of it');
}

/**
 * A module's value as data, with each function replaced as rom/module.h says.
 * @param {string} file
 */
function configData(file) {
    /** @type {(key: string, item: unknown) => unknown} */
    const describe = (key, item) => {
        // JSON would turn it into null, and so what was meant to be endless into the default.
        if (item === Infinity || item === -Infinity) return Math.sign(item) * Number.MAX_VALUE;
        return typeof item === 'function' ? {$function: item.name} : item;
    };
    const value = configModules.get(file)?.value;
    return JSON.parse(JSON.stringify(value ?? null, describe));
}

Object.assign(globalThis, {configModules, configScript, configValue, configData});
export {};
