// Where untouched ground comes from. A source is immutable, and any thread may ask it.
#pragma once

#include "field/chunk.h"

typedef struct Source Source;

// The first member of each kind of source.
struct Source {
    double voxel; // metres between level-0 points
    int extent;   // ground, edits too, stays within this many level-0 cells of the origin
    // A point's sample depends only on its level and coordinates, never on the grid around it.
    void (*fill)(const Source *source, Grid grid, Samples *out);
    // False only if a box of level-0 points is all air or all solid, at `level` and every coarser
    // one whose cells fit in the box.
    bool (*may_have_surface)(const Source *source, IntBox box, int level);
    void (*destroy)(Source *source);
};
