// A line of light with round ends, turned to face the camera. One instance for each SceneGlow.

VARYING vec3 v_place; // across; along, from the first end; the length. All in radii.
VARYING vec4 v_color;

#ifdef VERTEX
layout(location = 0) in vec4 a_from; // and radius
layout(location = 1) in vec4 a_to;
layout(location = 2) in vec4 a_color;

void main() {
    // Four rows of two: the ends have quads of their own, and so stay round when seen end on.
    int row = gl_VertexID >> 1;
    vec2 corner = vec2((gl_VertexID & 1) * 2 - 1, row == 0 ? -1 : row == 3 ? 1 : 0);
    vec4 end = row < 2 ? a_from : a_to;
    vec3 line = a_to.xyz - a_from.xyz, sight = normalize(end.xyz);
    vec3 across = cross(sight, line);
    bool is_dot = dot(across, across) < 1e-10;
    across = normalize(is_dot ? cross(sight, vec3(0.36, 0.8, 0.48)) : across);
    // Anything thinner than a pixel is drawn wider and fainter, so that it does not flicker.
    float radius = max(end.w, length(end.xyz) * u_pixel * 1.5);
    vec3 point = end.xyz + (across * corner.x + cross(across, sight) * corner.y) * radius;
    float span = is_dot ? 0.0 : length(line) / max(a_from.w, a_to.w);
    v_place = vec3(corner.x, corner.y + (row < 2 ? 0.0 : span), span);
    v_color = a_color * sqrt(end.w / radius);
    gl_Position = u_clip * vec4(point, 1.0);
}
#else
void main() {
    float away = length(vec2(v_place.x, v_place.y - clamp(v_place.y, 0.0, v_place.z)));
    float strength = square(saturate(1.0 - away));
    vec3 color = tone_map(v_color.rgb * strength * strength);
    o_color = vec4(color, saturate(max(color.r, max(color.g, color.b)) * v_color.a));
}
#endif
