// The faces of a lattice's columns. The skin and the caps of all of one owner's columns together
// make a closed surface.
#pragma once

#include "ship/hull/lattice.h"
#include "ship/hull/sheet.h"

// The faces that look out on space.
void plates_add_skin(Sheet *sheet, const Lattice *lattice, int column, Finish finish);
// The faces that lie against another owner's columns, and show once those are gone.
void plates_add_caps(Sheet *sheet, const Lattice *lattice, int column, Finish finish);
// The skin behind the central layer, with a flat face in `cut` where the rest was taken away.
void plates_add_back(Sheet *sheet, const Lattice *lattice, int column, Finish finish, Finish cut);
