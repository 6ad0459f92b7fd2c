// Evens out the fog's jitter, without carrying it across the edges of things.

#ifdef FRAGMENT
void main() {
    ivec2 middle = ivec2(gl_FragCoord.xy), last = textureSize(u_picture, 0) - 1;
    float depth = depth_at(under_fog(middle)), total = 0.0;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 16; i++) {
        ivec2 texel = clamp(middle + ivec2(i & 3, i >> 2) - 2, ivec2(0), last);
        float weight = fog_likeness(texel, depth);
        vec4 fog = texelFetch(u_picture, texel, 0);
        sum += vec4(fog.rgb * fog.rgb, fog.a) * weight;
        total += weight;
    }
    sum /= total;
    o_color = vec4(sqrt(sum.rgb), sum.a);
}
#endif
