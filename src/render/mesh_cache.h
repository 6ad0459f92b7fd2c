// Copies of meshes on the GPU. Each is uploaded when it is first bound, and dropped once no scene
// has held it for a while. All-zero is an empty cache.
#pragma once

#include "render/dressing.h"
#include "render/gl.h"
#include "render/scene.h"

// The box around a mesh, on its own axes.
typedef struct MeshBounds {
    Vec3 middle, half;
} MeshBounds;

typedef struct MeshCache {
    struct CachedMesh *entries; // stb_ds map
    uint64_t frame;
    int simplified; // indices, in this frame
} MeshCache;

void mesh_cache_bind_chunk(MeshCache *cache, const TerrainChunk *chunk);
MeshBounds mesh_cache_bind_mesh(MeshCache *cache, const Mesh *mesh);
// Draws a run of its indices, or a simpler copy in which nothing has moved by much more than
// `leeway`, which may be 0. Gives the number of triangles.
int mesh_cache_draw_mesh(MeshCache *cache, const Mesh *mesh, int first, int count, double leeway);
// Binds any other kind. False if it has only now been uploaded, and needs its attributes described.
bool mesh_cache_bind(MeshCache *cache, uint64_t key, Span vertices, Span indices);
// Keeps a chunk that is out of view, if it has been uploaded.
void mesh_cache_keep_chunk(MeshCache *cache, const TerrainChunk *chunk);
void mesh_cache_end_frame(MeshCache *cache);
void mesh_cache_free(MeshCache *cache);
