// The gunner's sense of the way. It is not the creatures' own, so a level is proved by both.
#include "pilot/gunner.h"

enum { LONGEST_DETOUR = 12, DEEPEST_DROP = 4, HAZARD_STEPS = 12 };

#define EYE_HEIGHT 1.55

static Int3 above(Int3 cell, int by) {
    return int3(cell.x, cell.y + by, cell.z);
}

static bool is_open(const BlockWorld *world, Int3 cell) {
    if (!blocks_stop(&world->grid, STOPS_BODIES, cell))
        return true;
    const BlockType *type = cell_type(world, cell);
    return type->is_door && (type->key_item == NONE || actor_count(world->player, type->key_item));
}

static bool has_room(const BlockWorld *world, Int3 feet) {
    return is_open(world, feet) && is_open(world, above(feet, 1));
}

bool scout_is_safe(const BlockWorld *world, Int3 feet) {
    return has_room(world, feet) && !is_open(world, above(feet, -1)) &&
           cell_type(world, above(feet, -1))->touch_damage == 0;
}

static bool sees_cell(const BlockWorld *world, Vec3 eye, Int3 cell) {
    BlockHit hit;
    Vec3 way = vec3_sub(blocks_centre(cell), eye);
    return blocks_raycast(&world->grid, STOPS_SHOTS, eye, vec3_unit(way), vec3_length(way), &hit) &&
           int3_equal(hit.cell, cell);
}

bool scout_is_placed(const BlockWorld *world, Errand errand, Int3 feet) {
    Vec3 eye = vec3(feet.x, feet.y + EYE_HEIGHT, feet.z);
    double distance = vec3_distance(eye, blocks_centre(errand.cell));
    if (errand.kind == ERRAND_GO)
        return int3_equal(feet, errand.cell);
    if (errand.kind == ERRAND_WAIT)
        return distance < 16;
    Range range = errand.kind == ERRAND_USE ? (Range){0, 2.4} : (Range){4.6, 8};
    if (errand.kind == ERRAND_BREAK && cell_type(world, errand.cell) &&
        cell_type(world, errand.cell)->explodes.radius == 0)
        range.low = 0;
    // It never stands quite in the middle of a cell.
    bool placed = distance > range.low && distance < range.high;
    for (int corner = 0; corner < 4 && placed; corner++)
        placed = sees_cell(world,
                           vec3_add(eye, vec3(corner % 2 ? 0.3 : -0.3, 0, corner < 2 ? 0.3 : -0.3)),
                           errand.cell);
    return placed;
}

static bool is_wanted(const BlockWorld *world, Stack stack) {
    const Actor *player = world->player;
    const Thing *thing = &world->content->things.items[stack.thing];
    const ItemType *item = &world->content->items.items[thing->item];
    if (item->heal > 0)
        return player->hp + item->heal <= maths_max(item->heal_limit, player->max_hp + 5);
    if (item->armor > 0)
        return player->armor < 70;
    return actor_count(player, stack.thing) < thing->max_count * 0.8;
}

static bool has_loot(const BlockWorld *world, Int3 feet) {
    array_each (pickup, world->pickups)
        if (int3_equal(blocks_cell_at(vec3_add(pickup->position, vec3(0, 0.1, 0))), feet) &&
            is_wanted(world, pickup->stack))
            return true;
    return false;
}

// Where a step sideways ends: up a ledge, level or down a drop.
static bool step_to(const BlockWorld *world, Int3 from, Int3 *to) {
    if (!has_room(world, *to)) {
        *to = above(*to, 1);
        return has_room(world, *to) && is_open(world, above(from, 2));
    }
    while (is_open(world, above(*to, -1)) && from.y - to->y <= DEEPEST_DROP)
        *to = above(*to, -1);
    return from.y - to->y <= DEEPEST_DROP;
}

typedef struct Visit {
    Int3 cell;
    int parent, steps;
    int delay; // turns in the queue that it must wait
} Visit;

void scout_plan(const BlockWorld *world, Errand errand, Int3 **path) {
    static const Int3 WAYS[] = {{{1, 0, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}, {{0, 0, -1}}};
    struct {
        Int3 key;
    } *seen = NULL;
    Visit *queue = NULL;
    Vec3 feet = vec3_add(world->player->body.position, vec3(0, 0.05, 0));
    arrput(queue, ((Visit){blocks_cell_at(feet), -1}));
    int detour = world->player->hp < 45 ? 4 * LONGEST_DETOUR : LONGEST_DETOUR, found = -1;
    for (int i = 0; i < array_count(queue); i++) {
        Visit here = queue[i];
        if (here.delay-- > 0) {
            arrput(queue, here);
            continue;
        }
        if (found < 0 && scout_is_placed(world, errand, here.cell))
            found = i;
        bool loot = here.steps <= detour && has_loot(world, here.cell);
        found = loot ? i : found;
        if (loot || (found >= 0 && here.steps > detour))
            break;
        EACH_OF (way, &WAYS[0], COUNT_OF(WAYS)) {
            Int3 next = int3_add(here.cell, *way);
            if (!step_to(world, here.cell, &next) || hmgeti(seen, next) >= 0)
                continue;
            hmputs(seen, ((__typeof__(*seen)){next}));
            arrput(queue, ((Visit){next, i, here.steps + 1,
                                   scout_is_safe(world, next) ? 0 : HAZARD_STEPS}));
        }
    }
    array_clear(*path);
    for (int i = found; i > 0 || (i == 0 && i == found); i = queue[i].parent)
        arrput(*path, queue[i].cell);
    hmfree(seen);
    arrfree(queue);
}
