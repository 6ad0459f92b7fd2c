// The script API of Apsis. Made from the tables in src/script/calls.

/** x, y and z. */
type Vec = number[];

interface Happening {
    name: string;
    /** What narrows it, such as a weapon's id; may be empty. */
    detail: string;
    /** Where it took place, if anywhere. */
    position?: Vec;
    direction?: Vec;
    /** The ids of who did it and to whom, or 0. */
    subject: number;
    other: number;
    amount: number;
}

interface Player {
    position: Vec;
    /** For each second of play. */
    velocity: Vec;
    hp: number;
    grounded: boolean;
}

interface Entity extends Player {
    id: number;
    /** Its key in config/npcs, or "player". */
    type: string;
    name: string;
    tag: string;
    faction: string;
    eye: Vec;
    facing: Vec;
    yaw: number;
    pitch: number;
    maxHP: number;
    dead: boolean;
}

interface Block {
    /** Its key in config/blocks. */
    type: string;
    /** Of its centre. */
    position: Vec;
    hp: number;
    solid: boolean;
    isFloor: boolean;
    opacity: number;
    glow: number;
    glowColor: string;
}

interface Doodad {
    /** As in a happening's subject. The ship's is 1. */
    id: number;
    /** The id of the geo that placed it. */
    tag: string;
    /** Its name in Doodads.svg. */
    doodad: string;
    class: string;
    /** x and y, with y down. */
    position: number[];
    velocity: number[];
    /** Degrees clockwise from nose up. */
    angle: number;
    /** Its hull. */
    hp: number;
}

interface Hero extends Doodad {
    grounded: boolean;
    mass: number;
    fuel: number;
    score: number;
    ships_lost: number;
}

interface Vessel {
    id: number;
    name: string;
    body: string;
    situation: 'clamped' | 'landed' | 'afloat' | 'flying' | 'suborbital' | 'orbiting' | 'escaping';
    /** Over the body's turning ground. */
    position: Vec;
    /** From the body's centre, on the stars' axes, as orbit.propagate takes them. */
    r: Vec;
    v: Vec;
    altitude: number;
    speed: number;
    fuel: number;
    /** From 0 to 1. */
    health: number;
    throttle: number;
}

interface Contract {
    id: string;
    name: string;
    pay: number;
    open: boolean;
    signed: boolean;
    timesDone: number;
}

interface Look {
    /** Written #rgb, #rrggbb or #rrggbbaa. It tints an image. Usually "#ffffff". */
    color?: string;
    /** The point of the window that x and y are measured from. Usually "top-left". */
    anchor?: 'top-left' | 'top' | 'top-right' | 'left' | 'centre' | 'right' | 'bottom-left' | 'bottom' | 'bottom-right';
    /** Which part of a text is at x. Usually "left". */
    align?: 'left' | 'centre' | 'right';
    /** The height of text. Usually 24. */
    size?: number;
    /** The width of a line, or of a circle's ring. With 0 a line is 2 wide, and a circle is filled. Usually 0. */
    stroke?: number;
    /** Turns a box or an image about its middle, in radians clockwise. Usually 0. */
    angle?: number;
}

/** What takes place. Works in any game. */
declare const events: {
    /** Listens for an event, as "death", or for one detail of it, as "death:THIEF". Gives a function that stops listening. */
    on(name: string, listener: (event: Happening) => unknown): () => void;
    /** Tells an event of your own to listeners and to the ROM's sounds. */
    emit(name: string, detail?: string): void;
};

/** Named timers, which a save keeps. Works in any game. */
declare const timers: {
    /** Tells "timer:NAME" once. It replaces any timer of that name. */
    after(name: string, seconds: number): void;
    /** Tells it again and again. */
    every(name: string, seconds: number): void;
    /** Stops one. */
    cancel(name: string): void;
    /** Seconds until it rings; null if it is not running. */
    left(name: string): number | null;
};

/** Variables that a save keeps, from map to map. Works in any game. */
declare const saved: {
    /** A copy of a variable, or `value` if there is none. */
    get(name: string, value?: unknown): any;
    /** Keeps anything that JSON can hold. Null removes it. */
    set(name: string, value: unknown): void;
};

/** The game as a whole. Works in any game. */
declare const game: {
    /** Sixtieths of a second played. */
    tick(): number;
    /** The map that the player is on. */
    map(): {name: string, kind: 'blocks' | 'system' | 'drawing'};
    /** The player, in the map's own units and axes. */
    player(): Player;
    /** Goes to another map when this tick ends, and to a named place on it. */
    goTo(map: string, entry?: string): void;
    /** Ends the game well. */
    win(words?: string): void;
    /** Ends it badly. */
    lose(words?: string): void;
};

