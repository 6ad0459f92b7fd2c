// What the inside view shows in the central layer. Each cell draws its own half of every wall, so
// a part can be tinted or hidden alone. Cells are indices in the assembly's grid.
#pragma once

#include "ship/assembly.h"
#include "ship/hull/manikin.h"
#include "ship/hull/sheet.h"

void cabin_add_cell(Sheet *sheet, const Assembly *assembly, int index);
// Stands a part's crew in its berths.
void cabin_add_crew(Sheet *sheet, const Assembly *assembly, int part, const Manikin *manikin);
