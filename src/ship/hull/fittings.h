// The small things that every ship has, whatever its parts. They are sized in cells.
#pragma once

#include "ship/hull/sheet.h"

// The outer hatch, lying on plating that faces the pose's +Z.
void fittings_add_hatch(Sheet *sheet, Pose pose);
// The mark of damage on one cell, facing +Z. It lives in `arena`.
Mesh fittings_scar(Arena *arena, bool holed);

// For tables of shapes.
#define SOLID(which, width, height, depth, x, y, z) \
    .kind = SHAPE_##which, .size = {{width, height, depth}}, .at = {{x, y, z}}, .taper = 1
