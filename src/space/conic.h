// The shape of a free fall, and when it passes its landmarks. It holds for circles, ellipses,
// parabolas, hyperbolas and straight falls alike. Times are seconds from the motion it was made of.
#pragma once

#include "space/orbit.h"

typedef struct Conic {
    double mu, eccentricity;
    double binding;             // mu over the semi-major axis: positive if it is closed
    double periapsis, apoapsis; // from the centre; the second is infinite if it is open
    double period;              // likewise
    double since_periapsis;     // negative on the way in
    Vec3 normal;                // it turns anticlockwise about this unit vector
} Conic;

Conic conic_of(double mu, Motion motion);
// Each is infinite if that never happens again.
double conic_time_to_periapsis(const Conic *conic);
double conic_time_to_apoapsis(const Conic *conic);
double conic_time_to_rise(const Conic *conic, double radius);
double conic_time_to_sink(const Conic *conic, double radius);

// The three directions that a burn is planned in, as unit vectors at right angles.
typedef struct BurnAxes {
    Vec3 prograde, normal, radial; // radial leans away from the body
} BurnAxes;

BurnAxes conic_burn_axes(Motion motion);
// `burn` is prograde, normal and radial speed.
Vec3 conic_burn_vector(Motion motion, Vec3 burn);
