// Bounty and salvage goals. Their quarry shows itself when the player reaches orbit at the goal's
// place, and leaves once the player is down or gone, so no raider outlasts the flight that met it.
#pragma once

#include "career/contracts.h"

typedef enum HuntState { HUNT_OPEN, HUNT_WON, HUNT_LOST } HuntState;

bool goal_is_hunt(const Goal *goal);
// "Beat the Hornet and the Grappler, over Tessa". It lives in `arena`.
const char *hunt_text(Arena *arena, const World *world, const Goal *goal, const char *place);
// The nearest that is yet to be beaten or taken, or NULL.
const Vessel *hunt_quarry(const Career *career, const Goal *goal);

// For this floor: brings on the quarry when its time has come, and says how things stand.
HuntState hunt_follow(Career *career, const Goal *goal);
// Sends away every ship that is not the company's, unless the player is still up among them.
void hunts_tidy(Career *career);
