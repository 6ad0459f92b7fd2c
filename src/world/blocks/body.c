// Bodies among blocks: walking, crouching, falling, and being hit.
#include "world/blocks/works.h"

enum { FREEING_TICKS = 16, TOUCH_TICKS = 32 };

static const double SHOVE_KEPT = 0.85, SHOVE_LEAST = 1e-3;
static const double FASTEST_FALL = 3; // blocks a tick
static const double STRIDE_LENGTH = 2, QUIET_FALL = 0.5;

WalkerShape body_shape(const BlockWorld *world, bool crouched) {
    const BlockRules *rules = &world->rules;
    return (WalkerShape){
        crouched ? maths_min(rules->crouched_height, rules->height) : rules->height, rules->radius};
}

void body_free(const BlockWorld *world, Actor *actor) {
    Walker *body = &actor->body;
    if (walker_fits(body_shape(world, actor->crouched), &world->grid, body->position))
        return;
    actor->crouched = walker_fits(body_shape(world, true), &world->grid, body->position);
    walker_unstick(body, body_shape(world, actor->crouched), &world->grid);
    actor->previous = body->position;
    actor->fell_from = body->position.y;
}

static const BlockType *type_underfoot(const BlockWorld *world, const Actor *actor) {
    return cell_type(world, blocks_cell_at(vec3_add(actor->body.position, vec3(0, -0.5, 0))));
}

static void tell_of_feet(const BlockWorld *world, const Actor *actor, const char *name,
                         double amount) {
    const BlockType *ground = actor == world->player ? type_underfoot(world, actor) : NULL;
    if (actor == world->player)
        block_world_tell(world, name, ground ? ground->key : NULL, actor->body.position, actor->id,
                         amount);
}

static void land(BlockWorld *world, Actor *actor) {
    double drop = actor->fell_from - actor->body.position.y;
    if (actor->body.position.y - actor->previous.y < -world->rules.gravity * 4 || drop > QUIET_FALL)
        tell_of_feet(world, actor, TOLD_LAND, maths_max(drop, 0));
    double damage =
        floor((drop - world->rules.fall_threshold) * world->rules.fall_multiplier + 1e-9);
    if (damage > 0)
        actor_damage(world, actor, damage, 0, vec3(0, -1, 0));
}

static void suffer_touch(BlockWorld *world, Actor *actor) {
    const BlockType *under = actor->body.grounded ? type_underfoot(world, actor) : NULL;
    const BlockType *within = cell_type(world, blocks_cell_at(actor_point(world, actor, 0.1)));
    double rate = maths_max(under && under->solid ? under->touch_damage : 0,
                            within ? within->touch_damage : 0);
    actor_damage(world, actor, rate * TOUCH_TICKS / TICKS_PER_SECOND, 0, vec3(0, 1, 0));
}

static void set_velocity(const BlockWorld *world, Actor *actor, Stride stride) {
    Walker *body = &actor->body;
    double rise = body->velocity.y / TICKS_PER_SECOND;
    if (stride.jump > 0 && body->grounded) {
        rise = stride.jump;
        body->grounded = false;
        tell_of_feet(world, actor, TOLD_JUMP, 0);
    }
    rise = maths_max(rise - world->rules.gravity, -FASTEST_FALL);
    body->velocity = vec3_scale(vec3(stride.x + actor->shove.x, rise, stride.z + actor->shove.z),
                                TICKS_PER_SECOND);
    bool fades = fabs(actor->shove.x) + fabs(actor->shove.z) > SHOVE_LEAST;
    actor->shove = fades ? vec3_scale(actor->shove, SHOVE_KEPT) : vec3(0, 0, 0);
}

// True if the stride was spent on getting onto a block that is a step.
static bool climb_step(const BlockWorld *world, Actor *actor, Stride stride) {
    Walker *body = &actor->body;
    Vec3 onward = vec3(stride.x, 0, stride.z), up = vec3(0, 1, 0);
    int axis = fabs(stride.x) > fabs(stride.z) ? 0 : 2;
    if (!body->grounded || stride.jump > 0 || actor->crouched || onward.at[axis] == 0)
        return false;
    Vec3 toe = vec3_along(body->position, up, 0.5), above = vec3_add(body->position, up);
    toe.at[axis] += onward.at[axis] + copysign(world->rules.radius - 1e-4, onward.at[axis]);
    Int3 cell = blocks_cell_at(toe);
    WalkerShape shape = body_shape(world, false);
    if (!blocks_stop(&world->grid, STOPS_BODIES, cell) || !cell_type(world, cell)->step ||
        !walker_fits(shape, &world->grid, above) ||
        !walker_fits(shape, &world->grid, vec3_add(above, onward)))
        return false;
    body->position = vec3_add(above, onward);
    return true;
}

