// Between the two halves of the block mesher: block_mesh.c finds panels, and block_panel.c makes
// their triangles.
#pragma once

#include "field/block_mesh.h"

// A rectangle of block faces, or one block's crossed planes. It runs along the two axes that follow
// `axis`, called u and v.
typedef struct BlockPanel {
    BlockFinish finish;
    Int3 first; // its lowest cell, in the chunk
    int axis, way;
    int size[2];
    uint8_t corners[2][2]; // by v, then u: the blocks at each
    bool curved, cross;
    double shrink; // of a single block, on each side
} BlockPanel;

// The bits of the four blocks on the low side of a corner, along each axis.
static const uint8_t CORNER_LOW_HALF[3] = {0x55, 0x33, 0x0F};

// The blocks that a point has round it once it has left a corner along an axis.
static inline uint8_t corner_beyond(uint8_t corner, int axis, bool high) {
    int half = (high ? corner >> (1 << axis) : corner) & CORNER_LOW_HALF[axis];
    return (uint8_t)(half | half << (1 << axis));
}

// Whether the surface passes through a corner unchanged along an axis.
static inline bool corner_runs_along(uint8_t corner, int axis) {
    return corner_beyond(corner, axis, false) == corner;
}

void block_panel_add(BlockMesh *mesh, const BlockPanel *panel, Int3 chunk, const BlockStyle *style,
                     const BlockCorners *corners);
