// Earthworks: where the way to a door, or the ground under a corner, has a hole, water or a cliff,
// it is cut and filled. Sound ground is left alone, so most colonies add nothing to a save.
#pragma once

#include "world/world.h"

// A level place that is wanted, or a metre of a path.
typedef struct Stake {
    Vec3 point; // where the ground should be
    Vec3 rise;  // level, and as long as the path is steep
    bool flawed;
} Stake;

// Both add to an stb_ds array. A path runs straight from the site.
void stakes_add_path(Stake **stakes, const World *world, Vec3 to);
void stakes_add_corner(Stake **stakes, const World *world, Vec3 corner);
// Shapes the ground round those that are flawed.
void stakes_grade(const Stake *stakes, World *world);
