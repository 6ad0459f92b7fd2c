// The shapes that tools cut and heap. Metres, in the ground's frame.
#pragma once

#include "field/ground.h"

typedef enum BrushKind {
    BRUSH_DIG,   // empties the ball at once
    BRUSH_LOWER, // these four move the surface inside the ball by up to `amount`, most at its
                 // centre
    BRUSH_RAISE,
    BRUSH_LEVEL,  // toward a plane
    BRUSH_SMOOTH, // toward the surface round it
    BRUSH_PAINT,  // gives the ball another material, and moves nothing
} BrushKind;

typedef struct Brush {
    BrushKind kind;
    Vec3 centre;
    double radius; // see brush_true_radius
    double amount;
    Vec3 up;       // BRUSH_LEVEL's plane is at right angles to this unit vector,
    double height; // and this far along it from the centre
    int slot;      // BRUSH_PAINT's
} Brush;

// The radius that is really used: a smaller ball could fall between the lattice's points.
double brush_true_radius(double radius, double voxel);
// Returns whether any sample changed.
bool brush_apply(Ground *ground, Brush brush);
