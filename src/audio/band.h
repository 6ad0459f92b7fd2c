// Composes a piece of music as it plays it, without end. It needs no device.
#pragma once

#include "audio/book.h"
#include "audio/clip.h"

typedef struct Band Band;

// There is an instrument for each part. They and the piece must outlive the band.
Band *band_create(const MusicPiece *piece, const Clip *const *instruments, const Sound *sounds,
                  uint64_t seed);
void band_destroy(Band *band);
// The next so many frames, in stereo at CLIP_RATE.
void band_play(Band *band, int16_t *out, int frames);
