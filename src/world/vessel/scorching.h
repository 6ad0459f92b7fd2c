// Craft on molten ground, which wears the parts that rest on it.
#pragma once

#include "world/vessel/vessel.h"

// After a step of a vessel in a ground frame. One that is left on another world comes to no harm.
void scorching_step(World *world, Vessel *vessel);
