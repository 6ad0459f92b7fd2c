// What blocks and the sprites among them share: their light, and the fog.

uniform vec4 u_ambience[4];
#define u_ambient u_ambience[0].rgb
#define u_direct u_ambience[1].rgb
#define u_toward_sun u_ambience[2].xyz
#define u_fog u_ambience[3].rgb // in sRGB, like the backdrop that it fades to
#define u_fog_near u_ambience[2].w
#define u_fog_rate u_ambience[3].w

// A software rasteriser pays dearly for a loop, so Low has two lights or none.
#if defined(FRAGMENT) && QUALITY == 0
#define LIGHT_COUNT 2
#else
#define LIGHT_COUNT int(u_light_count)
#endif

// A zero normal faces every light.
vec3 point_lights(vec3 point, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 toward = u_light_places[i].xyz - point;
        float distance = length(toward), near = saturate(1.0 - distance / max(u_light_places[i].w, 0.01));
        float facing = saturate(1.0 + 0.8 * (dot(normal, toward) / distance - dot(normal, normal)));
        sum += u_light_colors[i].rgb * (near * near * facing);
    }
    return sum;
}

vec3 fogged(vec3 light, vec3 point) {
    return mix(tone_map(light), u_fog, saturate((length(point) - u_fog_near) * u_fog_rate));
}
