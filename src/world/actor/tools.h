// The mining laser, the harvest cutter and the terrain spade. All aim through the centre of the
// view, and measure their reach from the astronaut's head.
#pragma once

#include "world/world.h"

// Works out `aim` and `radius`, which are not saved.
void tools_aim(World *world);
void tools_step(World *world, const Controls *controls);
