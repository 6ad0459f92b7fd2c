// One batch of a chunk of blocks. CUT_OUT and BLENDED say what becomes of its image's alpha.

VARYING vec3 v_point, v_normal;
VARYING vec3 v_cell; // in the chunk's window of light
VARYING vec2 v_texel;
VARYING vec2 v_facing; // its shares of the light from all round, and of the sun's

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_texel;
layout(location = 2) in vec3 a_normal;
uniform vec4 u_chunk; // its origin
const float WINDOW_SIDE = 18.0;

void main() {
    v_point = u_chunk.xyz + a_position;
    v_normal = a_normal;
    v_texel = a_texel;
    // Faces differ a little, or an evenly lit room would have no edges.
    v_facing = vec2(0.88 + 0.12 * a_normal.y + 0.08 * (abs(a_normal.z) - abs(a_normal.x)),
                    saturate(dot(a_normal, u_toward_sun)));
#ifdef CUT_OUT
    v_cell = (a_position + 1.0) / WINDOW_SIDE;
#else
    v_cell = (a_position + a_normal * 0.5 + 1.0) / WINDOW_SIDE;
#endif
    gl_Position = u_clip * vec4(v_point, 1.0);
}
#else
uniform mediump sampler2D u_image;
uniform mediump sampler3D u_volume;
uniform vec4 u_tint; // and opacity
uniform vec4 u_part; // its glow
const float MOST_LIGHT = 3.0;

void main() {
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
    vec3 albedo = from_srgb(texel.rgb) * u_tint.rgb;

    vec4 cells = textureLod(u_volume, v_cell, 0.0);
    vec3 lamps = cells.rgb / max(cells.a, 0.02);
    vec3 light = (u_ambient + lamps * lamps * MOST_LIGHT) * v_facing.x + u_direct * v_facing.y;
#ifdef LIGHTS
    light += point_lights(v_point, v_normal);
#endif
    // Solid cells nearby make a corner.
    light *= 0.15 + 0.85 * cells.a * (0.7 + 0.3 * cells.a);
    vec3 color = fogged(albedo * (light + u_part.rgb) + u_part.rgb * u_part.a, v_point);
#ifdef BLENDED
    o_color = vec4(color, 1.0) * (texel.a * u_tint.a);
#else
    o_color = vec4(color, 1.0 - saturate(luminance(u_part.rgb) * 2.0));
#endif
}
#endif
