// The units that ground is sampled and meshed in.
//
// Ground is signed distance, stored as 16-bit samples at the points of a lattice and trilinear
// between them; negative is solid. Level 0 is the true ground. Level L is a coarser view of it,
// with points 2^L apart. A chunk is 32 cells a side at any level, and carries one more layer of
// cells all round, so that it can be meshed alone.
#pragma once

#include "base/noise.h"

#include <stdint.h>

enum {
    CHUNK_BITS = 5,
    CHUNK_CELLS = 1 << CHUNK_BITS,
    CHUNK_SIDE = CHUNK_CELLS + 3, // samples -1 to 33
    CHUNK_PLANE = CHUNK_SIDE * CHUNK_SIDE,
    CHUNK_VOLUME = CHUNK_PLANE * CHUNK_SIDE,
    CELL_UNITS = 1024, // one cell of the level in hand, in samples and in vertex positions
    SAMPLE_MAX = 32000,
    MAX_LEVELS = 20,
    MAX_EXTENT = 6000000, // level-0 cells from the origin
};

_Static_assert((int)CHUNK_SIDE <= (int)GRID_MAX_SIDE, "noise is filled a chunk at a time");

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

// Laid out as the Grid that they were filled for.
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

static inline Int3 vertex_position(const GroundVertex *vertex) {
    return int3(vertex->position[0], vertex->position[1], vertex->position[2]);
}

// That sum, in level-0 cells.
static inline Vec3 chunk_vertex_place(ChunkKey key, Int3 position) {
    return vec3_along(vec3_of_int3(chunk_vertex_origin(key)), vec3_of_int3(position),
                      (double)(1 << key.level) / CELL_UNITS);
}

static inline Vec3 chunk_place_of(ChunkKey key, const GroundVertex *vertex) {
    const uint16_t *at = vertex->position;
    return chunk_vertex_place(key, int3(at[0], at[1], at[2]));
}

// The level-0 points in and on a chunk, with `margin` of its own cells more all round.
static inline IntBox chunk_box(ChunkKey key, int margin) {
    int step = 1 << key.level;
    return (IntBox){int3_scale(key.at, CHUNK_CELLS * step, -margin * step),
                    int3_scale(key.at, CHUNK_CELLS * step, (CHUNK_CELLS + margin) * step)};
}

// A hash map's key for a point within 2^20 of the origin. Bit 31 stays clear, because stb_ds
// ignores the upper half of a key that has it set.
static inline uint64_t lattice_id(Int3 p) {
    uint64_t bits = 0;
    for (int axis = 0; axis < 3; axis++)
        bits = bits << 21 | ((uint32_t)p.at[axis] & 0x1FFFFF);
    return bits >> 31 << 32 | (bits & INT32_MAX);
}

static inline uint64_t chunk_id(ChunkKey key) {
    Int3 level = int3(key.level & 3, key.level >> 2 & 3, key.level >> 4);
    return lattice_id(int3_add(int3_scale(key.at, 4, 0), level));
}

static inline int16_t sample_clamp(int units) {
    return (int16_t)int_clamp(units, -SAMPLE_MAX, SAMPLE_MAX);
}
