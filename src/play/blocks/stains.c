#include "play/blocks/stains.h"

enum { MOST_STAINS = 160, SPREAD_TICKS = 12 };

// Clear of a block's face, so that neither flickers through the other.
static const double LIFT = 0.012;

typedef struct Stain {
    SceneSprite sprite;
    Int3 cell;
    int type, age;
} Stain;

void stains_add(Stains *stains, const BlockGrid *grid, Vec3 from, Vec3 way, double reach,
                SceneSprite sprite) {
    BlockHit hit;
    if (!blocks_raycast(grid, STOPS_BODIES, from, way, reach, &hit) || hit.distance <= 0)
        return;
    double room = maths_max(0.5 - sprite.height * 0.4, 0);
    Vec3 centre = blocks_centre(hit.cell), point = vec3_along(from, way, hit.distance);
    for (int axis = 0; axis < 3; axis++)
        sprite.place.at[axis] =
            centre.at[axis] + (hit.face.at[axis]
                                   ? hit.face.at[axis] * (0.5 + LIFT)
                                   : maths_clamp(point.at[axis] - centre.at[axis], -room, room));
    sprite.stance = SPRITE_LYING;
    sprite.normal = vec3_of_int3(hit.face);
    sprite.angle = random_between(&stains->random, 0, TAU);
    sprite.blended = true;
    arrput(stains->all, ((Stain){sprite, hit.cell, blocks_get(grid, hit.cell).type}));
}

void stains_step(Stains *stains, const BlockGrid *grid) {
    int kept = 0, count = array_count(stains->all);
    for (int i = int_max(count - MOST_STAINS, 0); i < count; i++) {
        Stain stain = stains->all[i];
        Block block = blocks_get(grid, stain.cell);
        stain.age = int_min(stain.age + 1, SPREAD_TICKS);
        if (block.type == stain.type && block.stops && block.damage <= 0)
            stains->all[kept++] = stain;
    }
    arrsetlen(stains->all, kept);
}

void stains_draw(const Stains *stains, BlockScenery *scenery, SceneSprite **sprites) {
    array_each (stain, stains->all) {
        SceneSprite sprite = stain->sprite;
        sprite.width = sprite.height *= 0.5 + 0.5 * stain->age / SPREAD_TICKS;
        sprite.light = scenery_light_at(scenery, vec3_along(sprite.place, sprite.normal, 0.5));
        arrput(*sprites, sprite);
    }
}

void stains_free(Stains *stains) {
    arrfree(stains->all);
}
