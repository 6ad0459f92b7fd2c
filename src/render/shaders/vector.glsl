// Strokes and fills; see vectors.h. Colours stay in sRGB, as they do in SVG.

VARYING vec2 v_edge; // pixels from the middle of a stroke, and to where it has faded away
flat VARYING vec4 v_color;
#ifdef GRADED
VARYING vec2 v_along;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 a_place; // and the way out
layout(location = 1) in vec2 a_edge;  // half width, side
layout(location = 2) in vec4 a_color;
uniform mat3x2 u_place, u_gradient;
uniform vec4 u_screen; // its size, the share of that which this picture has, and a hairline
uniform vec3 u_look;   // opacity, flash, and 1 for the glow's picture

void main() {
    float scale = length(u_place[0]), shrink = u_screen.z;
    float width = a_edge.x > 0.0 ? max(2.0 * a_edge.x * scale, u_screen.w) * shrink : 1.0;
    float reach = max(width, 1.0) * 0.5 + 0.5;
    vec3 at = vec3(a_place.xy + a_place.zw * (reach / (scale * shrink)), 1.0);
    gl_Position = vec4((u_place * at / u_screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_edge = vec2(a_edge.y * reach, reach);
    v_color = vec4(mix(a_color.rgb, vec3(1.0), u_look.y), a_color.a * u_look.x);
    // Thin strokes glow the most for their width, and fills only where they are bright.
    float bright = max(v_color.r, max(v_color.g, v_color.b));
    float glow = a_edge.x > 0.0   ? min(width * 2.8, 1.0) * bright / (0.7 + 0.3 * max(width, 1.0))
                 : a_edge.x < 0.0 ? 0.4
                                  : 0.3 * bright * bright;
#ifdef GRADED
    v_along = u_gradient * at;
    glow = a_edge.x == 0.0 ? 0.0 : glow;
#endif
    v_color.rgb *= mix(1.0, glow, u_look.z);
}
#else
out vec4 o_color;

#ifdef GRADED
uniform float u_offsets[6];
uniform vec4 u_colors[6];
uniform vec3 u_manner; // 1 for each of radial, repeated and reflected

vec4 paint() {
    float t = mix(v_along.x, length(v_along), u_manner.x);
    t = mix(mix(t, fract(t), u_manner.y), abs(t - 2.0 * floor(t * 0.5 + 0.5)), u_manner.z);
    vec4 color = u_colors[0];
    for (int i = 1; i < 6; i++) {
        float span = max(u_offsets[i] - u_offsets[i - 1], 1e-5);
        color = mix(color, u_colors[i], clamp((t - u_offsets[i - 1]) / span, 0.0, 1.0));
    }
    return color * v_color;
}
#else
vec4 paint() {
    return v_color;
}
#endif

void main() {
    vec4 color = paint();
    o_color = vec4(color.rgb, 1.0) * (color.a * clamp(v_edge.y - abs(v_edge.x), 0.0, 1.0));
}
#endif
