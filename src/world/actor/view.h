// The astronaut's camera: over the right shoulder on a boom, or in the helmet.
#pragma once

#include "world/world.h"

// Before the astronaut moves, so that they walk the way that the player now looks.
void view_turn(World *world, const Controls *controls);
// After they move. The boom eases out over `seconds`, but ground pushes it in at once.
void view_follow(World *world, double seconds);
Vec3 view_forward(const Astronaut *astronaut);
// Whether a ray on the astronaut's world meets a building within `*length`, which becomes its
// distance.
bool view_meets_building(const World *world, Vec3 from, Vec3 direction, double *length);
// Whether a shot from the astronaut's head would get there.
bool view_is_clear(const World *world, Vec3 point);
