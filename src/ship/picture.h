// Reads the drawing of a part's cells. Only part.c uses it.
#pragma once

#include "ship/part.h"

// As a part's file has it. `points` and `root` are null where it gives none.
typedef struct Picture {
    LIST(const char *) cells;
    const Value *rooms, *points, *root;
} Picture;

// Fills in the cells and all that follows from them, for a part that has its id and type.
void picture_read(const SchemaContext *context, const Picture *picture, Part *part);
