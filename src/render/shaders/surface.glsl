// Lighting for everything solid. The light from the sky changes slowly, so vertices work it out.

// At Low, what is PLAIN is shaded wholly at its vertices, unless sea or lamps reach it.
#if defined(PLAIN) && QUALITY == 0 && !defined(SEA) && !defined(UNDERWATER) && !defined(LIGHTS)
#define AT_VERTICES
VARYING vec3 v_shaded;
#undef VARYING
#define VARYING
#endif
#if defined(VERTEX) == defined(AT_VERTICES)
#define SHADING
#endif

VARYING vec3 v_point;
VARYING vec3 v_normal;
VARYING vec3 v_sunlight;
VARYING vec3 v_skylight;
VARYING vec4 v_haze;
VARYING float v_altitude;

#ifdef VERTEX
// `cover` runs from 0 in the open to 1 deep underground.
void surface_vertex(vec3 point, vec3 normal, float cover) {
    gl_Position = u_clip * vec4(point, 1.0);
    v_point = point;
    v_normal = normal;
    v_altitude = altitude_of(point);

    vec3 up = normalize(point - u_centre);
    float height = sun_height(up, v_altitude), distance = length(point);
    float open = square(1.0 - cover), upward = dot(normal, up) * 0.5 + 0.5;
    float roofed = QUALITY > 0 ? ramp(1.0, 0.7, cover) : ramp(0.55, 0.1, cover);
    v_sunlight = sunlight_at(height) * (roofed * sun_uncovered(point) / u_daylight);
    // Some of the sky's light comes from one side, so that shapes still show in shade and at night.
    float side = dot(normal, u_sun) * clamp(height * 4.0 + 1.0, -1.0, 1.0);
    vec3 sky = skylight_at(height) * (1.0 + 0.3 * side);
    vec3 bounce = sky * 0.4 + sunlight_at(height) * saturate(height) * (u_ground.rgb + 0.3) * 0.22;
    v_skylight = mix(u_fill * (0.2 + 0.3 * upward), mix(bounce, sky, upward), open);
    // Caves have a dim mist of their own, which tells near from far.
    float clear = exp(-distance * 0.016);
    vec4 mist = vec4(u_fill * (0.3 * (1.0 - clear)), clear);
    v_haze = mix(mist, haze_over(point / distance, distance, height), open);
}
#endif

#ifdef SHADING
// For surface_finish: how much of the sun reaches the point, and what it sends back of all light.
float g_sun = 1.0;
vec3 g_reflected = vec3(0.0);
// For surface_light: how much of the sky walls hide, how many of the last lights to pass over, and
// how strongly the rest shine.
float g_indoors = 0.0, g_lights_left_out = 0.0, g_light_gain = 1.0;

#ifdef SHADOWS
float shadow_in(int cascade, vec3 normal) {
    vec3 lifted = v_point + (normal * 1.8 + u_sun * 0.8) * u_cascade_texels[cascade];
    vec3 at = shadow_place(cascade, lifted);
    vec2 texel = 1.0 / vec2(textureSize(u_shadow, 0));
    float sum = 0.0;
    for (int i = 0; i < SHADOW_TAPS; i++) {
        float turn = float(i) * 2.4, reach = sqrt((float(i) + 0.5) / float(SHADOW_TAPS)) * 1.7;
        vec2 offset = vec2(cos(turn), sin(turn)) * reach * texel;
        sum += textureLod(u_shadow, at + vec3(offset, 0.0), 0.0);
    }
    return sum / float(SHADOW_TAPS);
}

float sun_share(vec3 normal) {
    int cascade = cascade_edge(0, v_point) < 0.97 ? 0 : cascade_edge(1, v_point) < 0.97 ? 1 : 2;
    return mix(shadow_in(cascade, normal), 1.0, ramp(0.8, 0.97, cascade_edge(2, v_point)));
}
#else
float sun_share(vec3 normal) {
    return 1.0;
}
#endif

float highlight(vec3 mirrored, vec3 toward, float shine) {
    float width = mix(0.25, 0.008, sqrt(shine));
    return square(width / (width + 1.0 - dot(mirrored, toward))) * shine * (0.5 + 2.0 * shine);
}

vec3 lamplight(vec3 albedo, vec3 normal, vec3 mirrored, float shine) {
    vec3 sum = vec3(0.0);
#ifdef LIGHTS
    for (int i = 0; i < int(u_light_count - g_lights_left_out); i++) {
        vec3 toward = u_light_places[i].xyz - v_point;
        float distance = length(toward), near = saturate(1.0 - distance / u_light_places[i].w);
        toward /= distance;
        float inside = -dot(toward, u_light_cones[i].xyz) - u_light_cones[i].w;
        float beam = ramp(0.0, 0.12, inside) * 0.7 + ramp(-0.7, 0.1, inside) * 0.3;
        float facing = saturate(dot(normal, toward) * 0.8 + 0.2);
        sum += u_light_colors[i].rgb * (near * near * beam * facing) *
               (albedo + highlight(mirrored, toward, shine) * 0.4);
    }
#endif
    return sum * g_light_gain;
}

// `sun` is the share of the sunlight that is not shadowed.
vec3 surface_light(vec3 albedo, vec3 normal, vec3 sight, float shine, float sun) {
    vec3 mirrored = reflect(sight, normal);
    // Light wraps a little past the edge, and is lifted at a slant, so that low sun still models.
    float facing = saturate(dot(normal, u_sun) * 0.95 + 0.05);
    facing *= 1.25 - 0.35 * facing;
    vec3 direct = v_sunlight * (sun * facing);
    float rim = square(square(1.0 - saturate(-dot(sight, normal))));
    // In dim light the eye loses colour, so nights look blue rather than muddy.
    float gloom = ramp(0.2, 0.1, luminance(v_skylight + v_sunlight));
    vec3 sky = mix(v_skylight, u_fill * 0.35, g_indoors);
    vec3 dim = mix(albedo, vec3(luminance(albedo)), 0.65 * gloom);
    g_sun = sun;
    g_reflected = dim * sky + direct * (albedo + highlight(mirrored, u_sun, shine)) +
           sky * (rim * shine) + lamplight(albedo, normal, mirrored, shine);
    return g_reflected;
}

void surface_finish(vec3 color, vec3 sight, float distance, bool dry) {
    color = sea_over(color, sight, distance, v_altitude, dry, g_sun);
    // Whatever has been added to the reflected light is a glow, and blooms.
    vec3 own = color - g_reflected - (v_skylight + v_sunlight) * 0.5;
    float bloom = QUALITY > 0 ? saturate(max(own.r, max(own.g, own.b)) * 0.8) : 0.0;
#ifndef UNDERWATER
    color = color * saturate(v_haze.a) + v_haze.rgb;
#endif
#ifdef AT_VERTICES
    v_shaded = tone_map(color);
#else
    o_color = vec4(dither(tone_map(color)), 1.0 - bloom);
#endif
}
#endif

#if defined(AT_VERTICES) && defined(FRAGMENT)
void main() {
    o_color = vec4(v_shaded, 1.0);
}
#endif
