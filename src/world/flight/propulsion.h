// Turns a pilot's wish into forces. The twist that is needed goes first to the bridge, which costs
// only charge, then to the engines' gimbals, and last to RCS, which costs fuel.
#pragma once

#include "world/vessel/loads.h"

// Engines, RCS and the bridge's own torque, which answer the pilot and offset what is in `loads`.
void loads_add_pilot(Loads *loads, World *world, Vessel *vessel, const FlightControls *controls);
