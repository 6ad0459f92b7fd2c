// Two-body motion. The reference plane is XZ, and a prograde orbit turns anticlockwise about +Y.
#pragma once

#include "base/pose.h"

typedef struct Motion {
    Vec3 position, velocity;
} Motion;

// The rails of a planet or a moon: an ellipse, with the mean anomaly at time 0.
typedef struct Orbit {
    double semi_major, eccentricity, inclination, node, periapsis, anomaly;
} Orbit;

// Where free fall leads in `seconds`, which may be negative, on any conic.
Motion orbit_propagate(double mu, Motion start, double seconds);
Motion orbit_at(const Orbit *orbit, double mu, double time);
double orbit_period(double mu, double semi_major);
// Of an orbit's plane or a body's equator: turned about +Y, leant about +X, then headed about +Y.
Quat orbit_attitude(double heading, double lean, double turn);
