// What every 3D shader starts with. Points are in metres from the camera, with the scene's axes.
// The two blocks are filled by uniforms.c, and must match its structs.

layout(std140) uniform Frame {
    mat4 u_cascades[3];     // to each shadow map, from -1 to 1
    vec4 u_cascade_texels;  // metres across a texel of each
    vec4 u_light_places[8]; // and reach
    vec4 u_light_colors[8];
    vec4 u_light_cones[8];  // axis, and the cosine of its edge
    vec4 u_ring;            // centre and radius
    vec4 u_ring_color;
    vec4 u_blob;            // centre and radius
    vec2 u_size;
    float u_pixel;          // radians
    float u_time;
    float u_light_count;
    float u_clear_sight;
};

layout(std140) uniform Globe {
    mat4 u_to_ground;
    vec3 u_centre;
    float u_radius;
    vec3 u_sun;
    float u_sun_size;
    vec3 u_sunlight;
    float u_eye_altitude;
    vec3 u_noise_eye;   // the camera's place in the ground's noise, which repeats
    float u_relief;
    vec3 u_noise_seed;
    float u_sea_level;
    vec3 u_air;         // how much of each colour one upright column of air scatters
    float u_air_scale;  // metres along the ground in which the air thins by e
    vec3 u_dusk;
    float u_air_amount; // 0 for none
    vec3 u_sea;
    float u_shore;      // the altitude that the lowlands start from
    float u_air_gain;
    float u_haze;
    float u_cloud_altitude;
    float u_cloud_cover;
    vec3 u_fill;
    float u_daylight;   // the share of the sun that an eclipse leaves to the sky here; above 0
    vec4 u_eclipser;    // centre and radius of the globe that is nearest to hiding the sun
    vec4 u_ground, u_patches;
    vec4 u_lowland;     // and its depth
    vec4 u_peaks;       // and 1 on a world with dunes
    vec4 u_cliffs, u_strata;
    vec4 u_lush, u_arid, u_snow;
    vec4 u_slot_colors[16]; // and glow
    vec4 u_slot_shines[4];
};

uniform mediump sampler3D u_noise;

#ifdef VERTEX
uniform mat4 u_clip;
// Neighbouring chunks may be drawn by different programs, and must still meet exactly.
invariant gl_Position;
#endif

const float PI = 3.14159265;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

// Like smoothstep, but either edge may be the greater.
float ramp(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

float luminance(vec3 color) {
    return dot(color, vec3(0.3, 0.55, 0.15));
}

// Four unrelated values about 0, most of them within a third of it. It repeats every 1. The first
// two have about 6 swells in that span, and the others about 10.
vec4 noise(vec3 at) {
    return textureLod(u_noise, at, 0.0) * 2.0 - 1.0;
}

// 1 while something `size` metres across spans several pixels, and 0 before it would sparkle.
float resolved(float size, float distance) {
    return saturate(1.5 - distance * u_pixel * 3.0 / size);
}

// Where a point is in noise that is fixed to the ground, in metres. Scales must divide 5120.
vec3 noise_place(vec3 point) {
    return mat3(u_to_ground) * point + u_noise_eye;
}

// Near a large globe, subtracting its radius from a distance would be wrong by half a metre.
float altitude_of(vec3 point) {
    float r = length(point - u_centre);
    float squares = dot(point, point - 2.0 * u_centre) +
                    u_eye_altitude * (u_eye_altitude + 2.0 * u_radius);
    return u_eye_altitude < u_radius ? squares / (r + u_radius) : r - u_radius;
}

// How far along a line of sight it enters and leaves the sphere at an altitude. Where it misses,
// both are its nearest approach and the third is 0.
vec3 cross_sphere(vec3 sight, float altitude) {
    float along = dot(u_centre, sight), r = u_radius + altitude;
    float outside = (u_eye_altitude - altitude) * (u_eye_altitude + u_radius + r);
    vec3 miss = u_centre - sight * along;
    float gap = u_eye_altitude < u_radius ? along * along - outside : r * r - dot(miss, miss);
    if (gap <= 0.0)
        return vec3(along, along, 0.0);
    float a = along + (along < 0.0 ? -1.0 : 1.0) * sqrt(gap), b = outside / a;
    return vec3(min(a, b), max(a, b), 1.0);
}

vec3 from_srgb(vec3 color) {
    return color * color * (0.22 * color + 0.78);
}

// From light to sRGB. Middle tones stay as the palette has them, and highlights roll off to white.
vec3 tone_map(vec3 light) {
    light = max(light, 0.0);
    light += max(luminance(light) - 1.0, 0.0) * 0.25;
    vec3 held = light * inversesqrt(sqrt(1.0 + light * light * light * light));
    return min(1.14 * sqrt(held) - 0.14 * held, 1.0);
}

#if defined(FRAGMENT) && defined(SHADOWS)
uniform highp sampler2DShadow u_shadow;

// The three maps lie side by side in one texture.
vec3 shadow_place(int cascade, vec3 point) {
    vec3 at = (u_cascades[cascade] * vec4(point, 1.0)).xyz * 0.5 + 0.5;
    return vec3((at.x + float(cascade)) / 3.0, at.yz);
}

// 0 in the middle of a map, and 1 at its edge.
float cascade_edge(int cascade, vec3 point) {
    vec3 at = abs((u_cascades[cascade] * vec4(point, 1.0)).xyz);
    return max(at.x, max(at.y, at.z));
}
#endif

#ifdef FRAGMENT
out vec4 o_color;

vec3 dither(vec3 color) {
    return color + (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
#endif
