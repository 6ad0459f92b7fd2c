// Which effects go with each happening.
#include "play/blocks/effects.h"

#include "base/color.h"
#include "base/text.h"

enum { MOST_MOTES = 1500, MOST_FLASHES = 32, CHIPS_ACROSS = 4 };

static const double FARTHEST_SHOWN = 60;
// Clear of a block's face, so that neither flickers through the other.
static const double STAIN_LIFT = 0.012;
static const double LEAST_SPEED_OF_GUNS = 0.8;

static const Color WHITE = {1, 1, 1, 1}, FIRE = {1, 0.62F, 0.25F, 1};
static const Color SOOT = {0.012F, 0.011F, 0.01F, 0.8F};
static const Color DUST = {0.36F, 0.34F, 0.31F, 0.45F}, SMOKE = {0.05F, 0.047F, 0.045F, 0.7F};

typedef struct Burst {
    BlockEffects *effects;
    const BlockLooks *looks;
    const BlockWorld *world;
    const Happening *told;
} Burst;

// Motes like `model`, each with its size, life and velocity varied.
typedef struct Spray {
    Mote model;
    int count;
    double scatter, speed; // the radius that they start within, and how fast they fly apart
    bool cropped;          // each shows a small piece of the image
} Spray;

static void spray(const Burst *burst, Vec3 from, Spray how) {
    Random *random = &burst->effects->random;
    for (int i = 0; i < how.count && array_count(burst->effects->motes) < MOST_MOTES; i++) {
        Mote mote = how.model;
        Vec3 way = random_direction(random);
        double share = random_between(random, 0.3, 1);
        mote.position = mote.previous = vec3_along(from, way, how.scatter * share);
        mote.velocity = vec3_along(mote.velocity, way, how.speed * share);
        mote.size *= random_between(random, 0.6, 1.3);
        mote.life = (int)(mote.life * random_between(random, 0.6, 1.2)) + 1;
        mote.angle = random_between(random, 0, TAU);
        for (int axis = 0; axis < 2 && how.cropped; axis++) {
            mote.crop[axis] = (float)random_int(random, 0, CHIPS_ACROSS - 1) / CHIPS_ACROSS;
            mote.crop[2 + axis] = mote.crop[axis] + 1.0F / CHIPS_ACROSS;
        }
        arrput(burst->effects->motes, mote);
    }
}

static void flash(const Burst *burst, Vec3 place, double reach, Color color, int life) {
    if (array_count(burst->effects->flashes) < MOST_FLASHES)
        arrput(burst->effects->flashes, ((Flash){{place, reach, color}, 0, life}));
}

// On the first block along a line, and kept within that block's face.
static void stain(const Burst *burst, Vec3 from, Vec3 way, double reach, SceneSprite sprite) {
    const BlockGrid *grid = &burst->world->grid;
    BlockHit hit;
    if (!blocks_raycast(grid, STOPS_BODIES, from, way, reach, &hit) || hit.distance <= 0)
        return;
    double room = maths_max(0.5 - sprite.height * 0.4, 0);
    Vec3 centre = blocks_centre(hit.cell), point = vec3_along(from, way, hit.distance);
    for (int axis = 0; axis < 3; axis++)
        sprite.place.at[axis] =
            centre.at[axis] + (hit.face.at[axis]
                                   ? hit.face.at[axis] * (0.5 + STAIN_LIFT)
                                   : maths_clamp(point.at[axis] - centre.at[axis], -room, room));
    sprite.stance = SPRITE_LYING;
    sprite.normal = vec3_of_int3(hit.face);
    sprite.angle = random_between(&burst->effects->random, 0, TAU);
    sprite.blended = true;
    arrput(burst->effects->stains, ((Stain){sprite, hit.cell, blocks_get(grid, hit.cell).type}));
}

// One of the ROM's pictures of that kind, or NULL.
static RomImage *own_gore(const Burst *burst, Gore gore) {
    int count = burst->looks->gore[gore].count;
    return count ? burst->looks->gore[gore].items[random_int(&burst->effects->random, 0, count - 1)]
                 : NULL;
}

