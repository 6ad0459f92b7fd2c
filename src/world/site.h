// Where and when a new game starts. It is chosen once, and then saved.
#pragma once

#include "world/world.h"

// A point of home's ground that is dry, gentle and solid for some way round. The search spreads
// from `latitude`, in degrees.
Vec3 site_find(const World *world, double latitude);

typedef struct Morning {
    double time;
    Vec3 heading; // toward home's moon
} Morning;

// A morning at the site, with the moon low in the sky if one of the first few mornings has that.
Morning site_morning(const System *system, Vec3 site);
