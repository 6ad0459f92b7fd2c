// The player's part, taken by someone who lives in another simulation.
#include "world/blocks/works.h"

// From their eye: they use what they walk up to.
static const double TOUCH_REACH = 1.1;

static void touch(BlockWorld *world) {
    BlockAim aim = block_world_aim(world, TOUCH_REACH);
    bool touching = aim.kind == AIM_BLOCK && blocks_stop(&world->grid, STOPS_BODIES, aim.cell) &&
                    cell_is_usable(world, aim.cell);
    if (button_pressed(touching, &world->works->use_spent))
        cell_use(world, aim.cell, world->player);
}

void visitor_step(BlockWorld *world, const Visitor *visitor) {
    Actor *player = world->player;
    player->body.position = within_reach(visitor->feet);
    player->pitch = 0;
    actor_face(player, vec3_add(visitor->feet, visitor->facing));
    player->hp = visitor->health * player->max_hp;
    player->dead = !visitor->present;
    if (visitor->noisy)
        player->fired_at = world->ticks;
    if (visitor->present)
        touch(world);
}
