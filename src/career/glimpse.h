// What the list of saves shows of a company, without loading its world.
#pragma once

#include "base/value.h"

typedef struct Glimpse {
    double balance;
    bool cheated;
} Glimpse;

// From its saved state, which may be NULL or damaged.
Glimpse career_glimpse(const Value *stored);
