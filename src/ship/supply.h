// Fuel, charge and rounds flowing from stores to users on the same network. Amounts are arrays by
// part, which the caller owns. Fuel uses an assembly's `fuel_lines`, the rest its `networks`.
#pragma once

#include "ship/assembly.h"

typedef enum Supply { SUPPLY_FUEL, SUPPLY_CHARGE, SUPPLY_ROUNDS } Supply;

// How much a part holds when it is full.
double supply_capacity(const Part *part, Supply supply);
// Fills `stored` for every placed part, and zeroes it for the rest.
void supply_fill(const Assembly *assembly, Supply supply, double *stored);
// Takes what each part has `wanted` out of `stored`, and says how much each `got`. The stores of a
// network empty together, and its users share a shortage evenly. A part on none has its own store.
void supply_draw(const Assembly *assembly, Supply supply, const double *wanted, double *stored,
                 double *got);
// Whether anything flows between two parts, such as a tank and an engine.
bool supply_connects(const Assembly *assembly, Supply supply, int store, int user);