static SceneSprite gore_sprite(const Burst *burst, Gore gore, Color blood, double size) {
    RomImage *own = own_gore(burst, gore);
    return (SceneSprite){own ? own : burst->looks->art[ART_SPLAT], .height = size,
                         .tint = own ? WHITE : blood};
}

static void chips_of(const Burst *burst, int type, Vec3 from, Spray how) {
    const BlockLook *look = &burst->looks->played[type];
    how.model.kind = MOTE_CHIP;
    how.model.image = look->images[BLOCK_SIDE];
    how.model.color = how.model.image ? WHITE : look->color;
    how.cropped = true;
    spray(burst, from, how);
}

static const Thing *thing_told(const Burst *burst) {
    const BlockContent *content = burst->world->content;
    int thing = burst->told->detail ? content_thing(content, burst->told->detail) : NONE;
    return thing == NONE ? NULL : &content->things.items[thing];
}

static bool is_gun(const Thing *thing) {
    return thing && thing->item != NONE &&
           (thing->weapon.glow > 0 || thing->weapon.speed >= LEAST_SPEED_OF_GUNS);
}

static void show_shot(const Burst *burst) {
    const Happening *told = burst->told;
    const Thing *thing = thing_told(burst);
    if (!is_gun(thing))
        return;
    Color hue = looks_hue(looks_texture(burst->looks, thing->weapon.texture), FIRE);
    flash(burst, vec3_along(told->position, told->direction, 0.25), 8, color_scaled(hue, 2), 5);
}

static void show_hit(const Burst *burst) {
    const Happening *told = burst->told;
    const Thing *thing = thing_told(burst);
    Vec3 out = told->direction, place = vec3_along(told->position, out, 0.05);
    RomImage *puff = thing ? looks_texture(burst->looks, thing->weapon.hit_texture) : NULL;
    if (puff)
        spray(burst, vec3_along(place, out, 0.2),
              (Spray){{MOTE_FIRE, puff, WHITE, .size = maths_clamp(2 * thing->weapon.size, 0.22, 1),
                       .life = 10},
                      1});
    if (told->other)
        return;
    if (is_gun(thing)) {
        spray(burst, place,
              (Spray){{MOTE_SPARK, NULL, FIRE, .velocity = vec3_scale(out, 0.05), .size = 0.022,
                       .life = 16},
                      6,
                      0,
                      0.09});
        stain(burst, place, vec3_scale(out, -1), 0.2,
              (SceneSprite){.height = 0.13, .tint = SOOT, .round = true});
    }
    spray(burst, vec3_along(place, out, 0.1),
          (Spray){
              {MOTE_SMOKE, NULL, DUST, .velocity = vec3_scale(out, 0.02), .size = 0.35, .life = 30},
              1,
              0,
              0.01});
    Block block =
        blocks_get(&burst->world->grid, blocks_cell_at(vec3_along(told->position, out, -0.05)));
    if (block.type)
        chips_of(
            burst, block.type - 1, place,
            (Spray){{.velocity = vec3_scale(out, 0.04), .size = 0.06, .life = 45}, 3, 0, 0.05});
}

static void show_blast(const Burst *burst) {
    Vec3 centre = burst->told->position;
    // One on a wall is drawn a little way out, or half of it would be hidden and the wall unlit.
    FieldHit wall = field_distance(&burst->world->field, STOPS_BODIES, centre);
    centre = vec3_along(centre, wall.normal, maths_clamp(0.6 - wall.distance, 0, 0.6));
    double radius = maths_clamp(burst->told->amount, 0.5, 8);
    flash(burst, centre, 3 * radius + 2, color_scaled(FIRE, 7), 24);
    spray(burst, centre,
          (Spray){{MOTE_SMOKE, NULL, SMOKE, .size = 0.7 * radius, .life = 85},
                  7,
                  0.3 * radius,
                  0.03 * radius});
    spray(
        burst, centre,
        (Spray){{MOTE_FIRE, burst->looks->art[ART_FLAME], FIRE, .size = 0.75 * radius, .life = 26},
                10,
                0.15 * radius,
                0.07 * radius});
    spray(burst, centre,
          (Spray){{MOTE_SPARK, NULL, FIRE, .size = 0.04, .life = 42}, 36, 0, 0.13 * radius});
    stain(burst, centre, vec3(0, -1, 0), radius,
          (SceneSprite){.height = 1.5, .tint = SOOT, .round = true});
}

