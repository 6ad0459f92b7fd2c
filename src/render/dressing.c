#include "render/dressing.h"

#include "base/containers.h"

// Asks the climate what covers each vertex that is in the open.
static CoatedVertex *coat_vertices(const TerrainChunk *chunk, double voxel,
                                   const Climate *climate) {
    CoatedVertex *coated = MEMORY_NEW(CoatedVertex, chunk->mesh.vertex_count);
    for (int i = 0; i < chunk->mesh.vertex_count; i++) {
        const GroundVertex *vertex = &chunk->mesh.vertices[i];
        Coats coats = {-1, -1, -1, -1};
        if (climate && (vertex->paint >> PAINT_COVER_SHIFT & PAINT_COVER_MAX) < PAINT_COVER_MAX / 4)
            coats =
                climate_at(climate, vec3_scale(chunk_place_of(chunk->key, vertex), voxel)).coats;
        double values[] = {coats.lush, coats.arid, coats.snow, coats.peak};
        coated[i].ground = *vertex;
        for (int k = 0; k < 4; k++)
            coated[i].coats[k] = (int16_t)(maths_clamp(values[k], -1, 1) * INT16_MAX);
    }
    return coated;
}

static Dressing *dress(const TerrainChunk *chunk, double voxel, const void *climate) {
    Dressing *dressing = MEMORY_NEW(Dressing, 1);
    dressing->vertices = coat_vertices(chunk, voxel, climate);
    uint16_t *indices = MEMORY_NEW(uint16_t, PATCH_INDEX_ROOM * chunk->mesh.index_count);
    dressing->patches = patches_of_chunk(chunk, voxel, indices);
    const Patch *last = &arrlast(dressing->patches);
    dressing->index_count = last->coarse_first + last->coarse_count;
    dressing->indices = memory_resize(indices, sizeof *indices * (size_t)dressing->index_count);
    return dressing;
}

static void discard(Dressing *dressing) {
    memory_free(dressing->vertices);
    memory_free(dressing->indices);
    arrfree(dressing->patches);
    memory_free(dressing);
}

Dresser dresser_for(const Climate *climate) {
    return (Dresser){dress, discard, climate};
}
