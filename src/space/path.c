#include "space/path.h"

enum { MOST_STEPS = 20000, MOST_CROSSINGS = 64 };

// An encounter is found to within this share of the sphere's radius.
static const double EDGE_SHARE = 1e-10;
static const double HILL_CLEARANCE = 15; // metres

double floor_radius(const Body *body, Floor floor) {
    const Landform *land = &body->land;
    if (floor == FLOOR_GROUND)
        return land->radius + (land->sea == SEA_NONE ? 0 : land->sea_level);
    // Crater rims stand above the relief.
    return land->radius +
           maths_max(body->air.height,
                     land_top(land) + (land->craters ? 0.75 * land->relief : 0) + HILL_CLEARANCE);
}

double body_altitude(const Body *body, double radius) {
    return radius - floor_radius(body, FLOOR_GROUND);
}

Coast leg_at(const Leg *leg, double time) {
    return (Coast){leg->start.body, time,
                   orbit_propagate(leg->conic.mu, leg->start.motion, time - leg->start.time)};
}

Coast coast_of_body(const System *system, int body, double time) {
    int parent = int_max(system->bodies.items[body].parent, BODY_STAR);
    return (Coast){parent, time, frame_motion(system, body, parent, time)};
}

// The longest time in which a gap cannot close, if it is growing at `rate` and that changes no
// faster than `pull`.
static double safe_wait(double gap, double rate, double pull) {
    double root = sqrt(rate * rate + 2 * pull * gap);
    return rate < 0 ? 2 * gap / (root - rate) : (root + rate) / pull;
}

// Each step goes as far as gravity could not possibly close the gap in. So no graze is stepped
// over, and the steps shrink onto a crossing as fast as Newton's method does.
static double find_encounter(const System *system, const Leg *leg, int child) {
    const Body *body = &system->bodies.items[child];
    const Conic *conic = &leg->conic;
    double sphere = body->influence,
           nearest = body->orbit.semi_major * (1 - body->orbit.eccentricity);
    Range band = {nearest - sphere, 2 * body->orbit.semi_major - nearest + sphere};
    if (conic->apoapsis < band.low || conic->periapsis > band.high)
        return INFINITY;
    // Inside the band both are pulled no harder than at its floor.
    double lowest = maths_max(maths_max(band.low * 0.8, conic->periapsis), nearest * 0.1);
    double pull = conic->mu / (lowest * lowest) + conic->mu / (nearest * nearest);
    double time = leg->start.time;
    for (int step = 0; step < MOST_STEPS && time <= leg->end_time; step++) {
        Motion own = leg_at(leg, time).motion;
        double radius = vec3_length(own.position);
        if (radius < band.low * 0.9 || radius > band.high * 1.1) {
            Conic now = conic_of(conic->mu, own);
            time += radius < band.low ? conic_time_to_rise(&now, band.low * 0.95)
                                      : conic_time_to_sink(&now, band.high * 1.05);
            continue;
        }
        Motion apart = motion_between(orbit_at(&body->orbit, conic->mu, time), own);
        double gap = vec3_length(apart.position) - sphere;
        double rate = vec3_dot(vec3_unit(apart.position), apart.velocity);
        if (gap < sphere * EDGE_SHARE && (rate < 0 || gap < -sphere * 1e-6))
            return time;
        double wait = safe_wait(maths_max(gap, sphere * EDGE_SHARE), rate, pull);
        if (lowest > conic->periapsis) {
            double fall = -vec3_length(own.velocity);
            wait = maths_min(wait, safe_wait(maths_max(radius - lowest, lowest * 0.1), fall, pull));
        }
        if (time + wait == time)
            return time;
        time += wait;
    }
    return INFINITY;
}

static void end_sooner(Leg *leg, double time, LegEnd end, int next_body) {
    if (time <= leg->end_time && isfinite(time)) {
        leg->end = end;
        leg->end_time = time;
        leg->next_body = next_body;
    }
}

Leg leg_find(const System *system, Coast start, double until, double orbits, Floor floor) {
    const Body *body = &system->bodies.items[start.body];
    Leg leg = {start, conic_of(body->mu, start.motion), LEG_OPEN, until, start.body};
    double radius = vec3_length(start.motion.position), lowest = floor_radius(body, floor);
    bool rising = vec3_dot(start.motion.position, start.motion.velocity) > 0;
    // The star's sphere has no outside, so an escape from it is only followed as far as its edge.
    double escape =
        radius >= body->influence && rising ? 0 : conic_time_to_rise(&leg.conic, body->influence);
    if (isinf(until))
        leg.end_time = start.time + (isfinite(escape) ? escape : leg.conic.period * orbits);
    if (start.body != BODY_STAR)
        end_sooner(&leg, start.time + escape, LEG_ESCAPE, body->parent);
    // What starts under the floor ends at once if it is sinking, or where it starts to.
    double landing = radius > lowest || (rising && leg.conic.apoapsis > lowest)
                         ? conic_time_to_sink(&leg.conic, lowest)
                     : rising ? conic_time_to_apoapsis(&leg.conic)
                              : 0;
    end_sooner(&leg, start.time + landing, LEG_FLOOR, start.body);
    for (int child = start.body + 1; child < system->bodies.count; child++)
        if (system->bodies.items[child].parent == start.body)
            end_sooner(&leg, find_encounter(system, &leg, child), LEG_ENCOUNTER, child);
    return leg;
}

// The end of an escape or an encounter, as the next body sees it.
static Coast leg_hand_over(const System *system, const Leg *leg) {
    Coast end = leg_at(leg, leg->end_time);
    return (Coast){
        leg->next_body, end.time,
        motion_add(end.motion, frame_motion(system, end.body, leg->next_body, end.time))};
}

static bool leg_is_last(const Leg *leg) {
    return leg->end == LEG_OPEN || leg->end == LEG_FLOOR;
}

Path path_predict(const System *system, Coast start, double orbits, Floor floor) {
    Path path = {0};
    while (path.count < PATH_MAX_LEGS) {
        Leg *leg = &path.legs[path.count++];
        *leg = leg_find(system, start, INFINITY, orbits, floor);
        if (leg_is_last(leg))
            break;
        start = leg_hand_over(system, leg);
    }
    return path;
}

Coast coast_until(const System *system, Coast start, double until, Floor floor) {
    Leg leg = leg_find(system, start, until, 0, floor);
    for (int crossing = 0; !leg_is_last(&leg) && crossing < MOST_CROSSINGS; crossing++)
        leg = leg_find(system, leg_hand_over(system, &leg), until, 0, floor);
    return leg_at(&leg, leg_is_last(&leg) ? leg.end_time : until);
}
