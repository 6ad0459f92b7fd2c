#include "world/blocks/works.h"

#include "base/color.h"

// Between a barrel's breaking and its blast, so that a row of them goes off one by one.
enum { FUSE_TICKS = 8 };

static const SchemaField CELL_FIELDS[] = {
    {FIELD(CellState, type, REFERENCE), .refers = "blocks", .help = "What it is."},
    {FIELD(CellState, hp, NUMBER), WITHIN(0, 1e9), .help = "Hit points left."},
    {FIELD(CellState, solid, BOOL), .help = "It stops bodies, shots and sight."},
    {FIELD(CellState, is_floor, BOOL), .help = "Editors treat it as a floor."},
    {FIELD(CellState, opacity, NUMBER), WITHIN(0, 1), .help = "0 is unseen."},
    {FIELD(CellState, glow, NUMBER), WITHIN(0, 1), .help = "How brightly it shines."},
    {FIELD(CellState, glow_color, COLOR), .help = "Of that light."},
};
const Schema CELL_SCHEMA = SCHEMA_OF(CellState, CELL_FIELDS);

const BlockType *cell_type(const BlockWorld *world, Int3 cell) {
    return masonry_type(world->content, &world->grid, cell);
}

static float channel_of(uint8_t byte) {
    return (float)color_to_linear(byte / 255.0);
}

CellState cell_get(const BlockWorld *world, Int3 cell) {
    const BlockType *type = cell_type(world, cell);
    if (!type)
        return (CellState){NONE};
    Block block = blocks_get(&world->grid, cell);
    CellState state = {block.type - 1,
                       maths_max(type->max_hp - block.damage, 0),
                       block.stops & STOPS_BODIES,
                       block.stops & BLOCK_IS_FLOOR,
                       block.opacity ? (block.opacity - 1) / 254.0 : type->opacity,
                       type->glow,
                       type->glow_color};
    if (block.glow[3]) {
        state.glow = block.glow[3] / 255.0;
        state.glow_color = (Color){channel_of(block.glow[0]), channel_of(block.glow[1]),
                                   channel_of(block.glow[2]), 1};
    }
    return state;
}

static void put(BlockWorld *world, Int3 cell, Block block) {
    if (!blocks_set(&world->grid, cell, block) || !block.type)
        return;
    world->works->low = vec3_min(world->works->low, blocks_centre(cell));
    world->works->high = vec3_max(world->works->high, blocks_centre(cell));
}

void cell_set(BlockWorld *world, Int3 cell, CellState state) {
    Block block = block_of_type(world->content, state.type, state.is_floor);
    if (state.type != NONE) {
        const BlockType *type = &world->content->blocks.items[state.type];
        Color own = state.glow_color, usual = type->glow_color;
        block.stops = (block.stops & BLOCK_IS_FLOOR) | (state.solid ? STOPS_ALL : 0);
        block.damage = (float)maths_clamp(type->max_hp - state.hp, 0, type->max_hp);
        if (state.opacity != type->opacity)
            block.opacity = block_opacity_byte(state.opacity);
        bool recoloured =
            state.glow > 0 && (own.r != usual.r || own.g != usual.g || own.b != usual.b);
        if (state.glow != type->glow || recoloured) {
            block.glow[0] = color_to_byte(color_to_srgb(own.r));
            block.glow[1] = color_to_byte(color_to_srgb(own.g));
            block.glow[2] = color_to_byte(color_to_srgb(own.b));
            // No strength at all would mean its type's own.
            block.glow[3] = (uint8_t)int_max(color_to_byte(state.glow), 1);
        }
    }
    put(world, cell, block);
}

void cell_place(BlockWorld *world, Int3 cell, int type) {
    put(world, cell,
        block_of_type(world->content, type,
                      type != NONE && world->content->blocks.items[type].is_floor));
}

bool cell_is_occupied(const BlockWorld *world, IntBox cells) {
    array_each (actor, world->actors)
        if (actor_is_alive(*actor) && !(world->editing && *actor == world->player) &&
            body_is_in(world, *actor, cells))
            return true;
    return false;
}

bool cell_build(BlockWorld *world, Int3 cell, int type) {
    const BlockType *own = &world->content->blocks.items[type];
    if (cell_type(world, cell) || (own->solid && cell_is_occupied(world, (IntBox){cell, cell})))
        return false;
    cell_place(world, cell, type);
    if (!cell_type(world, cell))
        return false;
    block_world_tell(world, TOLD_BLOCK_PLACED, own->key, blocks_centre(cell), world->player->id, 0);
    return true;
}

void cell_damage(BlockWorld *world, Int3 cell, double damage, int attacker, bool by_blast) {
    const BlockType *type = cell_type(world, cell);
    if (!type || !(damage > 0) || type->breaks == BREAKS_NEVER ||
        (type->breaks == BREAKS_BY_BLAST && !by_blast))
        return;
    Block block = blocks_get(&world->grid, cell);
    if (block.damage + damage < type->max_hp) {
        block.damage += (float)damage;
        put(world, cell, block);
        return;
    }
    Vec3 centre = blocks_centre(cell);
    put(world, cell, (Block){0});
    block_world_tell(world, TOLD_BLOCK_BROKEN, type->key, centre, attacker, 0);
    if (type->droppable)
        pickup_scatter(world, (Stack){type->thing, 1}, centre);
    list_each (stack, type->drops)
        pickup_scatter(world, *stack, centre);
    if (type->explodes.radius > 0)
        timer_add(world, FUSE_TICKS,
                  (Timer){TIMER_BURST, 0, centre, type->explodes.radius, type->explodes.damage,
                          attacker, type->key});
    triggers_on_break(world, cell);
}