/** The player's keys. Works in any game. */
declare const actions: {
    /** Makes an action, which tells "action:NAME" when it is pressed. Keys are named as in tapes, such as "w", "space", "mouse-left" and "pad-a", and lose their usual job. The controls page shows its label. */
    define(name: string, keys: string[], label?: string): void;
    /** Whether it is down, or was tapped in this tick. */
    held(name: string): boolean;
    /** The mouse's x and y in the HUD's units, from the centre of the window. */
    pointer(): number[];
    /** Turns the map's own controls on or off. Off also frees the mouse. Esc always works. */
    stock(on: boolean): void;
};

/** The view. A save does not keep it, so set it in `tick`. Works in any game. */
declare const camera: {
    /** Looks from one point at another until it is released. On a drawing, the view is centred on the position's x and y, and its z is how many units high the view is. */
    set(position: Vec, target: Vec, up?: Vec): void;
    /** Goes back to the map's own camera. */
    release(): void;
};

/** Drawing on the screen, which is 720 units high whatever the window, with y downward. A mark lasts one tick, so draw in `tick`. Works in any game. */
declare const hud: {
    /** A line of text, with its top at y. */
    text(words: string, x: number, y: number, look?: Look): void;
    /** A filled rectangle, from its top left. */
    box(x: number, y: number, width: number, height: number, look?: Look): void;
    /** A line with round ends. */
    line(x: number, y: number, toX: number, toY: number, look?: Look): void;
    /** A disc or a ring. */
    circle(x: number, y: number, radius: number, look?: Look): void;
    /** One of the ROM's pictures, such as "images/heart.png". */
    image(file: string, x: number, y: number, width: number, height: number, look?: Look): void;
    /** Shows a notice for a few seconds. */
    message(words: string): void;
    /** Shows or hides the map's own HUD. */
    stock(on: boolean): void;
};

/** The ROM's sounds. Works in any game. */
declare const sound: {
    /** Plays a sound of config/audio.json, at a place or everywhere. */
    play(name: string, position?: Vec): void;
};

/** The player and the creatures. What these give is a copy. Works on a block map. */
declare const entities: {
    /** The one that the player controls. */
    player(): Entity;
    /** Null if it is gone. */
    get(id: number): Entity | null;
    /** Every living creature but the player. */
    all(): Entity[];
    /** Those of them near a point. */
    near(position: Vec, radius: number): Entity[];
    /** Adds a creature, by its key in config/npcs. */
    spawn(type: string, position: Vec, yaw?: number): Entity;
    /** Takes a creature away, without a death. */
    remove(id: number): void;
    /** Puts its feet there. */
    teleport(id: number, position: Vec): void;
    /** Throws it, in blocks a second. The push fades. */
    push(id: number, velocity: Vec): void;
    /** Orders a creature to find its way there. */
    walkTo(id: number, position: Vec): void;
    /** Turns it toward a point. */
    lookAt(id: number, position: Vec): void;
    /** Hurts it. `by` is the attacker's id. */
    damage(id: number, amount: number, by?: number): void;
    /** None kills it. */
    setHealth(id: number, amount: number): void;
    /** The most that healing gives it. */
    setMaxHealth(id: number, amount: number): void;
    /** Changes its side, by the faction's id. */
    setFaction(id: number, faction: string): void;
    /** Fires an item or a block from a point, at no cost. `by` is the shooter's id. */
    shoot(thing: string, position: Vec, direction: Vec, by?: number): void;
};

/** What entities carry. A thing is an item's id or a block type's key. Works on a block map. */
declare const inventory: {
    /** How many it has of each thing. */
    list(id: number): Record<string, number>;
    /** Says how many fitted. */
    give(id: number, thing: string, count?: number): number;
    /** Says how many it had to take. */
    take(id: number, thing: string, count?: number): number;
    /** Leaves a pickup lying there. */
    drop(thing: string, position: Vec, count?: number): void;
};

