// Which debris and stains go with each happening. What the debris looks like is in debris.json.
#include "play/blocks/view.h"

#include "base/color.h"
#include "base/text.h"

static const double FARTHEST_SHOWN = 60;
static const double LEAST_SPEED_OF_GUNS = 0.8;

static const Color WHITE = {1, 1, 1, 1}, SOOT = {0.012F, 0.011F, 0.01F, 0.8F};

// A cell whose block has only just broken is still dark, so the light is taken from in front of it.
static Medium air_at(const BlockView *view, Vec3 place) {
    Vec3 nearer = vec3_limit(vec3_sub(actor_eye(view->world, view->world->player), place), 0.9);
    return (Medium){{{0, -10, 0}}, 1, view_light_at(view, vec3_add(place, nearer))};
}

static void fling(BlockView *view, const char *kind, EffectCue cue) {
    cue.name = "debris";
    cue.detail = kind;
    particles_burst(&view->particles, cue, air_at(view, cue.position));
}

static void stain(BlockView *view, Vec3 from, Vec3 way, double reach, SceneSprite sprite) {
    stains_add(&view->stains, &view->world->grid, from, way, reach, sprite);
}

// One of the ROM's pictures of that kind, or NULL.
static RomImage *own_gore(BlockView *view, Gore gore) {
    int count = view->looks->gore[gore].count;
    return count ? view->looks->gore[gore].items[random_int(&view->stains.random, 0, count - 1)]
                 : NULL;
}

static SceneSprite gore_sprite(BlockView *view, Gore gore, Color blood, double size) {
    RomImage *own = own_gore(view, gore);
    return (SceneSprite){own ? own : view->looks->art[ART_SPLAT], .height = size,
                         .tint = own ? WHITE : blood};
}

static void fling_block(BlockView *view, const char *kind, int type, Vec3 from, Vec3 way) {
    const BlockLook *look = &view->looks->played[type];
    RomImage *image = look->images[BLOCK_SIDE];
    fling(view, kind,
          (EffectCue){.position = from, way, .tint = image ? WHITE : look->color, .image = image});
}

static const Thing *thing_told(const BlockView *view, const Happening *told) {
    const BlockContent *content = view->world->content;
    int thing = told->detail ? content_thing(content, told->detail) : NONE;
    return thing == NONE ? NULL : &content->things.items[thing];
}

static bool is_gun(const Thing *thing) {
    return thing && thing->item != NONE &&
           (thing->weapon.glow > 0 || thing->weapon.speed >= LEAST_SPEED_OF_GUNS);
}

static void show_shot(BlockView *view, const Happening *told) {
    const Thing *thing = thing_told(view, told);
    if (is_gun(thing))
        fling(view, "flash",
              (EffectCue){.position = told->position,
                          told->direction,
                          .tint = looks_hue(looks_texture(view->looks, thing->weapon.texture),
                                            (Color){0})});
}

static void show_hit(BlockView *view, const Happening *told) {
    const Thing *thing = thing_told(view, told);
    Vec3 out = told->direction, place = vec3_along(told->position, out, 0.05);
    RomImage *puff = thing ? looks_texture(view->looks, thing->weapon.hit_texture) : NULL;
    // On the player it would fill the view.
    if (puff && told->other != view->world->player->id)
        fling(view, "impact",
              (EffectCue){.position = vec3_along(place, out, 0.2),
                          out,
                          .amount = thing->weapon.size,
                          .image = puff});
    if (told->other)
        return;
    if (is_gun(thing)) {
        fling(view, "ricochet", (EffectCue){.position = place, out});
        stain(view, place, vec3_scale(out, -1), 0.2,
              (SceneSprite){.height = 0.13, .tint = SOOT, .round = true});
    }
    Block block =
        blocks_get(&view->world->grid, blocks_cell_at(vec3_along(told->position, out, -0.05)));
    if (block.type)
        fling_block(view, "chipping", block.type - 1, place, out);
}

static void show_blast(BlockView *view, const Happening *told) {
    // One on a wall is drawn a little way out, or half of it would be hidden and the wall unlit.
    FieldHit wall = field_distance(&view->world->field, STOPS_BODIES, told->position);
    Vec3 centre = vec3_along(told->position, wall.normal, maths_clamp(0.6 - wall.distance, 0, 0.6));
    fling(view, "fireball", (EffectCue){.position = centre, .amount = told->amount});
    stain(view, centre, vec3(0, -1, 0), told->amount,
          (SceneSprite){.height = 1.5, .tint = SOOT, .round = true});
}

static void show_wound(BlockView *view, const Happening *told, bool fatal) {
    const BlockContent *content = view->world->content;
    const Actor *victim = actor_find(view->world, told->other);
    int type = told->detail ? content_npc_by_key(content, told->detail) : NONE;
    if (victim == view->world->player || type == NONE)
        return;
    Color blood = content->npcs.items[type].blood;
    Vec3 place = told->position, onward = vec3_unit_or(told->direction, vec3(0, -1, 0));
    RomImage *own = own_gore(view, GORE_SPRAY);
    EffectCue cue = {.position = vec3_along(place, onward, -0.15),
                     .tint = blood,
                     .image = own,
                     .fade = fatal ? 0 : 0.67};
    fling(view, blood.a <= 0 ? "sparks" : own ? "gore" : "blood", cue);
    if (blood.a <= 0)
        return;
    stain(view, place, onward, 2.5, gore_sprite(view, GORE_WALL, blood, fatal ? 0.9 : 0.5));
    if (fatal)
        stain(view, place, vec3(0, -1, 0), 3, gore_sprite(view, GORE_PUDDLE, blood, 1.1));
}

static void show_break(BlockView *view, const Happening *told) {
    int type = content_block_by_key(view->world->content, told->detail);
    if (type != NONE)
        fling_block(view, "rubble", type, told->position, vec3(0, 1, 0));
}

// A script may have taken the camera far from the player.
static bool is_in_sight(const BlockView *view, Vec3 place) {
    double fog = view->world->ambience.fog_far;
    return maths_min(vec3_distance(place, view->world->player->body.position),
                     vec3_distance(place, view->camera.position)) <=
           maths_min(fog > 0 ? fog : INFINITY, FARTHEST_SHOWN);
}

void view_show_happening(BlockView *view, const Happening *told) {
    if (!told->placed || !is_in_sight(view, told->position))
        return;
    particles_tell(&view->particles, told, (Color){0}, air_at(view, told->position));
    if (text_equal(told->name, TOLD_SHOT))
        show_shot(view, told);
    else if (text_equal(told->name, TOLD_HIT))
        show_hit(view, told);
    else if (text_equal(told->name, TOLD_BLAST))
        show_blast(view, told);
    else if (text_equal(told->name, TOLD_HURT) || text_equal(told->name, TOLD_DEATH))
        show_wound(view, told, text_equal(told->name, TOLD_DEATH));
    else if (text_equal(told->name, TOLD_BLOCK_BROKEN) && told->detail)
        show_break(view, told);
    else if (text_equal(told->name, TOLD_SPAWN))
        fling(view, "arrival", (EffectCue){.position = told->position});
}
