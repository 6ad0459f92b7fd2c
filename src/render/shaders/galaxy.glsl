// The glow of the stars that are too faint to see one by one, in a band about u_model's Y axis.

#ifdef FRAGMENT
uniform mat4 u_model;

void main() {
    vec3 sight = normalize(v_sight), at = sight * mat3(u_model);
    vec4 broad = noise(at * 0.22), fine = noise(at * 0.7 + broad.xyz * 0.05);
    float off = abs(at.y + broad.x * 0.1);
    float glow = square(ramp(0.42, 0.0, off)) * saturate(0.6 + broad.y * 0.7 + fine.z * 0.3);
    glow *= 1.0 - 0.6 * ramp(0.07, 0.0, abs(at.y + fine.x * 0.09 + broad.w * 0.1)); // dust
    vec3 color = mix(vec3(0.1, 0.2, 0.36), vec3(0.36, 0.19, 0.34), ramp(-0.4, 0.4, broad.z)) * glow;
    color += vec3(0.3, 0.22, 0.12) * (glow * glow * glow);
    // Veils of gas reach out from it.
    float gas = ramp(-0.3, 0.8, broad.y * 0.7 + broad.w * 0.4 + fine.y * 0.2) * (1.0 - 0.55 * abs(at.y));
    color += mix(vec3(0.02, 0.15, 0.22), vec3(0.17, 0.05, 0.25), ramp(-0.3, 0.3, broad.x)) * gas;
    o_color = vec4(dither(color * (0.8 * starlight_left(sight))), 0.0);
}
#endif
