// One layer of an effect, placed and coloured by its cue. Private to this folder.
#pragma once

#include "play/effects/particles.h"

typedef struct PlacedLayer {
    const EffectLayer *layer;
    Vec3 position, direction;
    double length, size;
    Color color; // at the cue's strength, with the layer's cover for its alpha
    int seed;
    struct RomImage *image;
} PlacedLayer;

static inline bool layer_flies(const EffectLayer *layer) {
    return layer->shape == EFFECT_SPARKS || layer->shape == EFFECT_SMOKE ||
           layer->shape == EFFECT_CHIPS;
}

// NULL if the cue shows nothing.
const Effect *layer_effect_of(const EffectBook *book, const EffectCue *cue);
PlacedLayer layer_place(const Effect *effect, const EffectLayer *layer, const EffectCue *cue);
// For one that does not fly.
void layer_draw(const PlacedLayer *placed, const EffectOutput *output);
