// The sky of a block map, drawn where nothing else is. It rises out of the fog at the horizon.

VARYING vec3 v_sight;

#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    mat4 rows = transpose(u_clip);
    v_sight = rows[3].xyz + rows[0].xyz * (corner.x / dot(rows[0], rows[0])) +
              rows[1].xyz * (corner.y / dot(rows[1], rows[1]));
    gl_Position = vec4(corner, 0.999999, 1.0);
}
#else
uniform vec4 u_tint; // overhead, in sRGB

void main() {
    float height = saturate(normalize(v_sight).y * 1.7);
    o_color = vec4(dither(mix(u_fog, u_tint.rgb, height * (2.0 - height))), 1.0);
}
#endif
