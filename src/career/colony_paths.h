// Earthworks: cave mouths are plugged, and paths are cut and filled past water and cliffs. Sound
// ground is left alone, so they add little to a save.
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
// Adds one only if a cave opens at the ground above or below `place`.
void stakes_add_plug(Stake **stakes, const World *world, Vec3 place);
// Shapes the ground round those that are flawed.
void stakes_grade(const Stake *stakes, World *world);
