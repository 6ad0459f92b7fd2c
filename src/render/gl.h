// The little that this floor wraps of OpenGL ES 3.0: programs, textures and targets. Only calls
// that WebGL2 also has are used. Each object belongs to whoever created it.
#pragma once

#include "base/bytes.h"

#include <GLES3/gl3.h>

// Every sampler has the same name and texture unit in all programs.
typedef enum Unit {
    UNIT_ATLAS,
    UNIT_NOISE,
    UNIT_SHADOW,
    UNIT_PICTURE,
    UNIT_IMAGE,
    UNIT_VOLUME,
    UNIT_DEPTH,
    UNIT_FOG,
    UNIT_BLOOM,
    UNIT_DAYLIT,
    UNIT_SCRATCH, // for making textures without disturbing the others
} Unit;

// Likewise every uniform block.
typedef enum UniformBlock { BLOCK_FRAME, BLOCK_GLOBE, BLOCK_COUNT } UniformBlock;

// `parts` are pieces of GLSL, ending with NULL. They are joined after `defines` and compiled twice,
// with VERTEX and then FRAGMENT defined; VARYING stands for `out` and then `in`. 0 on failure.
GLuint gl_program(const char *defines, const Span *const *parts, Error *error);

// Makes a texture that clamps at its edges, and leaves it bound to UNIT_SCRATCH.
GLuint gl_texture(GLenum format, int width, int height, GLint filter);
void gl_bind_texture(Unit unit, GLuint texture);

// Describes one attribute of the bound array buffer. Whole numbers reach the shader as floats.
typedef struct Attribute {
    int count;
    GLenum type;
    bool normalized;
    size_t offset;
} Attribute;

void gl_attribute(GLuint location, Attribute attribute, size_t stride, bool per_instance);
// The same for locations from 0.
void gl_attributes(const Attribute *attributes, int count, size_t stride, bool per_instance);

// Nearer hides farther, and back faces are skipped.
void gl_draw_solid(void);
// Premultiplied colour goes over what is there, unless that is nearer. Alpha is left alone.
void gl_draw_blended(void);

typedef enum DepthKind { DEPTH_NONE, DEPTH_PLAIN, DEPTH_SHADOW } DepthKind;

typedef struct TargetDesc {
    int width, height;
    bool color;
    DepthKind depth;
    int samples; // 0 for textures that can be read
} TargetDesc;

// Something to draw into. All-zero is a target that is not made yet.
typedef struct Target {
    TargetDesc desc;
    GLuint framebuffer;
    GLuint color, depth; // textures, or renderbuffers if it has samples
} Target;

// Draws into it from now on, remaking it first if it was described otherwise.
void target_use(Target *target, TargetDesc desc);
void target_free(Target *target);
