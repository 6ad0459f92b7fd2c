// Draws an Overlay into whatever target is bound, in one call.
#pragma once

#include "render/gl.h"
#include "render/overlay.h"

typedef struct OverlayPass {
    GLuint program, layout, quads, atlas;
    int atlas_size;
    uint64_t atlas_serial;
} OverlayPass;

bool overlay_pass_init(OverlayPass *pass, Error *error);
void overlay_pass_free(OverlayPass *pass);
void overlay_pass_draw(OverlayPass *pass, const Overlay *overlay, int width, int height);
