// One step down or up a chain of ever smaller pictures, which blurs what shines. The first step,
// with PICK, keeps only that: what is nearly white, and what the picture's alpha says is glowing.

#ifdef FRAGMENT
uniform vec4 u_tint; // its alpha is this step's share of the result

vec3 tap(float x, float y) {
    vec2 texel = 1.0 / vec2(textureSize(u_picture, 0));
    vec4 color = textureLod(u_picture, v_uv + vec2(x, y) * texel, 0.0);
#ifdef PICK
    float white = ramp(0.96, 1.0, max(color.r, max(color.g, color.b))) * 0.6;
    return color.rgb * color.rgb * color.rgb * color.rgb * max(1.0 - color.a, white);
#else
    return color.rgb * color.rgb; // the chain holds square roots, which keep faint light smooth
#endif
}

void main() {
    vec3 sum = tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0);
#ifndef PICK
    sum = (sum * 2.0 + tap(-1.7, 0.0) + tap(1.7, 0.0) + tap(0.0, -1.7) + tap(0.0, 1.7)) / 3.0;
#endif
    o_color = vec4(sqrt(sum * 0.25), 1.0) * u_tint.a;
}
#endif
