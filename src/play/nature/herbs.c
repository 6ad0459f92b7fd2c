// The habits that are all leaf and stalk.
#include "play/nature/habits.h"

#include "base/color.h"

// Fewer are drawn from farther off, and those are wider.
static bool is_thinned(const Grower *grower, int index) {
    return index % by_level(grower, 1, 2, 3) != 0;
}

static double widening(const Grower *grower) {
    return 1 + 0.45 * grower->level;
}

// One blade of grass, which is lit as the ground is and starts in its colour. Returns its tip.
static Vec3 grow_leaf(Grower *grower, Vec3 foot, Vec3 out, double height, double bow, bool drawn) {
    const Species *species = grower->species;
    double width = species->girth * widening(grower);
    Vec3 tip = vec3_along(vec3_along(foot, UPWARD, height), out, bow * height);
    Vec3 middle = vec3_along(vec3_along(foot, UPWARD, height * 0.55), out, bow * height * 0.3);
    Ring rings[] = {{vec3_along(foot, UPWARD, -0.15), width, shaded(species->stem, 0.42)},
                    {middle, width * 0.8, color_lerp(species->stem, species->crown, 0.5)},
                    {tip, 0, shaded(species->crown, 0.9), species->glow}};
    rings[1] = grower->level > 0 ? rings[2] : rings[1];
    if (drawn)
        sculpt_blade(&grower->sculpture, rings, by_level(grower, 3, 2, 2), vec3_cross(UPWARD, out),
                     UPWARD, 0);
    return tip;
}

// Of one of `count` things that fill a disc evenly, as a sunflower's seeds do.
static Vec3 place_in_disc(int index, int count, double radius) {
    double turn = index * 2.4, reach = radius * sqrt((index + 0.3) / count);
    return vec3(cos(turn) * reach, 0, sin(turn) * reach);
}

void grow_grass(Grower *grower) {
    enum { BLADES = 5 };
    const Species *species = grower->species;
    for (int tuft = 0; tuft < species->limbs; tuft++) {
        Vec3 foot = place_in_disc(tuft, species->limbs, species->spread);
        double size = tuft ? grower_roll(grower, 0.5, 0.9) : 1;
        for (int i = 0; i < BLADES; i++) {
            Vec3 out = grower_bearing(grower, i + tuft, BLADES);
            double height = size * grower_roll(grower, 0.6, 1);
            double bow = grower_roll(grower, 0.15, 0.5 + 0.4 * species->droop);
            grow_leaf(grower, vec3_along(foot, out, 0.07), out, height, bow,
                      !is_thinned(grower, i));
        }
    }
}

void grow_reed(Grower *grower) {
    const Species *species = grower->species;
    for (int i = 0; i < species->limbs; i++) {
        Vec3 foot = place_in_disc(i, species->limbs, species->spread);
        double height = grower_roll(grower, 0.55, 1), bow = grower_roll(grower, 0.04, 0.3);
        Vec3 tip = grow_leaf(grower, foot, vec3_unit(foot), height, bow, !is_thinned(grower, i));
        Vec3 way = vec3_unit(vec3_along(UPWARD, vec3_unit(foot), bow * 1.5));
        Color plume = species->accent;
        Ring head[] = {{vec3_along(tip, way, -0.18), 0, shaded(plume, 0.4)},
                       {vec3_along(tip, way, -0.1), species->girth * 1.4, plume, species->glow},
                       {vec3_along(tip, way, 0.08), 0, shaded(plume, 1), species->glow}};
        if (i % 2 == 0 && grower->level < 2)
            sculpt_skin(&grower->sculpture, (Skin){by_level(grower, 4, 3, 3)}, head, 3);
    }
}