static void show_wound(const Burst *burst, bool fatal) {
    const Happening *told = burst->told;
    const Actor *victim = actor_find(burst->world, told->other);
    if (victim == burst->world->player)
        return;
    const BlockContent *content = burst->world->content;
    int type = told->detail ? content_npc_by_key(content, told->detail) : NONE;
    if (type == NONE)
        return;
    Color blood = content->npcs.items[type].blood;
    Vec3 place = told->position, onward = vec3_unit_or(told->direction, vec3(0, -1, 0));
    if (victim)
        place = vec3_along(victim->body.position, vec3(0, 1, 0),
                           0.6 * actor_height(burst->world, victim));
    if (blood.a <= 0) {
        spray(
            burst, place,
            (Spray){{MOTE_SPARK, NULL, FIRE, .size = 0.03, .life = 22}, fatal ? 24 : 7, 0.1, 0.11});
        return;
    }
    RomImage *own = own_gore(burst, GORE_SPRAY);
    spray(burst, vec3_along(place, onward, -0.15),
          (Spray){{MOTE_CHIP, own, own ? WHITE : blood, .velocity = vec3(0, 0.03, 0),
                   .size = own ? 0.25 : 0.055, .life = 40},
                  fatal ? 18 : 6,
                  0.15,
                  fatal ? 0.09 : 0.06});
    stain(burst, place, onward, 2.5, gore_sprite(burst, GORE_WALL, blood, fatal ? 0.9 : 0.5));
    if (fatal)
        stain(burst, place, vec3(0, -1, 0), 3, gore_sprite(burst, GORE_PUDDLE, blood, 1.1));
}

static void show_break(const Burst *burst) {
    int type = content_block_by_key(burst->world->content, burst->told->detail);
    if (type == NONE)
        return;
    chips_of(burst, type, burst->told->position,
             (Spray){{.velocity = vec3(0, 0.04, 0), .size = 0.2, .life = 90}, 12, 0.45, 0.07});
    spray(burst, burst->told->position,
          (Spray){{MOTE_SMOKE, NULL, DUST, .size = 0.9, .life = 50}, 2, 0.3, 0.02});
}

static void show_arrival(const Burst *burst) {
    static const Color SHIMMER = {0.35F, 0.8F, 1, 1};
    Vec3 middle = vec3_add(burst->told->position, vec3(0, 0.9, 0));
    flash(burst, middle, 5, color_scaled(SHIMMER, 2), 20);
    spray(
        burst, middle,
        (Spray){{MOTE_SPARK, NULL, SHIMMER, .velocity = vec3(0, 0.05, 0), .size = 0.03, .life = 28},
                20,
                0.7,
                0.02});
}

void effects_burst(BlockEffects *effects, const BlockLooks *looks, const BlockWorld *world,
                   const Happening *happening) {
    if (!happening->placed ||
        vec3_distance(happening->position, world->player->body.position) > FARTHEST_SHOWN)
        return;
    Burst burst = {effects, looks, world, happening};
    const char *name = happening->name;
    if (text_equal(name, TOLD_SHOT))
        show_shot(&burst);
    else if (text_equal(name, TOLD_HIT))
        show_hit(&burst);
    else if (text_equal(name, TOLD_BLAST))
        show_blast(&burst);
    else if (text_equal(name, TOLD_HURT) || text_equal(name, TOLD_DEATH))
        show_wound(&burst, text_equal(name, TOLD_DEATH));
    else if (text_equal(name, TOLD_BLOCK_BROKEN) && happening->detail)
        show_break(&burst);
    else if (text_equal(name, TOLD_SPAWN))
        show_arrival(&burst);
}
