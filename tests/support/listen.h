// Measures what comes out of OpenAL's loopback.
#pragma once

#include "audio/audio.h"
#include "audio/clip.h"

enum { FRAMES_A_TICK = CLIP_RATE / 60 };

// All-zero has heard nothing.
typedef struct Heard {
    double energy[2], peak; // left and right
    int frames, rises;      // through zero, on the left
    float last;
} Heard;

static inline void listen_for_a_tick(Audio *audio, Heard *heard) {
    float mix[FRAMES_A_TICK][2];
    audio_record(audio, mix[0], FRAMES_A_TICK);
    for (int i = 0; i < FRAMES_A_TICK; i++) {
        for (int side = 0; side < 2; side++) {
            heard->energy[side] += mix[i][side] * mix[i][side];
            heard->peak = maths_max(heard->peak, fabsf(mix[i][side]));
        }
        heard->rises += heard->last < 0 && mix[i][0] >= 0;
        heard->last = mix[i][0];
    }
    heard->frames += FRAMES_A_TICK;
}

static inline double heard_level(Heard heard) {
    return sqrt((heard.energy[0] + heard.energy[1]) / 2 / heard.frames);
}

static inline double heard_hertz(Heard heard) {
    return (double)heard.rises * CLIP_RATE / heard.frames;
}

// From -1, all on the left, to 1.
static inline double heard_side(Heard heard) {
    return (heard.energy[1] - heard.energy[0]) / (heard.energy[1] + heard.energy[0]);
}
