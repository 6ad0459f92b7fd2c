#include "world/battle/helmsman.h"

#include "world/crew/crew.h"
#include "world/vessel/instruments.h"
#include "world/vessel/loads.h"

// It looks ahead by this share of an orbit, but for no longer than so many seconds.
static const double LOOK_AHEAD = 0.08, LONGEST_LOOK = 8;
// Errors of speed, in m/s: one that is let be, and those worth turning the engines to.
static const double SETTLED = 0.1, BURN_WITH_RCS = 7, BURN_WITHOUT = 2, BURN_DONE = 1;
static const double BURN_SECONDS = 0.4, BURN_ALIGNMENT = 0.97;
static const double FUEL_RESERVE = 0.1; // kept for staying up
// Gaps, in metres: the least, where the player's autopilot stops to dock, and where that may begin.
static const double LYING_OFF = 0.5, ALONGSIDE = 20, DOCKING_FROM = 30;
// With no ports it stops at this share of a boarding party's reach.
static const double WITHIN_REACH = 0.6, ARRIVED = 5;
// It goes no faster than this share of the orbit's speed, so that to stop halfway is safe.
static const double CLOSING_SPEED = 5, CLOSING_SHARE = 0.1;
// Forcing a way along an orbit costs fuel by the metre, so the player's stops at so many sights.
static const double CLOSING_SIGHTS = 2;

double helmsman_lowest_radius(const World *world, int body) {
    double floor = floor_radius(world_body(world, body), FLOOR_RAILS);
    // A vessel leaves the orbit's frame two steps early, and round a great world that is far.
    double early = 2 * TICK_SECONDS * sqrt(2 * world_body(world, body)->mu / floor);
    return floor + early + world->content->battle->clearance;
}

bool helmsman_can_follow(const World *world, const Vessel *vessel, double slack) {
    Coast coast = vessel_coast(world, vessel);
    return conic_of(world_body(world, coast.body)->mu, coast.motion).periapsis >
           helmsman_lowest_radius(world, coast.body) - slack;
}

Vec3 helmsman_round_velocity(const World *world, Coast coast) {
    Motion motion = coast.motion;
    Vec3 level = vec3_tangent(motion.velocity, vec3_unit(motion.position));
    return vec3_scale(level,
                      sqrt(world_body(world, coast.body)->mu / vec3_length(motion.position)));
}

Motion helmsman_farther_along(const World *world, Coast coast, double metres) {
    return orbit_propagate(world_body(world, coast.body)->mu, coast.motion,
                           metres / maths_max(vec3_length(coast.motion.velocity), 1));
}

static double reaches(const Vessel *vessel, const Vessel *other) {
    return rigid_reach(&vessel->body) + rigid_reach(&other->body);
}

double helmsman_gap(const World *world, const Vessel *vessel, const Vessel *other) {
    return vessel_distance(world, vessel, other) - reaches(vessel, other);
}

static bool has_fuel_to_spare(const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    return module_sum(module, module->fuel) > module_capacity(module, SUPPLY_FUEL) * FUEL_RESERVE;
}

// The change of speed that brings it to its station, ahead or behind. None if that is too low.
static Vec3 change_to_close(const World *world, const Vessel *vessel, Station station,
                            double seconds) {
    Coast own = vessel_coast(world, vessel);
    // The other may be just across the edge of the sphere.
    Coast theirs = {own.body, own.time, vessel_motion(world, station.by, vessel->frame)};
    double mu = world_body(world, own.body)->mu;
    Vec3 apart = vec3_sub(own.motion.position, theirs.motion.position);
    double range = maths_max(station.range, reaches(vessel, station.by) + LYING_OFF);
    double side = vec3_dot(apart, theirs.motion.velocity) < 0 ? -1 : 1;
    Motion next = helmsman_farther_along(
        world, theirs, side * maths_approach(vec3_length(apart), range, station.speed * seconds));
    Vec3 goal = orbit_propagate(mu, next, seconds).position;
    if (vec3_length(goal) < helmsman_lowest_radius(world, own.body))
        return vec3(0, 0, 0);
    return vec3_scale(vec3_sub(goal, orbit_propagate(mu, own.motion, seconds).position),
                      1 / seconds);
}

// Staying up comes first.
static Vec3 change_wanted(const World *world, const Vessel *vessel, Station station) {
    Coast own = vessel_coast(world, vessel);
    const Body *body = world_body(world, own.body);
    double radius = vec3_length(own.motion.position);
    double seconds = maths_min(orbit_period(body->mu, radius) * LOOK_AHEAD, LONGEST_LOOK);
    bool chasing = station.by && has_fuel_to_spare(vessel);
    Conic conic = conic_of(body->mu, own.motion);
    double floor = chasing ? floor_radius(body, FLOOR_RAILS) + rigid_reach(&vessel->body)
                           : helmsman_lowest_radius(world, own.body);
    if (conic.periapsis < floor && (!chasing || conic_time_to_sink(&conic, floor) < seconds))
        return vec3_sub(helmsman_round_velocity(world, own), own.motion.velocity);
    return chasing ? change_to_close(world, vessel, station, seconds) : vec3(0, 0, 0);
}

