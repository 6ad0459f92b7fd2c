// Blocks that stand on a globe, lit as all else there is, and by their own lamps.

#ifdef VERTEX
uniform mat4 u_model;

vec3 vertex_point() {
    return (u_model * vec4(a_position, 1.0)).xyz;
}
#endif

#ifndef CASTER
uniform vec4 u_chunk; // its cover, 1 if it is dry, and how many of the lights are not its lamps

#ifdef VERTEX
void main() {
    block_vertex();
    surface_vertex(vertex_point(), normalize(mat3(u_model) * a_normal), u_chunk.x);
}
#else
uniform mediump sampler3D u_daylit;
const float LAMP_GAIN = 0.8;
const float HELMET_GAIN = 0.45; // a pale wall, square to the beam and close, would be burnt out

void main() {
    vec4 albedo = block_albedo(), lamps = block_lamps();
    float distance = length(v_point), corner = corner_shade(lamps.a);
    float daylight = saturate(textureLod(u_daylit, v_cell, 0.0).r / max(lamps.a, 0.02));
    vec3 sight = v_point / distance, normal = normalize(v_normal);
#ifdef SHADOWS
    float sun = sun_share(normal) * ramp(0.0, 0.2, daylight);
#else
    float sun = ramp(0.8, 1.0, daylight);
#endif
    g_indoors = 1.0 - daylight * daylight * corner;
    g_lights_left_out = u_light_count - u_chunk.z;
    g_light_gain = HELMET_GAIN;
    surface_light(albedo.rgb, normal, sight, 0.12, sun);
    // Flat walls in shade need the lift that meshes get, or they look like a hole.
    g_reflected += albedo.rgb * (v_skylight * 0.45 + v_sunlight * 0.07) * (1.0 - g_indoors);
    // Eyes that are used to the day make little of a lamp.
    float glare = 1.0 + 6.0 * daylight * daylight * luminance(v_skylight);
    g_reflected += albedo.rgb * lamps.rgb * (corner * LAMP_GAIN / glare);
    surface_finish(g_reflected + u_part.rgb * (albedo.rgb * 1.4 + u_part.a), sight, distance,
                   u_chunk.y > 0.5);
#ifdef BLENDED
    o_color = vec4(o_color.rgb, 1.0) * albedo.a;
#endif
}
#endif
#endif
