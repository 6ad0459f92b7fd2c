#include "play/map/planner.h"

// A held key waits, and then speeds up, in taps a second.
enum { WAIT_STEPS = 15, RAMP_STEPS = 150, SLOWEST_RATE = 8, FASTEST_RATE = 120 };

#define TAPS_TO_ORBIT 400.0 // roughly: the speed of a low orbit, in taps
#define FINE_SHARE 0.1
#define TAP_TURN (0.5 * DEGREE)

const Action BURN_ACTIONS[HANDLE_COUNT] = {
    ACTION_BURN_PROGRADE,    ACTION_BURN_RETROGRADE, ACTION_BURN_NORMAL,
    ACTION_BURN_ANTI_NORMAL, ACTION_BURN_OUT,        ACTION_BURN_IN,
};

static Coast coast_at(const World *world, double time) {
    return coast_until(&world->system, vessel_coast(world, world_flown(world)),
                       maths_max(time, world->time), FLOOR_GROUND);
}

// Seconds to turn a radian, on a circle through the place.
static double pace_at(const World *world, Coast coast) {
    double radius = vec3_length(coast.motion.position);
    return radius * sqrt(radius / world_body(world, coast.body)->mu);
}

Node planner_new_node(const World *world, const Vessel *vessel) {
    Coast now = vessel_coast(world, vessel);
    Leg leg = leg_find(&world->system, now, INFINITY, PLAN_ORBITS, FLOOR_GROUND);
    double left = leg.end_time - now.time;
    double wait = isfinite(leg.conic.apoapsis) ? conic_time_to_apoapsis(&leg.conic) : INFINITY;
    if (wait >= left)
        wait = conic_time_to_periapsis(&leg.conic);
    if (wait >= left || leg.conic.eccentricity < 0.05)
        wait = maths_min(left / 2, pace_at(world, now) * PI);
    return (Node){true, now.time + wait};
}

// What a tap adds: a round figure, so that the readout counts in whole taps.
static double tap_speed(const World *world, Coast at) {
    const Body *body = world_body(world, at.body == BODY_STAR ? BODY_HOME : at.body);
    double wanted = sqrt(body->mu / body->land.radius) / TAPS_TO_ORBIT, unit = 0.01;
    while (unit * 7 < wanted)
        unit *= 10;
    return unit * (wanted > unit * 3 ? 5 : wanted > unit * 1.5 ? 2 : 1);
}

static double taps_of(Planner *planner, const Keyboard *keyboard, Action action) {
    int *held = &planner->held[action];
    // A key that was down before plan mode began was meant for the stick.
    if (keyboard->presses[action] > 0)
        *held = 1;
    else
        *held = *held && keyboard_holds(keyboard, action) ? *held + 1 : 0;
    double ramp = maths_min((double)(*held - WAIT_STEPS) / RAMP_STEPS, 1);
    double rate = ramp > 0 ? maths_lerp(SLOWEST_RATE, FASTEST_RATE, ramp * ramp) : 0;
    return (keyboard->presses[action] + rate * TICK_SECONDS) * (planner->fine ? FINE_SHARE : 1);
}

bool planner_step(Planner *planner, const World *world, const Keyboard *keyboard, Node *node) {
    Vec3 taps = {0};
    for (int i = 0; i < HANDLE_COUNT; i++)
        taps.at[i / 2] += taps_of(planner, keyboard, BURN_ACTIONS[i]) * (i % 2 ? -1 : 1);
    double slide = taps_of(planner, keyboard, ACTION_NODE_LATER) -
                   taps_of(planner, keyboard, ACTION_NODE_SOONER);
    if (keyboard->presses[ACTION_NODE_DELETE] > 0) {
        *node = (Node){0};
        return true;
    }
    bool zeroes = keyboard->presses[ACTION_NODE_ZERO] > 0 && node->planned;
    if (!zeroes && slide == 0 && vec3_length(taps) == 0)
        return false;
    if (!node->planned)
        *node = planner_new_node(world, world_flown(world));
    Coast at = coast_at(world, node->time);
    node->burn = zeroes ? (Vec3){0} : vec3_along(node->burn, taps, tap_speed(world, at));
    if (slide != 0)
        node->time = coast_at(world, at.time + slide * TAP_TURN * pace_at(world, at)).time;
    return true;
}

Node planner_pull(const Planner *planner, const World *world, Node node, int handle,
                  double points) {
    double taps = points * (0.2 + fabs(points) * 0.006) * (planner->fine ? FINE_SHARE : 1);
    node.burn.at[handle / 2] +=
        taps * (handle % 2 ? -1 : 1) * tap_speed(world, coast_at(world, node.time));
    return node;
}

Node planner_lap(const World *world, Node node, int laps) {
    Coast at = coast_at(world, node.time);
    double time = node.time + laps * conic_of(world_body(world, at.body)->mu, at.motion).period;
    if (!isfinite(time) || time < world->time)
        return node;
    Coast then = coast_at(world, time);
    node.time = then.body == at.body && then.time == time ? time : node.time;
    return node;
}
