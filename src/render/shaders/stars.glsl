// The fixed stars, each made from its own number. Half of them crowd into a band across the sky.

VARYING vec3 v_color;

#ifdef VERTEX
uniform mat4 u_model;

vec4 random_four(uint seed) {
    uvec4 bits = uvec4(seed) * 4u + uvec4(0u, 1u, 2u, 3u);
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 12)) * 0x297A2D39u;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    return vec4(bits >> 8) / 16777216.0;
}

void main() {
    vec4 dice = random_four(uint(gl_VertexID));
    bool banded = gl_VertexID % 2 == 0;
    float y = dice.x * 2.0 - 1.0, turn = dice.y * 2.0 * PI;
    y = banded ? y * (0.12 + 0.3 * y * y * y * y) : y;
    vec2 around = vec2(cos(turn), sin(turn)) * sqrt(1.0 - y * y);
    vec3 sight = mat3(u_model) * vec3(around.x, y, around.y);

    float size = pow(dice.z, banded ? 30.0 : 12.0);
    v_color = mix(vec3(1.0, 0.78, 0.6), vec3(0.66, 0.8, 1.0), sqrt(dice.w)) *
              (0.2 + 0.4 * dice.z * dice.z + size) * starlight_left(sight);
    gl_PointSize = max(u_size.y / 540.0, 1.0) * (2.0 + size * 2.0);
    gl_Position = v_color.r > 0.004 ? (u_clip * vec4(sight, 0.0)).xyww : vec4(2.0, 2.0, 2.0, 1.0);
    gl_Position.z *= 0.5;
}
#else
void main() {
    o_color = vec4(v_color * ramp(0.62, 0.05, length(gl_PointCoord - 0.5)), 0.0);
}
#endif
