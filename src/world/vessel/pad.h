// The launch pad. world_launch puts craft on it.
#pragma once

#include "world/world.h"

// Chooses its place near the site, for a new world.
Pose pad_find(const World *world);
// Makes its rigid body, once `world->pad` is set.
void pad_build(World *world);
