// Shots in flight: they fall, home, and wear what they meet. Each is swept along its path as every
// vessel sees it, so none passes through anything, however fast they both move.
#pragma once

#include "world/battle/battle.h"

enum { SHOT_MOST_CELLS = 1000 };

// Moves them all through the step that the vessels have just taken. Says whether any hit something,
// in which case the wrecks must be settled.
bool ship_shots_step(World *world);
// The pull on a shot at a place in a body's ORBIT frame.
Vec3 ship_shots_fall(const World *world, int body, Vec3 place);
