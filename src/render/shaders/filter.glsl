// A colour-vision filter. Greys stay as they are.

#ifdef VERTEX
void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D u_picture;
uniform mat3 u_seen, u_moved;
out vec4 o_color;

void main() {
    vec3 color = texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0).rgb;
    color *= color; // near enough to linear
    color += u_moved * (color - u_seen * color);
    o_color = vec4(sqrt(clamp(color, 0.0, 1.0)), 1.0);
}
#endif
