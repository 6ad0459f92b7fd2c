// The objects that estatal gives to `onUse`, `use` and menu scripts, built on the documented calls.

/** @type {Set<Material>} */
const touched = new Set();

// One face of a block. Scripts change its colour in place too, so it is written back as a whole.
class Material {
    transparent = false;
    color = new THREE.Color();
    #block;
    #now;
    #written;

    /** @param {Cell} block */
    constructor(block) {
        const {opacity = 1, glow = 0, glowColor = '#000'} = blocks.get(block.place) ?? {};
        this.#block = block;
        this.#now = {
            opacity,
            emissive: new THREE.Color(glow ? glowColor : 0),
            emissiveIntensity: glow || 1,
        };
        this.#written = {opacity, glow: this.#glow().join()};
    }

    /** @returns {[string, number]} */
    #glow() {
        const color = new THREE.Color(this.#now.emissive ?? 0);
        return [color.toJSON(), color.getHex() ? Number(this.#now.emissiveIntensity) || 0 : 0];
    }

    flush() {
        if (!this.#block.stands) return;
        const [opacity, glow] = [Math.min(Math.max(this.#now.opacity, 0), 1), this.#glow()];
        if (opacity >= 0 && opacity !== this.#written.opacity)
            blocks.setOpacity(this.#block.place, opacity);
        if (glow.join() !== this.#written.glow) blocks.setGlow(this.#block.place, ...glow);
        this.#written = {opacity, glow: glow.join()};
    }

    static {
        for (const key of /** @type {const} */ (['opacity', 'emissive', 'emissiveIntensity']))
            Object.defineProperty(this.prototype, key, {
                /** @this {Material} */
                get() {
                    touched.add(this);
                    return this.#now[key];
                },
                /** @type {(this: Material, value: any) => void} */
                set(value) {
                    touched.add(this);
                    this.#now[key] = value;
                },
            });
    }
}

function $flushMaterials() {
    if (!touched.size) return;
    const materials = [...touched];
    touched.clear();
    for (const material of materials) material.flush();
}

// One of `world.blocks`. What scripts filter on is in plain fields, since there may be many.
class Cell {
    /**
     * @param {number} x
     * @param {number} y of its centre
     * @param {number} z
     * @param {any} type its record in config/blocks
     * @param {boolean} solid
     */
    constructor(x, y, z, type, solid) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.type = type;
        this.isSolid = solid;
    }

    /** @returns {Vec} */
    get place() {
        return [this.x, this.y, this.z];
    }

    // A timeout may outlast the block, and the map too.
    get stands() {
        return game.map().kind === 'blocks' &&
            recordOf.get(blocks.get(this.place)?.type) === this.type;
    }

    get solid() {
        return this.isSolid;
    }

    set solid(solid) {
        this.isSolid = Boolean(solid);
        if (this.stands) blocks.setSolid(this.place, this.isSolid);
    }

    get hp() {
        return blocks.get(this.place)?.hp ?? 0;
    }

    get isFloor() {
        return blocks.get(this.place)?.isFloor ?? false;
    }

    get mesh() {
        const {x, y, z, type, solid, isFloor} = this;
        /** @type {Material[] | undefined} */
        let faces;
        const build = () => faces ??= Array.from({length: 6}, () => new Material(this));
        return {
            x,
            y,
            z,
            type,
            userData: {x, y, z, type, solid, isFloor},
            position: new THREE.Vector3(x, y, z),
            get material() {
                return build();
            },
        };
    }
}

/** @type {any[]} records of config/blocks, in the engine's order */
let types = [];
const recordOf = new Map();
/** @type {Cell[]} ordered by y, then z, then x */
let cells = [];
/** @type {Cell[] | null} a copy, which scripts may sort or change */
let listed = null;

const COMPARED_WITH_HOOK =
    /onUse\s*[!=]==?\s*([\w$]+)(?![\w$.?(])|([\w$]+)\s*[!=]==?[\s\w$.?]*onUse/g;

// estatal's editor pastes a function into each record that had it, where it loses its name and no
// longer equals its copies. Doors find the rest of themselves by both.
/** @type {(records: any[], source: string) => void} */
function mendPastedHooks(records, source) {
    /** @type {Map<string, any[]>} */
    const byText = new Map();
    for (const record of records.filter((each) => typeof each.onUse === 'function')) {
        const text = String(record.onUse);
        if (text.includes('onUse')) byText.set(text, [...byText.get(text) ?? [], record]);
    }
    for (const [text, [first, ...others]] of byText) {
        // What is written once but differs was made by a function, and is meant to differ.
        if (source.split(text).length > 2)
            for (const other of others) other.onUse = first.onUse;
        for (const [, after, before] of text.matchAll(COMPARED_WITH_HOOK))
            if (!((after ?? before) in globalThis))
                Object.defineProperty(globalThis, after ?? before, {get: () => hookInUse});
    }
}

/** @type {Function | undefined} */
let hookInUse;

function blockTypes() {
    if (types.length) return types;
    const {value, source = ''} = configModules.get('config/blocks.js') ?? {};
    for (const plain of host('$world.types')) recordOf.set(plain.key, value?.[plain.key] ?? plain);
    types = [...recordOf.values()];
    mendPastedHooks(types, source);
    return types;
}

/** @type {(x: number, y: number, z: number, type: any, solid: boolean) => void} */
function update(x, y, z, type, solid) {
    let [low, high] = [0, cells.length];
    while (low < high) {
        const middle = low + high >> 1, cell = cells[middle];
        if ((cell.y - y || cell.z - z || cell.x - x) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    const old = cells[low]?.x === x && cells[low].y === y && cells[low].z === z ? cells[low] : null;
    if (old && type) {
        Object.assign(old, {type, isSolid: solid});
    } else if (old || type) {
        cells.splice(low, old ? 1 : 0, ...type ? [new Cell(x, y, z, type, solid)] : []);
        listed = null;
    }
}

// The list is made once, and then follows the changes.
function allBlocks() {
    const known = blockTypes();
    const {whole, runs = []} = host('$world.changes') ?? {};
    if (whole) [cells, listed] = [[], null];
    for (let i = 0; i < runs.length; i += 6) {
        const y = runs[i + 1] + 0.5, z = runs[i + 2], type = known[runs[i + 4]];
        const solid = runs[i + 5] > 0;
        if (!whole) update(runs[i], y, z, type, solid);
        for (let x = runs[i], end = x + runs[i + 3]; whole && x < end; x++)
            cells.push(new Cell(x, y, z, type, solid));
    }
    return listed ??= cells.slice();
}

/** @param {number} id */
function entity(id) {
    const now = () => entities.get(id);
    const fixed = now();
    if (!fixed) return null;
    const [x, y, z] = fixed.position;
    return {
        ...fixed,
        x,
        y,
        z,
        get hp() {
            return now()?.hp ?? 0;
        },
        set hp(hp) {
            if (now()) entities.setHealth(id, hp);
        },
        get maxHP() {
            return now()?.maxHP ?? 0;
        },
        set maxHP(most) {
            if (now()) entities.setMaxHealth(id, most);
        },
    };
}

const world = {
    get blocks() {
        return game.map().kind === 'blocks' ? allBlocks() : [];
    },
    get entities() {
        return [entities.player(), ...entities.all()].map(({id}) => entity(id));
    },
    get player() {
        return entity(entities.player().id);
    },
    // The engine notices changes by itself.
    markTerrainDirty() {},
};

/** @type {(index: number, x: number, layer: number, z: number, user: number) => number} */
function $useBlock(index, x, layer, z, user) {
    const type = blockTypes()[index];
    const cell = new Cell(x, layer + 0.5, z, type, Boolean(blocks.get([x, layer, z])?.solid));
    const {solid, mesh} = cell;
    hookInUse = type.onUse;
    return $run({
        run: type.onUse,
        self: type,
        given: [world, mesh, entity(user)],
        after() {
            if (mesh.userData.solid !== solid) cell.solid = mesh.userData.solid;
        },
    });
}

/** @type {(index: number, user: number, amount: number) => number} */
function $useItem(index, user, amount) {
    const item = configModules.get('config/items.js')?.value[host('$world.itemKey', index)];
    return $run({run: item.use, self: item, given: [world, entity(user), amount]});
}

/** @type {(menuId: string, menu: unknown, element: unknown) => void} */
function $runMenuScript(menuId, menu, element) {
    /** @type {(name: string) => (...given: unknown[]) => unknown} */
    const pass = (name) => (key, value) => host(`$menu.${name}`, String(key), value) ?? undefined;
    const names = 'closeMenu backMenu openMenu getVar setVar exportMap importMap'.split(' ');
    const api = {menuId, ...Object.fromEntries(names.map((name) => [name, pass(name)]))};
    $menuScript(api, world, menu, element);
}

Object.assign(globalThis, {world, $flushMaterials, $useBlock, $useItem, $runMenuScript});
export {};
