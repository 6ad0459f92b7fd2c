// Calls for drawn maps.
#include "script/calls/calls.h"
#include "world/drawing/world.h"

static DrawingWorld *world_in(const Call *call) {
    return (DrawingWorld *)call->realm;
}

// A third number is let by, since happenings have one.
static bool read_xy(Call *call, Vec2 *xy) {
    if (call->given.xy.count < 2 || call->given.xy.count > 3)
        return call_refuse(call, "xy must be two numbers, such as [100, -50]");
    *xy = vec2(call->given.xy.items[0], call->given.xy.items[1]);
    return true;
}

static void change_hull(const Call *call, Thing *thing, double by) {
    drawing_hurt(world_in(call), thing, -maths_min(by, thing->traits->hull_max - thing->hull));
}

static Value *get(Call *call) {
    return call_report(call, "player");
}

static Value *move_to(Call *call) {
    Thing *ship = drawing_ship(world_in(call));
    Vec2 to = {0};
    if (read_xy(call, &to))
        thing_move(ship, to, call->count > 1 ? call->given.angle * DEGREE : thing_angle(ship));
    return NULL;
}

static Value *set_velocity(Call *call) {
    DrawingWorld *world = world_in(call);
    Thing *ship = drawing_ship(world);
    Vec2 velocity = {0};
    if (!read_xy(call, &velocity) || ship->gone)
        return NULL;
    ship->body.velocity = vec3_limit(vec3_of_vec2(velocity), DRAWING_TOP_SPEED);
    rigid_wake(&ship->body);
    world->waiting = false;
    return NULL;
}

static Value *set_hull(Call *call) {
    Thing *ship = drawing_ship(world_in(call));
    change_hull(call, ship, call->given.amount - ship->hull);
    return NULL;
}

static Value *set_fuel(Call *call) {
    DrawingWorld *world = world_in(call);
    double tank = maths_max(drawing_ship(world)->traits->fuel_max, 0);
    world->kept.fuel = maths_clamp(call->given.amount, 0, tank);
    return NULL;
}

static Value *set_score(Call *call) {
    world_in(call)->kept.score = (int)maths_clamp(call->given.amount, 0, DRAWING_TOP_SCORE);
    return NULL;
}

static const ScriptCall HERO[] = {
    {"get", "", "Hero", get, "A copy of its state."},
    {"moveTo", "xy angle?", NULL, move_to,
     "Leaves it at rest there. The angle is in degrees clockwise from nose up."},
    {"setVelocity", "xy", NULL, set_velocity, "In units a second."},
    {"setHull", "amount", NULL, set_hull, "Up to its `hull_max`. With 0 it is destroyed."},
    {"setFuel", "amount", NULL, set_fuel, "Up to its `fuel_max`."},
    {"setScore", "amount", NULL, set_score, "A whole number, from 0 up."},
};
const ScriptGroup HERO_CALLS = {"hero", NEEDS_DRAWING, CALLS_OF(HERO),
                                "The player's ship, in the drawing's units, with y down."};

static Value *all(Call *call) {
    return call_report(call, "npcs");
}

static Value *hurt(Call *call) {
    DrawingWorld *world = world_in(call);
    int id = call->given.id;
    if (id < 1 || id > array_count(world->things))
        return call_refuse(call, "there is no doodad with the id %d", id);
    change_hull(call, &world->things[id - 1], -call->given.amount);
    return NULL;
}

static const ScriptCall DOODADS[] = {
    {"all", "", "Doodad[]", all, "Copies of those that are left, but for the ship."},
    {"hurt", "id amount", NULL, hurt,
     "As a shot does, with any score for destroying it. A negative amount mends."},
};
const ScriptGroup DOODAD_CALLS = {"doodads", NEEDS_DRAWING, CALLS_OF(DOODADS),
                                  "What the map's Objs layer places."};
