// What passes between a ruin's block world and the planet that it lies on.
#include "world/ruins/parts.h"

#include "base/text.h"
#include "world/actor/health.h"
#include "world/hooks.h"
#include "world/structures/structures.h"

enum { DOORWAY_HEIGHT = 3, MOST_UNITS_A_STEP = 20 };

// Makes one grid as another is. Both began as the same map.
static void copy_changes(BlockGrid *to, const BlockGrid *from) {
    PlacedBlock *lists[] = {blocks_differences(to), blocks_differences(from)};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        array_each (placed, lists[i])
            blocks_set(to, placed->cell, blocks_get(from, placed->cell));
        arrfree(lists[i]);
    }
}

// A map that was made to be played by itself has no way in.
static void breach(World *world, const Ruin *ruin, Structure *structure) {
    const RuinForm *form = ruin->form;
    for (Int3 foot = form->start; box_contains(form->bounds, foot);
         foot = int3_add(foot, form->outward)) {
        for (Int3 cell = foot; cell.y < foot.y + DOORWAY_HEIGHT; cell.y++) {
            const BlockType *type = structure_type(world, structure, cell);
            if (type && !type->is_door)
                blocks_set(&structure->grid, cell, (Block){0});
        }
    }
}

void ruin_raise(World *world, Ruin *ruin) {
    if (ruin->inside)
        return;
    const MapEntry *map = ruin->form->entry;
    Structure *structure = structure_add(world, ruin->body, ruin->pose, map);
    if (!structure)
        return;
    ruin_excavate(world, ruin);
    breach(world, ruin, structure);
    ruin->structure = structure->id;
    WorldDesc desc = {.seed = world_body(world, ruin->body)->land.seed};
    ruin->inside = block_world_of(BLOCKS_KIND.create(world->content, map, desc, &(Error){0}));
}

// The material that a thing is, or NONE.
static int material_of(const World *world, int thing) {
    const char *id = world->content->blocks->things.items[thing].id;
    const RuinFigure *item = ruin_figure(world->content->ruins->items, id);
    return item ? item->material_index : NONE;
}

static bool pack_takes(const World *world, Yield yield) {
    return !world->hooked || world->content->hooks->has_room(world, &yield, 1);
}

// What the pack cannot hold is left lying.
static void hold_back_loot(World *world, Ruin *ruin, Vec3 feet) {
    BlockWorld *inside = ruin->inside;
    bool refusing = false;
    array_each (pickup, inside->pickups) {
        if (vec3_distance(pickup->position, feet) > inside->rules.pickup_range + 1)
            continue;
        Yield yield = {material_of(world, pickup->stack.thing), pickup->stack.count};
        if (yield.material == NONE || pack_takes(world, yield))
            continue;
        pickup->ready_at = inside->ticks + 2;
        refusing = true;
    }
    if (refusing && !ruin->refusing)
        realm_tell(&world->realm,
                   (Happening){TOLD_MESSAGE, "Pack full: store or drop something to take this."});
    ruin->refusing = refusing;
}

// It goes the way of whatever the tools free.
static void pack_loot(World *world, Ruin *ruin) {
    ToolState *tool = &world->astronaut.tool;
    Actor *visitor = ruin->inside->player;
    for (int i = 0; i < array_count(visitor->stacks) && tool->freed_count == 0; i++) {
        Stack stack = visitor->stacks[i];
        Yield yield = {material_of(world, stack.thing), int_min(stack.count, MOST_UNITS_A_STEP)};
        if (yield.material == NONE || !pack_takes(world, yield))
            continue;
        tool->freed[tool->freed_count++] = yield;
        actor_take(ruin->inside, visitor, stack.thing, yield.units);
        ruin->looted |= yield.material == ruin->form->find_index;
    }
}

// Lets the block world tell the journey of things, and says where its telling starts.
static int listen(const World *world, Ruin *ruin) {
    Journey *journey = ruin->inside->realm.journey = world->realm.journey;
    return journey ? array_count(journey->happenings) : 0;
}

// Moves what it has told into the ground frame. The astronaut's own hurts are told elsewhere.
static void pass_on(const World *world, const Ruin *ruin, int first) {
    Happening *happenings = world->realm.journey ? world->realm.journey->happenings : NULL;
    for (int i = array_count(happenings) - 1; i >= first; i--) {
        Happening *told = &happenings[i];
        told->position = pose_to_parent(ruin->pose, told->position);
        told->direction = quat_rotate(ruin->pose.rotation, told->direction);
        if (text_equal(told->name, TOLD_HURT) && told->other == ruin->inside->player->id)
            arrdel(happenings, (size_t)i);
    }
}

void ruin_hurt_guard(World *world, Ruin *ruin, int guard, double damage) {
    BlockWorld *inside = ruin->inside;
    int first = listen(world, ruin);
    actor_damage(inside, actor_find(inside, guard), damage, inside->player->id, vec3(0, 0, 0));
    pass_on(world, ruin, first);
}

static void step_inside(World *world, Ruin *ruin) {
    Astronaut *astronaut = &world->astronaut;
    Visitor visitor = {pose_to_local(ruin->pose, astronaut->walker.position),
                       quat_rotate(quat_inverse(ruin->pose.rotation), astronaut->facing),
                       astronaut->hp / HEALTH_FULL, .present = !astronaut->aboard,
                       .noisy = astronaut->jetting || astronaut->tool.status != TOOL_READY};
    hold_back_loot(world, ruin, visitor.feet);
    int first = listen(world, ruin);
    double gained = block_world_visit(ruin->inside, &visitor) * HEALTH_FULL;
    pass_on(world, ruin, first);
    if (gained < 0)
        health_hurt(world, -gained);
    else
        astronaut->hp = maths_min(astronaut->hp + gained, HEALTH_FULL);
    if (!visitor.present)
        return;
    pack_loot(world, ruin);
    ruin->looted |= ruin->form->find_index == NONE && ruin_holds(ruin, astronaut_head(world), 0);
}

// The astronaut opens doors and builds in the structure, and creatures and triggers act in the
// block world, so each is told what the other has changed.
void ruin_visit(World *world, Ruin *ruin) {
    Structure *structure = structure_find(world, ruin->structure);
    BlockGrid *grid = &ruin->inside->grid;
    if (!structure)
        return;
    if (structure->grid.revision != ruin->revision_seen)
        copy_changes(grid, &structure->grid);
    uint64_t revision = grid->revision;
    step_inside(world, ruin);
    if (grid->revision != revision) {
        copy_changes(&structure->grid, grid);
        structure_changed(world, structure);
    }
    ruin->revision_seen = structure->grid.revision;
}
