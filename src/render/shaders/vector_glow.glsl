// Blurs the glow's picture along one axis, or lays it over the sharp one.

VARYING vec2 v_at;

#ifdef VERTEX
void main() {
    v_at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_at * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D u_picture;
uniform vec2 u_setting; // one texel's step, or else the strength
out vec4 o_color;

#ifdef BLUR
vec4 pair(float texels) {
    return texture(u_picture, v_at + u_setting * texels) +
           texture(u_picture, v_at - u_setting * texels);
}

// A bright core with a long tail. Each look between two texels takes in both.
void main() {
    o_color = texture(u_picture, v_at) * 0.33 + pair(1.33) * 0.28 + pair(3.35) * 0.1 +
              pair(5.3) * 0.03;
}
#else
void main() {
    o_color = texture(u_picture, v_at) * u_setting.x;
}
#endif
#endif
