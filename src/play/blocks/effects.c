#include "play/blocks/effects.h"

#include "base/color.h"

#include <string.h>

enum { MOST_STAINS = 160, STAIN_SPREAD_TICKS = 12 };

static const Color EMBER = {1.1F, 0.2F, 0.02F, 1};
static const double BOUNCE = 0.35;

// For each kind of mote, in a tick.
static const struct {
    double fall, drag;
} MOTION[] = {
    [MOTE_SPARK] = {0.003, 0.94},
    [MOTE_CHIP] = {0.006, 0.985},
    [MOTE_SMOKE] = {-0.0005, 0.92},
    [MOTE_FIRE] = {-0.0008, 0.86},
};

static void move_mote(Mote *mote, const BlockGrid *grid) {
    mote->previous = mote->position;
    mote->velocity = vec3_scale(mote->velocity, MOTION[mote->kind].drag);
    mote->velocity.y -= MOTION[mote->kind].fall;
    for (int axis = 0; axis < 3; axis++) {
        Vec3 next = mote->position;
        next.at[axis] += mote->velocity.at[axis];
        if (!blocks_stop(grid, STOPS_BODIES, blocks_cell_at(next))) {
            mote->position = next;
            continue;
        }
        double back = -BOUNCE * mote->velocity.at[axis];
        mote->velocity = vec3_scale(mote->velocity, 2 * BOUNCE);
        mote->velocity.at[axis] = back;
    }
    mote->angle += mote->kind == MOTE_CHIP ? 3 * (mote->velocity.x + mote->velocity.z) : 0.01;
}

void effects_step(BlockEffects *effects, const BlockLooks *looks, const BlockWorld *world,
                  const Happening *happenings) {
    for (int i = array_count(effects->motes) - 1; i >= 0; i--) {
        move_mote(&effects->motes[i], &world->grid);
        if (++effects->motes[i].age >= effects->motes[i].life)
            arrdelswap(effects->motes, i);
    }
    for (int i = array_count(effects->flashes) - 1; i >= 0; i--)
        if (++effects->flashes[i].age >= effects->flashes[i].life)
            arrdelswap(effects->flashes, i);
    for (int i = 0; i < array_count(happenings); i++)
        effects_burst(effects, looks, world, &happenings[i]);

    int kept = 0, count = array_count(effects->stains);
    for (int i = int_max(count - MOST_STAINS, 0); i < count; i++) {
        Stain stain = effects->stains[i];
        Block block = blocks_get(&world->grid, stain.cell);
        stain.age = int_min(stain.age + 1, STAIN_SPREAD_TICKS);
        if (block.type == stain.type && block.stops && block.damage <= 0)
            effects->stains[kept++] = stain;
    }
    arrsetlen(effects->stains, kept);
}

static void add_mote(const Mote *mote, BlockScenery *scenery, double blend, BlockProps *props) {
    Vec3 place = vec3_lerp(mote->previous, mote->position, blend);
    double spent = (mote->age + blend) / mote->life, left = 1 - spent;
    if (mote->kind == MOTE_SPARK) {
        Color color = color_scaled(color_lerp(mote->color, EMBER, spent), 7 * left);
        color.a = 0;
        arrput(props->glows, ((SceneGlow){vec3_along(place, mote->velocity, -1.5), place,
                                          mote->size / 2, mote->size, color}));
        return;
    }
    SceneSprite sprite = {mote->image,
                          SPRITE_FLOATING,
                          place,
                          .angle = mote->angle,
                          .tint = mote->color,
                          .light = scenery_light_at(scenery, place),
                          .blended = mote->kind != MOTE_CHIP};
    memcpy(sprite.crop, mote->crop, sizeof sprite.crop);
    double size = mote->size * (1.4 - left * left);
    if (mote->kind == MOTE_CHIP) {
        size = mote->size * maths_min(4 * left, 1);
        sprite.place.y += size / 3;
    } else if (mote->kind == MOTE_SMOKE) {
        sprite.round = true;
        sprite.tint.a *= (float)(left * maths_min(8 * spent, 1));
    } else {
        sprite.light = color_scaled(color_lerp(mote->color, EMBER, spent), 3.2 * left * left + 0.2);
        sprite.tint = (Color){1, 1, 1, (float)maths_min(2 * left, 1)};
        sprite.unlit = true;
    }
    sprite.width = sprite.height = size;
    arrput(props->sprites, sprite);
}

void effects_add_props(const BlockEffects *effects, BlockScenery *scenery, double blend,
                       BlockProps *props) {
    array_each (stain, effects->stains) {
        SceneSprite sprite = stain->sprite;
        sprite.width = sprite.height *= 0.5 + 0.5 * stain->age / STAIN_SPREAD_TICKS;
        sprite.light = scenery_light_at(scenery, vec3_along(sprite.place, sprite.normal, 0.5));
        arrput(props->sprites, sprite);
    }
    // By kind, so that fire is drawn over its smoke and each kind takes one call.
    for (MoteKind kind = MOTE_SPARK; kind <= MOTE_FIRE; kind++)
        array_each (mote, effects->motes)
            if (mote->kind == kind)
                add_mote(mote, scenery, blend, props);
    array_each (flash, effects->flashes) {
        SceneLight light = flash->light;
        light.color = color_scaled(light.color, 1 - (double)flash->age / flash->life);
        arrput(props->lights, light);
    }
}

void effects_free(BlockEffects *effects) {
    arrfree(effects->motes);
    arrfree(effects->stains);
    arrfree(effects->flashes);
}
