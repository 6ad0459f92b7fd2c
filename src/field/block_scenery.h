// The meshes and light of a block grid, kept up with its changes. Only what a change touches is
// made again, on all threads, and all its meshes within one update, so no gap ever shows.
#pragma once

#include "field/block_light.h"
#include "field/block_mesh.h"

typedef struct BlockScenery BlockScenery;

typedef struct SceneryChunk {
    Int3 at;
    uint64_t id;                        // never repeats
    uint64_t mesh_serial, light_serial; // each grows when its part changes
    BlockMesh mesh;
    BlockLight *light; // NULL while it has no triangles

    BlockShade shade;
    bool built, stale_mesh, stale_shade, stale_light;
    double distance; // from the eye
} SceneryChunk;

// It borrows the grid.
BlockScenery *scenery_create(const BlockGrid *grid);
void scenery_destroy(BlockScenery *scenery);
// Everything is made again after each call.
void scenery_set_style(BlockScenery *scenery, BlockStyle style);

// Meshes every change. Then, for about `seconds`, it builds new chunks and mends light within
// `reach` of the eye, nearest first. Says what share of those within reach is built.
double scenery_update(BlockScenery *scenery, Vec3 eye, double reach, double seconds);
// Those within reach that have triangles, nearest first. They last until the next update.
const SceneryChunk *const *scenery_chunks(const BlockScenery *scenery, int *count);
// What glowing blocks shed on a point.
Color scenery_light_at(BlockScenery *scenery, Vec3 point);
