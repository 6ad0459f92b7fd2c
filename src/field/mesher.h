// Surface nets: a vertex in each cell that the surface crosses, and a quad round each lattice edge
// that it crosses. Any thread may mesh.
#pragma once

#include "field/chunk.h"

enum { MESH_WORDS = (CHUNK_VOLUME + 63) / 64 };

// Which of a chunk's cells may have vertices, and which edges along each axis are its own to put
// quads round: a bit for each sample, standing for the cell and the edges that start there.
typedef struct MeshScope {
    uint64_t cells[MESH_WORDS], edges[3][MESH_WORDS];
} MeshScope;

// Sets a box's bits. Its coordinates run from -1, like a chunk's samples.
void mesh_scope_add(uint64_t *bits, IntBox box);

// `samples` are a chunk's. A NULL scope is the usual one, for a chunk among others of its level:
// it takes the edges on its low faces and leaves those on its high faces to its neighbours.
ChunkMesh mesh_chunk(const Samples *samples, const MeshScope *scope);
void mesh_free(ChunkMesh *mesh);

// Places a vertex in each listed cell of a grid with `side` points a side. A cell is the index of
// its first sample, and `cells` needs SIMD_SLACK valid ones more. Positions count from a cell
// before the grid and stay short of their cell's far faces, so they also tell which cell it is.
void mesh_place_vertices(const Samples *samples, int side, const uint16_t *cells, int count,
                         GroundVertex *out);

KERNEL_DECLARE(ChunkMesh, mesh_chunk, (const Samples *samples, const MeshScope *scope));
KERNEL_DECLARE(void, mesh_place_vertices,
               (const Samples *samples, int side, const uint16_t *cells, int count,
                GroundVertex *out));
