// The sea is a true sphere with no mesh. Whatever lies behind its surface shades it, so it knows
// its own depth at every pixel, and a dry tunnel can leave it out.

const float SWASH = 0.22; // metres that a wave lifts the water's edge

// What is left of `behind` after so many metres of water.
vec3 sea_tint(vec3 behind, float path, vec3 light) {
    vec3 hue = u_sea / max(u_sea.r, max(u_sea.g, u_sea.b));
    vec3 through = exp(-path * (0.06 + 0.3 * square(1.0 - luminance(hue)) + 0.36 * (1.0 - hue)));
    vec3 shallow = sqrt(hue * hue.ggb) * vec3(hue.r * 0.5 + 0.2, 0.62, 0.5);
    vec3 body = mix(u_sea * 0.72, shallow, exp(-path * 0.17));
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

// The bright net that ripples throw on the bed, about 0 on average.
float caustics(vec3 point, float distance) {
#if QUALITY > 0
    vec3 at = noise_place(point) / 10.0;
    float a = noise(at + u_time * 0.02).z, b = noise(at - u_time * 0.015).w;
    return (square(ramp(0.22, 0.0, abs(a + b * 0.6))) - 0.2) * resolved(0.4, distance);
#else
    return 0.0;
#endif
}

// The surface from above, `distance` away, with `path` metres of water in front of a bed that lies
// `depth` under its mean level, or a little over it. `sun` is the share that is not shadowed.
vec3 sea_from_above(vec3 bed, vec3 sight, float distance, float path, float depth, float sun) {
    vec3 point = sight * distance, up = normalize(point - u_centre);
    float height = sun_height(up, 0.0), sharp = resolved(1.0, distance);
    vec4 ripples = sea_ripples(point, distance);
    vec3 light = sea_light(height) * (0.8 + 0.2 * sun);

    // Each wave rolls in as a line of foam, runs up the beach, and drains away from wet sand.
    vec3 place = noise_place(point);
    float beat = u_time / 6.0 + 0.2 * sin(dot(place, vec3(0.11, 0.07, 0.09)));
    float run = fract(beat), lift = SWASH * ramp(0.0, 0.25, run) * ramp(1.0, 0.25, run);
    float edge = depth + lift + ripples.x * 0.05 * sharp;
    float wet = ramp(-SWASH - 0.06, -SWASH, depth + ripples.y * 0.02);
    bed *= 1.0 - 0.3 * wet;
    float behind_crest = fract(depth * 1.1 + ripples.x * 0.12 + beat);
    float breaker = ramp(0.0, 0.03, behind_crest) * ramp(0.4, 0.0, behind_crest) *
                    ramp(1.5, 0.4, depth);
    float lace = 1.0 - 2.2 * abs(ripples.w);
    float froth = max(ramp(0.07, 0.0, edge) * 0.8 + ramp(0.25, 0.1, edge) * 0.42, breaker * 0.85) + lace * 0.42;
    float foam = mix(0.5 * ramp(0.4, 0.0, edge), ramp(0.72, 0.8, froth), resolved(0.8, distance));

    bed *= 1.0 + caustics(sight * (distance + path), distance) * 0.7 * sun * saturate(edge * 2.0);
    vec3 color = sea_tint(bed, path + max(depth, 0.0) + 0.5, light) * (1.0 + ripples.z * 0.12);
    color += light * (ramp(0.45, 0.5, ripples.x + ripples.w * 0.35) * 0.04); // crests

    vec3 normal = normalize(up + (ripples.zwx - up * dot(ripples.zwx, up)) * 0.13);
    vec3 mirrored = reflect(sight, normal);
    float grazing = 1.0 - saturate(-dot(sight, normal));
    vec3 sky = air_light(height, mirrored, u_air_amount / (abs(dot(mirrored, up)) + 0.22));
    color = mix(color, sky, 0.03 + 0.6 * square(square(grazing)) * grazing);
    float rough = mix(0.012, 0.0012, sharp);
    float glint = square(rough / (rough + 1.0 - dot(mirrored, u_sun)));
    color += sunlight_at(height) * ((glint * 0.6 + ramp(0.42, 0.55, glint) * sharp * 2.5) * sun);

    color = mix(color, mix(light, vec3(luminance(light)), 0.6) * 1.45, foam * 0.92);
    return mix(bed, color, saturate(edge * 90.0));
}

// A sheet of ice: dark and glassy between drifts of snow, and crossed by white cracks.
vec3 sea_frozen(vec3 sight, float distance, float sun) {
    vec3 point = sight * distance, up = normalize(point - u_centre), at = noise_place(point);
    vec4 broad = noise(at / 160.0), fine = noise(at / 20.0) * resolved(1.0, distance);
    float height = sun_height(up, 0.0), width = 0.004 + distance * u_pixel * 0.12;
    vec2 lines = abs(broad.zw + fine.xy * 0.045);
    float cracks = ramp(width * 1.5, width * 0.5, min(lines.x, lines.y)) * resolved(0.8, distance);
    float snow = ramp(0.2, 0.27, broad.x + fine.z * 0.1 + fine.x * 0.1);
    float clear = ramp(0.0, 0.3, min(lines.x, lines.y)) * (0.75 + 0.25 * sign(broad.z * broad.w));
    vec3 ice = mix(u_sea * 1.1, u_sea * u_sea * 0.6, clear) * (1.0 + fine.w * 0.08);
    float white = max(snow, cracks * 0.8), grazing = 1.0 - saturate(-dot(sight, up));
    vec3 light = skylight_at(height) + sunlight_at(height) * (sun * (0.1 + 0.9 * saturate(height)));
    vec3 mirrored = reflect(sight, normalize(up + fine.zwx * 0.02));
    vec3 sky = air_light(height, mirrored, u_air_amount / (abs(dot(mirrored, up)) + 0.22));
    vec3 glass = mix(ice * light, sky, 0.05 + 0.55 * square(square(grazing)));
    glass += sunlight_at(height) * (sun * square(0.012 / (1.01 - dot(mirrored, u_sun))));
    return mix(glass, vec3(0.82, 0.88, 0.95) * light, white);
}

// Plates of black crust, adrift on rock that glows through between them and lies open in pools.
vec3 sea_molten(vec3 sight, float distance) {
    vec3 point = sight * distance, at = noise_place(point);
    vec4 broad = noise(at / 160.0 + u_time / 1800.0), fine = noise(at / 40.0 - u_time / 900.0);
    float seam = min(abs(fine.z), abs(fine.w + broad.z * 0.5));
    float melt = 0.03 + 0.3 * ramp(-0.15, 0.5, broad.x);
    float open = mix(melt * 2.2, ramp(melt, melt * 0.75, seam), resolved(0.8, distance));
    float heat = ramp(melt, 0.0, seam) * (0.7 + 0.3 * sin(u_time * (PI / 2.0) + fine.x * 9.0));
    vec3 crust = u_cliffs.rgb * sea_light(sun_height(normalize(point - u_centre), 0.0)) +
                 u_sea * (0.3 * square(ramp(melt + 0.25, melt, seam)) + 0.02);
    return mix(crust, u_sea * (1.5 + 3.0 * heat) + vec3(0.0, 0.35, 0.02) * heat * heat, open);
}

// From under water, the surface is a bright, wavering ceiling.
vec3 sea_from_below(vec3 behind, vec3 sight, float distance) {
    vec3 up = normalize(-u_centre);
    vec3 light = sea_light(sun_height(up, 0.0));
    float ceiling = cross_sphere(sight, u_sea_level).y;
    if (ceiling < distance) {
        float waver = sea_ripples(sight * ceiling, ceiling).z * 0.4;
        float window = ramp(0.35, 0.8, dot(sight, up) + waver);
        behind = mix(u_sea * light * 1.4, behind + light * 0.7, window);
    } else {
        behind *= 1.0 + caustics(sight * distance, distance) * saturate(luminance(light) * 1.4);
    }
    light *= 1.0 + 0.7 * dot(sight, up);
    float gloom = exp((u_eye_altitude - u_sea_level) * 0.04);
    return sea_tint(behind, min(distance, ceiling) * 0.45 + 1.5, light * gloom);
}

// Puts any sea that lies between the eye and a point in front of that point's colour.
vec3 sea_over(vec3 color, vec3 sight, float distance, float altitude, bool dry, float sun) {
#if defined(UNDERWATER)
    return sea_from_below(color, sight, distance);
#elif defined(SEA)
    vec3 crossing = cross_sphere(sight, u_sea_level);
    float depth = u_sea_level - altitude;
    bool sunk = depth > -SWASH - 0.1 && !dry;
    bool beyond = crossing.z > 0.0 && crossing.x > 0.0 && crossing.y < distance;
    if (!sunk && !beyond)
        return color;
    // Coarse triangles sag under the sphere, so the altitude is trusted over the crossing.
    float path = beyond ? 1e3 : min(distance - crossing.x, depth * 3.0);
    float reach = beyond || depth > 0.0 ? min(crossing.x, distance) : distance;
    return sea_from_above(color, sight, reach, max(path, 0.0), beyond ? 1e3 : depth,
                          beyond ? 1.0 : mix(sun, 1.0, saturate(depth * 0.5)));
#elif defined(FROZEN)
    // The ice is ground, so this only paints it, and leaves what has been dug out of it.
    float off = altitude - u_sea_level, slack = 0.07 + distance * 0.002;
    float sheet = ramp(slack * 1.3, slack, off) * step(-slack * 5.0, off) * float(!dry);
#ifdef MOLTEN
    color += u_sea * (0.22 * square(ramp(1.4, 0.0, abs(off))) * float(!dry)); // it lights its banks
    return mix(color, sea_molten(sight, distance), sheet);
#else
    return mix(color, sea_frozen(sight, distance, sun), sheet);
#endif
#else
    return color;
#endif
}
