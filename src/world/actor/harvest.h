// Taking plants with the cutter, and breaking rocks with the laser. Neither changes the ground.
#pragma once

#include "world/world.h"

// Finds the quarry of the tool in hand, once the ground has been aimed at.
void harvest_aim(World *world, double reach);
// Works on the quarry for a step, and takes it when that is done.
void harvest_work(World *world);
// Fills in what a growth on the astronaut's world would give, and says how many kinds that is.
int harvest_yields(const World *world, const Growth *growth, Yield yields[FORM_MAX_YIELDS]);
