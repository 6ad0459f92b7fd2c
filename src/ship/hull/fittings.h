// The small things that every ship has, whatever its parts. They are sized in cells.
#pragma once

#include "ship/hull/sheet.h"

// The outer hatch, lying on plating that faces the pose's +Z.
void fittings_add_hatch(Sheet *sheet, Pose pose);
// One of the crew, standing on the origin and facing +Z. It lives in `arena`.
Mesh fittings_crew(Arena *arena);
