// The triangles of an assembled ship, in metres in its frame: the bevelled plating that wraps it,
// or the rooms inside. Cores move, so they are drawn apart; see ship/hull/core.h.
#pragma once

#include "ship/assembly.h"
#include "ship/hull/lattice.h"
#include "ship/hull/sheet.h"

// A run of the mesh's indices. The parts' runs follow one another with no gaps.
typedef struct HullRange {
    int first, count;
    int closed; // this many of them make the part's closed surface; the rest is the outer hatch
    int crew;   // inside, the last this many are its crew, standing in their berths
} HullRange;

// All-zero is an empty hull. It owns its arrays, and reuses them when it is built again.
typedef struct Hull {
    Mesh mesh;
    HullRange *parts; // stb_ds array, in the blueprint's order

    Sheet sheet;
    Lattice lattice;
} Hull;

void hull_build(Hull *hull, const Assembly *assembly);
// With the front layers taken away. No part is closed.
void hull_build_inside(Hull *hull, const Assembly *assembly);
void hull_free(Hull *hull);

// The plating and every core at rest, as one mesh in `arena`, such as for a file.
Mesh hull_whole_mesh(Arena *arena, const Assembly *assembly);
