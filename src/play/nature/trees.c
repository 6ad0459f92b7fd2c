// The habits that have a trunk.
#include "play/nature/habits.h"

#include "base/color.h"

enum { MOST_RINGS = 8, TWIGS = 3 };

static const double ROOTING = 0.14; // how far a trunk goes into the ground

typedef struct Bough {
    Vec3 from, way;
    double length, radius;
} Bough;

// A trunk that flares at its foot and curves to `top`.
static void grow_trunk(Grower *grower, Vec3 top, double radius, double taper, int count) {
    Ring rings[MOST_RINGS];
    Color bark = grower->species->stem;
    rings[0] = (Ring){vec3(0, -ROOTING, 0), radius * (count > 2 ? 2 : 1.4), shaded(bark, 0.2)};
    for (int i = 1; i < count; i++) {
        double t = count > 2 ? maths_lerp(0.12, 1, (i - 1.0) / (count - 2)) : 1;
        rings[i] = (Ring){vec3(top.x * t * t, top.y * t, top.z * t * t),
                          radius * maths_lerp(1.1, taper, t), shaded(bark, 0.5 + 0.15 * (i % 2))};
    }
    sculpt_skin(&grower->sculpture, (Skin){by_level(grower, 6, 4, 3), .rough = 0.08}, rings, count);
}

// Draws a bough that turns toward the light, and returns its tip.
static Vec3 grow_bough(Grower *grower, Bough bough, Color from, Color to, double glow, bool drawn) {
    Vec3 tip =
        vec3_along(vec3_along(bough.from, bough.way, bough.length), UPWARD, bough.length * 0.2);
    Vec3 elbow = vec3_along(bough.from, bough.way, bough.length * 0.55);
    // It starts inside its parent, so that no gap opens at the fork.
    Ring rings[] = {{vec3_along(bough.from, bough.way, -bough.radius * 0.7), bough.radius, from},
                    {elbow, bough.radius * 0.8, color_lerp(from, to, 0.4), glow * 0.3},
                    {tip, bough.radius * 0.62, to, glow}};
    rings[1] = grower->level > 0 ? rings[2] : rings[1];
    if (drawn)
        sculpt_skin(&grower->sculpture, (Skin){by_level(grower, 5, 3, 3)}, rings,
                    by_level(grower, 3, 2, 2));
    return tip;
}

static Bough fork_from(Grower *grower, Bough parent, Vec3 tip, int index, int count, double angle) {
    Vec3 side = vec3_tangent(vec3_cross(UPWARD, parent.way), parent.way);
    Vec3 round = grower_bearing(grower, index, count);
    Vec3 out = vec3_along(vec3_scale(side, round.x), vec3_cross(parent.way, side), round.z);
    double length = parent.length * grower_roll(grower, 0.6, 0.9);
    return (Bough){tip, vec3_unit(vec3_along(parent.way, out, angle)), length,
                   parent.radius * 0.62};
}

// One limb forks into twigs, and each twig ends in leaves. Farther off, they are one mass.
static void grow_limb(Grower *grower, Bough limb, double puff, double flatness) {
    const Species *species = grower->species;
    Color bark = shaded(species->stem, 0.5);
    Vec3 fork = grow_bough(grower, limb, bark, bark, 0, grower->level < 2), middle = {0};
    for (int i = 0; i < TWIGS; i++) {
        Bough twig = fork_from(grower, limb, fork, i, TWIGS, 0.85);
        Vec3 tip = grow_bough(grower, twig, bark, bark, 0, grower->level == 0);
        double size = puff * grower_roll(grower, 0.7, 1.1);
        middle = vec3_along(middle, tip, 1.0 / TWIGS);
        if (grower->level > 0)
            continue;
        grow_puff(grower, tip, size, size * flatness, species->crown,
                  0.15 + 0.6 * tip.y + 0.07 * (i - 1));
        if (species->glow > 0)
            grow_bead(grower,
                      vec3_along(vec3_along(tip, twig.way, size * 0.5), UPWARD,
                                 -size * (flatness * 0.7 + 0.3)),
                      0.022);
    }
    if (grower->level != 1)
        return;
    grow_puff(grower, vec3_lerp(fork, middle, 0.85), puff * 1.45, puff * 1.3 * flatness,
              species->crown, 0.1 + 0.65 * middle.y);
    if (species->glow > 0)
        grow_bead(grower, vec3_along(middle, UPWARD, -puff * 1.1 * flatness), 0.028);
}

