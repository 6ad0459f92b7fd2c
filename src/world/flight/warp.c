#include "world/flight/warp.h"

#include "world/battle/battle.h"
#include "world/flight/traffic.h"
#include "world/vessel/instruments.h"

const int WARP_RATES[WARP_NOTCHES] = {1, 5, 10, 50, 100, 1000, 10000};

enum { FASTEST_PHYSICS = 2 }; // the notch

static const double WARNING_SECONDS = 4;  // warp ends this long before the air or the hills
static const double TURNING_SECONDS = 12; // and this long before a planned burn
static const double DRIFT_SPEED = 0.3;    // craft that close more slowly than this do no harm

static void stop(World *world, const char *reason) {
    if (world->warp > 0)
        world_report(world, HAPPENED_WARP_STOPPED, reason);
    world->warp = 0;
    world->warp_until = 0;
}

static bool is_steering(const Controls *controls) {
    const FlightControls *flight = &controls->flight;
    return flight->pitch != 0 || flight->yaw != 0 || flight->roll != 0 || flight->throttle > 0 ||
           flight->full_throttle || flight->stage || flight->undock ||
           vec3_length(flight->translate) > 0 || controls->board || controls->forward != 0 ||
           controls->right != 0 || controls->jump || controls->fire || controls->raise ||
           controls->level || flight->triggers.guns || flight->triggers.missile;
}

// Why time cannot be warped now, or NULL.
static const char *hindrance(const World *world) {
    const Vessel *vessel = world_flown(world);
    if (!vessel)
        return world->astronaut.walker.grounded
                   ? NULL
                   : "Stand on the ground, or board a craft, to warp time.";
    if (battle_threatens(world, vessel))
        return "Time cannot be warped with an enemy near.";
    if (vessel->helm.throttle > 0 && !vessel->clamped)
        return "Cut the throttle to warp time.";
    if (vessel->helm.autodock || vessel->helm.closing)
        return "The autopilot is flying.";
    if (traffic_is_quiet(vessel))
        return NULL;
    Instruments now = instruments_read(world, vessel);
    bool down = now.situation == SITUATION_LANDED || now.situation == SITUATION_AFLOAT;
    return down || now.height >
                       world->content->flight.handling.warp_height - maths_min(now.climb, 0)
               ? NULL
               : "Too near the ground to warp time.";
}

static void warp_to_node(World *world) {
    const Vessel *vessel = world_flown(world);
    if (!vessel || !vessel->helm.node.planned) {
        world_refuse(world, "No burn is planned.");
        return;
    }
    Plan plan = instruments_plan(world, vessel, vessel->helm.node);
    double wait =
        (isfinite(plan.starts_in) ? plan.starts_in : vessel->helm.node.time - world->time) -
        TURNING_SECONDS;
    if (wait <= 0) {
        world_refuse(world, plan.missed ? "That burn was missed. Plan it again on the map."
                                        : "The burn is about to start.");
        return;
    }
    world->warp_until = world->time + wait;
    world->warp = 1;
}

static void take_orders(World *world, const Controls *controls) {
    const char *reason = hindrance(world);
    if ((controls->warp > 0 || controls->warp_to_node) && reason)
        world_refuse(world, reason);
    if (reason || is_steering(controls)) {
        stop(world, reason ? reason : "You took the controls.");
    } else if (controls->warp_to_node) {
        warp_to_node(world);
    } else if (controls->warp != 0) {
        world->warp = int_clamp(world->warp + controls->warp, 0, WARP_NOTCHES - 1);
        world->warp_until = 0;
    }
    // It slows as the moment nears, so that the last half second can be watched.
    if (world->warp_until > 0)
        for (world->warp = WARP_NOTCHES - 1;
             world->warp > 1 && WARP_RATES[world->warp] > 2 * (world->warp_until - world->time);)
            world->warp--;
}

