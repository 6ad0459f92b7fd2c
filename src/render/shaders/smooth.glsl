// Anti-aliasing without extra samples: where brightness steps, blur along the step.

#ifdef VERTEX
void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D u_picture;

vec3 tap(vec2 offset) {
    return textureLod(u_picture, (gl_FragCoord.xy + offset) / u_size, 0.0).rgb;
}

void main() {
    float a = luminance(tap(vec2(-0.5, -0.5))), b = luminance(tap(vec2(0.5, -0.5)));
    float c = luminance(tap(vec2(-0.5, 0.5))), d = luminance(tap(vec2(0.5, 0.5)));
    vec2 along = vec2(a + b - c - d, b + d - a - c);
    along *= 0.9 / (max(abs(along.x), abs(along.y)) + 0.03);
    o_color = vec4((tap(along) + tap(-along)) * 0.5, 1.0);
}
#endif
