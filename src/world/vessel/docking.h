// Docking ports: their pull, latching two vessels into one, and parting them again.
#pragma once

#include "world/vessel/loads.h"

// Adds the vessel's ports that are neither latched nor built over to an stb_ds array.
void docking_free_ports(const Vessel *vessel, PartRef **ports);
// Pulls the flown craft and its neighbours' ports together, and latches a pair that has met. The
// other vessel is then left with no modules, to be removed.
void docking_step(World *world, Vessel *vessel);
// Parts the latest pair of ports, latched or built together. False if there is none.
bool docking_release(World *world, Vessel *vessel);
