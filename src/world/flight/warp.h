// Time warp. While the flown craft is on rails or at rest, a step simply covers more time. In air
// or near the ground it is several ordinary steps, up to a limit.
#pragma once

#include "world/world.h"

// Obeys the warp controls, stops warp if it has to, and moves the fleet and the clock on.
void warp_step(World *world, const Controls *controls);
