// What the crosshair is on.
#include "world/blocks/works.h"

#include "base/text.h"
#include "world/round.h"

enum { MOST_PASSED = 64 };

static BlockAim aim_at_block(Vec3 eye, Vec3 direction, double distance, BlockHit hit) {
    return (BlockAim){AIM_BLOCK,
                      distance,
                      vec3_along(eye, direction, distance),
                      vec3_unit_or(vec3_of_int3(hit.face), vec3_scale(direction, -1)),
                      hit.cell,
                      int3_add(hit.cell, hit.face)};
}

// The line goes on through the block that the eye is in and, in play, through any that is unseen.
static bool is_passed(const BlockWorld *world, Int3 cell, Vec3 eye) {
    if (int3_equal(cell, blocks_cell_at(eye)))
        return true;
    CellState state = cell_get(world, cell);
    return !world->editing && !state.solid &&
           (state.opacity == 0 || cell_type(world, cell)->editor_only);
}

static BlockAim first_block(const BlockWorld *world, Vec3 eye, Vec3 direction, double reach) {
    double gone = 0;
    BlockHit hit;
    for (int passed = 0;
         passed < MOST_PASSED && blocks_raycast(&world->grid, 0, vec3_along(eye, direction, gone),
                                                direction, reach - gone, &hit);
         passed++) {
        if (!is_passed(world, hit.cell, eye))
            return aim_at_block(eye, direction, gone + hit.distance, hit);
        // Just short of its far side, a ray would find it again; just past, the next has no face.
        Vec3 from_centre = vec3_sub(eye, blocks_centre(hit.cell));
        gone = ray_within_box(from_centre, direction, INFINITY, vec3(0.5, 0.5, 0.5)).high + 1e-6;
        Int3 next = blocks_cell_at(vec3_along(eye, direction, gone));
        if (gone <= reach && cell_type(world, next) && !is_passed(world, next, eye))
            return aim_at_block(eye, direction, gone,
                                (BlockHit){0, next, int3_sub(hit.cell, next)});
    }
    return (BlockAim){AIM_NOTHING, reach, vec3_along(eye, direction, reach)};
}

BlockAim block_world_aim(const BlockWorld *world, double reach) {
    Vec3 eye = actor_eye(world, world->player), direction = actor_facing(world->player);
    BlockAim aim = first_block(world, eye, direction, reach);
    // Someone is reached through plants and open doors.
    BlockHit wall;
    bool soft = aim.kind == AIM_BLOCK && !blocks_stop(&world->grid, STOPS_SHOTS, aim.cell);
    double clear = !soft ? aim.distance
                   : blocks_raycast(&world->grid, STOPS_SHOTS, eye, direction, reach, &wall)
                       ? wall.distance
                       : reach;
    array_each (actor, world->actors) {
        double at = *actor != world->player && actor_is_alive(*actor)
                        ? body_hit_by_ray(world, *actor, eye, direction, clear)
                        : INFINITY;
        if (at < clear) {
            clear = at;
            aim = (BlockAim){AIM_ACTOR, at, vec3_along(eye, direction, at),
                             vec3_scale(direction, -1), .actor = (*actor)->id};
        }
    }
    return aim;
}

bool actor_can_talk(const BlockWorld *world, const Actor *actor) {
    const NpcType *type = actor_type(world, actor);
    bool is_mute_enemy = type && !type->dialogue[0] &&
                         content_relation(world->content, actor->faction, world->player->faction) ==
                             RELATION_HOSTILE;
    return type && type->interactable && !is_mute_enemy;
}

const char *block_world_hint(const BlockWorld *world, Arena *arena) {
    if (world->editing || world->player->dead)
        return NULL;
    BlockAim aim = block_world_aim(world, world->rules.interaction_range);
    const Actor *actor = aim.kind == AIM_ACTOR ? actor_find(world, aim.actor) : NULL;
    if (actor && actor_can_talk(world, actor))
        return text_format(arena, "Talk to %s", actor->name);
    if (aim.kind != AIM_BLOCK || !cell_is_usable(world, aim.cell))
        return NULL;
    const Trigger *trigger = trigger_at(world, aim.cell);
    const BlockType *type = cell_type(world, aim.cell);
    const char *verb = !type->is_door ? "Use" : cell_get(world, aim.cell).solid ? "Open" : "Close";
    const char *hint =
        trigger && trigger->hint[0] ? trigger->hint : text_format(arena, "%s %s", verb, type->name);
    return trigger ? round_prompt(arena, world->realm.journey,
                                  (MapLink){trigger->exit, .label = hint, .round = trigger->round})
                   : hint;
}
