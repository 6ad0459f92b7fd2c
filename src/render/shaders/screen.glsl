// One triangle over the whole target, for passes that work on the finished picture.

VARYING vec2 v_uv;

#ifdef VERTEX
void main() {
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D u_picture;
uniform highp sampler2D u_depth;
uniform vec4 u_part;  // the near slice of the depth buffer, and the metres at its two ends
uniform vec4 u_chunk; // pixels of the picture to one of the fog; how much bloom; mist; vignette

// How far ahead a pixel of the picture is. Everything past the near slice is at its far end.
float depth_at(ivec2 pixel) {
    float stored = texelFetch(u_depth, clamp(pixel, ivec2(0), ivec2(u_size) - 1), 0).r;
    float share = saturate((stored - u_part.x) / (u_part.y - u_part.x));
    return u_part.z * u_part.w / mix(u_part.w, u_part.z, share);
}

// The pixel of the picture that one of the fog's stands for.
ivec2 under_fog(ivec2 texel) {
    return texel * int(u_chunk.x) + int(u_chunk.x) / 2;
}

// How much a texel of the fog may say about something `depth` ahead.
float fog_likeness(ivec2 texel, float depth) {
    float other = depth_at(under_fog(texel));
    return 1.0 / (1.0 + square(14.0 * (other - depth) / min(other, depth)));
}
#endif
