// Kepler's problem in universal variables, so that one formula serves ellipses, parabolas,
// hyperbolas and straight falls. The unknown is the anomaly s, where ds = dt / r.
#include "space/orbit.h"

enum { MOST_STEPS = 200 };

// An escape is followed no further than this, so that its exponentials stay finite.
static const double LONGEST_ESCAPE = 1e30;

typedef struct Fall {
    double mu, distance;
    double outward; // position . velocity
    double binding; // mu / semi-major axis: positive on an ellipse
} Fall;

// Stumpff's functions at one anomaly, and the time and distance that they give.
typedef struct Arc {
    double g1, g2, seconds, distance;
} Arc;

// 1/n! - z/(n+2)! + z^2/(n+4)! - ..., times n!.
static double stumpff_series(double z, int n) {
    double sum = 1;
    for (int k = n + 21; k > n; k -= 2)
        sum = 1 - sum * z / (k * (k + 1));
    return sum;
}

static Arc arc_at(const Fall *fall, double s) {
    double z = fall->binding * s * s, angle = sqrt(fabs(z)), c2, c3;
    if (angle < 2) {
        c2 = stumpff_series(z, 2) / 2;
        c3 = stumpff_series(z, 3) / 6;
    } else if (z > 0) {
        double half = maths_sin(angle / 2);
        c2 = 2 * half * half / z;
        c3 = (1 - maths_sin(angle) / angle) / z;
    } else {
        double grown = maths_exp(angle);
        c2 = (1 - (grown + 1 / grown) / 2) / z;
        c3 = (1 - (grown - 1 / grown) / 2 / angle) / z;
    }
    double g1 = s * (1 - z * c3), g2 = s * s * c2, g3 = s * s * s * c3;
    return (Arc){g1, g2, fall->distance * g1 + fall->outward * g2 + fall->mu * g3,
                 fall->distance * (1 - z * c2) + fall->outward * g1 + fall->mu * g2};
}

// Time only grows with the anomaly, so doubling finds a range that holds the answer.
static Range bracket(const Fall *fall, double seconds) {
    Range range = {0, seconds / fall->distance};
    range.high = maths_min(range.high, maths_pow(6 * seconds / fall->mu, 1.0 / 3));
    if (fall->binding != 0)
        range.high = maths_min(range.high, TAU / sqrt(fabs(fall->binding)));
    for (int step = 0; step < MOST_STEPS && arc_at(fall, range.high).seconds < seconds; step++)
        range = (Range){range.high, range.high * 2};
    return range;
}

// Newton's method, which halves the range instead whenever it would leave it or slow down.
static Arc arc_lasting(const Fall *fall, double seconds) {
    Range range = bracket(fall, seconds);
    double s = range.low > 0 ? range.low : range.high, last_move = INFINITY;
    Arc arc = arc_at(fall, s);
    for (int step = 0; step < MOST_STEPS; step++) {
        *(arc.seconds < seconds ? &range.low : &range.high) = s;
        double next = s + (seconds - arc.seconds) / arc.distance;
        if (!(next >= range.low && next <= range.high && fabs(next - s) < last_move / 2))
            next = (range.low + range.high) / 2;
        last_move = fabs(next - s);
        s = next;
        arc = arc_at(fall, s);
        if (last_move <= s * 1e-13)
            break;
    }
    return arc;
}

static Motion reversed(Motion motion) {
    return (Motion){motion.position, vec3_scale(motion.velocity, -1)};
}

Motion orbit_propagate(double mu, Motion start, double seconds) {
    if (seconds < 0)
        return reversed(orbit_propagate(mu, reversed(start), -seconds));
    Vec3 position = start.position, velocity = start.velocity;
    Fall fall = {mu, vec3_length(position), vec3_dot(position, velocity)};
    // The very centre pulls in no direction.
    if (fall.distance == 0 || mu <= 0)
        return (Motion){vec3_along(position, velocity, seconds), velocity};
    fall.binding = 2 * mu / fall.distance - vec3_dot(velocity, velocity);
    seconds = fall.binding > 0 ? fmod(seconds, orbit_period(mu, mu / fall.binding))
                               : maths_min(seconds, LONGEST_ESCAPE);
    if (seconds == 0)
        return start;
    Arc arc = arc_lasting(&fall, seconds);
    // A straight fall passes through the centre, where its speed has no limit.
    double distance = maths_max(arc.distance, fall.distance * 1e-15);
    double f = 1 - mu * arc.g2 / fall.distance;
    double g = fall.distance * arc.g1 + fall.outward * arc.g2;
    double f_rate = -mu * arc.g1 / (distance * fall.distance);
    double g_rate = 1 - mu * arc.g2 / distance;
    return (Motion){vec3_along(vec3_scale(position, f), velocity, g),
                    vec3_along(vec3_scale(position, f_rate), velocity, g_rate)};
}

double orbit_time_from_periapsis(double mu, double periapsis, double binding, double anomaly) {
    return arc_at(&(Fall){mu, periapsis, 0, binding}, anomaly).seconds;
}

Motion orbit_at(const Orbit *orbit, double mu, double time) {
    double nearest = orbit->semi_major * (1 - orbit->eccentricity);
    Motion periapsis = {vec3(nearest, 0, 0),
                        vec3(0, 0, -sqrt(mu * (1 + orbit->eccentricity) / nearest))};
    double period = orbit_period(mu, orbit->semi_major);
    Motion flat =
        orbit_propagate(mu, periapsis, fmod(time, period) + orbit->anomaly / TAU * period);
    Quat plane = orbit_attitude(orbit->node, orbit->inclination, orbit->periapsis);
    return (Motion){quat_rotate(plane, flat.position), quat_rotate(plane, flat.velocity)};
}

double orbit_period(double mu, double semi_major) {
    return TAU * semi_major * sqrt(semi_major / mu);
}

Quat orbit_attitude(double heading, double lean, double turn) {
    Quat leaning =
        quat_multiply(quat_around(vec3(0, 1, 0), heading), quat_around(vec3(1, 0, 0), lean));
    return quat_multiply(leaning, quat_around(vec3(0, 1, 0), turn));
}
