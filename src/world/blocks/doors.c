// Using blocks, and what that leaves to happen later.
#include "world/blocks/works.h"

#include "base/color.h"
#include "base/text.h"
#include "world/journey.h"

enum { FLASH_TICKS = 60, SHUT_RETRY_TICKS = 30 };

static const double FLASH_GLOW = 0.5;

void timer_add(BlockWorld *world, int ticks_from_now, Timer timer) {
    timer.at = world->ticks + ticks_from_now;
    timer.detail = timer.detail ? timer.detail : "";
    arrput(world->works->timers, timer);
}

static void forget_shutting(BlockWorld *world, Int3 cell) {
    Timer *timers = world->works->timers;
    for (int i = array_count(timers) - 1; i >= 0; i--)
        if (timers[i].kind == TIMER_SHUT && int3_equal(blocks_cell_at(timers[i].place), cell))
            arrdel(timers, (size_t)i);
}

// False if it is to shut, and someone stands in it.
static bool swing(BlockWorld *world, Int3 start, bool open, int user) {
    Int3 *cells = masonry_joined(world->content, &world->grid, start);
    bool free = open || !cell_is_occupied(world, masonry_span(cells));
    bool moved = free && masonry_swing(world->content, &world->grid, cells, open);
    for (int i = 0; free && i < array_count(cells); i++)
        forget_shutting(world, cells[i]);
    arrfree(cells);
    if (moved)
        block_world_tell(world, TOLD_DOOR, open ? "open" : "close", blocks_centre(start), user, 0);
    return free;
}

void cell_swing(BlockWorld *world, Int3 cell, bool open, int user) {
    if (cell_type(world, cell) && !swing(world, cell, open, user))
        timer_add(world, SHUT_RETRY_TICKS, (Timer){TIMER_SHUT, .place = blocks_centre(cell)});
}

static void toggle(BlockWorld *world, Int3 cell, const BlockType *type, int user) {
    bool open = blocks_stop(&world->grid, STOPS_BODIES, cell);
    swing(world, cell, open, user);
    if (open && type->close_after > 0)
        timer_add(world, type->close_after, (Timer){TIMER_SHUT, .place = blocks_centre(cell)});
}

static void set_flash(BlockWorld *world, Int3 cell, bool lit) {
    const BlockType *type = cell_type(world, cell);
    if (!type)
        return;
    CellState state = cell_get(world, cell);
    state.glow = lit ? FLASH_GLOW : type->glow;
    state.glow_color = type->glow_color;
    if (lit)
        color_parse("#ffd700", &state.glow_color);
    cell_set(world, cell, state);
}

static bool has_key(const Actor *actor, const BlockType *type) {
    return type->key_item == NONE || actor_count(actor, type->key_item) > 0;
}

bool cell_opens_for(const BlockWorld *world, Int3 cell, const Actor *actor) {
    const BlockType *type = cell_type(world, cell);
    if (!type || !type->is_door || !actor)
        return false;
    const NpcType *own = actor_type(world, actor);
    return (actor == world->player || (!type->player_only && (!own || own->uses_blocks))) &&
           has_key(actor, type);
}

bool cell_is_usable(const BlockWorld *world, Int3 cell) {
    const BlockType *type = cell_type(world, cell);
    return type && (type->use != USE_NOTHING || type->becomes != NONE || trigger_at(world, cell));
}

static void refuse(BlockWorld *world, Int3 cell, const BlockType *type, const Actor *user) {
    const Thing *key = &world->content->things.items[type->key_item];
    block_world_tell(world, TOLD_LOCKED, key->id, blocks_centre(cell), user->id, 0);
    if (user == world->player)
        block_world_say(world,
                        type->locked_message[0]
                            ? type->locked_message
                            : text_format(&world->works->said, "Locked. It needs: %s.", key->name));
}

bool cell_use(BlockWorld *world, Int3 cell, Actor *user) {
    if (!cell_is_usable(world, cell))
        return false;
    const BlockType *type = cell_type(world, cell);
    if (!has_key(user, type)) {
        refuse(world, cell, type, user);
        return true;
    }
    if (user == world->player && !triggers_on_use(world, cell))
        return true;
    block_world_tell(world, TOLD_BLOCK_USED, type->key, blocks_centre(cell), user->id, 0);
    const ScriptHooks *scripts = block_world_scripts(world);
    if (type->use == USE_SCRIPT && scripts) {
        scripts->use_block(&world->realm, (int)(type - world->content->blocks.items), cell,
                           user->id);
    } else if (type->is_door) {
        toggle(world, cell, type, user->id);
    } else if (type->use == USE_FLASH) {
        set_flash(world, cell, true);
        timer_add(world, FLASH_TICKS, (Timer){TIMER_DIM, .place = blocks_centre(cell)});
    }
    if (type->becomes != NONE)
        cell_place(world, cell, type->becomes);
    return true;
}

// By index, since each may add others.
void timers_step(BlockWorld *world) {
    for (int i = 0; i < array_count(world->works->timers);) {
        Timer timer = world->works->timers[i];
        if (timer.at > world->ticks) {
            i++;
            continue;
        }
        arrdel(world->works->timers, (size_t)i);
        if (timer.kind == TIMER_SHUT)
            cell_swing(world, blocks_cell_at(timer.place), false, 0);
        else if (timer.kind == TIMER_DIM)
            set_flash(world, blocks_cell_at(timer.place), false);
        else
            blast_set_off(world, (Blast){timer.radius, timer.damage}, timer.place, timer.owner,
                          timer.detail);
    }
}
