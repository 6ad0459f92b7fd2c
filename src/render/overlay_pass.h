// Draws an Overlay into whatever target is bound, in one call unless it has pictures.
#pragma once

#include "render/gl.h"
#include "render/overlay.h"
#include "render/textures.h"

typedef struct OverlayPass {
    GLuint program, image_program, layout, quads, atlas;
    float size[2]; // of the target
    int atlas_size;
    uint64_t atlas_serial;
} OverlayPass;

bool overlay_pass_init(OverlayPass *pass, Error *error);
void overlay_pass_free(OverlayPass *pass);
void overlay_pass_draw(OverlayPass *pass, Textures *textures, const Overlay *overlay, int width,
                       int height);
