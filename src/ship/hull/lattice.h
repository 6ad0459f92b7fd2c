// The cubes of a whole ship, and where their corners go once edges are cut and filled. A ship is
// the same front and back, so each cell is a column of cubes and only the front half is held.
//
// Corners move and none is added, so any set of columns is still bounded by a closed surface, and
// an edge's corners all move alike, so a long edge is one bevel. All lengths are in cells.
#pragma once

#include "base/vec.h"

#include <stdint.h>

typedef struct Column {
    int32_t owner; // the part whose plating it is, or -1 if it only shapes its neighbours
    uint8_t top;   // cubes from the central one forward: 0 is empty, and 2 is three layers
    bool fixed;    // keeps its depth when steps are blended
} Column;

typedef struct Corner {
    float at[3], normal[3];
    int16_t pull[3]; // the sum of the steps to the corners that it is joined to along the surface
} Corner;

// The corners where four columns meet. Level n lies n + 1/2 in front of the central plane.
typedef struct Post {
    int32_t level_zero; // where in `corners` level 0 would be
    uint8_t low, end;   // the levels on the surface, `end` excluded
} Post;

// All-zero is empty. It keeps its memory from one use to the next.
typedef struct Lattice {
    int left, bottom; // the cell at index 0, which lies in an empty margin
    int width, height;
    Column *columns; // stb_ds arrays
    Post *posts;     // at the bottom left of the column with the same index
    Corner *corners;
} Lattice;

// One of a column's four sides. Its posts run left to right, seen from outside with the front up.
typedef struct Flank {
    int beyond, from, to; // added to the column's index
    float normal[2];
} Flank;

// Makes it empty, with room for the cells of `cells`; their z is not used.
void lattice_begin(Lattice *lattice, IntBox cells);
// Once the columns are filled in: blends steps in depth, and places the corners.
void lattice_shape(Lattice *lattice);
void lattice_free(Lattice *lattice);

static inline Corner *lattice_corner(const Lattice *lattice, int post, int level) {
    return &lattice->corners[lattice->posts[post].level_zero + level];
}

// Anticlockwise from the bottom one, so that their `from` posts go round the column.
static inline Flank lattice_flank(const Lattice *lattice, int side) {
    int row = lattice->width;
    const Flank flanks[] = {{-row, 0, 1, {0, -1}},
                            {1, 1, row + 1, {1, 0}},
                            {row, row + 1, row, {0, 1}},
                            {-1, row, 0, {-1, 0}}};
    return flanks[side];
}

// Four corners, anticlockwise seen from outside.
typedef struct Facet {
    Corner *corners[4];
} Facet;

static inline Facet lattice_front(const Lattice *lattice, int column) {
    int level = lattice->columns[column].top - 1, above = column + lattice->width;
    return (Facet){
        {lattice_corner(lattice, column, level), lattice_corner(lattice, column + 1, level),
         lattice_corner(lattice, above + 1, level), lattice_corner(lattice, above, level)}};
}

// The side of the cube in `layer`. In layer 0 the first two corners stand for their mirror images.
static inline Facet lattice_side(const Lattice *lattice, int column, Flank flank, int layer) {
    int behind = int_max(layer - 1, 0), from = column + flank.from, to = column + flank.to;
    return (Facet){{lattice_corner(lattice, from, behind), lattice_corner(lattice, to, behind),
                    lattice_corner(lattice, to, layer), lattice_corner(lattice, from, layer)}};
}
