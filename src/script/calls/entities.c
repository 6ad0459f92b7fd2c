// Calls on the actors of a block map, and on what they carry.
#include "script/calls/calls.h"

#include "world/blocks/world.h"

static BlockWorld *world_in(const Call *call) {
    return block_world_of(call->realm);
}

static Actor *actor_in(Call *call) {
    Actor *actor = actor_find(world_in(call), call->given.id);
    if (!actor)
        call_refuse(call, "there is no entity %d", call->given.id);
    return actor;
}

static int thing_in(Call *call) {
    const BlockContent *content = world_in(call)->content;
    int thing = content_thing(content, call->given.thing);
    if (thing != NONE)
        return thing;
    NearMatch near = {.typed = call->given.thing};
    list_each (other, content->things)
        near_match_offer(&near, other->id);
    call_refuse_name(call, "item or block", &near);
    return NONE;
}

static Value *describe(const Call *call, const Actor *actor) {
    if (!actor)
        return NULL;
    const BlockWorld *world = world_in(call);
    const NpcType *type = actor_type(world, actor);
    Arena *arena = call->arena;
    Value *entity = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, entity, "id", actor->id);
    value_add_text(arena, entity, "type", type ? type->key : "player");
    value_add_text(arena, entity, "name", actor->name);
    value_add_text(arena, entity, "tag", actor->tag ? actor->tag : "");
    value_add_text(arena, entity, "faction", world->content->factions.items[actor->faction].id);
    value_add_vec3(arena, entity, "position", actor->body.position);
    value_add_vec3(arena, entity, "velocity", actor->body.velocity);
    value_add_vec3(arena, entity, "eye", actor_eye(world, actor));
    value_add_vec3(arena, entity, "facing", actor_facing(actor));
    value_add_number(arena, entity, "yaw", actor->yaw);
    value_add_number(arena, entity, "pitch", actor->pitch);
    value_add_number(arena, entity, "hp", actor->hp);
    value_add_number(arena, entity, "maxHP", actor->max_hp);
    value_add_bool(arena, entity, "grounded", actor->body.grounded);
    value_add_bool(arena, entity, "dead", actor->dead);
    return entity;
}

static Value *player(Call *call) {
    return describe(call, world_in(call)->player);
}

static Value *get(Call *call) {
    return describe(call, actor_find(world_in(call), call->given.id));
}

static Value *list_within(Call *call, double radius) {
    Value *list = value_new(call->arena, VALUE_ARRAY);
    Actor **found = actors_near(world_in(call), call->given.position, radius);
    array_each (actor, found)
        value_add(call->arena, list, NULL, describe(call, *actor));
    arrfree(found);
    return list;
}

static Value *all(Call *call) {
    return list_within(call, INFINITY);
}

static Value *near(Call *call) {
    return list_within(call, call->given.radius);
}

static Value *spawn(Call *call) {
    BlockWorld *world = world_in(call);
    int type = content_npc_by_key(world->content, call->given.type);
    if (type == NONE) {
        NearMatch match = {.typed = call->given.type};
        list_each (npc, world->content->npcs)
            near_match_offer(&match, npc->key);
        return call_refuse_name(call, "NPC type", &match);
    }
    const Actor *actor = actor_spawn(world, type, call->given.position, call->given.yaw);
    return actor ? describe(call, actor)
                 : call_refuse(call, "there is a limit of %d entities", BLOCKS_MAX_ACTORS);
}

// Defines a call that does one thing to the actor that it names.
#define ON_ACTOR(name, deed)                \
    static Value *name(Call *call) {        \
        BlockWorld *world = world_in(call); \
        const Given *given = &call->given;  \
        Actor *actor = actor_in(call);      \
        (void)world, (void)given;           \
        if (actor)                          \
            deed;                           \
        return NULL;                        \
    }

static void set_hp(BlockWorld *world, Actor *actor, double hp) {
    if (actor->dead)
        return;
    if (hp > 0)
        actor->hp = hp;
    else
        actor_damage(world, actor, actor->hp + actor->armor + 1, 0, vec3(0, 0, 0));
}

static void set_motion(Actor *actor, Vec3 velocity) {
    actor->shove = vec3_scale(vec3(velocity.x, 0, velocity.z), 1.0 / TICKS_PER_SECOND);
    actor->body.velocity.y = velocity.y;
    actor->body.grounded &= velocity.y <= 0;
}

static void set_side(Call *call, Actor *actor) {
    const BlockContent *content = world_in(call)->content;
    int faction = content_faction(content, call->given.faction);
    NearMatch match = {.typed = call->given.faction};
    if (faction != NONE) {
        actor->faction = faction;
        actor_changed(world_in(call), actor);
        return;
    }
    list_each (other, content->factions)
        near_match_offer(&match, other->id);
    call_refuse_name(call, "faction", &match);
}

