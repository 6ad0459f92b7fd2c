#include "ship/destination.h"

// Shares above the ideal: for gravity and steering near the ground, for drag in air of density 1,
// and for imperfect transfers.
static const double GROUND_LOSS = 0.35, DRAG_LOSS = 0.25, TRANSFER_LOSS = 0.1;
// Going straight up loses nothing to steering.
static const double HOP_LOSS = 0.28;
// Parachutes and air do all of a landing but this share.
static const double LANDING_IN_AIR = 0.2;
static const double LEAST_THRUST_TO_WEIGHT = 1.2;

static double low_orbit(const Body *body) {
    double clear = maths_max(body->air.height, body->land.relief + land_top(&body->land));
    return body->land.radius * 1.05 + clear;
}

// At radius `from`, on the ellipse that reaches to radius `to`.
static double speed_on_ellipse(double mu, double from, double to) {
    return sqrt(mu * (2 / from - 2 / (from + to)));
}

// Between a circular orbit at `from` and that ellipse.
static double transfer_burn(double mu, double from, double to) {
    return fabs(speed_on_ellipse(mu, from, to) - sqrt(mu / from));
}

// Between the ground and low orbit, without air.
static double climb(const Body *body) {
    double ground = body->land.radius, orbit = low_orbit(body);
    return (speed_on_ellipse(body->mu, ground, orbit) + transfer_burn(body->mu, orbit, ground)) *
           (1 + GROUND_LOSS);
}

static double with_drag(const Body *body, double delta_v) {
    return delta_v * (1 + (body->air.height > 0 ? DRAG_LOSS * body->air.density : 0));
}

static double ascent(const Body *body) {
    return with_drag(body, climb(body));
}

static double descent(const Body *body) {
    return climb(body) * (body->air.height > 0 ? LANDING_IN_AIR : 1);
}

// Between a circular orbit at `radius` and crossing the sphere of influence at `speed`.
static double escape_burn(const Body *body, double radius, double speed) {
    double fall = 2 * body->mu * maths_max(1 / radius - 1 / body->influence, 0);
    return fabs(sqrt(speed * speed + fall) - sqrt(body->mu / radius));
}

// The two ends of a transfer between home's low orbit and another body's.
typedef struct Transfer {
    double at_home, there;
} Transfer;

static Transfer plan_transfer(const System *system, const Body *goal) {
    const Body *bodies = system->bodies.items, *home = &bodies[BODY_HOME];
    double start = low_orbit(home), end = low_orbit(goal), distance = goal->orbit.semi_major;
    if (goal->parent == BODY_HOME)
        return (Transfer){transfer_burn(home->mu, start, distance),
                          escape_burn(goal, end, transfer_burn(home->mu, distance, start))};
    const Body *planet = goal->parent == BODY_STAR ? goal : &bodies[goal->parent];
    double mu = bodies[BODY_STAR].mu, ours = home->orbit.semi_major;
    double theirs = planet->orbit.semi_major, arrival = transfer_burn(mu, theirs, ours);
    if (planet != goal)
        arrival = escape_burn(planet, distance, arrival);
    return (Transfer){escape_burn(home, start, transfer_burn(mu, ours, theirs)),
                      escape_burn(goal, end, arrival)};
}

static Destination plan_trip(const System *system, int index) {
    const Body *home = &system->bodies.items[BODY_HOME], *goal = &system->bodies.items[index];
    Destination trip = {"orbit",
                        index,
                        ascent(home),
                        descent(home),
                        body_gravity(goal, goal->land.radius),
                        LEAST_THRUST_TO_WEIGHT};
    if (goal == home)
        return trip;
    Transfer transfer = plan_transfer(system, goal);
    double braking = home->air.height > 0 ? 0 : transfer.at_home;
    trip.name = goal->name;
    trip.delta_v += (transfer.at_home + transfer.there) * (1 + TRANSFER_LOSS) + descent(goal);
    trip.return_delta_v += ascent(goal) + (transfer.there + braking) * (1 + TRANSFER_LOSS);
    return trip;
}

Destination destination_hop(const System *system, const char *name, double height) {
    const Body *home = &system->bodies.items[BODY_HOME];
    double ground = home->land.radius;
    double leap = sqrt(2 * home->mu * (1 / ground - 1 / (ground + height))) * (1 + HOP_LOSS);
    Destination hop = plan_trip(system, BODY_HOME);
    hop.name = name;
    hop.delta_v = with_drag(home, leap);
    hop.return_delta_v = home->air.height > 0 ? 0 : leap;
    return hop;
}

int destinations_list(const System *system, Destination out[SYSTEM_MAX_BODIES]) {
    int count = 0;
    for (int body = BODY_HOME; body < system->bodies.count; body++)
        out[count++] = plan_trip(system, body);
    return count;
}
