// A globe's air against space, with the sun if this is the globe that the camera is at.

#ifdef FRAGMENT
vec3 sun_disc(vec3 sight, float height) {
    float away = length(sight - u_sun), size = max(u_sun_size, u_pixel * 1.5);
    float disc = ramp(size + u_pixel, size - u_pixel, away);
    // An eclipse leaves the corona, which streams out from behind the globe in front.
    float distance = length(u_eclipser.xyz), left = sun_uncovered(vec3(0.0));
    float outside = length(sight - u_eclipser.xyz / distance) - u_eclipser.w / distance;
    float seen = ramp(-u_pixel, u_pixel, outside);
    float glare = square(size / (size * 0.6 + away)) * square(saturate(1.0 - away * 1.2));
#if QUALITY > 0
    vec3 around = (sight - u_sun) / (away + 1e-5);
    float rays = abs(fract(dot(around, vec3(2.1, 1.3, 1.7))) - 0.5) +
                 abs(fract(dot(around, vec3(-2.9, 3.7, 1.9))) - 0.5);
#else
    float rays = 0.5;
#endif
    float corona = (1.0 - left) * glare * (0.5 + rays + 6.0 * glare) * 2.0;
    return sun_color(height) * ((disc * 9.0 + corona) * seen + glare * (0.6 + dusk_at(height)) * left);
}

void main() {
    vec3 sight = normalize(v_sight);
    vec3 lowest = sight * max(dot(sight, u_centre), 0.0) - u_centre;
    float altitude = length(lowest) - u_radius;
    // From the ground the whole sky keeps one time of day. From space each part has its own.
    float aloft = ramp(0.1, 0.5, u_eye_altitude * u_radius / square(u_air_scale) * 0.25);
    vec3 up = normalize(mix(-normalize(u_centre), normalize(lowest), aloft));
    float height = sun_height(up, min(altitude, u_radius * 0.02));
    float columns = air_along(sight, 1e12) * u_air_amount;
    columns *= columns / (columns + 0.08); // draws the faint outer edge in
    vec3 light = air_light(height, sight, columns);
#ifdef NEAREST
    if (u_sun_size > 0.0)
        light += sun_disc(sight, mix(1.0, height, saturate(columns)));
#endif
#ifdef UNDERWATER
    light = sea_from_below(light, sight, 1e9);
#endif
    o_color = vec4(dither(tone_map(light)), 1.0);
}
#endif
