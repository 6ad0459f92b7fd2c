// Where a part's crew stand when they have nothing to do.
#pragma once

#include "ship/assembly.h"

enum { MOST_BERTHS = 64 }; // in one part; more hands than that share them

// Its consoles first, then the floors of its rooms, then those of its corridors. Gives how many of
// them it has put in `berths`.
int berths_find(const Assembly *ship, int part, Spot *berths, int most);
