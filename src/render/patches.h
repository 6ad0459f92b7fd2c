// A chunk is 32 cells wide, which is too coarse to cull by: most of a near one is behind the
// camera, facing away or deep underground. So its triangles are regrouped into small patches.
#pragma once

#include "field/terrain.h"

typedef struct Patch {
    int first, count;   // indices
    bool open;          // to the sky, rather than in a cave
    bool dry;           // the sea reaches none of it
    Vec3 low, high;     // metres in the ground's frame
    double top, bottom; // no vertex is farther from the frame's origin, or nearer
    // Every triangle faces within the angle whose sine is `spread` of `facing`. It is over 1 if
    // they face all ways.
    Vec3 facing;
    double spread;
    bool whole; // it is all the open patches again, and so has the least outline to keep
    // The same outline filled with fewer triangles, whose ground strays by up to `error` metres.
    int coarse_first, coarse_count;
    double error;
} Patch;

enum { COARSE_CELLS = 4 }; // across a coarse triangle; twice that in a whole patch

enum { PATCH_INDEX_ROOM = 3 }; // times a chunk's own

// Writes the chunk's indices to `indices` patch by patch, and then the coarse ones. Returns the
// patches as an stb_ds array. A far chunk's ends with one that is `whole`.
Patch *patches_of_chunk(const TerrainChunk *chunk, double voxel, uint16_t *indices);
// True if all of it is seen from behind.
bool patch_faces_away(const Patch *patch, Vec3 eye);
