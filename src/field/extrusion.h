// Outlines as sampled ground: a slab of rock, one chunk thick, that can be meshed and dug. It
// crosses the plane of play just as it was drawn, swells into a faceted face in front, and runs
// back along +z.
#pragma once

#include "field/ground.h"
#include "field/outlines.h"

enum {
    EXTRUSION_PLANE = 8,    // the lattice's z at the plane of play
    EXTRUSION_DEEPEST = 22, // cells behind that
};

typedef struct ExtrusionDesc {
    const Outlines *outlines; // borrowed
    double voxel, depth;
    double relief; // how many cells its face stands out by, under its facets; from 1 to 4
    // If copies of it will stand side by side: where it starts along x, and the outlines' period,
    // which must be a whole number of voxels.
    double start, period;
} ExtrusionDesc;

Source *extrusion_create(ExtrusionDesc desc);
// Round the part of it that is its own. Copies run on a little into each other, and agree there.
Box2 extrusion_bounds(const Ground *ground);
// Where such a ground lies, if the plane of play is z = 0.
Pose extrusion_pose(const Ground *ground);
// Bores a round hole from the face nearly to the back. Returns whether any sample changed.
bool extrusion_dig(Ground *ground, Vec2 centre, double radius);
