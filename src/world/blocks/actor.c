#include "world/blocks/works.h"

#include "base/text.h"
#include "world/journey.h"

enum { FUSE_TICKS = 1, STRIKE_SHOWN_TICKS = 12 };

static const double EYE_HEIGHT = 0.9;

const NpcType *actor_type(const BlockWorld *world, const Actor *actor) {
    return actor->type == NONE ? NULL : &world->content->npcs.items[actor->type];
}

const char *actor_key(const BlockWorld *world, const Actor *actor) {
    return actor == world->player || actor->type == NONE ? "player" : actor_type(world, actor)->key;
}

double actor_height(const BlockWorld *world, const Actor *actor) {
    return body_shape(world, actor->crouched).height;
}

Vec3 actor_point(const BlockWorld *world, const Actor *actor, double share) {
    return vec3_add(actor->body.position, vec3(0, actor_height(world, actor) * share, 0));
}

Vec3 actor_eye(const BlockWorld *world, const Actor *actor) {
    return actor_point(world, actor, EYE_HEIGHT);
}

Vec3 actor_facing(const Actor *actor) {
    double level = maths_cos(actor->pitch);
    return vec3(-maths_sin(actor->yaw) * level, maths_sin(actor->pitch),
                -maths_cos(actor->yaw) * level);
}

void actor_face(Actor *actor, Vec3 point) {
    Vec3 back = vec3_sub(actor->body.position, point);
    if (back.x != 0 || back.z != 0)
        actor->yaw = maths_atan2(back.x, back.z);
}

static int frame_of(TextureList frames, int index) {
    return frames.items[int_clamp(index, 0, frames.count - 1)];
}

int actor_texture(const BlockWorld *world, const Actor *actor) {
    const NpcType *type = actor_type(world, actor);
    if (!type)
        return world->portrait;
    const NpcFrames *frames = &type->frames;
    int now = world->ticks, last_attack = frames->attack.count - 1;
    if (actor->dead)
        return frames->dead.count ? frame_of(frames->dead, (now - actor->died_at) / frames->ticks)
                                  : type->texture;
    if (now < actor->pain_until && frames->pain.count)
        return frame_of(frames->pain, (now - actor->hurt_at) / frames->ticks);
    if (last_attack >= 0 && actor->attacked_at && now - actor->attacked_at < STRIKE_SHOWN_TICKS)
        return frame_of(frames->attack, last_attack);
    if (last_attack >= 0 && actor->mind.strike_at)
        return frame_of(frames->attack,
                        last_attack - 1 - (actor->mind.strike_at - now) / frames->ticks);
    if (frames->walk.count && level_distance(actor->previous, actor->body.position) > 0)
        return frames->walk.items[(now / frames->ticks + actor->id) % frames->walk.count];
    return type->texture;
}

Actor *actor_find(const BlockWorld *world, int id) {
    const int *ids = world->works->actor_ids;
    int low = 0;
    for (int count = array_count(ids); count > 1; count -= count / 2)
        low += ids[low + count / 2] <= id ? count / 2 : 0;
    return array_count(ids) && ids[low] == id && !world->actors[low]->removed ? world->actors[low]
                                                                              : NULL;
}

void actor_enlist(BlockWorld *world, Actor *actor) {
    arrput(world->actors, actor);
    arrput(world->works->actor_ids, actor->id);
}

void actor_free(Actor *actor) {
    arrfree(actor->stacks);
    arrfree(actor->mind.path);
    arrfree(actor->mind.route);
    memory_free(actor);
}

void actor_teleport(BlockWorld *world, Actor *actor, Vec3 feet) {
    actor->body = (Walker){within_reach(feet)};
    actor->shove = vec3(0, 0, 0);
    array_clear(actor->mind.path);
    actor_changed(world, actor);
}

void actor_changed(BlockWorld *world, Actor *actor) {
    if (!(world->editing && actor == world->player))
        body_free(world, actor);
    crowds_note_stray(world, actor);
    actor->previous = actor->body.position;
    actor->fell_from = actor->body.position.y;
    if (actor->hp <= 0)
        actor_kill(world, actor, 0, vec3(0, 0, 0));
}

static Actor *add_actor(BlockWorld *world, Actor model, const Vec3 *route, int stops) {
    if (array_count(world->actors) >= BLOCKS_MAX_ACTORS)
        return NULL;
    Actor *actor = MEMORY_NEW(Actor, 1);
    *actor = model;
    actor->id = ++world->last_id;
    EACH_OF (stop, route, stops)
        arrput(actor->mind.route, *stop);
    actor->tallied = world->player && content_relation(world->content, actor->faction,
                                                       world->player->faction) == RELATION_HOSTILE;
    world->tally.enemies += actor->tallied;
    actor_enlist(world, actor);
    actor_teleport(world, actor, model.body.position);
    if (world->ticks > 0)
        realm_tell(&world->realm, (Happening){TOLD_SPAWN, actor_key(world, actor), true,
                                              actor->body.position, .other = actor->id});
    return actor;
}

