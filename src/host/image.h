// Pictures as RGBA bytes in sRGB, with the top row first. Any thread may decode.
#pragma once

#include "base/bytes.h"

enum { IMAGE_MAX_SIDE = 8192, IMAGE_MAX_MEGAPIXELS = 32 };

// It owns its pixels, which come from memory_alloc. Alpha is straight.
typedef struct Image {
    uint8_t *pixels;
    int width, height;
} Image;

// Reads a PNG, a JPEG or a WebP, whatever its name says. `file` names the bytes in errors.
bool image_decode(Span bytes, const char *file, Image *image, Error *error);
// Reads only the size, and refuses what image_decode would refuse for it.
bool image_measure(Span bytes, const char *file, Image *image, Error *error);
bool image_fits(double width, double height, const char *file, Error *error);
void image_free(Image *image);

// Appends a PNG. False if there is no memory for it.
bool image_encode_png(Buffer *out, const uint8_t *pixels, int width, int height);
bool image_write_png(const char *path, const uint8_t *pixels, int width, int height, Error *error);
