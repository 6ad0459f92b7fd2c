// Chooses where the buildings and the pad stand, and seats them on the ground.
#pragma once

#include "career/colony.h"

// Fills the colony's saved lists and `world->pad`. The Command Centre goes roughly toward `ahead`,
// unless the ground is much better another way. Cave mouths and water on the way to a door are
// filled in.
void colony_lay_out(Colony *colony, World *world, Vec3 ahead);
