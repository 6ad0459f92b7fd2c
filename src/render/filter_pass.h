// Recolours a finished picture in place. Nothing is made until it is first used.
#pragma once

#include "render/colour_filter.h"
#include "render/gl.h"

// All-zero is ready to use.
typedef struct FilterPass {
    GLuint program, layout;
    Target copy;
} FilterPass;

void filter_pass_draw(FilterPass *pass, ColourFilter filter, GLuint framebuffer, int width,
                      int height, Error *error);
void filter_pass_free(FilterPass *pass);
