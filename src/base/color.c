#include "base/color.h"

#include "base/text.h"

double color_to_linear(double srgb) {
    return srgb <= 0.04045 ? srgb / 12.92 : maths_pow((srgb + 0.055) / 1.055, 2.4);
}

double color_to_srgb(double linear) {
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * maths_pow(linear, 1 / 2.4) - 0.055;
}

bool color_parse(const char *text, Color *color) {
    SrgbColor read;
    if (!color_parse_srgb(text, &read))
        return false;
    *color = (Color){(float)color_to_linear(read.r), (float)color_to_linear(read.g),
                     (float)color_to_linear(read.b), read.a};
    return true;
}

const char *color_text(Arena *arena, Color color) {
    const char *opaque =
        text_format(arena, "#%02x%02x%02x", color_to_byte(color_to_srgb(color.r)),
                    color_to_byte(color_to_srgb(color.g)), color_to_byte(color_to_srgb(color.b)));
    return color.a < 1 ? text_format(arena, "%s%02x", opaque, color_to_byte(color.a)) : opaque;
}

Color color_lerp(Color from, Color to, double t) {
    return (Color){(float)maths_lerp(from.r, to.r, t), (float)maths_lerp(from.g, to.g, t),
                   (float)maths_lerp(from.b, to.b, t), (float)maths_lerp(from.a, to.a, t)};
}
