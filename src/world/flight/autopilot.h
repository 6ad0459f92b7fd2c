// What the stick, SAS and the docking autopilot ask of a craft, on its own axes.
#pragma once

#include "world/vessel/vessel.h"

typedef struct Wish {
    Vec3 spin;      // radians a second
    Vec3 steered;   // 1 on each axis where that spin is wanted, and 0 where it may drift
    Vec3 translate; // -1 to 1 of the RCS's thrust
} Wish;

// Where a mode of SAS would point the nose (for SAS_DOCK, the port), on the stars' axes. False if
// it has nowhere to point: no node, no target, or too slow to have a heading.
bool autopilot_direction(const World *world, const Vessel *vessel, SasMode mode, Vec3 *direction);

// `agility` is the angular acceleration that the craft can count on, in radians a second squared.
Wish autopilot_wish(const World *world, Vessel *vessel, const FlightControls *controls,
                    double agility);
