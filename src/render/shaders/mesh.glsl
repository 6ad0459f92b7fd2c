// A posed mesh, with colour, shine and glow at each vertex.

#ifdef VERTEX
layout(location = 0) in vec3 a_place;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec2 a_finish; // shine, glow
uniform mat4 u_model;

vec3 vertex_point() {
    return (u_model * vec4(a_place, 1.0)).xyz;
}
#endif

#ifndef CASTER
VARYING vec3 v_color;
VARYING vec2 v_finish;
uniform vec4 u_part; // cover, and 1 if it is dry

#ifdef SHADING
void shade() {
    float distance = length(v_point), shine = saturate(v_finish.x);
    vec3 sight = v_point / distance, normal = normalize(v_normal);
    float sun = sun_share(normal);
    vec3 color = surface_light(v_color, normal, sight, shine, sun);
    // Polished things mirror a bright horizon. Everything has a rim, most of all against the sun.
    float level = dot(reflect(sight, normal), normalize(-u_centre));
    color += v_skylight * (shine * shine * ramp(-0.05, 0.05, level) * (0.55 - 0.45 * level));
    float edge = square(1.0 - saturate(-dot(sight, normal)));
    float backlit = (sun * 0.5 + 0.1) * saturate(dot(sight, u_sun)) * (0.16 + edge);
    color += v_color * ((v_skylight + u_fill) * (0.3 + edge * 0.5) + v_sunlight * backlit);
    surface_finish(color + v_color * v_finish.y * 2.5, sight, distance, u_part.y > 0.5);
}
#endif

#ifdef VERTEX
uniform vec4 u_tint;

void main() {
    surface_vertex(vertex_point(), normalize(mat3(u_model) * a_normal), u_part.x);
    v_color = mix(a_color, u_tint.rgb, u_tint.a);
    v_finish = mix(a_finish, vec2(0.1, 0.15), u_tint.a);
#ifdef SHADING
    shade();
#endif
}
#elif defined(SHADING)
void main() {
    shade();
}
#endif
#endif
