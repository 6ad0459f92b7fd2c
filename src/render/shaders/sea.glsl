// The sea is a true sphere with no mesh. Whatever lies behind its surface shades it, so it knows
// its own depth at every pixel, and a dry tunnel can leave it out.

// What is left of `behind` after so many metres of water.
vec3 sea_tint(vec3 behind, float path, vec3 light) {
    vec3 hue = u_sea / max(u_sea.r, max(u_sea.g, u_sea.b));
    vec3 through = exp(-path * (0.07 + 0.42 * square(1.0 - luminance(hue)) + 0.3 * (1.0 - hue)));
    vec3 shallow = sqrt(hue) * hue.ggb * 0.42;
    vec3 body = mix(u_sea * 0.75, shallow, exp(-path * 0.16));
    return mix(body * light, behind, through);
}

vec3 sea_light(float height) {
    return skylight_at(height) + sunlight_at(height) * (0.1 + 0.5 * saturate(height));
}

vec4 sea_ripples(vec3 point, float distance) {
    vec3 at = noise_place(point);
    vec4 ripples = noise(at / 10.0 + u_time * vec3(0.04, 0.03, -0.02)) * resolved(0.9, distance);
#if QUALITY > 0
    ripples += noise(at / 4.0 - u_time * vec3(0.05, -0.04, 0.06)) * 0.5 * resolved(0.3, distance);
    ripples += noise(at / 80.0 + u_time * 0.005) * 0.45 * resolved(6.0, distance);
#endif
    return ripples;
}

// The surface from above, `distance` away, with `path` metres of water in front of a bed that lies
// `depth` under it.
vec3 sea_from_above(vec3 bed, vec3 sight, float distance, float path, float depth) {
    vec3 point = sight * distance, up = normalize(point - u_centre);
    float height = sun_height(up, 0.0);
    vec4 ripples = sea_ripples(point, distance);
    vec3 normal = normalize(up + (ripples.zwx - up * dot(ripples.zwx, up)) * 0.13);
    vec3 light = sea_light(height);
    vec3 color = sea_tint(bed, path + depth, light) * (1.0 + ripples.z * 0.12);
    color += light * (ramp(0.42, 0.5, ripples.x + ripples.w * 0.35) * 0.055); // crests

    vec3 mirrored = reflect(sight, normal);
    float grazing = 1.0 - saturate(-dot(sight, normal));
    vec3 sky = air_light(height, mirrored, u_air_amount / (abs(dot(mirrored, up)) + 0.22));
    color = mix(color, sky, 0.03 + 0.6 * square(square(grazing)) * grazing);
    float rough = mix(0.02, 0.0012, resolved(1.0, distance));
    float glint = square(rough / (rough + 1.0 - dot(mirrored, u_sun)));
    float sparkle = ramp(0.42, 0.55, glint) * resolved(1.0, distance);
    color += sunlight_at(height) * (glint * 0.4 + sparkle * 2.5);

    float edge = depth + ripples.x * 0.16;
    float surf = ramp(0.72, 0.86, sin(edge * 8.0 + u_time * (PI * 0.5))) * ramp(1.0, 0.2, edge);
    float foam = max(ramp(0.17, 0.11, edge), surf * 0.6) * resolved(1.5, distance);
    color = mix(color, mix(light, vec3(luminance(light)), 0.6) * 1.35, foam * 0.85);
    return mix(bed, color, saturate(depth * 25.0));
}

// The same from under water, where the surface is a bright, wavering ceiling.
vec3 sea_from_below(vec3 behind, vec3 sight, float distance) {
    vec3 up = normalize(-u_centre);
    vec3 light = sea_light(sun_height(up, 0.0));
    float ceiling = cross_sphere(sight, u_sea_level).y;
    if (ceiling < distance) {
        float waver = sea_ripples(sight * ceiling, ceiling).z * 0.4;
        float window = ramp(0.35, 0.8, dot(sight, up) + waver);
        behind = mix(u_sea * light * 1.4, behind + light * 0.7, window);
    }
    float gloom = exp((u_eye_altitude - u_sea_level) * 0.04);
    return sea_tint(behind, min(distance, ceiling) * 0.45 + 1.5, light * gloom);
}

// Puts any sea that lies between the eye and a point in front of that point's colour.
vec3 sea_over(vec3 color, vec3 sight, float distance, float altitude, bool dry) {
#if defined(UNDERWATER)
    return sea_from_below(color, sight, distance);
#elif defined(SEA)
    vec3 crossing = cross_sphere(sight, u_sea_level);
    float depth = u_sea_level - altitude;
    bool sunk = depth > 0.0 && !dry;
    bool beyond = crossing.z > 0.0 && crossing.x > 0.0 && crossing.y < distance;
    if (!sunk && !beyond)
        return color;
    // Coarse triangles sag under the sphere, so the altitude is trusted over the crossing.
    float path = beyond ? 1e3 : min(distance - crossing.x, depth * 3.0);
    return sea_from_above(color, sight, crossing.x, max(path, 0.0), beyond ? 1e3 : depth);
#else
    return color;
#endif
}
