// The sounds of a star system: the astronaut, craft, air and sea. It only reads the world.
#pragma once

#include "audio/audio.h"
#include "world/world.h"

// What is remembered from step to step. All-zero is a fresh start.
typedef struct Surroundings {
    double ticks; // of the world when it was last heard
    Astronaut astronaut;
    int warp;
    double next_footfall; // in metres of stride
    bool near_shore;
    Vec3 shore;
} Surroundings;

// Call after each step, once the audio has its ears in the astronaut's ground frame. Returns the
// mood for the music, or NULL for the usual one.
const char *surroundings_listen(Surroundings *last, const World *world, Audio *audio);
