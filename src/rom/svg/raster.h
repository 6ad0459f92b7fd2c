// Drawings as pictures: sprites, icons and textures.
#pragma once

#include "rom/svg/svg.h"

// What a picture shows, and how large it is.
typedef struct SvgFrame {
    const SvgNode *node;
    Affine view; // from the file's units to pixels
    Vec2 size;   // whole pixels
} SvgFrame;

// The page at its own size or, given a name, that element even if it is hidden. A layer keeps the
// whole page, so that frames drawn on layers line up. Anything else is cropped to its shapes and
// their strokes; unpainted shapes count, so an unpainted rectangle can frame it.
bool svg_frame(const Svg *svg, const char *name, SvgFrame *frame, Error *error);
// Fills in RGBA bytes, sRGB with straight alpha, the top row first.
void svg_rasterize(const SvgFrame *frame, uint8_t *pixels);
