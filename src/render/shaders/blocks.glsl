// Blocks in a map of their own.

VARYING vec3 v_point, v_normal;
VARYING vec2 v_facing; // its shares of the light from all round, and of the sun's

#ifdef VERTEX
uniform vec4 u_chunk; // its origin

void main() {
    block_vertex();
    v_point = u_chunk.xyz + a_position;
    v_normal = a_normal;
    // Faces differ a little, or an evenly lit room would have no edges.
    v_facing = vec2(0.88 + 0.12 * a_normal.y + 0.08 * (abs(a_normal.z) - abs(a_normal.x)),
                    saturate(dot(a_normal, u_toward_sun)));
    gl_Position = u_clip * vec4(v_point, 1.0);
}
#else
void main() {
    vec4 albedo = block_albedo(), lamps = block_lamps();
    vec3 light = (u_ambient + lamps.rgb) * v_facing.x + u_direct * v_facing.y;
#ifdef LIGHTS
    light += point_lights(v_point, v_normal);
#endif
    light *= corner_shade(lamps.a);
    vec3 color = fogged(albedo.rgb * (light + u_part.rgb) + u_part.rgb * u_part.a, v_point);
#ifdef BLENDED
    o_color = vec4(color, 1.0) * albedo.a;
#else
    o_color = vec4(color, 1.0 - saturate(luminance(u_part.rgb) * 2.0));
#endif
}
#endif
