// Streams one piece of music at a time to OpenAL, and fades from each to the next.
#pragma once

#include "audio/band.h"
#include "audio/shelf.h"

enum { JUKEBOX_BUFFERS = 8 };

typedef struct Jukebox {
    ALuint source, buffers[JUKEBOX_BUFFERS];
    int queued, next;
    const MusicPiece *piece; // that is playing, or NULL
    Band *band;
    double fade; // 0 to 1
    uint64_t seed;
} Jukebox;

Jukebox jukebox_create(uint64_t seed);
void jukebox_free(Jukebox *jukebox);
// At once, so that its shelf may be freed.
void jukebox_stop(Jukebox *jukebox);
// `wanted` is one of the shelf's pieces, or NULL for silence.
void jukebox_update(Jukebox *jukebox, Shelf *shelf, const MusicPiece *wanted, double volume,
                    double seconds);
