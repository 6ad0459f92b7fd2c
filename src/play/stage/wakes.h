// Starts the effects that outlast their cause: sparks, exhaust, dust, spray and explosions. They
// are in the ground frame of the astronaut's body.
#pragma once

#include "play/effects/particles.h"
#include "world/world.h"

// Call after each step, which took `seconds`.
void wakes_observe(Particles *particles, const World *world, double seconds);
