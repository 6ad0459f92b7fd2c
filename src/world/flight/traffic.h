// Moves every vessel through one step, and keeps the world's clock with them.
#pragma once

#include "world/world.h"

// An ordinary step. The controls are for the flown craft, if there is one.
void traffic_step(World *world, const FlightControls *controls);
// A long step, under warp. What is on rails coasts; what is not, and is still moving, waits.
void traffic_coast(World *world, double until);
// Whether a vessel can be left out of physics, because it is at rest or on rails.
bool traffic_is_quiet(const Vessel *vessel);
