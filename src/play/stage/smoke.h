// What craft leave behind them: exhaust, dust, spray, and the fire of explosions. It is only for
// show, and is not saved.
#pragma once

#include "play/stage/props.h"

// All-zero is clear air.
typedef struct Smoke {
    struct Puff *puffs; // stb_ds array, oldest first
    Random random;
} Smoke;

void smoke_free(Smoke *smoke);
// Call after each step, which took `seconds`.
void smoke_observe(Smoke *smoke, const World *world, double seconds);
void props_add_smoke(Props *props, const Smoke *smoke, const World *world, const Moment *moment);
