// The light of glowing blocks, with soft shadows, worked out for each cell of a chunk's window.
// Blending between cells also shades the corners of rooms. Any thread may call these.
#pragma once

#include "field/block_look.h"

enum {
    LAMP_MOST_REACH = 14, // so a lamp lights no chunk beyond its own's neighbours
    BLOCK_LIGHT_MOST = 3,
};

typedef struct BlockLamp {
    Int3 cell;
    int face; // of the block that it shines from, or -1 from within one
    Color glow;
    float share; // of its block's light
} BlockLamp;

// What one chunk adds to the light and takes from it.
typedef struct BlockShade {
    BlockLamp *lamps;                                   // stb_ds array
    uint16_t dark[BLOCK_CHUNK_SIDE * BLOCK_CHUNK_SIDE]; // rows along x of cells that stop light
} BlockShade;

// False if it is as it was, so that no light has changed.
bool block_shade_update(BlockShade *shade, const BlockGrid *grid, Int3 chunk,
                        const BlockStyle *style);

// Each cell's colour is the square root of its light over BLOCK_LIGHT_MOST, and its alpha 255. A
// cell that stops light is all zero, so a blend of cells is to be divided by its alpha.
typedef struct BlockLight {
    uint8_t at[WINDOW_VOLUME][4];
    uint8_t
        daylight[WINDOW_VOLUME]; // nearly 255 under the open sky, and less at each step from there
} BlockLight;

// `shades` are of the 27 chunks round this one, x fastest, with NULL where there is none.
void block_light_fill(BlockLight *light, Int3 chunk, const BlockShade *const shades[27]);
// `place` is in blocks from the window's low corner.
Color block_light_at(const BlockLight *light, Vec3 place);
