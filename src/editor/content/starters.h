// First drafts of a drawing and of a star system. They are those of examples/well.
#pragma once

#include "editor/project/project.h"

// Each makes the map's file within the open step, with whatever else its kind needs that the ROM
// lacks.
void starter_add_drawing(Project *project, const char *file);
void starter_add_system(Project *project, const char *file);
