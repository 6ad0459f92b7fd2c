// The parts of this folder, as they call each other.
#pragma once

#include "world/ruins/ruins.h"

// siting.c. Clear of the colony, and of whatever the player has already dug, built or parked.
void ruins_site(World *world);

// earthworks.c
// How far from its middle its earthworks go.
double ruin_spread(const RuinForm *form);
// Levels the ground round it, and clears its rooms and its ramp.
void ruin_excavate(World *world, const Ruin *ruin);

// visits.c
void ruin_visit(World *world, Ruin *ruin);
