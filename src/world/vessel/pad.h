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

extern const char PAD_FILE[], PAD_STEP_FILE[];

// The steps down from the side that faces the site, in the pad's frame. A ROM with no model of one
// has none.
typedef struct PadSteps {
    Pose first; // the middle of its tread, with +Z leading away
    Vec3 step;
    int count;
} PadSteps;

PadSteps pad_steps(const World *world);
