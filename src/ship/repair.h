// Damage as the crew meet it, a cell at a time: finding it, and putting it right.
#pragma once

#include "ship/damage.h"

// The hit points that a cell of a picture and its edges have lost.
double cell_wear_total(const CellWear *wear);
// Adds the cells that have lost any to an stb_ds array.
void repair_list_worn(const Damage *damage, const Assembly *assembly, Spot **spots);
// Whether someone could get in there: a room's cell that is broken, or whose outer wall is.
bool repair_is_breach(const Damage *damage, const Assembly *assembly, Spot spot);
// The hit points that a cell of the grid and its edges have lost.
double repair_cost(const Damage *damage, const Assembly *assembly, Spot spot);
// Makes them whole. A part that is whole again has no wear. If that may have brought a joint back,
// the damage is `loosened`.
void repair_cell(Damage *damage, const Assembly *assembly, Spot spot);
