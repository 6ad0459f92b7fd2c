// Calls on the blocks of a block map, and those behind estatal's `world`.
#include "script/calls/calls.h"

#include "base/color.h"
#include "world/blocks/cells.h"

enum { MOST_FILLED = 1 << 18, MOST_LISTED = 400000, WIDEST_BLAST = 32 };

static BlockWorld *world_in(const Call *call) {
    return block_world_of(call->realm);
}

static Int3 cell_in(const Call *call) {
    return blocks_cell_at(call->given.position);
}

static Value *describe(const Call *call, Int3 cell) {
    const BlockWorld *world = world_in(call);
    CellState state = cell_get(world, cell);
    if (state.type == NONE)
        return NULL;
    Arena *arena = call->arena;
    Value *block = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, block, "type", world->content->blocks.items[state.type].key);
    value_add_vec3(arena, block, "position", blocks_centre(cell));
    value_add_number(arena, block, "hp", state.hp);
    value_add_bool(arena, block, "solid", state.solid);
    value_add_bool(arena, block, "isFloor", state.is_floor);
    value_add_number(arena, block, "opacity", state.opacity);
    value_add_number(arena, block, "glow", state.glow);
    value_add_text(arena, block, "glowColor", color_text(arena, state.glow_color));
    return block;
}

static Value *get(Call *call) {
    return describe(call, cell_in(call));
}

static Value *fill_box(Call *call, int type, Int3 from, Int3 to) {
    Vec3 low = vec3_min(vec3_of_int3(from), vec3_of_int3(to));
    Vec3 high = vec3_max(vec3_of_int3(from), vec3_of_int3(to));
    if ((high.x - low.x + 1) * (high.y - low.y + 1) * (high.z - low.z + 1) > MOST_FILLED)
        return call_refuse(call, "there is a limit of %d blocks at a time", MOST_FILLED);
    for (int y = (int)low.y; y <= high.y; y++)
        for (int z = (int)low.z; z <= high.z; z++)
            for (int x = (int)low.x; x <= high.x; x++)
                cell_place(world_in(call), int3(x, y, z), type);
    return NULL;
}

static Value *place_up_to(Call *call, Vec3 corner) {
    const BlockContent *content = world_in(call)->content;
    int type = content_block_by_key(content, call->given.type);
    if (type != NONE)
        return fill_box(call, type, cell_in(call), blocks_cell_at(corner));
    NearMatch near = {.typed = call->given.type};
    list_each (block, content->blocks)
        near_match_offer(&near, block->key);
    return call_refuse_name(call, "block type", &near);
}

static Value *place(Call *call) {
    return place_up_to(call, call->count > 2 ? call->given.target : call->given.position);
}

static Value *clear(Call *call) {
    return fill_box(call, NONE, cell_in(call),
                    call->count > 1 ? blocks_cell_at(call->given.target) : cell_in(call));
}

static Value *damage(Call *call) {
    if (cell_type(world_in(call), cell_in(call)))
        cell_damage(world_in(call), cell_in(call), maths_max(call->given.amount, 0), 0, false);
    return NULL;
}

// Defines a call that changes the state of one block, and leaves air alone.
#define ON_CELL(name, change)                                      \
    static Value *name(Call *call) {                               \
        const Given *given = &call->given;                         \
        CellState state = cell_get(world_in(call), cell_in(call)); \
        change;                                                    \
        if (state.type != NONE)                                    \
            cell_set(world_in(call), cell_in(call), state);        \
        return NULL;                                               \
    }

ON_CELL(set_solid, state.solid = given->on)
ON_CELL(set_opacity, state.opacity = given->opacity)
ON_CELL(set_glow, (state.glow_color = given->color, state.glow = maths_clamp(given->amount, 0, 1)))

static Value *blast(Call *call) {
    const Given *given = &call->given;
    if (given->radius > WIDEST_BLAST)
        return call_refuse(call, "radius has a limit of %d", WIDEST_BLAST);
    if (given->radius > 0 && call_may_keep(call))
        blast_set_off(world_in(call), (Blast){given->radius, maths_max(given->amount, 0)},
                      given->position, given->by, "script");
    return NULL;
}

static Value *raycast(Call *call) {
    const Given *given = &call->given;
    BlockHit hit;
    Vec3 direction = vec3_unit_or(given->direction, vec3(0, -1, 0));
    if (!blocks_raycast(&world_in(call)->grid, STOPS_BODIES, given->position, direction,
                        given->reach, &hit))
        return NULL;
    Value *answer = describe(call, hit.cell);
    value_add_number(call->arena, answer, "distance", hit.distance);
    value_add_vec3(call->arena, answer, "normal", vec3_of_int3(hit.face));
    return answer;
}

static Value *trigger(Call *call) {
    if (!trigger_signal(world_in(call), call->given.name))
        call_refuse(call, "this map has no trigger \"%s\"", call->given.name);
    return NULL;
}