/** The ground. A position is any point inside a block. Works on a block map. */
declare const blocks: {
    /** Null for air. */
    get(position: Vec): Block | null;
    /** Puts a new block there, by its key in config/blocks, or fills the box out to `target`. */
    place(type: string, position: Vec, target?: Vec): void;
    /** Removes one block, or a box of them. */
    clear(position: Vec, target?: Vec): void;
    /** At no health it breaks. */
    damage(position: Vec, amount: number): void;
    /** Whether it stops bodies, shots and sight. */
    setSolid(position: Vec, on: boolean): void;
    /** From 0 to 1. */
    setOpacity(position: Vec, opacity: number): void;
    /** From 0 to 1. */
    setGlow(position: Vec, color: string, amount?: number): void;
    /** An explosion, which does `amount` of damage at its centre to blocks and entities. */
    blast(position: Vec, radius: number, amount: number, by?: number): void;
    /** The first solid block on a line. */
    raycast(position: Vec, direction: Vec, reach: number): Block & {distance: number, normal: Vec} | null;
    /** Sets off one of the map's triggers, by its id. */
    trigger(name: string): void;
};

/** The player's ship, in the drawing's units, with y down. Works on a drawn map. */
declare const hero: {
    /** A copy of its state. */
    get(): Hero;
    /** Leaves it at rest there. The angle is in degrees clockwise from nose up. */
    moveTo(xy: number[], angle?: number): void;
    /** In units a second. */
    setVelocity(xy: number[]): void;
    /** Up to its `hull_max`. With 0 it is destroyed. */
    setHull(amount: number): void;
    /** Up to its `fuel_max`. */
    setFuel(amount: number): void;
    /** A whole number, from 0 up. */
    setScore(amount: number): void;
};

/** What the map's Objs layer places. Works on a drawn map. */
declare const doodads: {
    /** Copies of those that are left, but for the ship. */
    all(): Doodad[];
    /** As a shot does, with any score for destroying it. A negative amount mends. */
    hurt(id: number, amount: number): void;
};

/** The system. A position is in metres from a body's centre, and turns with its ground. The body is the player's unless one is named. Works in a star system. */
declare const space: {
    /** The star, home, and then the rest. */
    bodies(): {name: string, parent: string, radius: number, mu: number}[];
    /** The name of the body that the player is on or near. */
    here(): string;
    /** Seconds on the system's clock, which warp hurries. */
    time(): number;
    /** Stands the astronaut there. */
    teleport(position: Vec, body?: string): void;
};

/** The ground of planets and moons, placed as in `space`. Works in a star system. */
declare const ground: {
    /** Empties a ball, and says whether there was ground in it. */
    dig(position: Vec, radius: number, body?: string): boolean;
    /** Lifts the surface inside a ball by up to `amount`, or lowers it if that is negative. */
    raise(position: Vec, radius: number, amount: number, body?: string): boolean;
    /** Whether a point is underground. */
    isSolid(position: Vec, body?: string): boolean;
    /** The first ground on a line. */
    raycast(position: Vec, direction: Vec, reach: number, body?: string): {position: Vec, normal: Vec, distance: number} | null;
};

/** Craft. What these give is a copy. Works in a star system. */
declare const vessels: {
    /** Every craft, leaving out debris. */
    all(): Vessel[];
    /** The one that the player is aboard. */
    flown(): Vessel | null;
    /** Puts a ready-made ship on the pad, free, with the player aboard. */
    launch(ship: string): Vessel;
    /** From 0 to 1. */
    setThrottle(id: number, throttle: number): void;
    /** Frees its clamps, or fires its next stage. */
    stage(id: number): void;
    /** Takes away one that the player is not aboard. */
    remove(id: number): void;
};

/** The company's funds. Works in a career. */
declare const money: {
    /** In dollars. */
    balance(): number;
    /** Pays the company, or charges it a negative amount, with a line for the ledger. False, with nothing changed, if it cannot pay. */
    add(amount: number, words: string): boolean;
};

/** The company's work. Works in a career. */
declare const contracts: {
    /** All of the ROM's, on offer or not. */
    all(): Contract[];
    /** Signs one that is on offer, by its id. */
    sign(contract: string): void;
    /** Pays the signed one, as if its goals were met. */
    complete(): void;
    /** Gives it up, which costs standing. */
    abandon(): void;
};

/** Units of materials, by their ids. Works in a career. */
declare const goods: {
    /** What the astronaut carries. */
    pack(): Record<string, number>;
    /** What the colony holds. */
    warehouse(): Record<string, number>;
    /** A negative amount takes away. Gives how many there are now. */
    addToPack(material: string, amount: number): number;
    /** The same. */
    addToWarehouse(material: string, amount: number): number;
};

/** Two-body motion, in any consistent units. Works anywhere. */
declare const orbit: {
    /** Where free fall leads after `dt`, which may be negative, on any conic. */
    propagate(mu: number, r: Vec, v: Vec, dt: number): {r: Vec, v: Vec};
};
