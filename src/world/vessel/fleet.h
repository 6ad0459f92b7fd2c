// The world's vessels as a whole: removing them, waking them, and what they can run into.
#pragma once

#include "physics/solids.h"
#include "world/world.h"

// No more are launched beyond the first. What breaks off them may add up to the second.
enum { FLEET_MOST_LAUNCHED = 2000, FLEET_MOST_SAVED = 5000 };

// Removes the vessels that have no modules left.
void fleet_sweep(World *world);
void fleet_remove(World *world, Vessel *vessel);
// Wakes what may be resting on a vessel.
void fleet_wake_near(World *world, const Vessel *vessel);
// Wakes what stands on ground that has been changed since the last call.
void fleet_notice_digging(World *world);
// Those in a frame: first what is fixed, and then the vessels. The list lasts for this step.
RigidBody **fleet_bodies(World *world, Frame frame, int *count);
// Everything solid in a body's ground frame. Likewise.
Solids fleet_solids(World *world, int body);
