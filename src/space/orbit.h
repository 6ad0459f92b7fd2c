// Two-body motion. The reference plane is XZ, and a prograde orbit turns anticlockwise about +Y.
#pragma once

#include "base/pose.h"

typedef struct Motion {
    Vec3 position, velocity;
} Motion;

static inline Motion motion_add(Motion a, Motion b) {
    return (Motion){vec3_add(a.position, b.position), vec3_add(a.velocity, b.velocity)};
}

// `to`, as seen from `from`.
static inline Motion motion_between(Motion from, Motion to) {
    return (Motion){vec3_sub(to.position, from.position), vec3_sub(to.velocity, from.velocity)};
}

// The rails of a planet or a moon: an ellipse, with the mean anomaly at time 0.
typedef struct Orbit {
    double semi_major, eccentricity, inclination, node, periapsis, anomaly;
} Orbit;

// Where free fall leads in `seconds`, which may be negative, on any conic.
Motion orbit_propagate(double mu, Motion start, double seconds);
// Kepler's equation. `binding` is mu over the semi-major axis, and the universal anomaly grows by
// dt / r from 0 at the periapsis.
double orbit_time_from_periapsis(double mu, double periapsis, double binding, double anomaly);
Motion orbit_at(const Orbit *orbit, double mu, double time);
double orbit_period(double mu, double semi_major);
// Of an orbit's plane or a body's equator: turned about +Y, leant about +X, then headed about +Y.
Quat orbit_attitude(double heading, double lean, double turn);
