// What goes on aboard: things that fold out, power, and fuel crossing between docked craft.
#pragma once

#include "world/vessel/vessel.h"

// Moves gear, panels, dishes and parachutes toward where they should be, for one step.
void systems_deploy(World *world, Vessel *vessel);
// Makes and uses charge. It may cover a long time, under warp.
void systems_power(World *world, Vessel *vessel, double seconds);
// `way` is FlightControls.transfer.
void systems_transfer(World *world, Vessel *vessel, double way);
