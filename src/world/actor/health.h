// The astronaut's health. It comes back by itself, and one who loses it all is fetched home.
#pragma once

#include "world/world.h"

#define HEALTH_FULL 100.0
// From a hurt until they start to mend.
#define HEALTH_SHOCK_SECONDS 5.0

// Does nothing while they are aboard a craft.
void health_hurt(World *world, double damage);
// Once in each step, after all that can hurt them.
void health_step(World *world);