static double hit_height(const BlockWorld *world, const Actor *actor) {
    const NpcType *type = actor_type(world, actor);
    return type && type->hit_height > 0 ? type->hit_height : actor_height(world, actor);
}

// Takes from a stride whatever would lead into a solid creature, so that it slides round them.
// Only the player is stopped: creatures make room for each other as they choose their own strides.
static Stride avoid_bodies(const BlockWorld *world, const Actor *walker, Stride stride) {
    Vec3 feet = walker->body.position, onward = vec3(stride.x, 0, stride.z);
    for (int pass = 0; pass < 2; pass++) {
        array_each (each, world->actors) {
            const Actor *other = *each;
            const NpcType *type = actor_type(world, other);
            if (!type || !type->solid || other == walker || !actor_is_alive(other))
                continue;
            Vec3 there = other->body.position, toward = vec3(there.x - feet.x, 0, there.z - feet.z);
            if (level_distance(vec3_add(feet, onward), there) >=
                    type->hit_radius + world->rules.radius ||
                feet.y >= there.y + hit_height(world, other) ||
                there.y >= feet.y + actor_height(world, walker) || vec3_dot(onward, toward) <= 1e-9)
                continue;
            // On the second pass, sliding round one has led into another.
            onward = pass == 0 ? vec3_flatten(onward, vec3_unit(toward)) : vec3(0, 0, 0);
        }
    }
    return (Stride){onward.x, onward.z, stride.jump, stride.crouch};
}

void body_move(BlockWorld *world, Actor *actor, Stride stride) {
    Walker *body = &actor->body;
    world->works->census.fresh = false;
    if (actor == world->player || is_turn_of(world, actor->id, FREEING_TICKS))
        body_free(world, actor);
    actor->crouched =
        stride.crouch ||
        (actor->crouched && !walker_fits(body_shape(world, false), &world->grid, body->position));
    bool was_grounded = body->grounded;
    Vec3 before = body->position;
    if (actor == world->player)
        stride = avoid_bodies(world, actor, stride);
    if (actor == world->player && climb_step(world, actor, stride))
        stride = (Stride){0};
    set_velocity(world, actor, stride);
    walker_move_on_blocks(body, body_shape(world, actor->crouched), &world->grid,
                          1.0 / TICKS_PER_SECOND);
    if (body->grounded) {
        double walked = actor->walked;
        actor->walked += level_distance(before, body->position);
        if (actor == world->player && !actor->crouched &&
            floor(walked / STRIDE_LENGTH) != floor(actor->walked / STRIDE_LENGTH))
            tell_of_feet(world, actor, TOLD_STEP, 0);
        if (!was_grounded)
            land(world, actor);
        actor->fell_from = body->position.y;
    }
    if (world->content->has_hazards && is_turn_of(world, actor->id, TOUCH_TICKS))
        suffer_touch(world, actor);
    if (block_world_has_lost(world, body->position)) {
        body->position = before;
        body->velocity = vec3(0, 0, 0);
        actor_kill(world, actor, 0, vec3(0, -1, 0));
        actor_remove(world, actor);
    }
}

bool body_is_in(const BlockWorld *world, const Actor *actor, IntBox cells) {
    double radius = world->rules.radius - 1e-4;
    Vec3 feet = actor->body.position;
    IntBox own = {
        blocks_cell_at(vec3_add(feet, vec3(-radius, 1e-4, -radius))),
        blocks_cell_at(vec3_add(feet, vec3(radius, actor_height(world, actor) - 1e-4, radius)))};
    return !box_is_empty(box_intersect(own, cells));
}

double body_hit_by_ray(const BlockWorld *world, const Actor *actor, Vec3 from, Vec3 direction,
                       double length) {
    const NpcType *type = actor_type(world, actor);
    double radius = type ? type->hit_radius : ACTOR_HIT_RADIUS;
    double half = hit_height(world, actor) / 2;
    Vec3 start = vec3_sub(from, actor->body.position);
    Range span = range_within_slab((Range){0, length}, start.y - half, direction.y, half);
    double a = direction.x * direction.x + direction.z * direction.z;
    double b = start.x * direction.x + start.z * direction.z;
    double c = start.x * start.x + start.z * start.z - radius * radius;
    if (a < 1e-12)
        return c <= 0 && span.low <= span.high ? span.low : INFINITY;
    double square = b * b - a * c;
    // A ray that starts inside someone and leads away from their middle has passed them.
    if (square < 0 || (b > 0 && span.low == 0))
        return INFINITY;
    double enter = maths_max(span.low, (-b - sqrt(square)) / a);
    return enter <= maths_min(span.high, (-b + sqrt(square)) / a) ? enter : INFINITY;
}
