// The pilot's single presses: switches, staging, nodes and targets. A press that cannot be obeyed
// is refused, with the reason, as an event.
#pragma once

#include "world/vessel/vessel.h"

void orders_obey(World *world, Vessel *vessel, const FlightControls *controls);
