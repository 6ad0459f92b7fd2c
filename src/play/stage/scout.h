// Looks over the astronaut's world for places and hours that make good pictures.
#pragma once

#include "world/world.h"

// Somewhere to stand, in the ground frame.
typedef struct Stance {
    Vec3 feet, heading;
    double score; // 0 if there is no such place
} Stance;

// A rise with land laid out below it. If `toward_sunset`, it faces where the sun goes down.
Stance scout_vista(World *world, bool toward_sunset);
// A gentle beach, looking along it and across the water.
Stance scout_beach(World *world);
// A sea bed a few metres down, looking up its slope.
Stance scout_shallows(World *world);
// A roomy cave with something glowing in it.
Stance scout_cave(World *world);
// The next time when the sine of the sun's height at a stance is nearest to `height`. Of morning
// and evening, it takes the one with the sun more in front.
double scout_hour(const World *world, Stance stance, double height);