static const ScriptCall BLOCKS[] = {
    {"get", "position", "Block | null", get, "Null for air."},
    {"place", "type position target?", NULL, place,
     "Puts a new block there, by its key in config/blocks, or fills the box out to `target`."},
    {"clear", "position target?", NULL, clear, "Removes one block, or a box of them."},
    {"damage", "position amount", NULL, damage, "At no health it breaks."},
    {"setSolid", "position on", NULL, set_solid, "Whether it stops bodies, shots and sight."},
    {"setOpacity", "position opacity", NULL, set_opacity, "From 0 to 1."},
    {"setGlow", "position color amount?", NULL, set_glow, "From 0 to 1."},
    {"blast", "position radius amount by?", NULL, blast,
     "An explosion, which does `amount` of damage at its centre to blocks and entities."},
    {"raycast", "position direction reach", "Block & {distance: number, normal: Vec} | null",
     raycast, "The first solid block on a line."},
    {"trigger", "name", NULL, trigger, "Sets off one of the map's triggers, by its id."},
};
const ScriptGroup BLOCK_CALLS = {"blocks", NEEDS_BLOCKS, CALLS_OF(BLOCKS),
                                 "The ground. A position is any point inside a block."};

static Value *types(Call *call) {
    const BlockContent *content = call->journey->content->blocks;
    Arena *arena = call->arena;
    Value *list = value_new(arena, VALUE_ARRAY);
    list_each (type, content->blocks) {
        Value *record = value_add(arena, list, NULL, value_new(arena, VALUE_OBJECT));
        value_add_text(arena, record, "key", type->key);
        value_add_number(arena, record, "id", type->id);
        value_add_text(arena, record, "name", type->name);
        value_add_bool(arena, record, "solid", type->solid);
        value_add_number(arena, record, "maxHP", type->max_hp);
        value_add_number(arena, record, "opacity", type->opacity);
    }
    return list;
}

static Value *item_key(Call *call) {
    const BlockContent *content = world_in(call)->content;
    int index = call->given.id;
    return index < content->items.count ? value_text(call->arena, content->items.items[index].key)
                                        : NULL;
}

static void add_run(Arena *arena, Value *runs, Int3 first, int length, Block block) {
    const int numbers[] = {first.x, first.y,        first.z,
                           length,  block.type - 1, (block.stops & STOPS_BODIES) != 0};
    EACH_OF (number, numbers, COUNT_OF(numbers))
        value_add_number(arena, runs, NULL, *number);
}

static void add_all(Arena *arena, Value *runs, const BlockGrid *grid) {
    PlacedBlock *all = blocks_list(grid);
    for (int i = 0, length; i < array_count(all); i += length) {
        for (length = 1; i + length < array_count(all); length++) {
            const PlacedBlock *next = &all[i + length];
            if (!int3_equal(next->cell, int3_add(all[i].cell, int3(length, 0, 0))) ||
                next->block.type != all[i].block.type || next->block.stops != all[i].block.stops)
                break;
        }
        add_run(arena, runs, all[i].cell, length, all[i].block);
    }
    arrfree(all);
}

// Runs along x, six numbers each: the first cell, a length, a type or -1, and whether it is solid.
// They are what has changed since the last call or, if `whole`, all that there is.
static Value *changes(Call *call) {
    Scripts *scripts = call->scripts;
    const BlockGrid *grid = &world_in(call)->grid;
    Int3 cell;
    bool same = scripts->listed_realm == call->realm;
    if (same && scripts->listed_revision == grid->revision)
        return NULL;
    if (grid->count > MOST_LISTED)
        return call_refuse(call, "world.blocks has a limit of %d blocks; use blocks.get",
                           MOST_LISTED);
    bool whole = !same || scripts->listed_revision > grid->revision ||
                 !blocks_changed_after(grid, scripts->listed_revision, &cell);
    Value *answer = value_new(call->arena, VALUE_OBJECT);
    value_add_bool(call->arena, answer, "whole", whole);
    Value *runs = value_add(call->arena, answer, "runs", value_new(call->arena, VALUE_ARRAY));
    if (whole)
        add_all(call->arena, runs, grid);
    for (uint64_t at = scripts->listed_revision; !whole && at < grid->revision; at++)
        if (blocks_changed_after(grid, at, &cell))
            add_run(call->arena, runs, cell, 1, blocks_get(grid, cell));
    scripts->listed_realm = call->realm;
    scripts->listed_revision = grid->revision;
    return answer;
}

static const ScriptCall WORLD[] = {
    {"types", "", NULL, types},
    {"itemKey", "id", NULL, item_key},
    {"changes", "", NULL, changes},
};
const ScriptGroup WORLD_CALLS = {"$world", NEEDS_BLOCKS, CALLS_OF(WORLD)};
