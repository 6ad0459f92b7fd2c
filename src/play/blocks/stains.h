// Blood and soot on the faces of blocks. They are only for show, so they have their own random
// numbers and are not saved.
#pragma once

#include "base/random.h"
#include "render/scene.h"

// All-zero has none.
typedef struct Stains {
    struct Stain *all; // stb_ds array, oldest first
    Random random;
} Stains;

// On the first block along a line, and kept within that block's face. It lasts until the block is
// hurt or many more are made.
void stains_add(Stains *stains, const BlockGrid *grid, Vec3 from, Vec3 way, double reach,
                SceneSprite sprite);
void stains_step(Stains *stains, const BlockGrid *grid);
// Adds to an stb_ds array.
void stains_draw(const Stains *stains, BlockScenery *scenery, SceneSprite **sprites);
void stains_free(Stains *stains);
