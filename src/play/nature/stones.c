// The habits of rock.
#include "play/nature/habits.h"

#include "base/color.h"

static void grow_shard(Grower *grower, Vec3 foot, Vec3 way, double length, double radius) {
    const Species *species = grower->species;
    Color tip = color_lerp(species->crown, (Color){1, 1, 1, 1}, 0.22);
    Ring rings[] = {
        {vec3_along(foot, way, -0.2), radius * 0.65, shaded(species->crown, 0.1),
         species->glow * 0.2},
        {vec3_along(foot, way, length - radius * 1.6), radius, species->crown, species->glow * 0.7},
        {vec3_along(foot, way, length), 0, tip, species->glow}};
    sculpt_skin(&grower->sculpture,
                (Skin){by_level(grower, 6, 4, 3), .rough = 0.12, .shine = species->shine}, rings,
                3);
}

void grow_crystal(Grower *grower) {
    const Species *species = grower->species;
    for (int i = 0; i < species->limbs; i++) {
        Vec3 out = grower_bearing(grower, i, int_max(species->limbs - 1, 1));
        double size = i ? grower_roll(grower, 0.28, 0.7) : 1;
        Vec3 way =
            vec3_unit(vec3_along(UPWARD, out, i ? species->spread * (2.2 - 2 * size) : 0.12));
        if (i < by_level(grower, species->limbs, 4, 2))
            grow_shard(grower, vec3_scale(out, i ? species->girth : 0), way, size,
                       species->girth * (0.4 + 0.6 * size));
    }
}

// `top` is the colour of whatever has settled on it.
static void grow_stone(Grower *grower, Vec3 foot, double radius, double height, Color top) {
    Color rock = grower->species->stem;
    Vec3 way = vec3_along(UPWARD, grower_bearing(grower, 0, 1), 0.18);
    double shoulder = maths_lerp(0.5, 0.8, grower->species->droop);
    Ring rings[] = {{vec3_along(foot, way, -0.5 * radius), radius * 0.8, shaded(rock, 0.2)},
                    {vec3_along(foot, way, height * 0.3), radius, shaded(rock, 0.5)},
                    {vec3_along(foot, way, height * 0.85), radius * shoulder,
                     color_lerp(shaded(rock, 0.75), top, 0.3)},
                    {vec3_along(foot, way, height), 0, color_lerp(shaded(rock, 0.85), top, 0.7)}};
    Ring coarse[] = {rings[0], rings[2], rings[3]};
    coarse[0].radius = radius * 1.3;
    sculpt_skin(&grower->sculpture, (Skin){by_level(grower, 6, 6, 4), true, 0.2},
                grower->level == 2 ? coarse : rings, by_level(grower, 4, 4, 3));
}

void grow_boulder(Grower *grower) {
    const Species *species = grower->species;
    grow_stone(grower, vec3(0, 0, 0), species->spread, 1, species->crown);
    for (int i = 1; i < by_level(grower, species->limbs, int_min(species->limbs, 2), 1); i++) {
        Vec3 foot = vec3_scale(grower_bearing(grower, i, species->limbs), species->spread * 1.1);
        double size = grower_roll(grower, 0.22, 0.5);
        grow_stone(grower, foot, species->spread * size * 1.1, size, species->crown);
    }
}

// A stone that has split to show its ore.
void grow_nodule(Grower *grower) {
    const Species *species = grower->species;
    grow_stone(grower, vec3(0, 0, 0), species->spread, 0.55, species->stem);
    for (int i = 0; i < by_level(grower, species->limbs, 3, 1); i++) {
        Vec3 out = vec3_scale(grower_bearing(grower, i * 2, 5), i ? 1 : 0.2);
        double size = i ? grower_roll(grower, 0.55, 0.8) : 0.9;
        grow_shard(grower, vec3_along(vec3(0, 0.2, 0), out, species->spread * 0.35),
                   vec3_unit(vec3_add(UPWARD, out)), size, species->girth * size);
    }
}
