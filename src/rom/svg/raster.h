// Drawings as pictures: sprites, icons and textures.
#pragma once

#include "rom/svg/svg.h"

enum { SVG_MAX_PAINTED_MILLIONS = 1000 };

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
// Fills in RGBA bytes, sRGB with straight alpha, the top row first. False if that would pass the
// limit, which counts each pixel once for every shape that paints it and every edge that meets it.
bool svg_rasterize(const SvgFrame *frame, uint8_t *pixels);
