// Craft on molten ground, which wears the parts that rest on it.
#pragma once

#include "world/vessel/vessel.h"

// After a step of a vessel in a ground frame. Only one that the astronaut is near comes to harm,
// so that none is lost unseen.
void scorching_step(World *world, Vessel *vessel);
