#include "field/whole.h"

#include "base/containers.h"
#include "field/detail.h"
#include "field/mesher.h"
#include "host/jobs.h"

typedef struct Whole {
    const Source *source;
    WholeChunk *chunks;
} Whole;

static bool may_have_surface(void *context, ChunkKey key, bool is_split) {
    (void)is_split;
    const Source *source = ((Whole *)context)->source;
    return source->may_have_surface(source, chunk_box(key, 0), 0);
}

static void mesh_one(void *context, int index) {
    static _Thread_local Samples samples;
    const Whole *whole = context;
    WholeChunk *chunk = &whole->chunks[index];
    whole->source->fill(whole->source, chunk_grid(chunk->key), &samples);
    chunk->mesh = mesh_chunk(&samples, NULL);
}

WholeChunk *whole_mesh(const Source *source) {
    Whole whole = {source};
    Detail finest = detail_around(source->extent, vec3(0, 0, 0), source->extent);
    ChunkKey *keys = NULL;
    detail_leaves(&finest, may_have_surface, &whole, &keys);
    array_each (key, keys)
        arrput(whole.chunks, ((WholeChunk){*key}));
    arrfree(keys);
    jobs_for(array_count(whole.chunks), mesh_one, &whole);
    return whole.chunks;
}

void whole_free(WholeChunk *chunks) {
    array_each (chunk, chunks)
        mesh_free(&chunk->mesh);
    arrfree(chunks);
}
