// Turns a seed into a star system.
#pragma once

#include "space/rules.h"

enum { SEED_MAX = 999999999 };

System system_generate(Arena *arena, const SystemRules *rules, const SystemMap *map,
                       const SystemOptions *options, int seed);
