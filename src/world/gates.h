// The places in a star system where the astronaut can take a link to another map: props, and
// whatever a floor above adds, such as an arcade cabinet.
#pragma once

#include "rom/link.h"

typedef struct World World;

typedef struct Gate {
    const MapLink *link; // borrowed
    int body;
    Vec3 at;      // in that body's ground frame
    double width; // metres from there to its edge
} Gate;

// The link that the astronaut is near enough to take, or NULL.
const MapLink *gates_link_nearby(const World *world);
