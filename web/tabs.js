// Two tabs would each save over the other, so the newer one takes a game from the older.

const PREFIX = 'apsis ';

// Holds `name` until the page closes, or until another takes it and `lose` is called.
/** @type {(name: string, lose: () => void) => Promise<unknown>} */
export const claim = (name, lose) => new Promise((claimed) => {
    if (!navigator.locks) return claimed(false);
    navigator.locks.request(PREFIX + name, {steal: true}, () => new Promise(() => claimed(true)))
        .catch((cause) => {
            claimed(false);
            if (cause.name === 'AbortError') lose();
        });
});

// For changing files that another tab may have open: all of them, unless `name` says which.
export async function stopOtherTabs(name = '') {
    const {held = []} = await navigator.locks?.query() ?? {};
    for (const lock of held) {
        if (lock.name?.startsWith(PREFIX + name))
            await navigator.locks.request(lock.name, {steal: true}, () => {});
    }
}
