// One layer of heaped cloud, from under it, in it or over it.

#ifdef FRAGMENT
const int STEPS = 4 + QUALITY * 3;

// How far along a line of sight it is within the layer: on the way down, and on the way up again.
vec4 cross_layer(vec3 sight) {
    vec3 base = cross_sphere(sight, u_cloud_altitude);
    vec3 top = cross_sphere(sight, u_cloud_altitude * (1.0 + CLOUD_DEPTH));
    return max(vec4(top.x, base.xy, top.y), 0.0);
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
    float thickest = -1.0, clear = 1.0, rise = 0.0;
    vec3 place = vec3(0.0);
    for (int i = first; i < last; i++) {
        float share = fract((float(i) + 0.5) / float(STEPS));
        float distance = i < STEPS ? mix(spans.x, spans.y, share) : mix(spans.z, spans.w, share);
        vec3 point = sight * distance, up = normalize(point - u_centre);
        float here = (altitude_of(point) / u_cloud_altitude - 1.0) / CLOUD_DEPTH;
        float cloud = cloud_at(mat3(u_to_ground) * up, here, distance);
        float hides = clear * (ramp(-0.12, 0.3, cloud) * 0.8 + 1e-3);
        thickest = max(thickest, cloud);
        rise += hides * here;
        place += hides * up;
        clear -= hides;
    }
    rise /= 1.0 - clear;
    float edge = 0.035 + min(fwidth(thickest), 0.15);
    float alpha = ramp(0.035 - edge, 0.035 + edge, thickest);
    alpha *= ramp(0.0, 0.5 * u_cloud_altitude, span.x + span.y);

    // From the ground, clouds keep the viewer's time of day, as the sky behind them does.
    vec3 up = normalize(place);
    float above = ramp(0.5, 1.5, u_eye_altitude / u_cloud_altitude);
    float height = sun_height(normalize(mix(-normalize(u_centre), up, 0.2 + 0.8 * above)), 0.0);
    float lit = max(ramp(0.1, 0.5, rise), ramp(0.85, -0.3, thickest) * 0.85);
    float lining = 1.0 + 0.03 / (1.06 - dot(sight, u_sun));
    float shaded = mix(0.3, 1.25, ramp(-0.3, 0.2, height)) * (0.8 + 0.35 * lit);
    vec3 light = skylight_at(height) * shaded +
                 sunlight_at(height + 0.06 + 0.12 * above) * mix(0.26, 0.85 * lining, lit);
    alpha *= mix(0.6 - 0.3 * above, 0.96, ramp(-0.25, 0.05, height)); // stars show through at night
#ifdef VAST
    alpha *= haze_over(sight, span.x, height).a;
#endif
    o_color = vec4(tone_map(light), 1.0) * alpha;
}
#endif
