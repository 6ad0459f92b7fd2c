// Mist, sun shafts, the glow around lamps and the shade in creases, drawn small. It gives the light
// that is added to each pixel, in sRGB, and the share of the pixel's own that is left.

#ifdef FRAGMENT
uniform mat4 u_model; // from a place in the picture to a line of sight

const int STEPS = 2 + QUALITY * 7, RAY_STEPS = 4 + QUALITY * 3, CREASE_PAIRS = QUALITY * 2;
const float FOG_REACH = 260.0, CREASE_REACH = 1.1; // metres

vec3 point_at(ivec2 pixel) {
    vec2 place = (vec2(pixel) + 0.5) / u_size * 2.0 - 1.0;
    return mat3(u_model) * vec3(place, 1.0) * depth_at(pixel);
}

// Sixteen even steps from 0 to 1, in a tile that the blur covers exactly.
float jitter() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    int x = at.x ^ at.y, y = at.y;
    return (float((x & 1) * 8 + (y & 1) * 4 + (x & 2) + (y >> 1 & 1)) + 0.5) / 16.0;
}

// Two points either side of one on a flat surface lean toward the eye by opposite amounts. In a
// crease, both lean toward it.
float crease(ivec2 pixel, vec3 point, float distance) {
    float pixels = min(CREASE_REACH / (distance * u_pixel), u_size.y * 0.07), sum = 0.0;
    for (int i = 0; i < CREASE_PAIRS; i++) {
        float share = (float(i) + jitter()) / float(CREASE_PAIRS);
        float turn = float(i) * 2.4 + jitter() * 31.4;
        ivec2 offset = ivec2(vec2(cos(turn), sin(turn)) * (1.5 + pixels * share));
        vec3 a = point_at(pixel + offset) - point, b = point_at(pixel - offset) - point;
        float lean = -dot(normalize(a) + normalize(b), point) / distance;
        sum += saturate(lean - 0.12) * ramp(3.0, 1.2, max(length(a), length(b)) / CREASE_REACH);
    }
    return saturate(1.5 * sum / float(CREASE_PAIRS)) * ramp(120.0, 50.0, distance);
}

float sun_reaching(vec3 point) {
    int cascade = cascade_edge(1, point) < 0.97 ? 1 : 2;
    float lit = textureLod(u_shadow, shadow_place(cascade, point), 0.0);
    return mix(lit, 1.0, ramp(0.8, 0.97, cascade_edge(2, point)));
}

// Each lamp's light, summed along the line of sight in closed form.
vec3 lamp_glow(vec3 sight, float distance) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < int(u_light_count); i++) {
        vec3 place = u_light_places[i].xyz;
        float along = dot(place, sight), reach = u_light_places[i].w;
        float miss = length(place - sight * along), soft = miss + reach * 0.05;
        float seen = (atan((distance - along) / soft) + atan(along / soft)) / soft;
        // A lamp near the eye would only veil the picture, and a beam shines away from it.
        float shows = ramp(3.0, 7.0, length(place)) * step(u_light_cones[i].w, -0.5);
        sum += u_light_colors[i].rgb * (seen * reach * shows * ramp(reach * 0.7, 0.0, miss));
    }
    return sum * 0.0016;
}

#ifdef UNDERWATER
// Ripples gather the sun into blades.
vec4 march(vec3 sight, float distance, float height) {
    vec3 up = normalize(-u_centre), sun = normalize(u_sun + up * 0.6);
    float reach = min(distance, 30.0), sum = 0.0;
    for (int i = 0; i < STEPS; i++) {
        vec3 point = sight * (reach * square((float(i) + jitter()) / float(STEPS)));
        float depth = u_sea_level - altitude_of(point);
        vec3 entry = noise_place(point + sun * (depth / dot(sun, up)));
        float blade = ramp(0.1, 0.5, noise(entry / 16.0 + u_time * 0.01).z);
        sum += blade * exp(-0.13 * (depth + length(point))) * (float(i) + 0.5);
    }
    vec3 water = sqrt(u_sea / max(u_sea.r, max(u_sea.g, u_sea.b)));
    float forward = 0.5 + square(dot(sight, sun) * 0.5 + 0.5);
    return vec4(water * sunlight_at(height) * (sum * reach * forward * 0.1 / float(STEPS * STEPS)),
                1.0);
}
#else
// The share of the picture between this pixel and the sun that is sky; and 1, falling to 0 as the
// sun leaves the picture.
vec2 gaps_toward_sun() {
    vec3 sun = u_sun * mat3(u_model);
    vec2 place = sun.xy / (max(sun.z, 0.05) * vec2(dot(u_model[0], u_model[0]), dot(u_model[1], u_model[1])));
    vec2 from = (place * 0.5 + 0.5) * u_size, to = gl_FragCoord.xy * u_chunk.x;
    to = from + (to - from) * min(1.0, 0.3 / (u_pixel * length(to - from)));
    float open = 0.0;
    for (int i = 0; i < RAY_STEPS; i++) {
        vec2 pixel = mix(from, to, (float(i) + jitter()) / float(RAY_STEPS));
        open += step(u_part.w * 0.9, depth_at(ivec2(pixel)));
    }
    return vec2(square(open / float(RAY_STEPS)), ramp(1.5, 0.95, max(abs(place.x), abs(place.y))));
}

