// The solver stops bodies. This file adds their bounce, and the ship's damage.
#include "world/drawing/parts.h"

static const double DAMAGE_PER_ENERGY = 0.0001;
// Units a second. Slower than this, a body settles without bouncing.
static const double BOUNCE_SPEED = 20;
static const double FASTEST_SPIN = 40;

static Thing *thing_of(DrawingWorld *world, const RigidBody *body) {
    return &world->things[body->id - 1];
}

// In a drawing's seconds.
static double energy_of(const RigidBody *body, Vec3 velocity) {
    return (body->mass * vec3_dot(velocity, velocity) +
            vec3_dot(rigid_angular_momentum(body), body->spin)) /
           (2 * DRAWING_SECONDS * DRAWING_SECONDS);
}

// The speed that a push of 1 gives a point.
static double give_of(const RigidBody *body, Vec3 point, Vec3 normal) {
    if (!body || !body_is_free(body))
        return 0;
    Vec3 lever = vec3_cross(vec3_sub(point, body->pose.position), normal);
    return 1 / body->mass + vec3_dot(rigid_spin_from(body, lever), lever);
}

static void bounce(DrawingWorld *world, const Impact *impact) {
    RigidBody *body = impact->body, *other = impact->other;
    if (impact->speed < BOUNCE_SPEED || !body_is_free(body))
        return;
    const Thing *thing = thing_of(world, body);
    double elasticity = thing->traits->elasticity != thing->doodad->traits.elasticity
                            ? thing->traits->elasticity
                            : thing->doodad->elasticities[impact->tag];
    Vec3 parting = vec3_sub(rigid_velocity_at(body, impact->middle),
                            other ? rigid_velocity_at(other, impact->middle) : vec3(0, 0, 0));
    double push = (elasticity * impact->speed - vec3_dot(parting, impact->normal)) /
                  (give_of(body, impact->middle, impact->normal) +
                   give_of(other, impact->middle, impact->normal));
    if (push <= 0)
        return;
    rigid_push(body, vec3_scale(impact->normal, push), impact->middle);
    if (other && body_is_free(other))
        rigid_push(other, vec3_scale(impact->normal, -push), impact->middle);
}

static void hold_to_plane(Thing *thing) {
    RigidBody *body = &thing->body;
    Quat turn = body->pose.rotation;
    body->pose.position.z = body->velocity.z = 0;
    body->pose.rotation = quat_normalize((Quat){0, 0, turn.z, turn.w});
    body->velocity = vec3_limit(body->velocity, DRAWING_TOP_SPEED);
    body->spin = vec3(0, 0, maths_clamp(body->spin.z, -FASTEST_SPIN, FASTEST_SPIN));
    if (body->driven) {
        body->pose.position = thing->before.position;
        body->velocity = vec3(0, 0, 0);
        body->spin.z = thing->traits->spin * DEGREE;
    }
}

static bool is_solid(const Thing *thing) {
    return !thing->gone && thing->doodad->kind != DOODAD_BULLET &&
           (thing->body.mass > 0 || !doodad_is_pickup(thing->doodad));
}

// Whatever cannot move matters only if something that can is near it.
static void gather_bodies(DrawingWorld *world) {
    Box2 stirred = BOX2_EMPTY;
    array_each (thing, world->things) {
        const RigidBody *body = &thing->body;
        if (is_solid(thing) && body->mass > 0 && !body->asleep)
            stirred =
                box2_union(stirred, box2_around(vec2_of_vec3(body->pose.position),
                                                rigid_reach(body) +
                                                    vec3_length(body->velocity) * TICK_SECONDS));
    }
    array_clear(world->bodies);
    array_each (thing, world->things)
        if (is_solid(thing) &&
            box2_overlaps(stirred, box2_around(vec2_of_vec3(thing->body.pose.position),
                                               rigid_reach(&thing->body) + 1)))
            arrput(world->bodies, &thing->body);
}

void drawing_step_bodies(DrawingWorld *world) {
    Thing *ship = drawing_ship(world);
    RigidBody *hull = &ship->body;
    double energy = energy_of(hull, vec3_along(hull->velocity, hull->acceleration, TICK_SECONDS));
    gather_bodies(world);
    // Twice, so that it remembers no contact, and a loaded game goes on just as the saved one did.
    solver_begin_tick(world->solver);
    solver_begin_tick(world->solver);
    solver_step(world->solver, world->bodies, array_count(world->bodies), &world->field,
                TICK_SECONDS);
    const Impact *impacts = solver_impacts(world->solver), *worst = NULL;
    array_each (impact, impacts) {
        bounce(world, impact);
        if (impact->body == hull && (!worst || impact->speed > worst->speed))
            worst = impact;
    }
    array_each (body, world->bodies)
        if ((*body)->mass > 0)
            hold_to_plane(thing_of(world, *body));
    if (!worst || worst->speed < BOUNCE_SPEED / 2)
        return;
    double damage = DAMAGE_PER_ENERGY * maths_max(energy - energy_of(hull, hull->velocity), 0);
    if (worst->speed >= BOUNCE_SPEED)
        drawing_tell(world, "bump", NULL, ship, vec2_of_vec3(worst->point), damage);
    drawing_hurt(world, ship, damage);
}
