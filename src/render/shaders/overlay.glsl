// Rounded boxes, glyphs and pictures, one instance for each OverlayQuad. Colours stay in sRGB.

VARYING vec2 v_local; // pixels from the quad's centre, before it is turned
VARYING vec2 v_pixel;
VARYING vec2 v_texel;
flat VARYING vec4 v_shape; // half size, radius, border
flat VARYING vec4 v_clip;
flat VARYING vec4 v_color;
flat VARYING float v_softness; // 0 for a piece of the atlas

#ifdef VERTEX
layout(location = 0) in vec4 a_box;
layout(location = 1) in vec4 a_texels;
layout(location = 2) in vec4 a_clip;
layout(location = 3) in vec4 a_style; // radius, border, softness, angle
layout(location = 4) in vec4 a_color;
uniform vec2 u_size;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 half_size = a_box.zw * 0.5;
    v_softness = a_texels == vec4(0.0) || a_style.y < 0.0 ? max(a_style.z, 1.0) : 0.0;
    v_local = (corner * 2.0 - 1.0) * (half_size + v_softness * 0.5);
    float c = cos(a_style.w), s = sin(a_style.w);
    v_pixel = a_box.xy + half_size + mat2(c, s, -s, c) * v_local;
#ifdef IMAGE
    corner = v_local / a_box.zw + 0.5;
#endif
    v_texel = mix(a_texels.xy, a_texels.zw, corner);
    v_shape = vec4(half_size, min(a_style.x, min(half_size.x, half_size.y)), a_style.y);
    v_clip = a_clip;
    v_color = a_color;
    gl_Position = vec4((v_pixel / u_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
uniform sampler2D u_atlas, u_picture;
#ifdef IMAGE
uniform sampler2D u_image;
#endif
out vec4 o_color;

float inside(float distance) {
    float t = clamp(0.5 - distance / v_softness, 0.0, 1.0);
    return v_softness > 1.0 ? t * t * (3.0 - 2.0 * t) : t;
}

void main() {
    float cover;
    if (v_softness == 0.0) {
        cover = textureLod(u_atlas, v_texel / vec2(textureSize(u_atlas, 0)), 0.0).r;
    } else {
        vec2 q = abs(v_local) - v_shape.xy + v_shape.z;
        float distance = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - v_shape.z;
        cover = inside(distance) - (v_shape.w > 0.0 ? inside(distance + v_shape.w) : 0.0);
    }
    vec2 kept = step(v_clip.xy, v_pixel) * step(v_pixel, v_clip.zw);
    vec3 color = v_color.rgb;
#ifdef IMAGE
    vec4 texel = texture(u_image, v_texel, -0.4);
    color *= texel.rgb / max(texel.a, 0.004);
    cover *= texel.a;
#else
    if (v_shape.w < 0.0)
        color = textureLod(u_picture, v_texel / vec2(textureSize(u_picture, 0)), 0.0).rgb;
#endif
    o_color = vec4(color, v_color.a * cover * kept.x * kept.y);
}
#endif
