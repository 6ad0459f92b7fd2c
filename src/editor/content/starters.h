// First drafts of a drawing and of a star system. They are those of examples/well, with Solar's
// models. Also what a new animal, raider or ruin needs in order to work in any ROM.
#pragma once

#include "editor/project/project.h"

// Each makes the map's file within the open step, with whatever else its kind needs that the ROM
// lacks.
void starter_add_drawing(Project *project, const char *file);
void starter_add_system(Project *project, const char *file);
// Each gives the record with what it must refer to filled in. A model or a faction is added if
// need be.
const Value *starter_complete_animal(Project *project, const Value *animal);
const Value *starter_complete_raider(Project *project, const Value *raider);
const Value *starter_complete_ruin(Project *project, const Value *ruin);
// The factions' module, with how one treats another set.
const Value *starter_relate(Arena *arena, const Value *module, const char *from, const char *to,
                            const char *relation);
