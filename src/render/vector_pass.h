// Draws a VectorScene. All-zero is a pass that will make what it needs when it is first used.
#pragma once

#include "render/mesh_cache.h"
#include "render/vectors.h"

typedef enum VectorProgram {
    VECTOR_PLAIN,
    VECTOR_GRADED,
    VECTOR_BLUR,
    VECTOR_SPILL,
    VECTOR_PROGRAMS,
} VectorProgram;

typedef struct VectorPass {
    GLuint programs[VECTOR_PROGRAMS], no_layout;
    Target glows[2];
    MeshCache cache;
} VectorPass;

void vector_pass_draw(VectorPass *pass, const VectorScene *scene, GLuint framebuffer, int width,
                      int height, Error *error);
void vector_pass_free(VectorPass *pass);
