// A band of directions around an axis, at the far end of the depth range. Drawing the sky,
// the sea's horizon and the clouds on bands shades only the pixels that they can reach.

VARYING vec3 v_sight;

#ifdef VERTEX
uniform vec3 u_axis;
uniform vec4 u_part; // the band's two angles from the axis; its segments and rings

void main() {
    const ivec2 CORNERS[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1),
                                     ivec2(1, 0), ivec2(1, 1));
    int quad = gl_VertexID / 6, segments = int(u_part.z);
    ivec2 at = ivec2(quad % segments, quad / segments) + CORNERS[gl_VertexID % 6];
    float around = float(at.x % segments) / u_part.z * 2.0 * PI;
    float angle = mix(u_part.x, u_part.y, float(at.y) / u_part.w);
    vec3 axis = u_axis;
    vec3 east = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 side = east * cos(around) + cross(axis, east) * sin(around);
    v_sight = axis * cos(angle) + side * (angle > PI - 0.001 ? 0.0 : sin(angle));
    gl_Position = (u_clip * vec4(v_sight, 0.0)).xyww;
    gl_Position.z = gl_Position.w * 0.99999 - 1e-6; // just inside the far plane
}
#endif
