#include "render/programs.h"

#include "base/memory.h"

extern const Span air_glsl, band_glsl, blocklight_glsl, blocks_glsl, blocksky_glsl, sprites_glsl,
    caster_glsl, clouds_glsl, common_glsl, disc_glsl, galaxy_glsl, glow_glsl, instance_glsl,
    mesh_glsl, sea_glsl, sky_glsl, stars_glsl, surface_glsl, terrain_glsl, veil_glsl;
extern const Span bloom_glsl, finish_glsl, fog_glsl, fog_blur_glsl, screen_glsl, block_surface_glsl,
    structure_glsl;

enum { SOLID = WITH_SEA | WITH_UNDERWATER | WITH_SHADOWS | WITH_LIGHTS };

#define STRUCTURE_PARTS \
    &common_glsl, &air_glsl, &sea_glsl, &surface_glsl, &block_surface_glsl, &structure_glsl

static const struct {
    const Span *parts[7];
    unsigned features;
    const char *defines;
} SHADERS[SHADER_COUNT] = {
    [SHADER_TERRAIN] = {{&common_glsl, &air_glsl, &sea_glsl, &surface_glsl, &terrain_glsl},
                        SOLID | WITH_VAST | WITH_FROZEN | WITH_MOLTEN},
    [SHADER_TERRAIN_CASTER] = {{&common_glsl, &terrain_glsl, &caster_glsl}, 0, "#define CASTER\n"},
    [SHADER_MESH] = {{&common_glsl, &air_glsl, &sea_glsl, &surface_glsl, &mesh_glsl},
                     SOLID,
                     "#define PLAIN\n"},
    [SHADER_MESH_CASTER] = {{&common_glsl, &mesh_glsl, &caster_glsl}, 0, "#define CASTER\n"},
    [SHADER_INSTANCE] = {{&common_glsl, &air_glsl, &sea_glsl, &surface_glsl, &instance_glsl},
                         SOLID},
    [SHADER_INSTANCE_NEAR] = {{&common_glsl, &air_glsl, &sea_glsl, &surface_glsl, &instance_glsl},
                              SOLID,
                              "#define NEAR\n"},
    [SHADER_INSTANCE_CASTER] = {{&common_glsl, &instance_glsl, &caster_glsl},
                                0,
                                "#define CASTER\n"},
    [SHADER_SKY] = {{&common_glsl, &air_glsl, &sea_glsl, &band_glsl, &sky_glsl},
                    WITH_UNDERWATER | WITH_NEAREST},
    [SHADER_DISC] = {{&common_glsl, &air_glsl, &sea_glsl, &band_glsl, &disc_glsl}, WITH_SEA},
    [SHADER_CLOUDS] = {{&common_glsl, &air_glsl, &band_glsl, &clouds_glsl}, WITH_VAST},
    [SHADER_SMALL_CLOUDS] = {{&common_glsl, &air_glsl, &band_glsl, &clouds_glsl},
                             WITH_VAST,
                             "#define SMALL\n"},
    [SHADER_VEIL] = {{&common_glsl, &air_glsl, &band_glsl, &veil_glsl}},
    [SHADER_STARS] = {{&common_glsl, &air_glsl, &stars_glsl}},
    [SHADER_GALAXY] = {{&common_glsl, &air_glsl, &band_glsl, &galaxy_glsl}},
    [SHADER_GLOW] = {{&common_glsl, &glow_glsl}},
    [SHADER_FOG] = {{&common_glsl, &air_glsl, &screen_glsl, &fog_glsl},
                    WITH_SEA | WITH_UNDERWATER,
                    "#define SHADOWS\n"},
    [SHADER_FOG_BLUR] = {{&common_glsl, &screen_glsl, &fog_blur_glsl}},
    [SHADER_BLOOM_PICK] = {{&common_glsl, &screen_glsl, &bloom_glsl}, 0, "#define PICK\n"},
    [SHADER_BLOOM] = {{&common_glsl, &screen_glsl, &bloom_glsl}},
    [SHADER_FINISH] = {{&common_glsl, &screen_glsl, &finish_glsl}, WITH_NEAREST},
    [SHADER_BLOCKS] = {{&common_glsl, &blocklight_glsl, &block_surface_glsl, &blocks_glsl},
                       WITH_LIGHTS},
    [SHADER_BLOCKS_CUT_OUT] = {{&common_glsl, &blocklight_glsl, &block_surface_glsl, &blocks_glsl},
                               WITH_LIGHTS,
                               "#define CUT_OUT\n"},
    [SHADER_BLOCKS_BLENDED] = {{&common_glsl, &blocklight_glsl, &block_surface_glsl, &blocks_glsl},
                               WITH_LIGHTS,
                               "#define BLENDED\n"},
    [SHADER_STRUCTURE] = {{STRUCTURE_PARTS}, SOLID},
    [SHADER_STRUCTURE_CUT_OUT] = {{STRUCTURE_PARTS}, SOLID, "#define CUT_OUT\n"},
    [SHADER_STRUCTURE_BLENDED] = {{STRUCTURE_PARTS}, SOLID, "#define BLENDED\n"},
    [SHADER_STRUCTURE_CASTER] = {{&common_glsl, &block_surface_glsl, &structure_glsl, &caster_glsl},
                                 0,
                                 "#define CASTER\n"},
    [SHADER_BLOCK_SKY] = {{&common_glsl, &blocklight_glsl, &blocksky_glsl}},
    [SHADER_SPRITES] = {{&common_glsl, &blocklight_glsl, &sprites_glsl}},
    [SHADER_SPRITES_BLENDED] = {{&common_glsl, &blocklight_glsl, &sprites_glsl},
                                0,
                                "#define BLENDED\n"},
};

