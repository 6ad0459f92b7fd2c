#include "render/mesh_cache.h"

#include "base/containers.h"
#include "base/random.h"
#include "render/simplify.h"

enum { FRAMES_KEPT = 30 };
// In indices. No more is simplified in one frame than takes about a millisecond.
enum { LEAST_SIMPLIFIED = 200, MOST_SIMPLIFIED = 24000 };

// Chunks' serials count up from 0, so this bit keeps meshes' keys apart from them.
#define MESH_BIT (UINT64_C(1) << 63)

typedef struct CachedMesh {
    uint64_t key, last_frame;
    GLuint layout, buffers[2];
    MeshBounds bounds;
    int index_count;
} CachedMesh;

static const Attribute GROUND_VERTEX[] = {
    {4, GL_UNSIGNED_SHORT, false, offsetof(GroundVertex, position)},
    {4, GL_BYTE, true, offsetof(GroundVertex, normal)},
    {4, GL_SHORT, true, offsetof(CoatedVertex, coats)},
};
static const Attribute MESH_VERTEX[] = {
    {3, GL_FLOAT, false, offsetof(MeshVertex, position)},
    {3, GL_FLOAT, false, offsetof(MeshVertex, normal)},
    {3, GL_FLOAT, false, offsetof(MeshVertex, color)},
    {2, GL_FLOAT, false, offsetof(MeshVertex, shine)},
};

static CachedMesh *touch(MeshCache *cache, uint64_t key) {
    CachedMesh *entry = hmgetp_null(cache->entries, key);
    if (entry)
        entry->last_frame = cache->frame;
    return entry;
}

// Leaves its layout bound, for the caller to describe its attributes.
static void upload(MeshCache *cache, CachedMesh entry, Span vertices, Span indices) {
    entry.last_frame = cache->frame;
    glGenVertexArrays(1, &entry.layout);
    glGenBuffers(2, entry.buffers);
    glBindVertexArray(entry.layout);
    glBindBuffer(GL_ARRAY_BUFFER, entry.buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertices.size, vertices.data, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, entry.buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)indices.size, indices.data, GL_STATIC_DRAW);
    hmputs(cache->entries, entry);
}

#define SPAN_OF(items, count) ((Span){(const char *)(items), sizeof *(items) * (size_t)(count)})

bool mesh_cache_bind(MeshCache *cache, uint64_t key, Span vertices, Span indices) {
    const CachedMesh *known = touch(cache, key);
    if (known)
        glBindVertexArray(known->layout);
    else
        upload(cache, (CachedMesh){key}, vertices, indices);
    return known;
}

void mesh_cache_bind_chunk(MeshCache *cache, const TerrainChunk *chunk) {
    const Dressing *dressing = chunk->dressing;
    if (!mesh_cache_bind(cache, chunk->serial,
                         SPAN_OF(dressing->vertices, chunk->mesh.vertex_count),
                         SPAN_OF(dressing->indices, dressing->index_count)))
        gl_attributes(GROUND_VERTEX, COUNT_OF(GROUND_VERTEX), sizeof(CoatedVertex), false);
}

static MeshBounds bounds_of(const Mesh *mesh) {
    Vec3 low = vec3(INFINITY, INFINITY, INFINITY), high = vec3_scale(low, -1);
    EACH_OF (vertex, mesh->vertices, mesh->vertex_count) {
        Vec3 point = vec3(vertex->position[0], vertex->position[1], vertex->position[2]);
        low = vec3_min(low, point);
        high = vec3_max(high, point);
    }
    return (MeshBounds){vec3_lerp(low, high, 0.5), vec3_scale(vec3_sub(high, low), 0.5)};
}

MeshBounds mesh_cache_bind_mesh(MeshCache *cache, const Mesh *mesh) {
    const CachedMesh *known = touch(cache, mesh->key | MESH_BIT);
    if (known) {
        glBindVertexArray(known->layout);
        return known->bounds;
    }
    CachedMesh entry = {mesh->key | MESH_BIT, .bounds = bounds_of(mesh), mesh->index_count};
    upload(cache, entry, SPAN_OF(mesh->vertices, mesh->vertex_count),
           SPAN_OF(mesh->indices, mesh->index_count));
    gl_attributes(MESH_VERTEX, COUNT_OF(MESH_VERTEX), sizeof(MeshVertex), false);
    return entry.bounds;
}

// Its cells are 2 to the power of `scale` across. Binds it and gives its count of indices, or -1 if
// there is no time to make it in this frame.
static int bind_simpler(MeshCache *cache, const Mesh *mesh, int first, int count, int scale) {
    int run[] = {first, count, scale};
    uint64_t key = hash_bytes(mesh->key, run, sizeof run);
    const CachedMesh *known = touch(cache, key | MESH_BIT);
    if (known) {
        glBindVertexArray(known->layout);
        return known->index_count;
    }
    if (cache->simplified + count > MOST_SIMPLIFIED)
        return -1;
    cache->simplified += count;
    Arena scratch = {0};
    Mesh simpler = simplify_mesh(&scratch, mesh, first, count, ldexp(1, scale));
    simpler.key = key;
    mesh_cache_bind_mesh(cache, &simpler);
    arena_free(&scratch);
    return simpler.index_count;
}

int mesh_cache_draw_mesh(MeshCache *cache, const Mesh *mesh, int first, int count, double leeway) {
    int fewer = leeway > 0 && count >= LEAST_SIMPLIFIED
                    ? bind_simpler(cache, mesh, first, count, ilogb(leeway))
                    : -1;
    if (fewer < 0)
        mesh_cache_bind_mesh(cache, mesh);
    count = fewer < 0 ? count : fewer;
    const void *offset = (const void *)(sizeof(uint32_t) * (size_t)(fewer < 0 ? first : 0));
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, offset);
    return count / 3;
}

void mesh_cache_keep_chunk(MeshCache *cache, const TerrainChunk *chunk) {
    touch(cache, chunk->serial);
}

static void release(CachedMesh *entry) {
    glDeleteVertexArrays(1, &entry->layout);
    glDeleteBuffers(2, entry->buffers);
}

void mesh_cache_end_frame(MeshCache *cache) {
    cache->frame++;
    cache->simplified = 0;
    // Deleting moves the last entry into the gap, so go from the end.
    for (ptrdiff_t i = hmlen(cache->entries) - 1; i >= 0; i--) {
        CachedMesh entry = cache->entries[i];
        if (entry.last_frame + FRAMES_KEPT < cache->frame) {
            release(&entry);
            (void)hmdel(cache->entries, entry.key);
        }
    }
}

void mesh_cache_free(MeshCache *cache) {
    for (ptrdiff_t i = 0; i < hmlen(cache->entries); i++)
        release(&cache->entries[i]);
    hmfree(cache->entries);
}
