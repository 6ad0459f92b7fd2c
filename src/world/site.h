// Where and when a new game starts. It is chosen once, and then saved.
#pragma once

#include "world/world.h"

#define SITE_FIRST_PITCH (-1 * DEGREE)

// A point of home's ground that is dry, gentle and solid for a colony's width. The search spreads
// from `latitude`, in degrees. From within 20 of the equator it stays there, if there is any land.
Vec3 site_find(const World *world, double latitude);

// The distance from home's centre below which ground counts as wet.
double site_shore(const World *world);
// The unit vector that lies `metres` over the ground from `point`, along the level unit `way`.
Vec3 site_toward(Vec3 point, Vec3 way, double metres);
// A quick measure of how far from home's centre its natural surface is, along a unit vector. It is
// best when `guess` is close.
double site_height(const World *world, Vec3 up, double guess);

typedef struct Morning {
    double time;
    Vec3 heading;
} Morning;

// A morning at the site with home's moon in view above the hills, if one of the first few dozen has
// that. With no `heading` to keep, it faces the moon.
Morning site_morning(const World *world, const Vec3 *heading);
