// The sprites of creatures, pickups and shots.
#include "play/blocks/view.h"

#include "base/color.h"

enum { HURT_FLASH_TICKS = 7, INJURY_SHOWN_TICKS = 120, SHOT_JOINS_AIM_TICKS = 10 };

static const double PICKUP_HEIGHT = 0.45, BLOCK_PICKUP_HEIGHT = 0.3, MARK_HEIGHT = 0.26;
static const double MARKS_WITHIN = 18, SHADOWS_WITHIN = 24, FRAMES_WITHIN = 32;
// Nearer than this, a sprite would fill the screen.
static const double TOO_NEAR = 0.35, SHOT_TOO_NEAR = 0.8;
// Where the hand is, in the camera's frame. The player's shots seem to start there.
static const Vec3 HAND = {{0.2, -0.2, 0}};

static const Color WHITE = {1, 1, 1, 1}, GREY = {0.25F, 0.25F, 0.25F, 1},
                   TRACER = {1, 0.7F, 0.3F, 1};

static Color glowing(Color light, double glow) {
    float more = (float)glow;
    return (Color){light.r + more, light.g + more, light.b + more, 1};
}

static void add_shadow(BlockView *view, Vec3 feet, double size) {
    BlockHit floor;
    Vec3 from = vec3_add(feet, vec3(0, 0.1, 0));
    if (vec3_distance(feet, view->camera.position) > SHADOWS_WITHIN ||
        !blocks_raycast(&view->world->grid, STOPS_BODIES, from, vec3(0, -1, 0), 3, &floor))
        return;
    from.y += 0.02 + maths_max(view->style.swell, 0) - floor.distance;
    arrput(view->props.sprites, ((SceneSprite){NULL, SPRITE_LYING, from, vec3(0, 1, 0), size, size,
                                               .tint = {0, 0, 0, (float)(0.6 - floor.distance / 5)},
                                               .blended = true, .round = true}));
}

StockArt view_awareness(const BlockWorld *world, const Actor *actor) {
    Relation relation = content_relation(world->content, actor->faction, world->player->faction);
    return (StockArt)((actor->mind.sees_player ? ART_FRIENDLY : ART_FRIENDLY_UNAWARE) + relation);
}

// Whether it has seen the player matters to one who is sneaking, and its health to one who has
// just hit it.
static void add_marks(BlockView *view, const Actor *actor, Vec3 top) {
    const BlockWorld *world = view->world;
    bool always = view->looks->marks_everyone || world->editing;
    StockArt marks[2];
    int count = 0;
    if (always || world->player->crouched)
        marks[count++] = view_awareness(world, actor);
    if (actor->hp < actor->max_hp && (always || world->ticks - actor->hurt_at < INJURY_SHOWN_TICKS))
        marks[count++] = looks_injury(actor->hp / actor->max_hp);
    Vec3 right = quat_rotate(view->camera.rotation, vec3(MARK_HEIGHT * 1.1, 0, 0));
    for (int i = 0; i < count; i++)
        arrput(view->props.sprites,
               ((SceneSprite){view->looks->art[marks[i]], SPRITE_FLOATING,
                              vec3_along(top, right, i - (count - 1) / 2.0), .height = MARK_HEIGHT,
                              .tint = WHITE, .light = WHITE, .unlit = true}));
}

// A creature's other frames are decoded as it comes near, so that it never blinks.
static RomImage *frame_of(const BlockView *view, const Actor *actor, const NpcType *type,
                          bool near) {
    const TextureList *lists[] = {&type->frames.walk, &type->frames.attack, &type->frames.pain,
                                  &type->frames.dead};
    for (int i = 0; near && i < COUNT_OF(lists); i++)
        list_each (texture, *lists[i])
            looks_prepare(looks_texture(view->looks, *texture));
    RomImage *frame = looks_texture(view->looks, actor_texture(view->world, actor));
    RomImage *still = looks_texture(view->looks, type->texture);
    return view->waits || actor->dead || !still || looks_prepare(frame) ? frame : still;
}

