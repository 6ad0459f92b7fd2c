// The order of a step, the ship's controls, and what it collects.
#include "world/drawing/parts.h"

// `thrust` and `turn_speed` are written this many times too large.
static const double ATTRIBUTE_SCALE = 180;
static const double SPIN_DAMPING = 2.5; // a second; it steadies itself after a knock
static const double LOW_FUEL = 0.2;

static void burn_fuel(DrawingWorld *world, const Thing *ship) {
    double tank = ship->traits->fuel_max, before = world->kept.fuel;
    if (tank <= 0)
        return;
    world->kept.fuel = maths_max(before - ship->traits->fuel_consumption * TICK_SECONDS, 0);
    if (before > LOW_FUEL * tank && world->kept.fuel <= LOW_FUEL * tank)
        drawing_tell(world, "low_fuel", NULL, ship, thing_position(ship), 1);
}

static void fly_map(DrawingWorld *world, Thing *ship, CraftControls controls) {
    RigidBody *body = &ship->body;
    if (controls.turn != 0 || world->turning)
        body->spin.z = controls.turn * ship->traits->turn_speed / ATTRIBUTE_SCALE * DRAWING_SECONDS;
    else if (!body->touching)
        body->spin.z *= 1 - SPIN_DAMPING * TICK_SECONDS;
    world->turning = controls.turn != 0;
    world->thrusting = controls.thrust && (world->kept.fuel > 0 || ship->traits->fuel_max <= 0);
    if (world->turning || world->thrusting)
        rigid_wake(body);
    if (!world->thrusting)
        return;
    double force = ship->traits->thrust / ATTRIBUTE_SCALE * DRAWING_SECONDS * DRAWING_SECONDS;
    body->acceleration = vec3_along(body->acceleration, vec3_of_vec2(nose_of(thing_angle(ship))),
                                    force / body->mass);
    burn_fuel(world, ship);
}

// Here the ship is a point that nothing is in the way of. It glances off any bounds.
static void fly_overworld(DrawingWorld *world, Thing *ship, CraftControls controls) {
    const DrawingRules *rules = &world->content->drawings->rules;
    Box2 bounds = world->map->bounds;
    double angle = thing_angle(ship) + controls.turn * rules->overworld_turn;
    double push = controls.thrust ? rules->overworld_thrust * TICKS_PER_SECOND : 0;
    Vec2 at = thing_position(ship), velocity = vec2_of_vec3(ship->body.velocity);
    velocity = vec2_scale(velocity, 1 - rules->overworld_drag * TICK_SECONDS);
    velocity = vec2_along(vec2_along(velocity, nose_of(angle), push),
                          drawing_gravity(world->map, at), TICK_SECONDS);
    if (!box2_is_empty(bounds) && (velocity.x > 0 ? at.x > bounds.high.x : at.x < bounds.low.x))
        velocity.x *= -0.5;
    if (!box2_is_empty(bounds) && (velocity.y > 0 ? at.y > bounds.high.y : at.y < bounds.low.y))
        velocity.y *= -0.5;
    Pose before = ship->before;
    thing_move(ship, vec2_along(at, velocity, TICK_SECONDS), angle);
    ship->before = before;
    ship->body.velocity = vec3_of_vec2(velocity);
    world->thrusting = controls.thrust;
}

static double topped_up(double level, double amount, double most) {
    return amount > 0 ? maths_min(level + amount, most) : most;
}

static void collect(DrawingWorld *world, Thing *ship) {
    Belongings *kept = &world->kept;
    array_each (thing, world->things) {
        DoodadClass kind = thing->doodad->kind;
        if (thing->gone || !doodad_is_pickup(thing->doodad) ||
            vec2_distance(thing_position(thing), thing_position(ship)) >
                thing->doodad->radius + ship->doodad->radius)
            continue;
        if (kind == DOODAD_FUEL)
            kept->fuel =
                topped_up(kept->fuel, thing->traits->amount, maths_max(ship->traits->fuel_max, 0));
        else if (kind == DOODAD_REPAIR_PACK)
            ship->hull = topped_up(ship->hull, thing->traits->amount, ship->traits->hull_max);
        else
            kept->gun = int_min(kept->gun + 1, GUN_LEVELS - 1);
        drawing_award(world, thing->traits->score);
        thing->gone = true;
        drawing_tell(world, "pickup", DOODAD_CLASS_NAMES[kind], thing, thing_position(thing),
                     thing->traits->score);
    }
}

static void shift_thing(Thing *thing, Vec2 near, const DrawingMap *map) {
    Vec2 at = vec2_of_vec3(thing->body.pose.position);
    double by = drawing_nearest_copy(map, at, near).x - at.x;
    thing->body.pose.position.x += by;
    thing->before.position.x += by;
}

// The ship stays within the bounds, and all else within half a turn of it. So the seam is always on
// the far side of the map.
static void wrap_round(DrawingWorld *world) {
    const DrawingMap *map = world->map;
    if (drawing_wrap(map) == 0)
        return;
    shift_thing(drawing_ship(world), box2_centre(map->bounds), map);
    Vec2 ship = thing_position(drawing_ship(world));
    array_each (thing, world->things)
        shift_thing(thing, ship, map);
    array_each (shot, world->shots)
        shot->position =
            vec3_of_vec2(drawing_nearest_copy(map, vec2_of_vec3(shot->position), ship));
}

void drawing_step(DrawingWorld *world, CraftControls controls) {
    Thing *ship = drawing_ship(world);
    world->ticks++;
    array_each (thing, world->things) {
        RigidBody *body = &thing->body;
        thing->before = body->pose;
        if (body_is_free(body))
            body->acceleration =
                vec3_of_vec2(drawing_gravity(world->map, vec2_of_vec3(body->pose.position)));
    }
    world->thrusting = false;
    world->waiting &= controls.turn == 0 && !controls.thrust && !controls.fire;
    if (world->waiting)
        ship->body.acceleration = vec3(0, 0, 0);
    else if (!ship->gone)
        (world->map->shape == MAP_OVERWORLD ? fly_overworld : fly_map)(world, ship, controls);
    if (world->map->shape != MAP_OVERWORLD)
        drawing_step_bodies(world);
    wrap_round(world);
    drawing_step_combat(world, controls.fire && !ship->gone);
    if (!ship->gone)
        collect(world, ship);
    if (world->thrusting)
        drawing_tell(world, "thrust", NULL, ship, thing_position(ship), 1);
    drawing_step_travel(world);
}
