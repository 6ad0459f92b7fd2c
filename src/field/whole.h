// All of a source's ground at full detail, for export. Cost grows with its area.
#pragma once

#include "field/source.h"

typedef struct WholeChunk {
    ChunkKey key;
    ChunkMesh mesh; // may be empty
} WholeChunk;

// An stb_ds array, in an order that does not depend on the threads.
WholeChunk *whole_mesh(const Source *source);
void whole_free(WholeChunk *chunks);
