// Meshing a chunk so that it closes with neighbours one level finer or coarser.
//
// The finer side does the work. Where it touches a coarser chunk it takes that level's samples, so
// the two agree on what is solid. It owns the lattice edges there, and joins them to the very
// vertices that the coarser chunk makes. The coarser side only leaves those edges alone.
#pragma once

#include "field/ground.h"

// A bit for each of the 27 chunk-sized places around and including a chunk; see seam_bit.
typedef struct Seams {
    uint32_t coarser, finer;
} Seams;

#define SEAM_NEIGHBOURS ((IntBox){{{-1, -1, -1}}, {{1, 1, 1}}})

static inline uint32_t seam_bit(Int3 offset) {
    return 1U << (offset.x + offset.y * 3 + offset.z * 9 + 13);
}

// `samples` are the chunk's own. Any thread may call it.
ChunkMesh seam_mesh(Ground *ground, ChunkKey key, Seams seams, const Samples *samples);
