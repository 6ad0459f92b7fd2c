// Flat drawing on top of the scene, in pixels from the top left. This header is plain data, so the
// UI can fill it with no GL.
#pragma once

#include <stdint.h>

// A rounded box, or a piece of the atlas, turned about its centre.
typedef struct OverlayQuad {
    float x, y, width, height;
    float u0, v0, u1, v1; // in atlas pixels; all zero for a box
    float clip[4];        // left, top, right, bottom
    float radius, border; // a border of 0 fills the box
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
