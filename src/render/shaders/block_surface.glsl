// The image and the light of one batch of a chunk of blocks. CUT_OUT and BLENDED say what becomes of
// the image's alpha.

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_texel;
layout(location = 2) in vec3 a_normal;
#endif

#ifndef CASTER
VARYING vec3 v_cell; // in the chunk's window of light
VARYING vec2 v_texel;

#ifdef VERTEX
const float WINDOW_SIDE = 18.0;

void block_vertex() {
    v_texel = a_texel;
#ifdef CUT_OUT
    v_cell = (a_position + 1.0) / WINDOW_SIDE;
#else
    v_cell = (a_position + a_normal * 0.5 + 1.0) / WINDOW_SIDE;
#endif
}
#else
uniform mediump sampler2D u_image;
uniform mediump sampler3D u_volume;
uniform vec4 u_tint; // and opacity
uniform vec4 u_part; // its glow
const float MOST_LIGHT = 3.0;

vec4 block_albedo() {
    vec4 texel = texture(u_image, v_texel);
#ifdef CUT_OUT
    if (texel.a < 0.5)
        discard;
#endif
#if defined(CUT_OUT) || defined(BLENDED)
    texel.rgb /= max(texel.a, 0.01);
#else
    texel.rgb += (1.0 - texel.a) * 0.2;
#endif
    return vec4(from_srgb(texel.rgb), texel.a) * u_tint;
}

// What lamps shed here, and the share of the cells nearby that are open.
vec4 block_lamps() {
    vec4 cells = textureLod(u_volume, v_cell, 0.0);
    vec3 lamps = cells.rgb / max(cells.a, 0.02);
    return vec4(lamps * lamps * MOST_LIGHT, cells.a);
}

// Solid cells nearby make a corner.
float corner_shade(float open) {
    return 0.15 + 0.85 * open * (0.7 + 0.3 * open);
}
#endif
#endif
