// A round is a game within a journey, as on an arcade cabinet. It starts afresh, and sees only the
// maps that it visits itself. When it is left they are forgotten, its score may stand as the best,
// and the player is back where they were.
#pragma once

#include "world/journey.h"

// So far, in the round being played.
int round_score(const Journey *journey);
// Of the rounds that began on that map and have been left; 0 if there are none.
int round_best(const Journey *journey, const char *map);
// A link's label, with the best score of its rounds if there is one.
const char *round_prompt(Arena *arena, const Journey *journey, MapLink link);

// Both act at once, so call them between steps.
void round_leave(Journey *journey);
bool round_replay(Journey *journey, Error *error);
