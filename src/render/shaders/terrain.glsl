// One chunk of ground. Slot 0 is coloured by the palette, and the others by their own material.

#ifdef VERTEX
layout(location = 0) in vec4 a_place; // and paint
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec4 a_coats;
uniform vec4 u_chunk; // its origin in cells from the anchor, and cells for each unit of a_place
uniform mat4 u_model; // from there to the scene

// The sum in brackets is exact, so chunks agree on the vertices that they share.
vec3 vertex_point() {
    return (u_model * vec4((a_place.xyz * u_chunk.w + u_chunk.xyz), 1.0)).xyz;
}
#endif

#ifndef CASTER
VARYING vec4 v_material; // colour times weight, and the weight
VARYING vec4 v_traits;   // glow and shine times that weight; cover; dryness
VARYING vec3 v_rough;    // v_point, pushed in or out at random to make facets
VARYING vec3 v_region;   // broad noise for patches and for heights; steepness
VARYING vec4 v_coats;    // the climate's: lush, arid, snow and peak
#if QUALITY == 0
VARYING vec4 v_swell; // it changes slowly enough for vertices to sample
#endif

vec4 swell_at(vec3 at, float distance) {
    return noise(at / 160.0 + u_noise_seed) * resolved(10.0, distance);
}

#ifdef VERTEX
void main() {
    int paint = int(a_place.w), slot = min(paint & 0x3FF, 15);
    float cover = float((paint >> 10) & 31) / 31.0, weight = slot == 0 ? 0.0 : 1.0;
    vec3 point = vertex_point(), normal = normalize(mat3(u_model) * a_normal);
    surface_vertex(point, normal, cover);
    v_coats = a_coats;
#if QUALITY == 0
    v_swell = swell_at(noise_place(point), length(point));
#endif
    v_material = vec4(u_slot_colors[slot].rgb, 1.0) * weight;
    v_traits = vec4(vec2(u_slot_colors[slot].a, u_slot_shines[slot >> 2][slot & 3]) * weight, cover,
                    float(paint >> 15));

    vec3 up = normalize(point - u_centre);
    vec4 broad = noise(mat3(u_to_ground) * up * 0.22 + u_noise_seed);
#ifdef VAST
    broad = broad * 0.6 + noise(mat3(u_to_ground) * up * 0.9) * 0.4;
    broad += noise(noise_place(point) / 2560.0) * resolved(3000.0, length(point));
#endif
    v_region = vec3(broad.xy, 1.0 - dot(normal, up));
    float roughness = 0.2 + 0.35 * max(weight, saturate(v_region.z * 4.0 + cover * 8.0));
    v_rough = point + normal * (noise(noise_place(point) / 5.0).z * roughness);
}
#else

// Rock lies in level bands, which show wherever the ground is cut or steep.
vec3 rock_color(vec4 swell, vec4 grain, float distance) {
    float level = v_altitude * 0.3 + swell.y * 0.9 + grain.x * 0.08;
    float wave = abs(fract(level) - 0.5) + abs(fract(level * 0.37) - 0.5);
    float band = ramp(0.4, 0.44, wave) * 0.55 + ramp(0.66, 0.7, wave) * 0.45;
    vec3 color = mix(u_cliffs.rgb, u_strata.rgb, mix(0.4, band, resolved(1.5, distance)));
    // Deep rock is greyer, so that it takes the colour of whatever lights it.
    vec3 grey = vec3(0.85, 0.88, 1.05) * (luminance(color) * 0.7 + 0.1);
    return mix(color, grey, saturate(v_traits.z) * 0.45);
}

vec3 soil_color(vec4 swell, vec4 grain, float soft) {
    float patchy = v_region.x * 0.8 + swell.x * 0.6 + swell.w * 0.2 + grain.x * 0.09;
    float patched = ramp(-soft, soft, patchy + 0.05) * 0.3 +
                    ramp(-soft, soft, patchy - 0.1) * 0.35 +
                    ramp(-soft, soft, patchy - 0.26) * 0.35;
    vec3 color = mix(u_ground.rgb, u_patches.rgb, patched);

    float wander = swell.w * 0.16 + grain.y * 0.05;
    // Each coat comes on in two ragged steps, either side of its biome's edge.
    vec4 edges = (v_coats + (swell.w * 0.03 + grain.y * 0.014)) * (2.0 / soft);
    vec4 coats = 0.5 * (clamp(edges + 0.05 / soft, 0.0, 1.0) + clamp(edges, 0.0, 1.0));
    float dapple = 0.92 + 0.2 * patched;
    color = mix(color, u_lush.rgb * dapple, coats.x * u_lush.a);
    color = mix(color, u_arid.rgb * dapple, coats.y * u_arid.a);
    color = mix(color, u_peaks.rgb, coats.w);
    float beach = (v_altitude - u_shore) / u_lowland.a + wander * 3.0;
    color = mix(color, u_lowland.rgb, ramp(soft, -soft, (beach - 1.0) * 0.4));
    color = mix(color, u_snow.rgb, coats.z * u_snow.a);
    // Faint contours, like tide marks, show the lie of even the plainest ground.
    float contour = abs(fract(v_altitude * 0.55 + swell.y * 1.2 + grain.y * 0.12) - 0.5);
    float mottle = (ramp(0.2, 0.24 + soft * 4.0, contour) - 0.5) * saturate(1.0 - soft * 19.0);
    return color * (1.0 + mottle * 0.13 + swell.z * 0.16 + v_region.y * 0.15);
}