static void burn(const World *world, Vessel *vessel, Vec3 change) {
    Helm *helm = &vessel->helm;
    Vec3 way = vec3_unit(change), back = quat_rotate(vessel->body.pose.rotation, vec3(0, 0, -1));
    helm->sas = SAS_HOLD;
    helm->held = quat_looking(vec3_tangent(back, way), way);
    if (vessel_local(vessel, way).y > BURN_ALIGNMENT)
        helm->throttle = maths_min(vec3_length(change) * vessel->body.mass / BURN_SECONDS /
                                       (instruments_read(world, vessel).thrust + 1),
                                   1);
}

static bool can_burn(const Module *module) {
    list_each (engine, module->of_kind[PART_ENGINE])
        if (module_burns(module, *engine) && module_has_fuel_for(module, *engine))
            return true;
    return false;
}

FlightControls helmsman_fly(const World *world, Vessel *vessel, Station station) {
    Helm *helm = &vessel->helm;
    bool burning = helm->sas == SAS_HOLD;
    helm->throttle = 0;
    helm->sas = station.aims ? SAS_AIM : SAS_PROGRADE;
    helm->rcs = vessel_has(vessel, PART_RCS);
    if (vessel->frame.kind != FRAME_ORBIT || helm->autodock)
        return (FlightControls){0};
    Vec3 change = change_wanted(world, vessel, station);
    double error = vec3_length(change);
    double worth_burning = burning ? BURN_DONE : helm->rcs ? BURN_WITH_RCS : BURN_WITHOUT;
    if (error > worth_burning && can_burn(vessel->modules[0]))
        burn(world, vessel, change);
    return (FlightControls){.translate =
                                error > SETTLED ? vessel_local(vessel, change) : vec3(0, 0, 0)};
}

bool helmsman_can_dock(const World *world, const Vessel *vessel) {
    const Vessel *target = world_vessel(world, vessel->helm.target.vessel);
    return target && frame_equal(target->frame, vessel->frame) && vessel_has(vessel, PART_RCS) &&
           helmsman_gap(world, vessel, target) < DOCKING_FROM &&
           instruments_docking(world, vessel).has_ports;
}

static const Vessel *craft_targeted(const World *world, const Vessel *vessel) {
    const Vessel *target = world_vessel(world, vessel->helm.target.vessel);
    return target && vessel_is_craft(target) ? target : NULL;
}

bool helmsman_has_quarry(const World *world, const Vessel *vessel) {
    const Vessel *target = craft_targeted(world, vessel);
    return target && !vessel_is_own(target) && !helmsman_can_dock(world, vessel);
}

const char *helmsman_hindrance(const World *world, const Vessel *vessel) {
    const Vessel *target = craft_targeted(world, vessel);
    if (!target)
        return "The autopilot has lost its target.";
    if (vessel->frame.kind != FRAME_ORBIT || target->frame.kind != FRAME_ORBIT)
        return "The autopilot closes in only while both are in orbit.";
    if (helmsman_gap(world, vessel, target) > CLOSING_SIGHTS * world->content->battle->sight)
        return "It is too far off for the autopilot. Plan a meeting on the map.";
    if (!has_fuel_to_spare(vessel) ||
        !(can_burn(vessel->modules[0]) || vessel_has(vessel, PART_RCS)))
        return "The autopilot needs an engine or RCS, and fuel to spare.";
    return NULL;
}

static Station station_to_board(const World *world, const Vessel *vessel, const Vessel *target) {
    double range = reaches(vessel, target) + ALONGSIDE;
    if (!instruments_docking(world, vessel).has_ports) {
        double distance = vessel_distance(world, vessel, target);
        range = maths_max(range,
                          maths_min(distance, WITHIN_REACH * world->content->crew->crossing_reach));
    }
    return (Station){target, range,
                     maths_min(CLOSING_SPEED, CLOSING_SHARE * vec3_length(target->body.velocity)),
                     true};
}

static bool has_arrived(const World *world, const Vessel *vessel, Station station) {
    double distance = vessel_distance(world, vessel, station.by);
    return distance < station.range + ARRIVED &&
           vec3_length(change_wanted(world, vessel, station)) <
               (vessel_has(vessel, PART_RCS) ? 2 * SETTLED : BURN_WITHOUT);
}

FlightControls helmsman_close_in(World *world, Vessel *vessel) {
    const char *hindrance = helmsman_hindrance(world, vessel);
    if (hindrance) {
        world_refuse(world, hindrance);
    } else {
        Station station = station_to_board(world, vessel, craft_targeted(world, vessel));
        if (!has_arrived(world, vessel, station))
            return helmsman_fly(world, vessel, station);
        vessel_announce(world, vessel, HAPPENED_BURN_DONE);
    }
    vessel->helm.closing = false;
    vessel->helm.throttle = 0;
    return (FlightControls){0};
}
