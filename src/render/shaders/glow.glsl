// A line of light with round ends, turned to face the camera. One instance for each SceneGlow.

VARYING vec3 v_place; // across; along, from the first end; the length. All in radii.
VARYING vec4 v_color;
VARYING vec4 v_puff; // its shape, or 0; how worn it is; and the way that its light comes from

#ifdef VERTEX
layout(location = 0) in vec4 a_from; // and radius
layout(location = 1) in vec4 a_to;
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec2 a_puff;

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
    vec3 lit_from = normalize(u_sun - normalize(u_centre));
    v_puff = vec4(a_puff, dot(lit_from, across), dot(lit_from, cross(across, sight)));
    gl_Position = u_clip * vec4(point, 1.0);
}
#else
// A lumpy ball, lit from one side, which thins from its edge inward.
vec4 puff() {
    vec4 lumps = noise(vec3(v_place.xy * 0.11, v_puff.y * 0.1) + floor(v_puff.x + 0.5) * 0.137);
    float inside = 0.8 - length(v_place.xy) + lumps.x * 0.22 + lumps.z * 0.12;
    float cover = ramp(0.0, 0.1 + v_puff.y * 0.5, inside - v_puff.y * v_puff.y * 0.35);
    float lit = ramp(-0.7, 0.5, dot(v_place.xy, v_puff.zw) + lumps.y * 0.5);
    vec3 light = v_color.rgb * mix(vec3(0.42, 0.42, 0.56), vec3(1.05), lit);
    return vec4(tone_map(light), 1.0) * (cover * v_color.a * ramp(1.0, 0.9, length(v_place.xy)));
}

void main() {
    if (v_puff.x > 0.5) {
        o_color = puff();
        return;
    }
    float away = length(vec2(v_place.x, v_place.y - clamp(v_place.y, 0.0, v_place.z)));
    float strength = square(saturate(1.0 - away));
    vec3 color = tone_map(v_color.rgb * strength * strength);
    o_color = vec4(color, saturate(max(color.r, max(color.g, color.b)) * v_color.a));
}
#endif