void grow_flower(Grower *grower) {
    const Species *species = grower->species;
    for (int i = 0; i < species->limbs; i++) {
        Vec3 foot = place_in_disc(i, species->limbs, species->spread), out = vec3_unit(foot);
        double height = grower_roll(grower, 0.55, 1), size = 0.17 * widening(grower);
        if (is_thinned(grower, i))
            continue;
        Vec3 top = vec3_along(vec3_along(foot, UPWARD, height), out, 0.2 * height);
        Vec3 facing = vec3_unit(vec3_along(UPWARD, out, 0.6));
        Ring stalk[] = {
            {vec3_along(foot, UPWARD, -0.15), species->girth, shaded(species->stem, 0.4)},
            {top, 0, species->stem}};
        sculpt_blade(&grower->sculpture, stalk, 2, vec3_cross(UPWARD, out), UPWARD, 0);
        Ring bloom[] = {{vec3_along(top, facing, size * (0.7 - 0.6 * species->droop)), size,
                         species->crown, 0.05 + species->glow},
                        {top, 0, color_lerp(species->crown, (Color){1, 0.8F, 0.2F, 1}, 0.8),
                         0.05 + species->glow}};
        sculpt_skin(
            &grower->sculpture,
            (Skin){by_level(grower, 10, 4, 3), .ribs = grower->level ? 0 : 0.4, .axis = facing},
            bloom, 2);
    }
}

void grow_shrub(Grower *grower) {
    const Species *species = grower->species;
    double spread = species->spread;
    grow_puff(grower, vec3(0, 0.36, 0), spread * (grower->level == 2 ? 1 : 0.72), 0.62,
              species->crown, 0.6);
    for (int i = 0; i < species->limbs; i++) {
        Vec3 out = grower_bearing(grower, i, species->limbs);
        double size = grower_roll(grower, 0.3, 0.48);
        Vec3 centre = vec3_along(vec3(0, size * 0.45, 0), out, spread * 0.72);
        if (grower->level < 2 && !is_thinned(grower, i))
            grow_puff(grower, centre, size * 1.1, size, species->crown, 0.52);
        if (grower->level == 0 && (species->glow > 0 || species->droop > 0.5)) {
            grow_bead(grower, vec3_along(vec3_along(centre, UPWARD, size * 0.7), out, size * 0.7),
                      0.06);
            grow_bead(grower, vec3_along(vec3(0, 0.82, 0), out, spread * 0.5), 0.06);
        }
    }
}

void grow_fern(Grower *grower) {
    const Species *species = grower->species;
    for (int i = 0; i < species->limbs; i++) {
        Vec3 out = grower_bearing(grower, i, species->limbs);
        double length = grower_roll(grower, 1, 1.3) * species->spread;
        if (grower->level < 2 || i % 2 == 0)
            grow_frond(grower, vec3(0, -0.05, 0), out, length, 0.75 + 0.35 * (i % 3),
                       species->girth);
    }
}

void grow_kelp(Grower *grower) {
    const Species *species = grower->species;
    for (int i = 0; i < species->limbs; i++) {
        Vec3 out = grower_bearing(grower, i, species->limbs);
        double height = i ? grower_roll(grower, 0.5, 0.95) : 1;
        Ring rings[9];
        int count = by_level(grower, 9, 5, 3);
        for (int k = 0; k < count; k++) {
            double t = (double)k / (count - 1), wave = sin(t * 9 + i);
            rings[k] = (Ring){
                vec3_along(vec3(0, height * t - 0.03, 0), out, species->spread * t + wave * 0.025),
                k == count - 1 ? 0 : species->girth * (0.3 + sin(PI * t) + 0.2 * wave),
                shaded(species->crown, 0.3 + 0.7 * t), species->glow * t * t};
        }
        sculpt_blade(&grower->sculpture, rings, count, vec3_cross(UPWARD, out), UPWARD, 0);
    }
}

// Stalks that each end in a bead.
void grow_tendril(Grower *grower) {
    const Species *species = grower->species;
    for (int i = 0; i < species->limbs; i++) {
        Vec3 foot = place_in_disc(i, species->limbs, species->spread * 0.6);
        double height = i ? grower_roll(grower, 0.35, 0.9) : 1;
        if (is_thinned(grower, i))
            continue;
        Vec3 tip = vec3_along(vec3_scale(foot, 1 + 2 * species->droop * height), UPWARD, height);
        Ring rings[] = {
            {vec3_along(foot, UPWARD, -0.2), species->girth * 1.8, shaded(species->stem, 0.3)},
            {vec3_along(foot, UPWARD, height * 0.55), species->girth, species->stem,
             species->glow * 0.15},
            {tip, 0, species->accent, species->glow}};
        sculpt_skin(&grower->sculpture, (Skin){3}, rings, 3);
        grow_bead(grower, tip, species->girth * 3.6 * (0.5 + 0.5 * height));
    }
}
