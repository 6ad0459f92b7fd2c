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
    float radius, border; // a border of 0 fills the box, and one below 0 marks a tile
    float softness;       // the width of its edge: 1 is crisp, more makes a shadow or a glow
    float angle;          // radians clockwise
    uint8_t color[4];     // sRGB, straight alpha
} OverlayQuad;

typedef struct Overlay {
    const OverlayQuad *quads; // back to front
    int quad_count;
    const uint8_t *atlas;  // coverage, one byte a pixel
    int atlas_size;        // pixels a side
    uint64_t atlas_serial; // changes whenever the atlas does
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
