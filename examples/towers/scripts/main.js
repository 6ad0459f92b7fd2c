// A tower defence game on a block map. Try it with `apsis examples/towers`.
//
// This file runs again whenever a save is loaded. So its top level only declares things, and all
// that must last is in `saved` or in a named timer.
import rules from './rules.json' with {type : 'json'};

const {road: ROAD, towers: TOWERS, waves: WAVES} = rules;

/** @type {(name: string, amount: number) => void} */
const add = (name, amount) => saved.set(name, saved.get(name, 0) + amount);
/** @type {(corner: number[], y?: number) => Vec} */
const at = ([x, z], y = 0) => [x, y, z];

// Nobody walks or shoots here, so the map's own keys and HUD make way for ours.
actions.stock(false);
hud.stock(false);

events.on('start', () => {
    saved.set('gold', 60);
    saved.set('lives', 10);
    moveCursor(6, 6);
    timers.after('wave', 15);
});

// The cursor is a glowing block of the floor, and whatever stands on it.
/** @type {(right: number, down: number) => void} */
function moveCursor(right, down) {
    const [x, z] = saved.get('cursor', [0, 0]);
    const next = [Math.min(Math.max(x + right, 0), 16), Math.min(Math.max(z + down, 0), 9)];
    for (const y of [-1, 0]) {
        blocks.setGlow([x, y, z], '#ffffff', 0);
        blocks.setGlow(at(next, y), '#ffffff', 0.7);
    }
    saved.set('cursor', next);
}

const MOVES = {
    left: ['a', -1, 0],
    right: ['d', 1, 0],
    up: ['w', 0, -1],
    down: ['s', 0, 1]
};
for (const [name, [letter, right, down]] of Object.entries(MOVES)) {
    actions.define(name, [name, `${letter}`, `pad-${name}`], `Move ${name}`);
    events.on(`action:${name}`, () => moveCursor(Number(right), Number(down)));
}

TOWERS.forEach(({block, name, cost}, kind) => {
    actions.define(block, [`${kind + 1}`, ['pad-a', 'pad-x'][kind]], `Build: ${name}`);
    events.on(`action:${block}`, () => {
        const spot = saved.get('cursor');
        if (blocks.get(at(spot, -1))?.type !== 'GRASS' || blocks.get(at(spot)))
            return hud.message('Towers need free grass.');
        if (saved.get('gold') < cost) return hud.message(`That takes ${cost} gold.`);
        add('gold', -cost);
        blocks.place(block, at(spot));
        saved.set('towers', [...saved.get('towers', []), {kind, spot}]);
        moveCursor(0, 0);
        sound.play('build');
    });
});

actions.define('hurry', ['space', 'pad-y'], 'Call the next wave');
events.on('action:hurry', () => timers.left('wave') !== null && timers.after('wave', 0));

// A wave lets out one creature at a time.
events.on('timer:wave', () => {
    saved.set('waiting', WAVES[saved.get('wave', 0)]);
    add('wave', 1);
    timers.every('spawn', 1);
    sound.play('horn');
});

events.on('timer:spawn', () => {
    const waiting = saved.get('waiting');
    const {id, hp} = entities.spawn(waiting[0] === 'O' ? 'OGRE' : 'SLIME', at(ROAD[0]));
    const tougher = hp * (0.8 + 0.2 * saved.get('wave'));
    entities.setMaxHealth(id, tougher);
    entities.setHealth(id, tougher);
    saved.set(`corner ${id}`, 0);
    saved.set('waiting', waiting.slice(1));
    if (waiting.length === 1) timers.cancel('spawn');
});

events.on('death', ({detail, other}) => {
    add('gold', detail === 'OGRE' ? 9 : 4);
    saved.set(`corner ${other}`, null);
});

// Sends a creature on to the road's next corner, or into the keep.
/** @param {Entity} creature */
function march({id, position: [x, , z]}) {
    let corner = saved.get(`corner ${id}`);
    const arrived = Math.hypot(x - ROAD[corner][0], z - ROAD[corner][1]) < 0.6;
    if (arrived) saved.set(`corner ${id}`, ++corner < ROAD.length ? corner : null);
    if (corner < ROAD.length) {
        if (arrived || game.tick() % 60 === 0) entities.walkTo(id, at(ROAD[corner]));
        return;
    }
    entities.remove(id);
    add('lives', -1);
    sound.play('breach');
    if (saved.get('lives') === 0) game.lose(`The keep fell to wave ${saved.get('wave')}.`);
}

/** @type {(tower: {kind: number, spot: number[]}, index: number) => void} */
function fire({kind, spot}, index) {
    const {range, rest, shot} = TOWERS[kind];
    if ((game.tick() + index * 7) % rest) return;
    const [target] = entities.near(at(spot), range);
    if (!target) return;
    // From the tower's top, toward where the creature is about to be.
    const from = at(spot, 1.5);
    const aim = target.position.map((part, i) => part + target.velocity[i] * 0.1 - from[i]);
    entities.shoot(shot, from, [aim[0], aim[1] + 0.9, aim[2]]);
}

events.on('tick', () => {
    const creatures = entities.all();
    creatures.forEach(march);
    saved.get('towers', []).forEach(fire);
    if (creatures.length || timers.left('spawn') !== null || timers.left('wave') !== null) return;
    if (saved.get('wave') === WAVES.length)
        game.win(`The keep held, with ${saved.get('lives')} of 10 lives.`);
    else
        timers.after('wave', 10);
});

// Marks last one tick, and a save keeps no camera, so both are given again in each.
events.on('tick', () => {
    camera.set([8.8, 10.2, 10.4], [8.8, 0, 5.4]);
    const wait = timers.left('wave');
    const wave = wait === null ? `Wave ${saved.get('wave')} of ${WAVES.length}` :
                                 `Wave ${saved.get('wave', 0) + 1} in ${Math.ceil(wait)}`;
    hud.text(`${saved.get('gold')} gold`, 32, 24, {size: 36, color: '#ffd75e'});
    hud.text(wave, 32, 72);
    for (let life = 0; life < 10; life++) {
        const color = life < saved.get('lives') ? '#ff6b6b' : '#ffffff30';
        hud.circle(-44 - life * 28, 48, 10, {anchor: 'top-right', color});
    }
    const shop = TOWERS.map(({name, cost}, i) => `${i + 1}: ${name} (${cost})`);
    hud.box(-450, -68, 900, 48, {anchor: 'bottom', color: '#000000a0'});
    hud.text(
        ['Arrows: move', ...shop, 'Space: next wave'].join('     '), 0, -60,
        {anchor: 'bottom', align: 'centre'});
});