Actor *actor_place(BlockWorld *world, const Placing *placing) {
    Actor model = {.type = placing->type,
                   .faction = placing->faction,
                   .name = placing->name,
                   .tag = placing->tag,
                   .body = {placing->at},
                   .yaw = placing->yaw,
                   .pitch = placing->pitch,
                   .selected = NONE};
    const NpcType *type = actor_type(world, &model);
    if (model.faction == NONE)
        model.faction = type ? type->faction : world->content->player_faction;
    if (!model.name[0])
        model.name = type ? type->name : "Player";
    model.max_hp = placing->max_hp > 0 ? placing->max_hp
                   : type              ? type->max_hp
                                       : world->rules.player_max_hp;
    model.hp = placing->hp > 0 ? placing->hp : model.max_hp;
    model.hostile = placing->hostile || (type && type->hostile);
    // Lifting it must not put it on top of a low roof.
    Vec3 on_floor = vec3(placing->at.x, 0, placing->at.z);
    WalkerShape shape = body_shape(world, false),
                column = {placing->at.y + shape.height, shape.radius};
    if (placing->lifted && walker_fits(shape, &world->grid, on_floor) &&
        !walker_fits(column, &world->grid, on_floor))
        model.body.position = on_floor;
    Actor *actor = add_actor(world, model, placing->route.items, placing->route.count);
    if (actor)
        inventory_stock(world, actor, placing);
    return actor;
}

Actor *actor_spawn(BlockWorld *world, int type, Vec3 feet, double yaw) {
    return actor_place(world, &(Placing){type, NONE, "", "", feet, yaw, .selected = NONE});
}

Actor *actor_clone(BlockWorld *world, const Actor *model, Vec3 feet) {
    Actor twin = {.type = model->type,
                  .faction = model->faction,
                  .name = text_copy(&world->arena, model->name),
                  .tag = text_copy(&world->arena, model->tag),
                  .body = {feet},
                  .yaw = model->yaw,
                  .hp = model->hp > 0 ? model->hp : model->max_hp,
                  .max_hp = model->max_hp,
                  .armor = model->armor,
                  .hostile = model->hostile,
                  .selected = model->selected};
    Actor *actor = add_actor(world, twin, model->mind.route, array_count(model->mind.route));
    for (int i = 0; actor && i < array_count(model->stacks); i++)
        arrput(actor->stacks, model->stacks[i]);
    return actor;
}

void actor_remove(BlockWorld *world, Actor *actor) {
    if (actor == world->player || actor->removed)
        return;
    actor->removed = true;
    world->tally.enemies -= actor->tallied && !actor->dead;
}

void actor_take_control(BlockWorld *world, Actor *actor) {
    if (!actor_is_alive(actor))
        return;
    mind_set_goal(actor, MOOD_IDLE, actor->body.position);
    travel_stop(&actor->mind);
    Actor *old = world->player;
    world->player = actor;
    actor_changed(world, old);
}

static void leave_belongings(BlockWorld *world, Actor *actor, const NpcType *type) {
    Vec3 middle = actor_point(world, actor, 0.5);
    array_each (stack, actor->stacks)
        pickup_scatter(world, *stack, middle);
    array_clear(actor->stacks);
    actor->selected = NONE;
    for (int i = 0; type && i < type->drops.count; i++)
        pickup_scatter(world, type->drops.items[i], middle);
}

void actor_kill(BlockWorld *world, Actor *actor, int attacker, Vec3 direction) {
    if (!actor_is_alive(actor))
        return;
    actor->dead = true;
    actor->hp = 0;
    actor->died_at = world->ticks;
    mind_set_goal(actor, MOOD_IDLE, actor->body.position);
    travel_stop(&actor->mind);
    actor->mind.sees_player = false;
    Vec3 middle = actor_point(world, actor, 0.5);
    realm_tell(&world->realm, (Happening){TOLD_DEATH, actor_key(world, actor), true, middle,
                                          direction, attacker, actor->id});
    if (actor == world->player) {
        const Actor *killer = attacker == actor->id ? NULL : actor_find(world, attacker);
        if (world->realm.journey && !world->works->visited)
            journey_end(world->realm.journey, OUTCOME_LOST,
                        killer ? text_format(&world->works->said, "Killed by %s.", killer->name)
                               : "You died.");
        return;
    }
    const NpcType *type = actor_type(world, actor);
    world->tally.kills += actor->tallied;
    leave_belongings(world, actor, type);
    if (type && type->explodes.radius > 0)
        timer_add(world, FUSE_TICKS,
                  (Timer){TIMER_BURST, 0, middle, type->explodes.radius, type->explodes.damage,
                          attacker, type->key});
    if (!type || !type->corpse)
        actor_remove(world, actor);
    triggers_on_death(world, actor);
}

void actor_damage(BlockWorld *world, Actor *actor, double damage, int attacker, Vec3 direction) {
    if (!actor_is_alive(actor) || !(damage > 0) || (world->editing && actor == world->player))
        return;
    double absorbed = maths_min(actor->armor, damage * world->rules.armor_absorption);
    double lost = maths_min(damage - absorbed, actor->hp);
    actor->armor -= absorbed;
    actor->hp -= lost;
    actor->hurt_at = world->ticks;
    realm_tell(&world->realm, (Happening){TOLD_HURT, actor_key(world, actor), true,
                                          actor_point(world, actor, CHEST_HEIGHT), direction,
                                          attacker, actor->id, lost});
    if (actor->hp <= 0)
        actor_kill(world, actor, attacker, direction);
    else if (actor != world->player)
        mind_on_hurt(world, actor, attacker);
}
