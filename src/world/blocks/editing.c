// The player's controls, in edit mode: flying, and placing and removing at no cost.
#include "world/blocks/works.h"

static const double REACH = 64;

static void fly(BlockWorld *world, const BlockControls *controls) {
    Actor *player = world->player;
    Vec3 heading = controls_heading(controls, player->yaw);
    heading.y = controls->jump - controls->crouch;
    Vec3 step = vec3_scale(heading, world->rules.fly_speed);
    Vec3 feet = vec3_add(player->body.position, step);
    // Stopping at the edge keeps them alive when play goes on.
    if (block_world_has_lost(world, feet) && !block_world_has_lost(world, player->body.position))
        feet = player->body.position;
    player->body = (Walker){feet, vec3_scale(step, TICKS_PER_SECOND)};
    player->crouched = false;
    player->fell_from = -FARTHEST; // so that the first landing is harmless
}

// The wheel goes round every thing, and then every type of NPC.
static void choose(BlockWorld *world, const BlockControls *controls) {
    const BlockContent *content = world->content;
    BlockPalette *palette = &world->palette;
    int things = content->things.count, all = things + content->npcs.count;
    if (controls->cycle && all > 0) {
        int at =
            (palette->npc != NONE ? things + palette->npc : palette->thing) + controls->cycle % all;
        at = (at % all + all) % all;
        *palette = at < things ? (BlockPalette){at, NONE} : (BlockPalette){NONE, at - things};
    }
    if (controls->hotkey >= 1 && controls->hotkey <= BLOCK_HOTKEYS &&
        content->hotkeys[controls->hotkey - 1] != NONE)
        *palette = (BlockPalette){content->hotkeys[controls->hotkey - 1], NONE};
}

// The nearest that the line of sight passes close by, before `reach`.
static Pickup *pickup_in_sight(const BlockWorld *world, double reach) {
    Vec3 eye = actor_eye(world, world->player), direction = actor_facing(world->player);
    Pickup *nearest = NULL;
    array_each (pickup, world->pickups) {
        Vec3 half = vec3(0.3, 0.3, 0.3);
        Range span = ray_within_box(vec3_sub(eye, vec3_add(pickup->position, vec3(0, half.y, 0))),
                                    direction, reach, half);
        if (span.low <= span.high) {
            reach = span.low;
            nearest = pickup;
        }
    }
    return nearest;
}

static void remove_aimed_at(BlockWorld *world) {
    BlockAim aim = block_world_aim(world, REACH);
    Pickup *pickup = pickup_in_sight(world, aim.distance);
    if (pickup) {
        pickup->stack.count = 0;
    } else if (aim.kind == AIM_ACTOR) {
        actor_remove(world, actor_find(world, aim.actor));
    } else if (aim.kind == AIM_BLOCK) {
        block_world_tell(world, TOLD_BLOCK_BROKEN, cell_type(world, aim.cell)->key,
                         blocks_centre(aim.cell), world->player->id, 0);
        cell_place(world, aim.cell, NONE);
    }
}

static void put_down(BlockWorld *world) {
    BlockAim aim = block_world_aim(world, REACH);
    if (aim.kind == AIM_ACTOR)
        return;
    // With nothing to build on, it goes in the air at arm's length.
    Int3 cell =
        aim.kind == AIM_BLOCK
            ? aim.before
            : blocks_cell_at(vec3_along(actor_eye(world, world->player),
                                        actor_facing(world->player), world->rules.placement_range));
    BlockPalette palette = world->palette;
    if (palette.model)
        actor_clone(world, palette.model, vec3_of_int3(cell));
    else if (palette.npc != NONE)
        actor_spawn(world, palette.npc, vec3_of_int3(cell), world->player->yaw + PI);
    else if (palette.thing != NONE && world->content->things.items[palette.thing].block != NONE)
        cell_build(world, cell, world->content->things.items[palette.thing].block);
    else
        pickup_add(world, (Stack){palette.thing, 1}, blocks_centre(cell), vec3(0, 0, 0));
}

void editing_step(BlockWorld *world, const BlockControls *controls) {
    fly(world, controls);
    choose(world, controls);
    if (button_pressed(controls->shoot, &world->works->shoot_spent))
        remove_aimed_at(world);
    if (button_pressed(controls->use, &world->works->use_spent))
        put_down(world);
}
