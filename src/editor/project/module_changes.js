/**
 * Applies changes to a value. Whatever lies within it is copied first, in case it is shared.
 * @param {any} root
 * @param {[string, (string|number)[], ...any][]} changes
 */
function $change(root, changes) {
    /** @type {(old: any) => any} */
    const copy = (old) => Array.isArray(old) ? [...old] : {...old};
    const top = Object.isExtensible(root) ? root : copy(root);
    for (const [verb, path, ...rest] of changes) {
        let at = top;
        for (const key of path) at = at[key] = copy(at[key]);
        if (verb === 'set') at[rest[0]] = rest[1];
        if (verb === 'splice') at.splice(...rest);
        for (const key of verb === 'remove' || verb === 'order' ? rest : []) {
            const item = at[key];
            delete at[key];
            if (verb === 'order') at[key] = item;
        }
    }
    return top;
}
