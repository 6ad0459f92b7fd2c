// Sampled sound, and the files that hold it. Nothing here needs a device or the main thread.
#pragma once

#include "base/bytes.h"

enum { CLIP_RATE = 44100, CLIP_LONGEST_MINUTES = 10 };

// It owns its samples, which are interleaved.
typedef struct Clip {
    int16_t *samples;
    int frames, channels, rate;
} Clip;

// Checks a WAV or Ogg Vorbis file, and fills in all but the samples. `file` names it in errors.
bool clip_probe(Span bytes, const char *file, Clip *clip, Error *error);
// Of bytes that clip_probe accepts.
Clip clip_decode(Span bytes);
void clip_free(Clip *clip);

static inline double clip_seconds(const Clip *clip) {
    return (double)clip->frames / clip->rate;
}

// From -1 to 1, and clipped outside that.
int16_t clip_sample(double level);
