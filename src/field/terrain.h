// The meshes that show one ground from one viewpoint: fine nearby, coarser with distance, and
// closed at every moment. Workers build a whole new set while the old one is shown, and then it is
// swapped in at once. Nothing in the simulation depends on it. Use it from the main thread.
#pragma once

#include "field/chunk.h"

typedef struct Dressing Dressing;
typedef struct Ground Ground;
typedef struct Terrain Terrain;

typedef struct TerrainChunk {
    ChunkKey key;
    ChunkMesh mesh; // never empty
    // The first so many indices are ground that lies open to the sky; the rest are caves and
    // tunnels, which a distant viewer can skip.
    int open_index_count;
    uint64_t serial;    // never reused in this process, so it can key a copy on the GPU
    Vec3 low, high;     // the mesh's bounds, in metres in the ground's frame
    Dressing *dressing; // NULL if its terrain has no dresser
} TerrainChunk;

// Adds to each chunk whatever its viewer needs, on the thread that meshes it.
typedef struct Dresser {
    Dressing *(*dress)(const TerrainChunk *chunk, double voxel, const void *context);
    void (*discard)(Dressing *dressing);
    const void *context;
} Dresser;

// The ground must outlive it.
Terrain *terrain_create(Ground *ground);
void terrain_destroy(Terrain *terrain);
// Before the first update.
void terrain_dress(Terrain *terrain, Dresser dresser);

// Call once a frame. Every edit made so far shows when it returns; it never waits for streaming.
// `eye` is in metres in the ground's frame. A level is used out to `detail` times the width of its
// chunks, and somewhat beyond: 0.5 is about the least, and 4 is lavish. With no worker threads,
// call jobs_help each frame too.
void terrain_update(Terrain *terrain, Vec3 eye, double detail);
// From 0 to 1: how much of the next set is built. 1 when there is nothing to wait for.
double terrain_progress(const Terrain *terrain);
// Updates, and waits until what is shown is right for this eye.
void terrain_settle(Terrain *terrain, Vec3 eye, double detail);

// What is shown, as an stb_ds array that lasts until the next update.
const TerrainChunk *const *terrain_chunks(const Terrain *terrain);
// Likewise, the dressed chunks of the next set. A few are added at each update, so that a viewer
// can take them in by turns and not all at the swap.
const TerrainChunk *const *terrain_coming(const Terrain *terrain);