// Seconds until two craft on rails could touch, or infinity if that is beyond `span`. Each hop is
// too short for them to close the gap in, at their speed apart and with the most that gravity can
// add to it.
static double time_to_touch(const World *world, const Vessel *own, const Vessel *other,
                            double span) {
    const Body *body = world_body(world, own->frame.body);
    Motion ours = vessel_coast(world, own).motion, theirs = vessel_coast(world, other).motion;
    Conic a = conic_of(body->mu, ours), b = conic_of(body->mu, theirs);
    double reach = rigid_reach(&own->body) + rigid_reach(&other->body);
    if (a.periapsis - reach > b.apoapsis || b.periapsis - reach > a.apoapsis)
        return INFINITY;
    double lowest = maths_max(maths_min(a.periapsis, b.periapsis), body->land.radius);
    double gravity = body_gravity(body, lowest);
    for (double time = 0; time < span;) {
        Motion apart = motion_between(orbit_propagate(body->mu, ours, time),
                                      orbit_propagate(body->mu, theirs, time));
        double distance = vec3_length(apart.position), speed = vec3_length(apart.velocity);
        if (distance < reach && vec3_dot(apart.position, apart.velocity) < -DRIFT_SPEED * distance)
            return time;
        double gap = maths_max(distance - reach, reach / 4);
        double tide = 2 * gravity * maths_min(2 * distance / lowest, 1);
        time += maths_max(gap / (speed + sqrt(tide * gap / 2)), TICK_SECONDS);
    }
    return INFINITY;
}

// Rails take no notice of other craft, so they end before one is met.
static double clear_until(World *world, const Vessel *vessel, double until) {
    array_each (other, world->vessels) {
        if (*other == vessel || !frame_equal((*other)->frame, vessel->frame))
            continue;
        double touch = time_to_touch(world, vessel, *other, until - world->time + WARNING_SECONDS);
        if (isfinite(touch)) {
            stop(world, "Something is about to pass very close.");
            until = world->time + touch - WARNING_SECONDS;
        }
    }
    return until;
}

// How far rails may run. It looks past this step, through any change of sphere, for the floor.
static double safe_until(World *world, double until) {
    const Vessel *vessel = world_flown(world);
    if (!vessel || vessel->frame.kind != FRAME_ORBIT)
        return until;
    if (world->warp > FASTEST_PHYSICS)
        until = clear_until(world, vessel, until);
    double floor = coast_until(&world->system, vessel_coast(world, vessel), until + WARNING_SECONDS,
                               FLOOR_RAILS)
                       .time;
    if (floor >= until + WARNING_SECONDS)
        return until;
    stop(world, "The craft is about to come down.");
    return floor - WARNING_SECONDS;
}

static bool all_are_quiet(const World *world) {
    array_each (vessel, world->vessels)
        if (!traffic_is_quiet(*vessel))
            return false;
    return true;
}

void warp_step(World *world, const Controls *controls) {
    take_orders(world, controls);
    const Vessel *flown = world_flown(world);
    if (flown && !traffic_is_quiet(flown) && world->warp > FASTEST_PHYSICS) {
        world->warp = FASTEST_PHYSICS;
        if (controls->warp > 0)
            world_refuse(world,
                         "Faster warp needs the craft at rest, or above the air and the hills.");
    }
    double until = world->time + WARP_RATES[world->warp] * TICK_SECONDS;
    if (world->warp_until > 0 && until >= world->warp_until) {
        until = world->warp_until;
        stop(world, "The burn is coming up.");
    }
    until = world->warp > 0 || until > world->time + 2 * TICK_SECONDS ? safe_until(world, until)
                                                                      : until;
    // Slow warp is all physics, so SAS goes on steering. Faster, only what is still falling gets
    // any.
    for (int step = 0; step < WARP_RATES[FASTEST_PHYSICS] &&
                       (step == 0 || until - world->time > TICK_SECONDS / 2);
         step++) {
        if (step > 0 && world->warp > FASTEST_PHYSICS && all_are_quiet(world))
            break;
        traffic_step(world, step == 0 ? &controls->flight : &(FlightControls){0});
    }
    if (until - world->time > TICK_SECONDS / 2)
        traffic_coast(world, until);
}
