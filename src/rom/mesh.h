// Coloured triangles, as models and hulls are drawn. The arrays belong to whoever made the mesh.
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct MeshVertex {
    float position[3], normal[3];
    float color[3];    // linear
    float shine, glow; // 0 to 1
} MeshVertex;

// Triangles turn anticlockwise seen from outside.
typedef struct Mesh {
    const MeshVertex *vertices;
    const uint32_t *indices;
    int vertex_count, index_count;
    double radius; // no vertex is farther from the origin
    uint64_t key;  // a hash of the arrays, which names a copy on the GPU
} Mesh;

// All-zero is empty.
typedef struct MeshBuilder {
    MeshVertex *vertices; // stb_ds arrays
    uint32_t *indices;
} MeshBuilder;

// Moves what has been built into `arena`.
Mesh mesh_finish(MeshBuilder *builder, Arena *arena);
