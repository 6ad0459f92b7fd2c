// Turns a seed into a star system.
#pragma once

#include "space/rules.h"

enum { SEED_MAX = 999999999 };

// The rules and the map must have been read without error. The result passes system_check, and no
// two spheres of influence ever meet. Home has air, a liquid sea and a moon, whatever the odds.
System system_generate(Arena *arena, const SystemRules *rules, const SystemMap *map,
                       const SystemOptions *options, int seed);
