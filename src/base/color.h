// Colours as people write them ("#rrggbb", in sRGB) and as light adds up (linear).
#pragma once

#include "base/memory.h"
#include "base/vec.h"

#include <stdint.h>

// With straight alpha, from 0 to 1.
typedef struct SrgbColor {
    float r, g, b, a;
} SrgbColor;

// Both read a colour as CSS writes it: #rgb and its longer forms, a name, rgb() or hsl().
bool color_parse_srgb(const char *text, SrgbColor *color);
bool color_parse(const char *text, Color *color);
const char *color_text(Arena *arena, Color color);
Color color_lerp(Color from, Color to, double t);

// Brighter or dimmer, with the same alpha.
static inline Color color_scaled(Color color, double gain) {
    float by = (float)gain;
    return (Color){color.r * by, color.g * by, color.b * by, color.a};
}

// One channel, from 0 to 1.
double color_to_linear(double srgb);
double color_to_srgb(double linear);

// Clamps it first.
static inline uint8_t color_to_byte(double channel) {
    return (uint8_t)(maths_clamp(channel, 0, 1) * 255 + 0.5);
}