static const char *const FEATURES[] = {"SEA",     "UNDERWATER", "SHADOWS", "LIGHTS",
                                       "NEAREST", "VAST",       "FROZEN",  "MOLTEN"};
static const int SHADOW_TAPS[] = {1, 4, 8, 12};

static Program compile(Shader shader, Quality quality, unsigned features, Error *error) {
    Buffer defines = {0};
    buffer_print(&defines, "#define QUALITY %d\n#define SHADOW_TAPS %d\n%s", (int)quality,
                 SHADOW_TAPS[quality], SHADERS[shader].defines ? SHADERS[shader].defines : "");
    for (int i = 0; i < COUNT_OF(FEATURES); i++)
        if (features >> i & 1)
            buffer_print(&defines, "#define %s\n", FEATURES[i]);
    GLuint name = gl_program(defines.data, SHADERS[shader].parts, error);
    buffer_free(&defines);
    return (Program){
        .tried = true,
        .name = name,
        .clip = glGetUniformLocation(name, "u_clip"),
        .model = glGetUniformLocation(name, "u_model"),
        .chunk = glGetUniformLocation(name, "u_chunk"),
        .axis = glGetUniformLocation(name, "u_axis"),
        .part = glGetUniformLocation(name, "u_part"),
        .tint = glGetUniformLocation(name, "u_tint"),
        .ambience = glGetUniformLocation(name, "u_ambience"),
    };
}

const Program *programs_use(Programs *programs, Shader shader, Quality quality, unsigned features,
                            const Matrix *clip) {
    features &= SHADERS[shader].features;
    Program *program = &programs->variants[shader][quality][features];
    if (!program->tried)
        *program = compile(shader, quality, features, &programs->failure);
    glUseProgram(program->name);
    glUniformMatrix4fv(program->clip, 1, GL_FALSE, &clip->at[0][0]);
    return program;
}

void programs_free(Programs *programs) {
    for (int shader = 0; shader < SHADER_COUNT; shader++)
        for (int quality = 0; quality <= QUALITY_ULTRA; quality++)
            for (int features = 0; features < FEATURE_SETS; features++)
                glDeleteProgram(programs->variants[shader][quality][features].name);
}

void program_set_model(const Program *program, Matrix model) {
    glUniformMatrix4fv(program->model, 1, GL_FALSE, &model.at[0][0]);
}
