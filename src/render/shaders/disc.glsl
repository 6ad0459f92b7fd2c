// A globe's face, wherever no ground was drawn: the sea that bulges past its bed, or else the dark
// behind the mouth of a cave that is too far off to draw.

#ifdef FRAGMENT
void main() {
    vec3 color = u_cliffs.rgb * u_fill * 0.2;
#ifdef SEA
    vec3 sight = normalize(v_sight);
    float distance = cross_sphere(sight, u_sea_level).x;
    vec4 haze = haze_over(sight, distance, sun_height(normalize(sight * distance - u_centre), 0.0));
    color = sea_from_above(color, sight, distance, 1e3, 1e3, 1.0) * haze.a + haze.rgb;
#endif
    o_color = vec4(dither(tone_map(color)), 1.0);
}
#endif