ON_ACTOR(discard, actor_remove(world, actor))
ON_ACTOR(teleport, actor_teleport(world, actor, given->position))
ON_ACTOR(push, set_motion(actor, vec3_limit(given->velocity, 10 * TICKS_PER_SECOND)))
ON_ACTOR(walk_to, actor_order_move(world, actor, given->position))
ON_ACTOR(look_at, actor_order_look(world, actor, given->position))
ON_ACTOR(damage, actor_damage(world, actor, maths_max(given->amount, 0), given->by, vec3(0, 0, 0)))
ON_ACTOR(set_health, set_hp(world, actor, given->amount))
ON_ACTOR(set_max_health, actor->max_hp = maths_max(given->amount, 1))
ON_ACTOR(set_faction, set_side(call, actor))

static Value *shoot(Call *call) {
    const Given *given = &call->given;
    BlockWorld *world = world_in(call);
    int thing = thing_in(call);
    if (thing == NONE)
        return NULL;
    if (!world->content->things.items[thing].is_weapon)
        return call_refuse(call, "\"%s\" cannot be shot or thrown", given->thing);
    if (call_may_keep(call))
        shot_fire(world, thing, given->by, given->position,
                  vec3_unit_or(given->direction, vec3(0, 0, -1)));
    return NULL;
}

static const ScriptCall ENTITIES[] = {
    {"player", "", "Entity", player, "The one that the player controls."},
    {"get", "id", "Entity | null", get, "Null if it is gone."},
    {"all", "", "Entity[]", all, "Every living creature but the player."},
    {"near", "position radius", "Entity[]", near, "Those of them near a point."},
    {"spawn", "type position yaw?", "Entity", spawn, "Adds a creature, by its key in config/npcs."},
    {"remove", "id", NULL, discard, "Takes a creature away, without a death."},
    {"teleport", "id position", NULL, teleport, "Puts its feet there."},
    {"push", "id velocity", NULL, push, "Throws it, in blocks a second. The push fades."},
    {"walkTo", "id position", NULL, walk_to, "Orders a creature to find its way there."},
    {"lookAt", "id position", NULL, look_at, "Turns it toward a point."},
    {"damage", "id amount by?", NULL, damage, "Hurts it. `by` is the attacker's id."},
    {"setHealth", "id amount", NULL, set_health, "None kills it."},
    {"setMaxHealth", "id amount", NULL, set_max_health, "The most that healing gives it."},
    {"setFaction", "id faction", NULL, set_faction, "Changes its side, by the faction's id."},
    {"shoot", "thing position direction by?", NULL, shoot,
     "Fires an item or a block from a point, at no cost. `by` is the shooter's id."},
};
const ScriptGroup ENTITY_CALLS = {"entities", NEEDS_BLOCKS, CALLS_OF(ENTITIES),
                                  "The player and the creatures. What these give is a copy."};

static Value *list_things(Call *call) {
    const Actor *actor = actor_in(call);
    if (!actor)
        return NULL;
    Value *counts = value_new(call->arena, VALUE_OBJECT);
    array_each (stack, actor->stacks)
        value_add_number(call->arena, counts,
                         world_in(call)->content->things.items[stack->thing].id, stack->count);
    return counts;
}

static Value *move_things(Call *call, int (*move)(const BlockWorld *, Actor *, int, int)) {
    Actor *actor = actor_in(call);
    int thing = actor ? thing_in(call) : NONE;
    if (thing == NONE)
        return NULL;
    return value_number(call->arena, move(world_in(call), actor, thing, call->given.count));
}

static Value *give(Call *call) {
    return move_things(call, actor_give);
}

static Value *take(Call *call) {
    return move_things(call, actor_take);
}

static Value *drop(Call *call) {
    int thing = thing_in(call);
    if (thing != NONE && call->given.count > 0 &&
        !pickup_add(world_in(call), (Stack){thing, call->given.count}, call->given.position,
                    vec3(0, 0, 0)))
        call_refuse(call, "there is a limit of %d pickups", LEVEL_MAX_PICKUPS);
    return NULL;
}

static const ScriptCall INVENTORY[] = {
    {"list", "id", "Record<string, number>", list_things, "How many it has of each thing."},
    {"give", "id thing count?", "number", give, "Says how many fitted."},
    {"take", "id thing count?", "number", take, "Says how many it had to take."},
    {"drop", "thing position count?", NULL, drop, "Leaves a pickup lying there."},
};
const ScriptGroup INVENTORY_CALLS = {
    "inventory", NEEDS_BLOCKS, CALLS_OF(INVENTORY),
    "What entities carry. A thing is an item's id or a block type's key."};
