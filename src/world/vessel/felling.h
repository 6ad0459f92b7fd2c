// Craft against trees and boulders, which give way and cost the craft some speed and wear.
#pragma once

#include "world/vessel/vessel.h"

// After a step of a vessel in a ground frame. Only those near the astronaut fell anything.
void felling_step(World *world, Vessel *vessel);
