// What a trip from the ground at home asks of a ship: estimates from circular orbits and Hohmann
// transfers, with a margin for a human pilot. Metres and seconds.
#pragma once

#include "space/system.h"

typedef struct Destination {
    const char *name;        // "orbit", the body's, or a hop's
    int body;                // BODY_HOME for its low orbit, or a hop
    double delta_v;          // to get there and, except for orbit, to land
    double return_delta_v;   // more, to come home under parachutes
    double gravity;          // at its ground
    double thrust_to_weight; // the least that lifts off, at home or there, with enough to spare
} Destination;

// Low orbit first, then every other moon and planet in the system's order. Returns how many.
int destinations_list(const System *system, Destination out[SYSTEM_MAX_BODIES]);
// Straight up from home's ground to `height` above its radius, and down again.
Destination destination_hop(const System *system, const char *name, double height);
