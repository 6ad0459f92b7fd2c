// Puts the picture on the screen, with its edges smoothed and its fog and bloom laid over it.

#ifdef FRAGMENT
uniform sampler2D u_fog, u_bloom;

vec3 tap(vec2 offset) {
    return textureLod(u_picture, v_uv + offset / u_size, 0.0).rgb;
}

// Anti-aliasing without extra samples: where brightness steps, blur along the step.
vec3 smoothed() {
    float a = luminance(tap(vec2(-0.5, -0.5))), b = luminance(tap(vec2(0.5, -0.5)));
    float c = luminance(tap(vec2(-0.5, 0.5))), d = luminance(tap(vec2(0.5, 0.5)));
    vec2 along = vec2(a + b - c - d, b + d - a - c);
    along *= 0.9 / (max(abs(along.x), abs(along.y)) + 0.03);
    return (tap(along) + tap(-along)) * 0.5;
}

// Of the four nearest texels, those at the pixel's own depth count most. On an edge, whose pixels
// are part one thing and part the other, all do.
vec4 fog_here() {
    vec2 place = v_uv * u_size;
    vec2 at = (place - 0.5 - floor(u_chunk.x / 2.0)) / u_chunk.x, part = fract(at);
    float depth = depth_at(ivec2(place)), total = 0.0;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1), texel = max(ivec2(floor(at)) + corner, 0);
        vec2 near = mix(1.0 - part, part, vec2(corner)) + 0.05;
        float weight = near.x * near.y * (fog_likeness(texel, depth) + 0.02);
        sum += texelFetch(u_fog, texel, 0) * weight;
        total += weight;
    }
    return sum / total;
}

void main() {
    vec3 color = QUALITY < 2 ? smoothed() : tap(vec2(0.0));
#if QUALITY > 0
    color *= color; // near enough to linear light
#ifdef NEAREST
    vec4 fog = fog_here();
    color *= fog.a;
    color += fog.rgb * fog.rgb * (1.0 - 0.45 * color);
#endif
    vec3 bloom = u_chunk.y > 0.0 ? textureLod(u_bloom, v_uv, 0.0).rgb : vec3(0.0);
    color += bloom * bloom * u_chunk.y * (1.0 - 0.8 * min(color, 1.0));
#ifdef NEAREST
    // Mist costs some colour and contrast, which a gentle curve gives back.
    color = max(mix(vec3(luminance(color)), color, 1.08), 0.0);
    color *= 0.88 + luminance(color) * (0.55 - 0.46 * luminance(color));
#endif
    vec2 edge = v_uv - 0.5;
    color = dither(sqrt(color * (1.0 - u_chunk.w * dot(edge, edge))));
#endif
    o_color = vec4(color, 1.0);
}
#endif
