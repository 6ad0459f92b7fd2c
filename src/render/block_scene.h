// The part of a Scene that shows a block map. It borrows everything that it points to.
#pragma once

#include "field/block_scenery.h"

typedef enum SpriteStance {
    SPRITE_STANDING, // upright on its place, and turned to the camera
    SPRITE_FLOATING, // centred on its place, and square to the camera
    SPRITE_LYING,    // centred on its place, and facing along its `normal`
} SpriteStance;

typedef struct SceneSprite {
    struct RomImage *image; // NULL for plain `tint`
    SpriteStance stance;
    Vec3 place, normal;
    double height;
    double width;  // with no image; otherwise the image's shape decides
    double angle;  // radians about the line of sight or the normal
    float crop[4]; // left, top, right and bottom, from 0 to 1; all zero for the whole image
    Color tint;    // multiplies it; its alpha counts only if it is `blended`
    Color light;   // besides the ambient light, the sun's and the scene's lights
    Color flash;   // added to it
    bool blended;  // otherwise it is cut out where its image is clear
    bool unlit;    // by anything but `light`
    bool round;    // fades to its edge, like smoke or a shadow
} SceneSprite;

typedef struct SceneBlocks {
    const SceneryChunk *const *chunks; // nearest first
    const SceneSprite *sprites;        // blended ones are drawn in this order
    int chunk_count, sprite_count;
    Color ambient, direct, fog;
    Vec3 toward_sun;
    Range fog_range; // none if its high end is 0
} SceneBlocks;

// How near the camera may come to a surface, and how far it sees.
#define BLOCKS_NEAREST 0.03
#define BLOCKS_FARTHEST 400.0
