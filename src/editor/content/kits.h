// Whole sides of a game, copied from Solar into a ROM that has a star system. Each works within the
// open step, and replaces no file.
#pragma once

#include "editor/project/project.h"

// Its parts and its ready-made ships.
bool kit_add_ships(Project *project, Error *error);
// Those, with its company and its colony, but none of its contracts.
bool kit_add_career(Project *project, Error *error);
