// A globe's air, and the light that comes through it.
//
// Density falls as a bell curve of the distance from the centre, so that the amount along any line
// has a closed form and nothing is marched. Sunsets are painted from the sun's height, because on a
// world 200 m across no real path through the air is long enough to redden.

const float CLOUD_DEPTH = 0.4; // of the layer, as a share of its altitude

// The air beyond `x` on a line, in units of u_air_scale from its lowest point.
float air_tail(float lowest, float x) {
    return exp(-max(lowest + x * x, -2.5)) / (abs(x) + sqrt(x * x + 4.0 / PI));
}

// The air along a line of sight, in upright columns.
float air_along(vec3 sight, float distance) {
    vec3 eye = -u_centre / u_air_scale;
    float r = u_radius / u_air_scale;
    float start = dot(eye, sight), end = start + distance / u_air_scale;
    vec3 low = eye - sight * start;
    float lowest = dot(low, low) - r * r;
    float first = air_tail(lowest, start), last = air_tail(lowest, end);
    float sum = start >= 0.0 ? first - last
                : end <= 0.0 ? last - first
                             : 2.0 * air_tail(lowest, 0.0) - first - last;
    return max(sum, 0.0) * 2.0 * r * u_air_gain;
}

// The sine of the sun's height over the horizon, which dips as one climbs.
float sun_height(vec3 up, float altitude) {
    float r = u_radius / (u_radius + max(altitude, 0.0));
    return dot(up, u_sun) + sqrt(1.0 - r * r) * 0.55 + 0.03;
}

float dusk_at(float height) {
    return ramp(0.52, 0.12, height) * ramp(-0.42, -0.02, height);
}

vec3 sun_color(float height) {
    return u_sunlight * mix(vec3(1.0), u_dusk * 1.2, ramp(0.72, -0.08, height) * u_air_amount);
}

// The share of the sun that no other globe hides from a point.
float sun_uncovered(vec3 point) {
    vec3 toward = u_eclipser.xyz - point;
    float distance = length(toward), size = u_eclipser.w / distance, sun = max(u_sun_size, 0.008);
    float covered = ramp(size + sun + 1e-4, abs(size - sun), length(toward / distance - u_sun));
    return 1.0 - 0.96 * covered * min(square(size / sun), 1.0);
}

// What reaches a place past the globe itself.
vec3 sunlight_at(float height) {
    return sun_color(height) * (ramp(-0.15, 0.02, height) * u_daylight);
}

// What the whole sky sheds on level ground.
vec3 skylight_at(float height) {
    vec3 sky = mix(1.0 - exp(-u_air * 1.2), vec3(0.56, 0.46, 0.62), 0.5) * 0.56;
    vec3 day = mix(vec3(0.085, 0.09, 0.12), sky, u_air_amount) * ramp(-0.35, 0.35, height);
    vec3 dusk = (u_dusk * 0.6 + vec3(0.25, 0.2, 0.6)) * dusk_at(height) * 0.13 * u_air_amount;
    return (day + dusk) * (luminance(u_sunlight) * 0.66 * (0.1 + 0.9 * u_daylight)) + u_fill;
}

// The light that so many columns of air send to the eye.
vec3 air_light(float height, vec3 sight, float columns) {
    columns = columns * inversesqrt(1.0 + square(columns / 7.0));
    vec3 scattered = 1.0 - exp(-u_air * columns);
    float toward = dot(sight, u_sun) * 0.5 + 0.5;
    float wide = square(toward), near = square(square(wide));
    // Under an eclipse, daylight is still seen all round the horizon.
    float dusk = max(dusk_at(height), square(1.0 - u_daylight) * 0.3 * step(0.0, height));
    float low = columns * columns / (columns * columns + 7.0);

    vec3 pale = mix(scattered, vec3(max(scattered.r, max(scattered.g, scattered.b))) * 1.14, 0.58);
    vec3 day = mix(scattered, pale, low * low) * square(ramp(-0.45, 0.42, height));
    day *= 1.0 - saturate(dusk * low * (0.9 + wide * 0.9));
    day *= u_daylight;
    vec3 rose = u_dusk * vec3(1.1, 0.7, 0.7) + u_dusk.bgr * vec3(0.3, 0.2, 0.5);
    vec3 glow = mix(rose * 0.7, u_dusk * 1.5, near * saturate(low * 1.6)) * (0.45 + wide);
    vec3 halo = sunlight_at(height) * (0.0012 / (1.006 - toward)) * saturate(columns);
    vec3 night = scattered * mix(vec3(0.008, 0.012, 0.026), vec3(0.022, 0.05, 0.085), low);
    return (day + glow * dusk * low) * luminance(u_sunlight) * 0.76 + halo + night;
}

// How much of a faint light in space the eye can still make out through the sky.
float starlight_left(vec3 sight) {
    float height = sun_height(normalize(-u_centre), 0.0);
    vec3 sky = air_light(height, sight, air_along(sight, 1e12) * u_air_amount);
    return ramp(0.12, 0.015, luminance(sky));
}

// Aerial haze over something seen at a distance: the light added, and the share that gets through.
vec4 haze_over(vec3 sight, float distance, float height) {
    float columns = air_along(sight, distance) * u_haze;
    float hidden = (1.0 - exp(-columns)) * u_air_amount;
    return vec4(air_light(height, sight, 2.2 + columns * 2.0) * hidden, 1.0 - hidden);
}

// Above 0 inside a cloud. `up` is in the ground's frame, and `rise` runs from 0 at the base of the
// layer to 1 at its top.
float cloud_at(vec3 up, float rise, float distance) {
    float size = u_cloud_altitude * 8.0;
    vec3 drift = u_noise_seed + u_time / 1800.0;
    vec3 at = up * ((u_radius + u_cloud_altitude * (1.0 + rise * CLOUD_DEPTH)) / size) + drift;
    float shape = noise(at).y * resolved(size * 0.06, distance);
    // Folded noise has round tops and sharp creases, as heaped cloud does.
    vec4 puffs = noise(at * 2.3);
    shape += (abs(puffs.z) * 0.42 + puffs.x * 0.12 - 0.11) * resolved(size * 0.015, distance);
#ifdef VAST
    vec4 weather = noise(up * 0.3 + drift);
    shape += weather.y * 0.7 + noise(up * vec3(0.9, 2.2, 0.9) + weather.xzw * 0.2).z * 0.4;
#endif
    return shape - mix(0.5, -0.1, u_cloud_cover) - square(rise - 0.2) * (rise < 0.2 ? 16.0 : 0.9);
}

#ifdef FRAGMENT
// How much of a pixel a cloud covers, from cloud_at at its thickest.
float cloud_cover(float thickest) {
    float edge = 0.018 + min(fwidth(thickest), 0.15);
    return ramp(0.02 - edge, 0.02 + edge, thickest) * (0.8 + 0.18 * saturate(thickest * 7.0));
}
#endif
