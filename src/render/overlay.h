// Flat drawing on top of the scene, in pixels from the top left. This header is plain data, so the
// UI can fill it with no GL.
#pragma once

#include <stdint.h>

// The sheet is a square of tiles, each holding a small picture of a scene: see renderer_draw_tile.
enum { TILE_PIXELS = 192, SHEET_COLUMNS = 10, SHEET_TILES = SHEET_COLUMNS * SHEET_COLUMNS };

// A rounded box, a piece of the atlas or a tile, turned about its centre.
typedef struct OverlayQuad {
    float x, y, width, height;
    float u0, v0, u1, v1; // in atlas pixels; all zero for a box
    float clip[4];        // left, top, right, bottom
    float radius, border; // a border of 0 fills the box, -1 marks a tile and -2 a picture
    float softness;       // the width of its edge: 1 is crisp, more makes a shadow or a glow
    float angle;          // radians clockwise
    uint8_t color[4];     // sRGB, straight alpha
} OverlayQuad;

// How a picture fills a box of another shape.
typedef enum ImageFit {
    FIT_CONTAIN, // all of it, in the middle
    FIT_COVER,   // the whole box, losing its own edges
    FIT_STRETCH,
    FIT_STAND, // all of it, on the box's bottom edge
} ImageFit;

// One of the quads shows a ROM's picture, tinted by its colour. Its `u` and `v` run from 0 to 1.
typedef struct OverlayImage {
    int quad;
    struct RomImage *image;
    ImageFit fit;
} OverlayImage;

typedef struct Overlay {
    const OverlayQuad *quads; // back to front
    int quad_count;
    const uint8_t *atlas;       // coverage, one byte a pixel
    int atlas_size;             // pixels a side
    uint64_t atlas_serial;      // changes whenever the atlas does
    const OverlayImage *images; // in their quads' order
    int image_count;
} Overlay;

// Fills a box with a tile.
static inline void overlay_show_tile(OverlayQuad *quad, int tile) {
    int column = tile % SHEET_COLUMNS, row = tile / SHEET_COLUMNS;
    quad->u0 = (float)(column * TILE_PIXELS + 1);
    quad->u1 = quad->u0 + TILE_PIXELS - 2;
    quad->v1 = (float)(row * TILE_PIXELS + 1);
    quad->v0 = quad->v1 + TILE_PIXELS - 2;
    quad->border = -1;
}
