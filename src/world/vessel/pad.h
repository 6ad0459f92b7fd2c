// The launch pad. world_launch puts craft on it.
#pragma once

#include "world/world.h"

// Sets it on the ground that lies along a unit vector. `*flaw` is the metres by which that is
// uneven or wet.
Pose pad_seat(const World *world, Vec3 up, double *flaw);
// Chooses its place near the site, for a new world.
Pose pad_find(const World *world);
// Makes its rigid body, once `world->pad` is set.
void pad_build(World *world);
