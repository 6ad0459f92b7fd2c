// A ROM's pictures. Nothing is read until it is asked for, so a ROM may hold thousands.
// A drawing is a picture too, and `file.svg#id` is one part of it: see rom/svg/raster.h.
#pragma once

#include "host/image.h"
#include "host/jobs.h"
#include "rom/rom.h"

// Like package_find, but it also knows `file.svg#id`.
int rom_find_image(Rom *rom, const char *file);
// Adds a warning if a file that exists is not a picture or is too large. It decodes no pixels.
void rom_check_image(Rom *rom, const char *file);

enum { IMAGE_MAX_LEVELS = 14 };

// A picture as the renderer wants it: alpha multiplied in, and halved again and again to one pixel.
typedef struct ImageLevels {
    Image at[IMAGE_MAX_LEVELS];
    int count;
} ImageLevels;

// A picture to draw, decoded on a job when it is first seen. Its ROM owns it. Main thread only.
typedef struct RomImage {
    Job job;
    Rom *rom;
    const char *file;
    uint64_t serial;   // never repeats
    int width, height; // 0 until it has been decoded once
    Color mean;        // of its pixels, likewise

    bool started, reported;
    Span built_in, bytes;
    Arena arena;
    ImageLevels levels;
    Error *failure;
} RomImage;

// The same file gives the same picture. NULL if there is no such file, or `file` is NULL.
RomImage *rom_image(Rom *rom, const char *file);
// A picture that comes with Apsis. Its name tells its format, and its bytes must last.
RomImage *rom_image_built_in(Rom *rom, const char *name, Span bytes);
// Starts the decoding, and is NULL until that ends, unless it `waits`. A file that cannot be read
// comes out flat grey, with a warning among the ROM's problems.
const ImageLevels *rom_image_levels(RomImage *image, bool waits);
// Frees the levels once they are copied. Asking for them again decodes them again.
void rom_image_forget_levels(RomImage *image);
// For rom_close.
void rom_free_images(Rom *rom);