void grow_tree(Grower *grower) {
    const Species *species = grower->species;
    double flatness = maths_lerp(0.95, 0.42, species->droop), spread = species->spread;
    double clear = 0.42 + 0.12 * species->droop, puff = 0.085 + spread * 0.17;
    Vec3 top = vec3_along(vec3(0, clear, 0), grower_bearing(grower, 0, 1),
                          grower_roll(grower, 0.02, 0.09));
    grow_trunk(grower, top, species->girth, 0.8, by_level(grower, 4, 3, 2));
    int limbs = int_min(species->limbs, 6);
    for (int i = 0; i < limbs; i++) {
        double from = grower_roll(grower, 0.7, 0.95), lift = grower_roll(grower, 0.25, 0.75);
        Vec3 way =
            vec3_unit(vec3_along(vec3(0, lift, 0), grower_bearing(grower, i, limbs), spread * 1.7));
        Vec3 start = vec3(top.x * from * from, top.y * from, top.z * from * from);
        grow_limb(grower, (Bough){start, way, 0.08 + spread * 0.27, species->girth * 0.58}, puff,
                  flatness);
    }
    Vec3 way = vec3_unit(vec3_along(UPWARD, top, 0.8));
    grow_limb(grower, (Bough){top, way, (1 - clear) * 0.36, species->girth * 0.8}, puff * 1.1,
              flatness);
    if (grower->level == 2)
        grow_puff(grower, vec3(top.x, clear + 0.23, top.z), spread * 0.45 + puff,
                  0.14 + 0.2 * flatness, species->crown, 0.56);
}

void grow_conifer(Grower *grower) {
    const Species *species = grower->species;
    Vec3 lean = vec3_scale(grower_bearing(grower, 0, 1), grower_roll(grower, 0, 0.06));
    double clear = grower_roll(grower, 0.14, 0.26);
    grow_trunk(grower, vec3(0, 0.4, 0), species->girth, 0.7, by_level(grower, 3, 2, 2));
    int tiers = by_level(grower, int_clamp(species->limbs, 3, 8), 3, 2);
    for (int i = 0; i < tiers; i++) {
        double t = (double)i / tiers, foot = maths_lerp(clear, 0.96, t);
        double peak = maths_min(foot + 1.9 * (1 - clear) / tiers, 1.04),
               width = species->spread * (1 - 0.85 * t);
        Vec3 shift = vec3_scale(lean, t * t);
        Ring rings[] = {
            {vec3_along(shift, UPWARD, foot + 0.05 * species->droop), 0, shaded(species->crown, 0)},
            {vec3_along(shift, UPWARD, foot), width, shaded(species->crown, 0.62 + 0.35 * t),
             species->glow * 0.4},
            {vec3_along(shift, UPWARD, peak), 0,
             shaded(species->crown, i == tiers - 1 ? 0.8 : 0.15)}};
        int skipped = grower->level == 2;
        sculpt_skin(&grower->sculpture,
                    (Skin){by_level(grower, 12, 6, 5), .rough = 0.1,
                           .ribs = grower->level ? 0 : 0.26, .axis = UPWARD},
                    rings + skipped, 3 - skipped);
    }
}

void grow_palm(Grower *grower) {
    const Species *species = grower->species;
    Vec3 top =
        vec3_along(vec3(0, 0.85, 0), grower_bearing(grower, 0, 1), grower_roll(grower, 0.08, 0.3));
    grow_trunk(grower, top, species->girth, 0.65, by_level(grower, 8, 4, 3));
    int fronds = species->limbs;
    for (int i = 0; i < fronds; i++) {
        Vec3 out = grower_bearing(grower, i, fronds);
        double length = species->spread * grower_roll(grower, 0.9, 1.2);
        grow_frond(grower, top, out, length, 0.12 + 0.36 * (i % 3), length * 0.15);
        if (i % 3 == 0 && grower->level == 0)
            grow_bead(grower, vec3_along(vec3_along(top, out, species->girth * 1.1), UPWARD, -0.03),
                      0.024);
    }
}

static void grow_toadstool(Grower *grower, Vec3 foot, Vec3 top, double size) {
    const Species *species = grower->species;
    double radius = species->spread * size, stalk = species->girth * size, glow = species->glow;
    double dome = radius * maths_lerp(0.95, 0.3, species->droop);
    Vec3 bend = vec3_along(vec3_lerp(foot, top, 0.65), UPWARD, -0.2 * size);
    Vec3 axis = vec3_unit(vec3_along(vec3_sub(top, bend), UPWARD, 0.3));
    Ring stem[] = {{vec3_along(foot, UPWARD, -ROOTING), stalk * 1.8, shaded(species->stem, 0.25)},
                   {bend, stalk, shaded(species->stem, 0.55), glow * 0.1},
                   {top, stalk * 0.9, species->stem, glow * 0.4}};
    stem[1] = grower->level == 2 ? stem[2] : stem[1];
    sculpt_skin(&grower->sculpture, (Skin){by_level(grower, 6, 4, 3)}, stem,
                by_level(grower, 3, 3, 2));
    Color gills = color_lerp(species->stem, species->crown, glow > 0 ? 0.8 : 0.3);
    Ring cap[] = {
        {top, 0, shaded(gills, 0.3), glow * 1.5},
        {vec3_along(top, axis, -dome * 0.25), radius * 0.88, gills, glow * 1.2},
        {vec3_along(top, axis, -dome * 0.12), radius, shaded(species->crown, 0.5), glow * 0.5},
        {vec3_along(top, axis, dome * 0.5), radius * 0.68, shaded(species->crown, 0.68),
         glow * 0.3},
        {vec3_along(top, axis, dome * 0.8), 0, shaded(species->crown, 0.95), glow * 0.3}};
    Ring coarse[] = {cap[0], cap[2], cap[grower->level == 1 ? 3 : 4], cap[4]};
    sculpt_skin(&grower->sculpture, (Skin){by_level(grower, 10, 6, 5), .rough = 0.04, .axis = axis},
                grower->level ? coarse : cap, by_level(grower, 5, 4, 3));
}