static void add_actor(BlockView *view, const Actor *actor, double blend) {
    const BlockWorld *world = view->world;
    const NpcType *type = actor_type(world, actor);
    Vec3 feet = vec3_lerp(actor->previous, actor->body.position, blend),
         eye = view->camera.position;
    double distance = vec3_distance(feet, eye);
    if (hypot(feet.x - eye.x, feet.z - eye.z) < TOO_NEAR && distance < world->rules.height)
        return;
    SceneSprite sprite = {
        type ? frame_of(view, actor, type, distance < FRAMES_WITHIN) : view->looks->art[ART_FACE],
        SPRITE_STANDING, feet, .height = type ? type->height : world->rules.height / 2,
        .width = type ? type->width : 0};
    sprite.height *= actor->crouched ? world->rules.crouched_height / world->rules.height : 1;
    sprite.tint = sprite.image ? WHITE : GREY;
    sprite.light = glowing(scenery_light_at(view->scenery, vec3_add(feet, vec3(0, 0.9, 0))),
                           type ? type->glow : 0);
    double flash =
        actor->hurt_at ? 1 - (world->ticks - actor->hurt_at + blend) / HURT_FLASH_TICKS : 0;
    sprite.light = glowing(sprite.light, maths_max(flash, 0));
    sprite.flash = color_scaled((Color){0.14F, 0.02F, 0.01F}, maths_max(flash, 0));
    arrput(view->props.sprites, sprite);
    if (actor->dead)
        return;
    add_shadow(view, feet, maths_max(sprite.width, 0.6) * 1.3);
    if (distance < MARKS_WITHIN)
        add_marks(view, actor, vec3_add(feet, vec3(0, sprite.height + MARK_HEIGHT * 0.7, 0)));
}

static void add_pickup(BlockView *view, const Pickup *pickup, double blend) {
    const Thing *thing = &view->world->content->things.items[pickup->stack.thing];
    Vec3 base = vec3_lerp(pickup->previous, pickup->position, blend);
    double wave = sin((view->world->ticks + blend) * 0.05 + pickup->id);
    Color light = scenery_light_at(view->scenery, vec3_add(base, vec3(0, 0.5, 0)));
    add_shadow(view, base, 0.55);
    base.y += 0.07 + 0.04 * wave;
    arrput(view->props.sprites,
           ((SceneSprite){looks_thing(view->looks, pickup->stack.thing, thing->drop_texture),
                          SPRITE_STANDING, base,
                          .height = thing->block != NONE ? BLOCK_PICKUP_HEIGHT : PICKUP_HEIGHT,
                          .tint = WHITE, .light = glowing(light, 0.25 + 0.1 * wave)}));
}

static void add_shot(BlockView *view, const Shot *shot, double blend) {
    const Thing *thing = &view->world->content->things.items[shot->thing];
    const Weapon *weapon = &thing->weapon;
    Vec3 place = vec3_lerp(shot->previous, shot->position, blend);
    double distance = vec3_distance(place, view->camera.position);
    if (shot->owner == view->world->player->id)
        place = vec3_along(place, quat_rotate(view->camera.rotation, HAND),
                           maths_max(1 - (shot->age + blend) / SHOT_JOINS_AIM_TICKS, 0));
    RomImage *image = thing->block != NONE ? looks_thing(view->looks, shot->thing, weapon->texture)
                                           : looks_texture(view->looks, weapon->texture);
    Color hue = looks_hue(image, TRACER);
    if (weapon->glow > 0)
        arrput(view->props.lights,
               ((SceneLight){place, 3 + 2 * weapon->glow,
                             color_scaled(hue, 1.5 * weapon->glow / int_max(weapon->pellets, 1))}));
    if (distance < SHOT_TOO_NEAR)
        return;
    if (image)
        arrput(view->props.sprites,
               ((SceneSprite){
                   image, SPRITE_FLOATING, place, .height = weapon->size,
                   .angle = thing->block != NONE ? 0.2 * (shot->age + blend) : 0, .tint = WHITE,
                   .light = glowing(scenery_light_at(view->scenery, place), weapon->glow)}));
    if (image && weapon->glow <= 0)
        return;
    Vec3 tail = vec3_sub(
        place, vec3_limit(vec3_scale(shot->velocity, 2), maths_min(distance - SHOT_TOO_NEAR, 1.5)));
    double radius = image ? 1.2 * weapon->size : 0.04;
    hue = color_scaled(hue, image ? 1.2 : 5);
    hue.a = 0;
    arrput(view->props.glows, ((SceneGlow){tail, place, radius / 3, radius, hue}));
}

void view_add_cast(BlockView *view, double blend) {
    const BlockWorld *world = view->world;
    array_each (actor, world->actors)
        if (*actor != world->player && !(*actor)->removed)
            add_actor(view, *actor, blend);
    array_each (pickup, world->pickups)
        add_pickup(view, pickup, blend);
    array_each (shot, world->shots)
        add_shot(view, shot, blend);
}
