// The figures of the game. main.js imports them.

// The corners of the road, from where creatures come in to the keep.
export const ROAD = [[0, 1], [4, 1], [4, 8], [9, 8], [9, 1], [13, 1], [13, 8], [16, 8]];

// By their keys in config/blocks.json. `shot` is an item of config/items.json.
/**
 * @type {Record<string, {name: string, cost: number, range: number, rest: number, shot: string}>}
 */
export const TOWERS = {
    ARCHER: {name: 'Archer', cost: 20, range: 3.5, rest: 30, shot: 'arrow'},
    MAGE: {name: 'Mage', cost: 50, range: 5, rest: 75, shot: 'bolt'},
};

// For each wave, its creatures in order: s for a slime and O for an ogre.
export const WAVES =
    ['sssss', 'sssssssss', 'ssOsssOss', 'OsOssOsssOsss', 'OOssOOssOOssOO', 'OOOOssssOOOOssssOOOO'];