void grow_fungus(Grower *grower) {
    int count = int_min(grower->species->limbs, 5);
    for (int i = 0; i < count; i++) {
        Vec3 out = grower_bearing(grower, i, count);
        double size = i ? grower_roll(grower, 0.3, 0.62) : 1;
        Vec3 foot = vec3_scale(out, i ? grower->species->girth * 2 : 0);
        Vec3 top =
            vec3_along(vec3(0, 0.82 * size, 0), out, i ? grower->species->spread * 0.85 : 0.1);
        if (i < by_level(grower, count, 2, 1))
            grow_toadstool(grower, foot, top, size);
    }
}

void grow_coral(Grower *grower) {
    enum { GENERATIONS = 3, MOST = 4 * 7 };
    const Species *species = grower->species;
    Bough boughs[MOST];
    int stems = int_clamp(species->limbs, 2, 4), count = 0, next = 0;
    for (; count < stems; count++) {
        Vec3 way =
            vec3_unit(vec3_along(UPWARD, grower_bearing(grower, count, stems), species->spread));
        boughs[count] =
            (Bough){vec3(0, -0.08, 0), way, grower_roll(grower, 0.3, 0.44), species->girth};
    }
    for (int generation = 0; generation < GENERATIONS; generation++) {
        double t = (double)generation / GENERATIONS, end = t + 1.0 / GENERATIONS;
        Color from = color_lerp(shaded(species->stem, 0.35), species->crown, t);
        Color to = color_lerp(shaded(species->stem, 0.35), species->crown, end);
        bool last = generation == GENERATIONS - 1;
        for (int stop = count; next < stop; next++) {
            bool drawn = !last || grower->level == 0 || (grower->level == 1 && next % 2);
            Vec3 tip = grow_bough(grower, boughs[next], from, to, species->glow * end * end, drawn);
            for (int i = 0; i < 2 && !last; i++) {
                boughs[count] = fork_from(grower, boughs[next], tip, i, 2, 0.6);
                boughs[count++].radius *= 1.1;
            }
            if (last && drawn)
                grow_bead(grower, tip, species->girth * 0.75);
        }
    }
}

// Runs out from `from`, turns up, and ends in a dome.
static void grow_column(Grower *grower, Vec3 from, Vec3 out, double height, double radius) {
    const Species *species = grower->species;
    Vec3 foot = vec3_add(from, out);
    Color skin = species->crown;
    Ring rings[] = {
        {from, radius * 0.8, shaded(skin, 0.2)},
        {vec3_along(vec3_along(from, out, 0.8), UPWARD, radius * 0.4), radius * 0.9,
         shaded(skin, 0.35)},
        {vec3_along(foot, UPWARD, height * 0.4), radius * 1.05, shaded(skin, 0.55)},
        {vec3_along(foot, UPWARD, height - radius * 0.8), radius, shaded(skin, 0.7)},
        {vec3_along(foot, UPWARD, height - radius * 0.2), radius * 0.6, shaded(skin, 0.85)},
        {vec3_along(foot, UPWARD, height), 0, shaded(skin, 1)}};
    Ring coarse[] = {rings[0], rings[1], rings[3], rings[5]};
    sculpt_skin(&grower->sculpture,
                (Skin){by_level(grower, 12, 5, 3), .ribs = grower->level ? 0 : 0.2},
                grower->level ? coarse : rings, grower->level ? 4 : 6);
    if (grower->level == 0)
        grow_bead(grower, vec3_along(foot, UPWARD, height + radius * 0.15), radius * 0.36);
}

void grow_cactus(Grower *grower) {
    const Species *species = grower->species;
    grow_column(grower, vec3(0, -ROOTING, 0), vec3(0, 0, 0), 1 + ROOTING, species->girth);
    int arms = int_min(species->limbs - 1, 4);
    for (int i = 0; i < arms; i++) {
        Vec3 out = vec3_scale(grower_bearing(grower, i, arms), species->spread);
        double from = grower_roll(grower, 0.2, 0.55) * (1 - species->droop);
        double height = grower_roll(grower, 0.28, 0.45);
        grow_column(grower, vec3(0, from, 0), out, height, species->girth * 0.68);
    }
}
