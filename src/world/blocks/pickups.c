// Things lying about.
#include "world/blocks/works.h"

enum { SETTLING_TICKS = 20, RESTING_CHECK_TICKS = 8, CREATURE_CHECK_TICKS = 16 };

static const WalkerShape SHAPE = {0.2, 0.1};
static const double GRAVITY_SHARE = 0.7, FASTEST = 3;
static const double SCATTER_SPEED = 0.025, SCATTER_RISE = 0.05;

Pickup *pickup_add(BlockWorld *world, Stack stack, Vec3 position, Vec3 velocity) {
    if (array_count(world->pickups) >= LEVEL_MAX_PICKUPS || stack.thing == NONE || stack.count <= 0)
        return NULL;
    Walker body = {within_reach(position)};
    walker_unstick(&body, SHAPE, &world->grid);
    arrput(world->pickups, ((Pickup){++world->last_id, stack, body.position, body.position,
                                     vec3_limit(velocity, FASTEST)}));
    return &arrlast(world->pickups);
}

void pickup_scatter(BlockWorld *world, Stack stack, Vec3 from) {
    Vec3 velocity = vec3_scale(random_direction(&world->random), SCATTER_SPEED);
    velocity.y = SCATTER_RISE;
    Pickup *pickup = pickup_add(world, stack, from, velocity);
    if (pickup)
        pickup->ready_at = world->ticks + SETTLING_TICKS;
}

static void fall(const BlockWorld *world, Pickup *pickup) {
    pickup->velocity.y =
        maths_max(pickup->velocity.y - world->rules.gravity * GRAVITY_SHARE, -FASTEST);
    Walker body = {pickup->position, pickup->velocity, pickup->resting};
    if (pickup->resting)
        walker_unstick(&body, SHAPE, &world->grid);
    // Its velocity is for each tick, so a tick is the unit of time.
    walker_move_on_blocks(&body, SHAPE, &world->grid, 1);
    pickup->position = body.position;
    pickup->resting = body.grounded;
    pickup->velocity = body.grounded ? vec3(0, 0, 0) : body.velocity;
}

static bool is_within_reach(const BlockWorld *world, const Actor *actor, Vec3 place) {
    Vec3 feet = actor->body.position;
    double range = world->rules.pickup_range;
    if (fabs(place.x - feet.x) > range || fabs(place.z - feet.z) > range || !actor_is_alive(actor))
        return false;
    return vec3_distance_to_box(place, feet, actor_point(world, actor, 0.5)) <= range;
}

static Actor *creature_beside(const BlockWorld *world, Vec3 place) {
    double range = world->rules.pickup_range;
    for (Throng near = crowd_near(&world->works->crowd, place, range); throng_next(&near);) {
        EACH_OF (member, near.members, near.count) {
            if (fabs(member->x - place.x) > range || fabs(member->z - place.z) > range)
                continue;
            Actor *actor = member->who;
            const NpcType *type = actor_type(world, actor);
            if (actor != world->player && type && type->picks_up &&
                is_within_reach(world, actor, place))
                return actor;
        }
    }
    return NULL;
}

static Actor *taker_of(const BlockWorld *world, const Pickup *pickup) {
    if (world->editing || world->ticks < pickup->ready_at)
        return NULL;
    if (is_within_reach(world, world->player, pickup->position))
        return world->player;
    return is_turn_of(world, pickup->id, CREATURE_CHECK_TICKS)
               ? creature_beside(world, pickup->position)
               : NULL;
}

// By index, since a hook may add more meanwhile.
void pickups_step(BlockWorld *world) {
    for (int i = 0; i < array_count(world->pickups); i++) {
        Pickup *pickup = &world->pickups[i];
        pickup->previous = pickup->position;
        if (!pickup->resting || is_turn_of(world, pickup->id, RESTING_CHECK_TICKS))
            fall(world, pickup);
        if (!pickup->resting && block_world_has_lost(world, pickup->position))
            pickup->stack.count = 0;
        Actor *taker = pickup->stack.count > 0 ? taker_of(world, pickup) : NULL;
        int taken = taker ? inventory_collect(world, taker, pickup->stack) : 0;
        world->pickups[i].stack.count -= taken;
    }
    int kept = 0;
    for (int i = 0; i < array_count(world->pickups); i++)
        if (world->pickups[i].stack.count > 0 && kept++ != i)
            world->pickups[kept - 1] = world->pickups[i];
    if (world->pickups)
        arrsetlen(world->pickups, (size_t)kept);
}
