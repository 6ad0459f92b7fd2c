// Moves every vessel through one step, and keeps the world's clock with them.
#pragma once

#include "physics/solids.h"
#include "world/world.h"

// An ordinary step. The controls are for the flown craft, if there is one.
void fleet_step(World *world, const FlightControls *controls);
// A long step, under warp. What is on rails coasts; what is not, and is still moving, waits.
void fleet_coast(World *world, double until);
// Whether a vessel can be left out of physics, because it is at rest or on rails.
bool fleet_is_quiet(const Vessel *vessel);
// Removes the vessels that have no modules left.
void fleet_sweep(World *world);
void fleet_remove(World *world, Vessel *vessel);
// Wakes what may be resting on a vessel.
void fleet_wake_near(World *world, const Vessel *vessel);
// Wakes what stands on ground that has been changed since the last call.
void fleet_notice_digging(World *world);
// Everything solid in a body's ground frame. The list lasts for this step.
Solids fleet_solids(World *world, int body);
