#include "field/piece.h"

#include "base/containers.h"
#include "field/mesher.h"

#include <string.h>

// Up to this much cover, a cave's mouth or a pit still shows from a distance.
enum { OPEN_COVER = PAINT_COVER_MAX / 2 };

Piece *piece_create(Ground *ground, const Dresser *dresser, ChunkKey key, Seams seams) {
    static uint64_t last_serial;
    Piece *piece = MEMORY_NEW(Piece, 1);
    piece->ground = ground;
    piece->dresser = dresser;
    piece->seams = seams;
    piece->chunk = (TerrainChunk){.key = key, .serial = ++last_serial};
    return piece;
}

void piece_destroy(Piece *piece) {
    if (!piece)
        return;
    if (piece->chunk.dressing)
        piece->dresser->discard(piece->chunk.dressing);
    mesh_free(&piece->chunk.mesh);
    memory_free(piece);
}

// Moves the quads that lie open to the sky to the front, and counts their indices.
static int sort_open_first(ChunkMesh *mesh) {
    typedef struct Quad {
        uint16_t indices[6];
    } Quad;
    Quad *quads = (Quad *)mesh->indices;
    int open = 0;
    for (int i = 0; i < mesh->index_count / 6; i++) {
        Quad quad = quads[i];
        if ((mesh->vertices[quad.indices[0]].paint >> PAINT_COVER_SHIFT & PAINT_COVER_MAX) <=
            OPEN_COVER) {
            quads[i] = quads[open];
            quads[open++] = quad;
        }
    }
    return open * 6;
}

static void find_bounds(TerrainChunk *chunk, double voxel) {
    int low[3] = {UINT16_MAX, UINT16_MAX, UINT16_MAX}, high[3] = {0};
    EACH_OF (vertex, chunk->mesh.vertices, chunk->mesh.vertex_count) {
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = int_min(low[axis], vertex->position[axis]);
            high[axis] = int_max(high[axis], vertex->position[axis]);
        }
    }
    chunk->low = vec3_scale(chunk_vertex_place(chunk->key, int3(low[0], low[1], low[2])), voxel);
    chunk->high =
        vec3_scale(chunk_vertex_place(chunk->key, int3(high[0], high[1], high[2])), voxel);
}

static void build_from(Piece *piece, const Samples *samples) {
    TerrainChunk *chunk = &piece->chunk;
    chunk->mesh = seam_mesh(piece->ground, chunk->key, piece->seams, samples);
    chunk->open_index_count = sort_open_first(&chunk->mesh);
    double voxel = ground_source(piece->ground)->voxel;
    find_bounds(chunk, voxel);
    if (piece->dresser->dress && chunk->mesh.index_count > 0)
        chunk->dressing = piece->dresser->dress(chunk, voxel, piece->dresser->context);
}

static void sample_and_build(Job *job) {
    static _Thread_local Samples samples;
    Piece *piece = (Piece *)job;
    ground_fill(piece->ground, chunk_grid(piece->chunk.key), &samples);
    build_from(piece, &samples);
}

void piece_submit(Piece *piece) {
    job_submit(&piece->job, sample_and_build);
}

void piece_build(Piece *piece) {
    if (piece->chunk.key.level == 0)
        build_from(piece, ground_chunk(piece->ground, piece->chunk.key.at));
    else
        sample_and_build(&piece->job);
}
