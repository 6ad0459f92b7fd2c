// The units that ground is sampled and meshed in.
//
// Ground is signed distance, stored as 16-bit samples at the points of a lattice and trilinear
// between them; negative is solid. Level 0 is the true ground. Level L is a coarser view of it,
// with points 2^L apart. A chunk is 32 cells a side at any level, and carries one more layer of
// cells all round, so that it can be meshed alone.
#pragma once

#include "base/simd.h"
#include "base/vec.h"

#include <stdint.h>

enum {
    CHUNK_BITS = 5,
    CHUNK_CELLS = 1 << CHUNK_BITS,
    CHUNK_SIDE = CHUNK_CELLS + 3, // samples -1 to 33
    CHUNK_PLANE = CHUNK_SIDE * CHUNK_SIDE,
    CHUNK_VOLUME = CHUNK_PLANE * CHUNK_SIDE,
    CELL_UNITS = 1024, // one cell of the level in hand, in samples and in vertex positions
    SAMPLE_MAX = 32000,
    MAX_LEVELS = 24,
};

// Paint says what a sample is made of and how it lies, in 16 bits.
enum {
    PAINT_SLOT_MASK = 0x3FF, // the material, as an index in the source's own palette
    PAINT_COVER_SHIFT = 10,  // five bits: how far it is under the natural surface
    PAINT_COVER_MAX = 31,    // reached at PAINT_COVER_METRES
    PAINT_COVER_METRES = 12,
    PAINT_DRY = 0x8000, // the sea does not reach here, even below sea level
};

typedef struct ChunkKey {
    Int3 at; // its first cell is at `at * CHUNK_CELLS`, counted in its own level's cells
    int level;
} ChunkKey;

// A cube of points of one level's lattice, x fastest.
typedef struct Grid {
    Int3 first;
    int side; // at most CHUNK_SIDE
    int level;
} Grid;

typedef struct Samples {
    int16_t distance[CHUNK_VOLUME + SIMD_SLACK * 2];
    uint16_t paint[CHUNK_VOLUME + SIMD_SLACK * 2];
} Samples;

typedef struct GroundVertex {
    uint16_t position[3]; // in CELL_UNITS, from chunk_vertex_origin
    uint16_t paint;
    int8_t normal[4]; // times 127; the fourth is 0
} GroundVertex;

// Triangles turn anticlockwise seen from the air. One block holds both arrays.
typedef struct ChunkMesh {
    GroundVertex *vertices;
    uint16_t *indices;
    int vertex_count, index_count;
} ChunkMesh;

static inline Grid chunk_grid(ChunkKey key) {
    return (Grid){int3_scale(key.at, CHUNK_CELLS, -1), CHUNK_SIDE, key.level};
}

// The level-0 lattice point that a chunk's vertex positions count from. A vertex is at
//     (origin + position * 2^level / CELL_UNITS) * voxel
// metres in its ground's frame. Vertices that chunks share are exactly equal by this sum.
static inline Int3 chunk_vertex_origin(ChunkKey key) {
    return int3_scale(int3_scale(key.at, CHUNK_CELLS, -2), 1 << key.level, 0);
}

static inline IntBox grid_box(Grid grid) {
    return (IntBox){grid.first, int3_scale(grid.first, 1, grid.side - 1)};
}

static inline int grid_index(Grid grid, Int3 point) {
    Int3 p = int3_sub(point, grid.first);
    return (p.z * grid.side + p.y) * grid.side + p.x;
}
