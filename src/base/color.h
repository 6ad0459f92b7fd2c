// Colours as people write them ("#rrggbb", in sRGB) and as light adds up (linear).
#pragma once

#include "base/memory.h"
#include "base/vec.h"

// Reads #rgb, #rrggbb or #rrggbbaa.
bool color_parse(const char *text, Color *color);
const char *color_text(Arena *arena, Color color);
Color color_lerp(Color from, Color to, double t);

// One channel, from 0 to 1.
double color_to_linear(double srgb);
double color_to_srgb(double linear);
