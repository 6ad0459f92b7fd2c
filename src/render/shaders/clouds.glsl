// One layer of cloud, from under it or over it.

#ifdef FRAGMENT
void main() {
    vec3 sight = normalize(v_sight);
    vec3 crossing = cross_sphere(sight, u_cloud_altitude);
    bool under = u_eye_altitude < u_cloud_altitude;
    float distance = under ? crossing.y : crossing.x;
    vec3 up = normalize(sight * distance - u_centre);
    float cloud = cloud_at(mat3(u_to_ground) * up, distance), slant = abs(dot(up, sight));
    float alpha = ramp(0.0, 0.05, cloud) * 0.6 + ramp(0.04, 0.16, cloud) * 0.36;
    alpha *= ramp(0.02, 0.3, slant) * ramp(0.0, 0.4 * u_cloud_altitude, distance);

    float shade = ramp(0.08, 0.4, cloud) * (under ? 0.6 : 0.15);
#if QUALITY > 0
    // The side that has more cloud between it and the sun is the darker.
    vec3 sunward = normalize(up + u_sun * (0.16 * u_cloud_altitude / (u_radius + u_cloud_altitude)));
    shade += ramp(-0.06, 0.16, cloud_at(mat3(u_to_ground) * sunward, distance) - cloud) * 0.35;
#endif
    // From the ground, clouds keep the viewer's time of day, as the sky behind them does.
    vec3 lit_as = under ? normalize(up * 0.3 - normalize(u_centre)) : up;
    float height = sun_height(lit_as, 0.0) + 0.05;
    float lining = 1.0 + 0.04 / (1.06 - dot(sight, u_sun));
    vec3 light = skylight_at(height) * mix(0.35, 1.0, ramp(-0.3, 0.1, height)) +
                 sunlight_at(height) * (0.8 * lining * saturate(1.0 - shade));
    o_color = vec4(tone_map(light), 1.0) * alpha;
}
#endif
