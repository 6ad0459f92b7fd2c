// The laser against what lives: animals, and the guards of ruins.
#pragma once

#include "world/world.h"

// Fills in the aim's `creature`, if one is on its line.
void target_aim(World *world);
// One step of firing at it.
void target_burn(World *world);
