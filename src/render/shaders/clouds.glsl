// One layer of heaped cloud, from under it, in it or over it. With SMALL, alpha is not cover but how
// far inside the outline a pixel is, from which veil.glsl cuts a sharp edge at any size.

#ifdef FRAGMENT
const int STEPS = 3 + QUALITY * 4;

// How far along a line of sight it is within the layer: on the way down, and on the way up again.
vec4 cross_layer(vec3 sight) {
    vec3 base = cross_sphere(sight, u_cloud_altitude);
    vec3 top = cross_sphere(sight, u_cloud_altitude * (1.0 + CLOUD_DEPTH));
    return max(vec4(top.x, base.xy, top.y), 0.0);
}

float rise_of(vec3 point) {
    return (altitude_of(point) / u_cloud_altitude - 1.0) / CLOUD_DEPTH;
}

float cloud_in(vec3 point, float distance) {
    return cloud_at(mat3(u_to_ground) * normalize(point - u_centre), rise_of(point), distance);
}

void main() {
    vec3 sight = normalize(v_sight);
    vec4 spans = cross_layer(sight);
    // From above there is no depth test, so the globe itself must hide the far side.
    bool under = u_eye_altitude < u_cloud_altitude;
    bool blocked = !under && spans.y > 0.0 && cross_sphere(sight, u_relief * 0.3).z > 0.0;
    int first = spans.y > 0.0 ? 0 : STEPS, last = blocked ? STEPS : 2 * STEPS;
    vec2 span = first == 0 ? spans.xy : spans.zw;

    // The outline comes from the thickest step, so that the steps do not show in it.
    float thickest = -1.0, clear = 1.0, face = 0.0, rise = 0.0;
    for (int i = first; i < last; i++) {
        float share = fract((float(i) + 0.5) / float(STEPS));
        float distance = i < STEPS ? mix(spans.x, spans.y, share) : mix(spans.z, spans.w, share);
        float cloud = cloud_in(sight * distance, distance);
        float hides = clear * (ramp(-0.16, 0.22, cloud) * 0.85 + 1e-3);
        thickest = max(thickest, cloud);
        face += hides * distance;
        rise += hides * rise_of(sight * distance);
        clear -= hides;
    }
    face /= 1.0 - clear;
    rise /= 1.0 - clear;
    thickest -= 0.7 * ramp(0.5 * u_cloud_altitude, 0.0, span.x + span.y); // they part before a pilot

    // From the ground, clouds keep the viewer's time of day, as the sky behind them does.
    vec3 up = normalize(sight * face - u_centre);
    float above = ramp(0.5, 1.5, u_eye_altitude / u_cloud_altitude);
    float height = sun_height(normalize(mix(-normalize(u_centre), up, 0.2 + 0.8 * above)), 0.0);
    // Each heap is lit on the side where it thins toward the sun, and more toward its top.
    vec3 point = sight * face, sunward = normalize(u_sun + up * 0.4) * (u_cloud_altitude * 0.1);
#if QUALITY > 0
    float lit = ramp(-0.1, 0.14, cloud_in(point, face) - cloud_in(point + sunward, face));
#else
    float lit = ramp(0.5, 0.0, thickest) * 0.7;
#endif
    lit = saturate(lit * 0.55 + ramp(0.1, 0.5, rise) * 0.45 + ramp(0.6, -0.1, thickest) * 0.25);
    float lining = 1.0 + 0.05 / (1.06 - dot(sight, u_sun)) * ramp(0.45, -0.1, thickest);
    vec3 shade = skylight_at(height) * mix(0.4, 0.7, ramp(-0.3, 0.2, height)) +
                 air_light(height, sight, 1.6) * 0.55;
    vec3 light = shade + sunlight_at(height + 0.06 + 0.12 * above) * mix(0.14, 0.6 * lining, lit);
#ifdef VAST
    vec4 haze = haze_over(sight, span.x, height);
    light = light * haze.a + haze.rgb;
#endif
#ifdef SMALL
    o_color = vec4(tone_map(light), 0.5 + thickest);
#else
    o_color = vec4(tone_map(light), 1.0) * cloud_cover(thickest);
#endif
}
#endif
