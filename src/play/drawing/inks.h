// Art as the renderer's meshes, made again whenever the zoom has doubled or halved, and one
// picture's list of them.
#pragma once

#include "render/vectors.h"
#include "world/drawing/art.h"

// All-zero is empty. It must be cleared when any art that it has drawn is freed.
typedef struct Inks {
    struct InkedArt **known; // stb_ds arrays
    VectorDraw *draws;
    Vec2 size;      // of the picture, in pixels
    double seconds; // for animations
} Inks;

typedef struct InkLook {
    float faded, flash;
    bool no_fills;
} InkLook;

// Each adds draws, if it is in view. `place` takes its units to pixels.
void inks_add_art(Inks *inks, const Art *art, Affine place, InkLook look);
void inks_add_mesh(Inks *inks, VectorMesh *mesh, Affine place);
void inks_clear(Inks *inks);
