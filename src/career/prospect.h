// The suit's ore finder, which leads a miner to the nearest vein of what is wanted.
#pragma once

#include "career/contracts.h"

typedef struct Vein {
    const Material *material; // NULL if there is none in range
    Vec3 point;               // in the astronaut's ground frame
} Vein;

// `wanted` is a delivery.
Vein prospect_nearest(const Career *career, const Goal *wanted);