// The line where the ring's ball meets the ground, and a wash inside it.
vec3 with_ring(vec3 color, float distance) {
    float out_by = length(v_point - u_ring.xyz) - u_ring.w;
    float width = distance * (0.002 + u_pixel * 0.7);
    float line = ramp(width * 1.6, width * 0.6, abs(out_by));
    float wash = out_by < 0.0 ? 0.16 * square(saturate(1.0 + out_by * 1.5)) : 0.0;
    return mix(color, u_ring_color.rgb, max(line, wash) * u_ring_color.a);
}

// Pebbles and flecks, a hand across, that gather in drifts.
float flecks(vec3 at, vec4 grain, float distance) {
    vec2 spots = noise(at / 2.0).zw + grain.xy * 0.45;
    float shade = ramp(0.62, 0.68, spots.x) * 0.26 - ramp(0.6, 0.66, spots.y) * 0.18;
    return shade * resolved(0.14, distance);
}

const vec3 WIND = vec3(0.875, 0.25, 0.625); // ripples to a metre

// High on the lee of each ripple that the wind has combed into sand, and about 0 on average.
float ripple(vec3 at, vec4 swell, vec4 grain, float distance) {
    float phase = fract(dot(at, WIND) + swell.x * 7.0 + swell.z * 3.0 + grain.x * 0.9);
    float lee = ramp(0.62, 0.68, phase) * ramp(1.0, 0.85, phase);
    return (lee - 0.27) * resolved(0.4, distance) * saturate(0.8 + swell.w * 1.5);
}

void main() {
    float distance = length(v_point), soft = 0.006 + min(distance * u_pixel * 0.03, 0.05);
    vec3 sight = v_point / distance, at = noise_place(v_point);
#if QUALITY == 0
    vec4 swell = v_swell;
#else
    vec4 swell = swell_at(at, distance);
#endif
    vec4 grain = noise(at / 16.0) * resolved(1.0, distance);

    float cover = v_traits.z, weight = max(v_material.a, 1e-3);
    float rocky = max(ramp(-soft, soft, v_region.z - 0.16 + swell.z * 0.07 + grain.y * 0.04),
                      ramp(0.05, 0.065, cover + grain.x * 0.012));
    vec3 albedo = mix(soil_color(swell, grain, soft), rock_color(swell, grain, distance), rocky);

    // Facets show the shape of the ground. Far off they would only show its level of detail, and
    // slivers among them are kept from tilting far.
    vec3 rounded = normalize(v_normal);
    vec3 tilt = normalize(cross(dFdx(v_rough), dFdy(v_rough))) - rounded;
    tilt *= inversesqrt(1.0 + dot(tilt, tilt) * mix(30.0, 4.0, max(rocky, weight)));
    vec3 normal = rounded + tilt * saturate(1.3 - distance / 250.0);

    // In the open, a vein shows only in outcrops through the soil, each with a dark edge.
    // Their outline is the noise's, since the mesh's would make slivers.
    float ore = mix(ramp(0.15, 0.6, weight) * (0.92 + grain.z * 0.9) - 1.0,
                    weight - 0.5 + grain.z * 0.8 * saturate(weight * 3.0), rocky);
    float vein = ramp(-0.02, 0.02, ore) * mix(0.35, 1.0, resolved(2.0, distance));
    float glitter = dot(tilt, vec3(1.5, 2.0, -1.5)) +
                    floor(grain.w * 5.0 + 0.5) * 0.22;
    vec3 mineral = min(v_material.rgb / weight, 1.0) * clamp(0.9 + glitter * 0.4, 0.55, 1.3);
    float pallor = 1.0 / (1.0 + luminance(mineral) * 1.1);
    vec3 weathered = mix(mineral, albedo, 0.2) * (pallor * (0.75 + 0.3 * ramp(0.08, 0.1, ore)));
    albedo *= 1.0 - 0.25 * ramp(-0.09, -0.05, ore);
    albedo = mix(albedo, mix(weathered, mineral, rocky), vein);
#if QUALITY > 0
    float sand = u_peaks.a * ramp(-0.04, 0.01, v_coats.y) * (1.0 - max(rocky, vein));
    float lee = ripple(at, swell, grain, distance);
    // Sand has no facets. It is lit as if it were steeper, which shows each dune under any sun.
    vec3 slope = rounded - normalize(v_point - u_centre);
    normal = mix(normal, rounded + slope * 0.9 + WIND * mat3(u_to_ground) * (lee * 0.12), sand);
    albedo *= 1.0 + mix(flecks(at, grain, distance), lee * -0.26, sand);
#endif
    normal = normalize(normal);

    float sun = sun_share(rounded);
#ifndef SHADOWS
    float blob = ramp(1.0, 0.45, length(v_point - u_blob.xyz) / u_blob.w);
    albedo *= 1.0 - 0.55 * blob;
#elif QUALITY > 1
    vec3 overhead = v_point - u_centre + u_sun * max(u_cloud_altitude - v_altitude, 0.0);
    float cloud = cloud_at(mat3(u_to_ground) * normalize(overhead), 0.2, distance);
    sun *= 1.0 - 0.45 * ramp(-0.02, 0.12, cloud) * step(0.001, u_cloud_cover);
#endif
    vec3 color = surface_light(albedo, normal, sight, saturate(v_traits.y / weight) * vein, sun);
    // A glowing vein also stains the rock around it with its light.
    float glow = mix(weight * weight * 0.25, 0.75 + 0.4 * clamp(glitter, -1.0, 1.5), vein);
    color += mineral * saturate(v_traits.x / weight) * glow;
    surface_finish(with_ring(color, distance), sight, distance, v_traits.w > 0.5);
}
#endif
#endif
