// Where plants and rocks stand. A tile's growths follow from the seed and the untouched ground
// alone, so none is saved and any thread may make them. Metres, in the body's ground frame.
#pragma once

#include "base/pose.h"
#include "field/ground.h"
#include "world/nature/species.h"

enum { TILE_BITS = 4, TILE_CELLS = 1 << TILE_BITS };

// One plant or rock.
typedef struct Growth {
    Int3 cell; // of the scatter's lattice, which holds no other: its name in a save
    int species;
    Vec3 root, axis; // the axis is a unit vector toward its tip
    double height;
    double size;     // from 0, the smallest of its species, to 1
    uint32_t quirks; // random bits, for what makes it look unlike its neighbour
    uint16_t paint;  // of the ground there
    bool uprooted;   // its ground has been dug away, or heaped over it
} Growth;

// Ground that is kept clear: all within `radius` of a line, seen from above.
typedef struct Clearing {
    Vec3 from, to;
    double radius;
    bool bare; // even of grass
} Clearing;

typedef struct Scatter {
    const Flora *flora;
    Ground *ground;
    const Clearing *clearings;
    int clearing_count;
    bool distant; // it leaves out caves, and the tiers below rocks
} Scatter;

double scatter_tile_metres(const Ground *ground);
// An stb_ds array.
Growth *scatter_tile(const Scatter *scatter, Int3 tile);
// On the main thread: sets `uprooted` afresh, if an edit after `revision` has touched the tile.
// Says whether one has.
bool scatter_follow_edits(Ground *ground, Int3 tile, Growth *growths, uint64_t revision);

static inline bool growth_is_in_cave(const Growth *growth) {
    return (growth->paint >> PAINT_COVER_SHIFT & PAINT_COVER_MAX) > 2;
}
