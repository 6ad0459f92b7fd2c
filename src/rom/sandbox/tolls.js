// The time limit counts branches and calls, and so cannot see a built-in function work through a
// million items. Each of those first pays a toll of empty turns in proportion to its work.

const ITEMS_TO_A_TURN = 4;
const LETTERS_TO_A_TURN = 32;
const {apply} = Reflect;

/**
 * @param {any} owner
 * @param {string} names
 * @param {number} rate of items to a turn
 */
function charge(owner, names, rate) {
    for (const name of names.split(' ')) {
        const original = owner[name];
        /**
         * @this {ArrayLike<unknown> | undefined}
         * @param {unknown[]} given
         */
        const tolled = function(...given) {
            for (let left = this?.length ?? 0; left > rate; left -= rate)
                ;
            return apply(original, this, given);
        };
        Object.defineProperty(owner, name, {value: tolled});
    }
}

const OF_ANY_ARRAY = 'fill copyWithin reverse sort indexOf lastIndexOf includes join';
charge(Array.prototype, OF_ANY_ARRAY, ITEMS_TO_A_TURN);
charge(Object.getPrototypeOf(Int8Array.prototype), OF_ANY_ARRAY, ITEMS_TO_A_TURN);
charge(String.prototype, 'lastIndexOf includes', LETTERS_TO_A_TURN);
// Parsers call this at each token of a long text, so it pays only enough to be seen by the clock.
charge(String.prototype, 'indexOf', 1024);
export {};
