// Flat pictures among blocks, one instance for each SceneSprite.

VARYING vec3 v_point;
VARYING vec2 v_texel, v_corner;
flat VARYING vec4 v_light; // and opacity
flat VARYING vec4 v_flash; // and how round it is

#ifdef VERTEX
layout(location = 0) in vec3 a_centre;
layout(location = 1) in vec3 a_right;
layout(location = 2) in vec3 a_up;
layout(location = 3) in vec4 a_crop;
layout(location = 4) in vec4 a_tint;
layout(location = 5) in vec4 a_light; // and its share of the scene's
layout(location = 6) in vec4 a_flash;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    v_corner = corner * 2.0 - 1.0;
    v_point = a_centre + a_right * v_corner.x - a_up * v_corner.y;
    v_texel = mix(a_crop.xy, a_crop.zw, corner);
    vec3 light = u_ambient + u_direct * 0.6 + point_lights(a_centre, vec3(0.0)) * 0.7;
    v_light = vec4((light * a_light.a + a_light.rgb) * a_tint.rgb, a_tint.a);
    v_flash = a_flash;
    gl_Position = u_clip * vec4(v_point, 1.0);
}
#else
uniform mediump sampler2D u_image;

void main() {
    vec4 texel = texture(u_image, v_texel, -0.5);
    float disc = saturate(1.0 - dot(v_corner, v_corner));
    float cover = texel.a * mix(1.0, disc * (2.0 - disc) * disc, v_flash.a);
#ifndef BLENDED
    if (cover < 0.5)
        discard;
#endif
    vec3 albedo = from_srgb(texel.rgb / max(texel.a, 0.01));
    vec3 color = fogged(albedo * v_light.rgb + v_flash.rgb, v_point);
#ifdef BLENDED
    o_color = vec4(color, 1.0) * (cover * v_light.a);
#else
    o_color = vec4(color, 1.0);
#endif
}
#endif
