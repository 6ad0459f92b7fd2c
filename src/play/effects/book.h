// A ROM's effects as config/effects.json describes them. A book lives in the ROM's arena and never
// changes. See docs/reference/effects.md.
#pragma once

#include "rom/rom.h"

enum { EFFECTS_MOST_NAMES = 500, EFFECT_MOST_LAYERS = 16 };

typedef enum EffectShape {
    EFFECT_SPARKS,
    EFFECT_SMOKE,
    EFFECT_RIBBON,
    EFFECT_PULSES,
    EFFECT_ARC,
    EFFECT_LIGHT,
    EFFECT_CHIPS,
} EffectShape;

// Lengths and speeds are multiplied by the effect's size. The schema says what each means.
typedef struct EffectLayer {
    EffectShape shape;
    Color color;
    double brightness, tinted, cover;
    bool lit;
    double radius, growth, life, flicker;
    Range along;
    double speed, spread, spacing, length;
    int count, pieces;
    double rate, scatter, outward, drag, weight, inherit;
} EffectLayer;

typedef struct Effect {
    const char *id;
    LIST(EffectLayer) layers;
    double size, size_per_amount, largest, least_amount, reach;
} Effect;

typedef struct EffectBook {
    LIST(Effect) effects;
    const Value *events;
    const struct EffectBook *stock; // for what this one says nothing of; may be NULL
} EffectBook;

extern const Schema EFFECT_BOOK_SCHEMA;

// A ROM with no such module gets Solar's effects if it `has_system`, and every ROM gets the
// debris of block maps. The book may be used only if this added no error to the ROM's.
const EffectBook *effect_book_read(Rom *rom, bool has_system);
// For "name:detail", or else "name". NULL if neither shows anything. `detail` may be NULL.
const Effect *effect_book_find(const EffectBook *book, const char *name, const char *detail);
