// How blocks look, as plain data for the block mesher and lighter.
#pragma once

#include "field/blocks.h"

typedef enum BlockSide { BLOCK_TOP, BLOCK_SIDE, BLOCK_BOTTOM, BLOCK_SIDES } BlockSide;

// One type of block.
typedef struct BlockLook {
    struct RomImage *images[BLOCK_SIDES]; // borrowed; any may be NULL
    Color color;                          // where there is no image
    Color glow;                           // its alpha is the strength: 1 for a lamp
    float max_hp, opacity;
    bool cross, hidden;
} BlockLook;

typedef struct BlockStyle {
    const BlockLook *looks; // borrowed; by Block.type less one
    bool cubes, faceted;
    int subdivisions; // samples to a block
    double iso_level; // between 0, the middle of an air sample, and 1, that of a solid one
    double swell;     // blocks by which the surface is moved outward
    double gap;       // between neighbours; with any, each block is drawn by itself
    double top_scale, side_scale; // repeats of an image to a block
} BlockStyle;

// How far each face of a block with no health left is drawn in.
#define BLOCK_MOST_SHRINK 0.45

typedef enum BlockForm {
    FORM_NONE,
    FORM_WHOLE, // opaque, and of one surface with its like
    FORM_CHIPPED,
    FORM_CLEAR,
    FORM_CROSS,
} BlockForm;

static inline const BlockLook *block_look(const BlockStyle *style, Block block) {
    return &style->looks[block.type - 1];
}

static inline float block_opacity(const BlockStyle *style, Block block) {
    return block.opacity ? (float)(block.opacity - 1) / 254 : block_look(style, block)->opacity;
}

// The share of its health that it has lost.
static inline double block_wear(const BlockStyle *style, Block block) {
    return block.damage > 0 ? maths_min(block.damage / block_look(style, block)->max_hp, 1) : 0;
}

static inline BlockForm block_form(const BlockStyle *style, Block block) {
    if (!block.type || block_look(style, block)->hidden || block_opacity(style, block) <= 0)
        return FORM_NONE;
    return block_look(style, block)->cross   ? FORM_CROSS
           : block_opacity(style, block) < 1 ? FORM_CLEAR
           : block.damage > 0                ? FORM_CHIPPED
                                             : FORM_WHOLE;
}

static inline Color block_glow(const BlockStyle *style, Block block) {
    if (!block.glow[3])
        return block_look(style, block)->glow;
    float r = (float)block.glow[0] / 255, g = (float)block.glow[1] / 255,
          b = (float)block.glow[2] / 255;
    return (Color){r * r, g * g, b * b, (float)block.glow[3] / 255};
}

// A chunk is meshed and lit from its window: its own cells, and one more all round.
enum {
    WINDOW_SIDE = BLOCK_CHUNK_SIDE + 2,
    WINDOW_VOLUME = WINDOW_SIDE * WINDOW_SIDE * WINDOW_SIDE,
};

static inline IntBox block_window(Int3 chunk) {
    return (IntBox){int3_scale(chunk, BLOCK_CHUNK_SIDE, -1),
                    int3_scale(chunk, BLOCK_CHUNK_SIDE, BLOCK_CHUNK_SIDE)};
}

// `place` counts from the window's first cell.
static inline int block_window_index(Int3 place) {
    return (place.z * WINDOW_SIDE + place.y) * WINDOW_SIDE + place.x;
}

// The low corner of a chunk's first cell.
static inline Vec3 block_chunk_origin(Int3 chunk) {
    return vec3_sub(vec3_of_int3(int3_scale(chunk, BLOCK_CHUNK_SIDE, 0)), vec3(0.5, 0, 0.5));
}
