// Block maps as a kind of map.
#include "world/blocks/files/files.h"

#include "base/text.h"
#include "base/value_plain.h"
#include "world/blocks/works.h"

#include <string.h>

static Realm *create(const WorldContent *content, const MapEntry *map, WorldDesc desc,
                     Error *error) {
    (void)error;
    BlockWorld *world = block_world_new(content, map);
    block_world_begin(world, map->checked);
    block_world_populate(world, hash_bytes((uint64_t)desc.seed, map->name, strlen(map->name)));
    return &world->realm;
}

static void arrive(Realm *realm, const Arrival *arrival) {
    BlockWorld *world = block_world_of(realm);
    if (arrival->last_of_kind && arrival->last_of_kind != realm)
        inventory_bring(world, block_world_of(arrival->last_of_kind)->player);
    Entry start = {"", world->level->player.at, world->level->player.yaw};
    list_each (entry, world->level->entries)
        if (text_equal(entry->id, arrival->entry))
            start = *entry;
    triggers_arrive(world, start.at, start.yaw);
    // The button that was held on leaving the last map must not act here too.
    world->works->use_spent = true;
}

static Value *report_actor(const BlockWorld *world, const Actor *actor, Arena *arena) {
    Value *value = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, value, "id", actor->id);
    value_add_text(arena, value, "name", actor->name);
    value_add_text(arena, value, "type", actor_key(world, actor));
    value_add_vec3(arena, value, "position", actor->body.position);
    value_add_vec3(arena, value, "velocity", actor->body.velocity);
    value_add_number(arena, value, "yaw", actor->yaw);
    value_add_number(arena, value, "hp", actor->hp);
    value_add_bool(arena, value, "grounded", actor->body.grounded);
    return value;
}

static void report(const Realm *realm, Arena *arena, Value *out) {
    const BlockWorld *world = block_world_of(realm);
    Value *player = value_add(arena, out, "player", report_actor(world, world->player, arena));
    value_add_number(arena, player, "armor", world->player->armor);
    Value *carried = value_add(arena, player, "inventory", value_new(arena, VALUE_OBJECT));
    array_each (stack, world->player->stacks)
        value_add_number(arena, carried, world->content->things.items[stack->thing].id,
                         stack->count);
    Value *npcs = value_add(arena, out, "npcs", value_new(arena, VALUE_ARRAY));
    array_each (actor, world->actors)
        if (*actor != world->player && actor_is_alive(*actor))
            value_add(arena, npcs, NULL, report_actor(world, *actor, arena));
    value_add_number(arena, out, "blocks", world->grid.count);
    value_add_number(arena, out, "pickups", array_count(world->pickups));
    value_add_number(arena, out, "kills", world->tally.kills);
    value_add_number(arena, out, "secrets", world->tally.secrets_found);
}

const MapKind BLOCKS_KIND = {
    .name = "blocks",
    .read_content = block_content_read,
    .create = create,
    .destroy = block_world_destroy,
    .write = block_world_write,
    .read = block_world_read,
    .arrive = arrive,
    .report = report,
};
