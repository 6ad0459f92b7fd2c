// Grows a species' meshes. Each stands on the origin, one unit tall, and goes a little into the
// ground, so that a slope or coarse terrain leaves no gap under it.
#pragma once

#include "play/nature/sculpt.h"
#include "render/scene.h"
#include "world/nature/species.h"

// One individual of the species, at every level of detail, in `arena`. Any thread may call it.
SceneKind habit_grow(Arena *arena, const Species *species, int individual);

// The rest is for this folder. A habit draws the same random numbers at every level, so that the
// levels have one shape.
typedef struct Grower {
    Sculpture sculpture;
    const Species *species;
    int level; // 0 is the finest
    Random random;
} Grower;

static const Vec3 UPWARD = {{0, 1, 0}};

static inline double grower_roll(Grower *grower, double low, double high) {
    return random_between(&grower->random, low, high);
}

static inline int by_level(const Grower *grower, int fine, int middling, int coarse) {
    return grower->level == 0 ? fine : grower->level == 1 ? middling : coarse;
}

// The level unit vector to one of `count` things that stand round a circle, not quite evenly.
Vec3 grower_bearing(Grower *grower, int index, int count);
// From 0, cool and dark as in the depths of a bush, to 1, warm and bright.
Color shaded(Color color, double light);
// A rough ball, lighter on top. `light` is that of its middle.
void grow_puff(Grower *grower, Vec3 centre, double radius, double height, Color color,
               double light);
// A small bright bead, which glows if the species does.
void grow_bead(Grower *grower, Vec3 centre, double radius);
// A leaf that rises from `base` and bows over toward `out`.
void grow_frond(Grower *grower, Vec3 base, Vec3 out, double length, double rise, double width);

// trees.c
void grow_tree(Grower *grower), grow_conifer(Grower *grower), grow_palm(Grower *grower);
void grow_fungus(Grower *grower), grow_coral(Grower *grower), grow_cactus(Grower *grower);
// herbs.c
void grow_shrub(Grower *grower), grow_fern(Grower *grower), grow_reed(Grower *grower);
void grow_grass(Grower *grower), grow_flower(Grower *grower), grow_kelp(Grower *grower);
void grow_tendril(Grower *grower);
// stones.c
void grow_crystal(Grower *grower), grow_boulder(Grower *grower), grow_nodule(Grower *grower);
