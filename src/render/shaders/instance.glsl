// One of many copies of a plant or a rock.

uniform vec4 u_part; // sway and facets

#ifdef VERTEX
layout(location = 0) in vec3 a_place;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec2 a_finish; // shine, glow
layout(location = 4) in vec4 a_root;   // from the camera, with the globe's axes; and height
layout(location = 5) in vec4 a_turn;
layout(location = 6) in vec4 a_traits; // cover, dryness, quirk, and the phase of the gusts
uniform mat4 u_model;

vec3 turned(vec3 v) {
    vec3 twice = 2.0 * cross(a_turn.xyz, v);
    return v + a_turn.w * twice + cross(a_turn.xyz, twice);
}

// A rounded triangle wave from 0 to 1, which costs a software rasteriser less than a sine.
float swing(float turns) {
    return ramp(0.0, 0.5, abs(fract(turns) - 0.5));
}

// The wind blows round the globe's axis. Each limb also flutters in its own time.
vec3 vertex_point() {
    vec3 offset = turned(a_place), axis = turned(vec3(0.0, 1.0, 0.0));
    float gust = swing(u_time * 0.2 - a_traits.w) - 0.3;
    float flutter = swing(u_time * 0.55 + a_traits.z + dot(a_place, vec3(1.3, 0.4, 0.9))) - 0.5;
    vec3 wind = cross(axis, vec3(0.3, 1.0, 0.2)) * (gust + flutter * 0.45) + axis * (flutter * 0.2);
    offset += wind * (u_part.x * a_place.y * abs(a_place.y));
    return mat3(u_model) * (a_root.xyz + offset * a_root.w);
}
#endif

#ifndef CASTER
VARYING vec4 v_color;  // and dryness
VARYING vec2 v_finish;

#ifdef VERTEX
void main() {
    surface_vertex(vertex_point(), mat3(u_model) * turned(a_normal), a_traits.x);
    vec3 tint = 1.0 + (a_traits.z - 0.5) * vec3(0.34, 0.2, 0.04);
    v_color = vec4(a_color * tint, a_traits.y);
    // A glow breathes, and shows best in the dark.
    float dark = ramp(0.9, 0.2, luminance(v_skylight + v_sunlight));
    float breath = 0.8 + 0.4 * swing(u_time * 0.25 + a_traits.z);
    v_finish = vec2(a_finish.x, a_finish.y * breath * (0.8 + 1.9 * dark));
}
#else
void main() {
    float distance = length(v_point);
    vec3 sight = v_point / distance, rounded = normalize(v_normal);
    vec3 facet = normalize(cross(dFdx(v_point), dFdy(v_point)));
    vec3 normal = normalize(mix(rounded, facet, u_part.y));
    float sun = sun_share(normal);
    vec3 color = surface_light(v_color.rgb, normal, sight, saturate(v_finish.x), sun);
    // Light comes through leaves, so a plant is never as dark as its shadow.
    float leafy = u_part.x > 0.0 ? 1.0 : 0.3;
    float through = 0.08 + (sun * 0.3 + 0.1) * square(saturate(dot(sight, u_sun)));
    color += v_color.rgb * (v_sunlight * (through * leafy) + v_skylight * 0.2 * u_part.y);
#ifdef NEAR
    // What the camera is about to pass through dissolves, and so does a window toward the player.
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    float aside = length(gl_FragCoord.xy - 0.5 * u_size) * u_pixel * distance;
    if (distance < 0.9 + 0.4 * grain ||
        (distance < u_clear_sight - 0.4 * grain && aside < 1.9 + 0.4 * grain))
        discard;
#endif
    surface_finish(color + v_color.rgb * v_finish.y, sight, distance, v_color.a > 0.5);
}
#endif
#endif
