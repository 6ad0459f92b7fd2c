// A convex outline that takes the place of its box, for bodies that keep to the plane z = 0. Such
// bodies meet only the ground and each other.
#pragma once

#include "base/vec2.h"

enum { PRISM_MOST_CORNERS = 24 };

typedef struct Prism {
    Vec2 corners[PRISM_MOST_CORNERS]; // from the middle of its box, turning as +x does to +y
    int count;
    double friction; // in place of its body's
} Prism;

// For a density of 1.
typedef struct PrismMass {
    double area;
    Vec2 centre;
    double inertia; // about that centre
} PrismMass;

// The outline round some points, which it reorders. False if it has no area. `box` is where it lies
// among them.
bool prism_around(Vec2 *points, int count, Prism *prism, Box2 *box, PrismMass *mass);

// Out of the side that starts at a corner.
Vec2 prism_normal(const Prism *prism, int side);
// How far a point is beyond the side that it is farthest beyond, which is negative inside.
double prism_gap(const Prism *prism, Vec2 point, int *side);
// The part of a ray that is inside, as range_within_slab gives it, and the side that it enters by.
Range prism_span(const Prism *prism, Vec2 from, Vec2 direction, double length, int *side);
