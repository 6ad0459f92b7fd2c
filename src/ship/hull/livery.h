// Paints stripes on plating by cutting its triangles along their borders. Paint laid over the
// plating would flicker from far away, and a surface that is closed stays closed when it is cut.
#pragma once

#include "ship/blueprint.h"
#include "ship/hull/sheet.h"

// Adds a placed part's `plates` to the sheet. Only their indices before `bare` take paint.
void livery_paint(Sheet *sheet, const Placement *placement, const Sheet *plates, int bare);
