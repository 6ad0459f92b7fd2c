#include "play/nature/habits.h"

#include "base/color.h"

static const struct {
    void (*grow)(Grower *grower);
    double facets;
    bool thin;
} HABITS[HABIT_COUNT] = {
    [HABIT_TREE] = {grow_tree, 0.75},        [HABIT_CONIFER] = {grow_conifer, 0.7},
    [HABIT_PALM] = {grow_palm, 0, true},     [HABIT_FUNGUS] = {grow_fungus, 0.35},
    [HABIT_CORAL] = {grow_coral, 0.3},       [HABIT_CACTUS] = {grow_cactus, 0.6},
    [HABIT_SHRUB] = {grow_shrub, 0.8},       [HABIT_FERN] = {grow_fern, 0, true},
    [HABIT_REED] = {grow_reed, 0, true},     [HABIT_GRASS] = {grow_grass, 0, true},
    [HABIT_FLOWER] = {grow_flower, 0, true}, [HABIT_KELP] = {grow_kelp, 0, true},
    [HABIT_TENDRIL] = {grow_tendril, 0.2},   [HABIT_CRYSTAL] = {grow_crystal, 1},
    [HABIT_BOULDER] = {grow_boulder, 1},     [HABIT_NODULE] = {grow_nodule, 1},
};

SceneKind habit_grow(Arena *arena, const Species *species, int individual) {
    Habit habit = species->form->habit;
    SceneKind kind = {
        .sway = species->form->sway, .facets = HABITS[habit].facets, .thin = HABITS[habit].thin};
    kind.light = habit == HABIT_FUNGUS || habit == HABIT_CRYSTAL || habit == HABIT_NODULE
                     ? species->crown
                     : species->accent;
    kind.light.a = (float)(species->glow * 3);
    uint64_t seed = hash_word(species->seed, (uint64_t)individual);
    for (int level = 0; level < KIND_LEVELS; level++) {
        Grower grower = {{.seed = seed}, species, level, {seed}};
        HABITS[habit].grow(&grower);
        kind.levels[level] = sculpt_finish(&grower.sculpture, arena);
    }
    return kind;
}

Vec3 grower_bearing(Grower *grower, int index, int count) {
    double turn = TAU * (index + grower_roll(grower, -0.25, 0.25)) / count;
    return vec3(cos(turn), 0, sin(turn));
}

Color shaded(Color color, double light) {
    Color cool = {color.r * 0.46F, color.g * 0.52F, color.b * 0.66F, 1};
    Color warm = {color.r * 1.35F + 0.02F, color.g * 1.25F + 0.02F, color.b * 1.05F, 1};
    light = maths_clamp(light, 0, 1);
    return light < 0.6 ? color_lerp(cool, color, light / 0.6)
                       : color_lerp(color, warm, (light - 0.6) / 0.4);
}

void grow_puff(Grower *grower, Vec3 centre, double radius, double height, Color color,
               double light) {
    Ring rings[5];
    int count = by_level(grower, 5, 4, 4);
    for (int i = 0; i < count; i++) {
        double turn = PI * i / (count - 1), up = -cos(turn);
        // A coarse ball loses bulk between its corners, and a crown is flatter beneath.
        double width = i == 0 || i == count - 1 ? 0 : sin(turn) * (grower->level ? 1.15 : 1);
        rings[i] = (Ring){vec3_along(centre, UPWARD, height * up * (up < 0 ? 0.7 : 1)),
                          radius * width, shaded(color, light + 0.36 * up)};
    }
    sculpt_skin(&grower->sculpture, (Skin){by_level(grower, 7, 5, 5), true, 0.13}, rings, count);
}

void grow_bead(Grower *grower, Vec3 centre, double radius) {
    Ring rings[3];
    for (int i = 0; i < 3; i++)
        rings[i] = (Ring){vec3_along(centre, UPWARD, radius * 1.3 * (i - 1)), i == 1 ? radius : 0,
                          grower->species->accent, grower->species->glow * 1.6};
    sculpt_skin(&grower->sculpture, (Skin){by_level(grower, 5, 3, 3)}, rings, 3);
}

void grow_frond(Grower *grower, Vec3 base, Vec3 out, double length, double rise, double width) {
    const Species *species = grower->species;
    Ring rings[6];
    int count = by_level(grower, 6, 4, 3);
    double sag = 0.5 + 0.45 * species->droop;
    for (int i = 0; i < count; i++) {
        double t = (double)i / (count - 1);
        Vec3 place = vec3_along(base, out, length * t * (1 - 0.15 * t) * (1 - 0.3 * rise));
        rings[i] =
            (Ring){vec3_along(place, UPWARD, length * t * (rise + 0.25 - sag * t)),
                   i == 0 || i == count - 1 ? 0 : width * sin(PI * (0.15 + 0.75 * t)),
                   shaded(species->crown, 0.3 + 0.25 * rise + 0.45 * t), species->glow * t * t * t};
    }
    sculpt_blade(&grower->sculpture, rings, count, vec3_cross(UPWARD, out),
                 vec3_unit(vec3_along(UPWARD, out, 0.4)), grower->level < 2 ? 0.5 : 0);
}