// Mist lies in the low ground, in drifting banks, and is thickest at either end of the day.
vec4 march(vec3 sight, float distance, float height) {
    float reach = min(distance, FOG_REACH), lying = clamp(u_relief * 0.3, 3.0, 80.0);
    float thickness = u_chunk.z * mix(0.55, 1.0, ramp(0.7, 0.2, height));
    float clear = 1.0, lit = 0.0, last = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float end = reach * square(float(i + 1) / float(STEPS));
        vec3 point = sight * mix(last, end, jitter());
        float over = max(altitude_of(point) - u_shore, 0.0) / lying;
        float bank = noise(noise_place(point) / 160.0 + u_time / 400.0).x;
        float density = 0.011 * exp(-over) * max(0.8 + 2.2 * bank, 0.1) + 0.0032 * exp(-over * 0.2);
        density *= ramp(0.0, 22.0, end); // what is near stays crisp
        float hidden = clear * (1.0 - exp(-density * thickness * (end - last)));
        lit += hidden * sun_reaching(point);
        clear -= hidden;
        last = end;
    }
    float toward = dot(sight, u_sun), forward = 0.03 + 0.4 / (1.2 - toward);
    vec3 shade = mix(air_light(height, sight, 1.5), skylight_at(height), 0.15);
    vec3 warm = sunlight_at(height) * mix(vec3(1.0), u_dusk, 0.3);
    vec4 fog = vec4(shade * (1.0 - clear) * 0.75 + warm * (lit * forward * 0.8), clear);
    // The sky has its own haze, so over it only the shafts are wanted in full.
    float sky = step(FOG_REACH, distance);
    fog = mix(fog, vec4(0.0, 0.0, 0.0, 1.0), 0.55 * sky * lit / (1.001 - clear));
    // Near the sun, gaps throw light over what is around them, and what blocks it streaks the sky.
    float glare = square(square(ramp(0.45, 1.0, toward))) * min(thickness * 1.8, 1.0) *
                  ramp(-0.3, -0.15, height) * u_daylight;
    vec2 gaps = gaps_toward_sun();
    float rays = gaps.x * (1.0 - 0.85 * gaps.x) * mix(1.3 * ramp(2.0, 16.0, distance), 0.2, sky);
    fog.rgb += sun_color(height) * (glare * gaps.y * rays);
    fog.a *= 1.0 - 0.45 * glare * gaps.y * (1.0 - gaps.x) * sky;
    return fog;
}
#endif

void main() {
    ivec2 pixel = under_fog(ivec2(gl_FragCoord.xy));
    vec3 point = point_at(pixel);
    float distance = length(point), height = sun_height(normalize(-u_centre), 0.0);
    vec3 sight = point / distance;
    float shade = QUALITY > 1 && distance > 0.2 ? crease(pixel, point, distance) : 0.0;
#if defined(SEA) || defined(UNDERWATER)
    // The sea has no depth of its own in the picture.
    vec3 sea = cross_sphere(sight, u_sea_level);
    float surface = sea.z > 0.0 && sea.y > 0.0 ? (sea.x > 0.0 ? sea.x : sea.y) : distance;
    shade *= step(distance, surface);
    distance = min(distance, surface);
#endif
    vec4 fog = u_chunk.z > 0.0 ? march(sight, distance, height) : vec4(0.0, 0.0, 0.0, 1.0);
    o_color = vec4(dither(tone_map(fog.rgb + lamp_glow(sight, distance))),
                   fog.a * (1.0 - 0.7 * shade));
}
#endif
