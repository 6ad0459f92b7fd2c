// The 3D shader programs. Each has variants, so that a pixel pays only for what it can show: a
// software rasteriser runs both sides of every branch. A variant is compiled when first used.
#pragma once

#include "render/gl.h"
#include "render/lens.h"
#include "render/quality.h"

typedef enum Shader {
    SHADER_TERRAIN,
    SHADER_TERRAIN_CASTER,
    SHADER_MESH,
    SHADER_MESH_CASTER,
    SHADER_INSTANCE,
    SHADER_INSTANCE_NEAR,
    SHADER_INSTANCE_CASTER,
    SHADER_SKY,
    SHADER_DISC,
    SHADER_CLOUDS,
    SHADER_SMALL_CLOUDS,
    SHADER_VEIL,
    SHADER_STARS,
    SHADER_GALAXY,
    SHADER_GLOW,
    SHADER_FOG,
    SHADER_FOG_BLUR,
    SHADER_BLOOM_PICK,
    SHADER_BLOOM,
    SHADER_FINISH,
    SHADER_BLOCKS, // these three are in BlockPass's order
    SHADER_BLOCKS_CUT_OUT,
    SHADER_BLOCKS_BLENDED,
    SHADER_STRUCTURE, // and so are these
    SHADER_STRUCTURE_CUT_OUT,
    SHADER_STRUCTURE_BLENDED,
    SHADER_STRUCTURE_CASTER,
    SHADER_BLOCK_SKY,
    SHADER_SPRITES,
    SHADER_SPRITES_BLENDED,
    SHADER_COUNT,
} Shader;

// Each is defined in the shader under its name without WITH_.
typedef enum Feature {
    WITH_SEA = 1,
    WITH_UNDERWATER = 2,
    WITH_SHADOWS = 4,
    WITH_LIGHTS = 8,
    WITH_NEAREST = 16, // the globe that the camera is at
    WITH_VAST = 32,    // a globe so large that it needs more scales of noise
    WITH_FROZEN = 64,  // its sea is ice
    WITH_MOLTEN = 128, // and that ice is the crust on lava
    FEATURE_SETS = 256,
} Feature;

typedef struct Program {
    bool tried;
    GLuint name;
    GLint clip, model, chunk, part, axis, tint, ambience; // uniforms
} Program;

// All-zero is ready to use.
typedef struct Programs {
    Program variants[SHADER_COUNT][QUALITY_ULTRA + 1][FEATURE_SETS];
    Error failure; // why a variant could not be made
} Programs;

// Binds a variant and sets its clip matrix. Features that the shader lacks are ignored.
const Program *programs_use(Programs *programs, Shader shader, Quality quality, unsigned features,
                            const Matrix *clip);
void programs_free(Programs *programs);
void program_set_model(const Program *program, Matrix model);
