// A running map as estatal's JSON, and back.
#include "world/blocks/files/files.h"

#include "base/text.h"
#include "base/value_plain.h"
#include "rom/json_limits.h"
#include "world/blocks/works.h"

// What is written afresh. A map's other keys are kept.
static const char *const REWRITTEN[] = {"version", "kind",    "player",  "blocks",
                                        "boxes",   "legend",  "layers",  "entities",
                                        "items",   "entries", "ambience"};

static Value *add_place(Arena *arena, Value *parent, const char *key, Vec3 place) {
    Value *object = value_add(arena, parent, key, value_new(arena, VALUE_OBJECT));
    value_add_number(arena, object, "x", place.x);
    value_add_number(arena, object, "y", place.y);
    value_add_number(arena, object, "z", place.z);
    return object;
}

static Value *add_actor(const BlockWorld *world, Arena *arena, Value *parent, const char *key,
                        const Actor *actor) {
    const BlockContent *content = world->content;
    Value *object = add_place(arena, parent, key, actor->body.position);
    value_add_number(arena, object, "yaw", actor->yaw);
    value_add_number(arena, object, "pitch", actor->pitch);
    value_add_text(arena, object, "name", actor->name);
    Value *blocks = value_add(arena, object, "inventory", value_new(arena, VALUE_OBJECT));
    Value *items = value_add(arena, object, "itemInventory", value_new(arena, VALUE_OBJECT));
    array_each (stack, actor->stacks) {
        const Thing *thing = &content->things.items[stack->thing];
        if (thing->block == NONE)
            value_add_number(arena, items, thing->id, stack->count);
        else
            value_add_number(arena, blocks,
                             text_format(arena, "%d", content->blocks.items[thing->block].id),
                             stack->count);
    }
    return object;
}

static void add_npc(const BlockWorld *world, Arena *arena, Value *list, const Actor *actor) {
    Value *object = add_actor(world, arena, list, NULL, actor);
    value_add_text(arena, object, "type", "npc");
    value_add_number(arena, object, "npcTypeId", actor_type(world, actor)->id);
    value_add_text(arena, object, "faction", world->content->factions.items[actor->faction].id);
    value_add_number(arena, object, "hp", actor->hp);
    value_add_number(arena, object, "maxHP", actor->max_hp);
    value_add_bool(arena, object, "isHostile", actor->hostile);
    if (actor->tag[0])
        value_add_text(arena, object, "tag", actor->tag);
    Value *route = array_count(actor->mind.route)
                       ? value_add(arena, object, "route", value_new(arena, VALUE_ARRAY))
                       : NULL;
    array_each (stop, actor->mind.route)
        value_add(arena, route, NULL, value_numbers(arena, stop->at, 3));
}

static void add_pickup(const BlockContent *content, Arena *arena, Value *list,
                       const Pickup *pickup) {
    const Thing *thing = &content->things.items[pickup->stack.thing];
    bool is_block = thing->block != NONE;
    Value *object = add_place(arena, list, NULL, pickup->position),
          *none = value_new(arena, VALUE_NULL);
    value_add_text(arena, object, "kind", is_block ? "block" : "item");
    value_add(arena, object, "blockTypeId",
              is_block ? value_number(arena, content->blocks.items[thing->block].id) : none);
    value_add(arena, object, "itemId", is_block ? none : value_text(arena, thing->id));
    value_add_number(arena, object, "amount", pickup->stack.count);
}

static void add_blocks(const BlockWorld *world, Arena *arena, Value *list) {
    PlacedBlock *blocks = blocks_list(&world->grid);
    array_each (placed, blocks) {
        Value *object = add_place(arena, list, NULL, blocks_centre(placed->cell));
        value_add_number(arena, object, "typeId",
                         world->content->blocks.items[placed->block.type - 1].id);
        value_add_bool(arena, object, "isFloor", placed->block.stops & BLOCK_IS_FLOOR);
    }
    arrfree(blocks);
}

static void add_extras(const BlockWorld *world, Arena *arena, Value *map) {
    const Level *level = world->level;
    Value *ambience = value_new(arena, VALUE_OBJECT);
    record_write(world->content, arena, &AMBIENCE_SCHEMA, &world->ambience,
                 &world->content->rules.ambience, ambience);
    if (ambience->count)
        value_add(arena, map, "ambience", ambience);
    Value *entries = level->entries.count
                         ? value_add(arena, map, "entries", value_new(arena, VALUE_OBJECT))
                         : NULL;
    list_each (entry, level->entries)
        if (!value_get(entries, entry->id))
            value_add_number(arena, add_place(arena, entries, entry->id, entry->at), "yaw",
                             entry->yaw);
    EACH_OF (item, level->value->items, level->value->count) {
        bool kept = true;
        EACH_OF (key, REWRITTEN, COUNT_OF(REWRITTEN))
            kept &= !text_equal(*key, item->key);
        if (kept)
            value_add(arena, map, item->key, item->value);
    }
}

Value *block_world_export(const BlockWorld *world, Arena *arena) {
    Value *map = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, map, "version", 1);
    value_add_text(arena, map, "kind", "blocks");
    Value *player = add_actor(world, arena, map, "player", world->player);
    if (world->portrait != NONE)
        value_add_text(arena, player, "portraitTextureKey",
                       world->content->textures.items[world->portrait].key);
    add_extras(world, arena, map);
    Value *entities = value_add(arena, map, "entities", value_new(arena, VALUE_ARRAY));
    array_each (actor, world->actors)
        if (*actor != world->player && (*actor)->type != NONE && actor_is_alive(*actor))
            add_npc(world, arena, entities, *actor);
    Value *items = value_add(arena, map, "items", value_new(arena, VALUE_ARRAY));
    array_each (pickup, world->pickups)
        add_pickup(world->content, arena, items, pickup);
    add_blocks(world, arena, value_add(arena, map, "blocks", value_new(arena, VALUE_ARRAY)));
    return map;
}

bool block_world_begin_imported(BlockWorld *world, const Value *map, const char *file,
                                Error *error) {
    const Value *kind = value_given(map, "kind");
    if (kind ? kind->kind != VALUE_TEXT || !text_equal(kind->text, "blocks")
             : !value_get(map, "blocks"))
        return error_set(error, ERROR_CONTENT, file, 0,
                         "is not a block map: it needs a list of blocks, or a kind of \"blocks\"");
    Problems problems = {0};
    Reader reader = {world->content, &world->arena, &problems, .file = file};
    const Level *level = level_read(&reader, map, &world->works->all_content->maps);
    reader_close(&reader);
    bool ok = problems_pass(&problems, error);
    problems_free(&problems);
    world->works->imported = true;
    if (ok)
        block_world_begin(world, level);
    return ok;
}

BlockWorld *block_world_import(const BlockWorld *world, Span json, const char *file, Error *error) {
    if (json.size > (size_t)ROM_MAX_JSON_MB << 20) {
        error_set(error, ERROR_LIMIT, file, 0, "is past the limit of %d MB of JSON",
                  ROM_MAX_JSON_MB);
        return NULL;
    }
    BlockWorld *fresh = block_world_new(world->works->all_content, world->realm.map);
    const Value *map = json_parse_limited(&fresh->arena, json, file, error);
    if (!map || !block_world_begin_imported(fresh, map, file, error)) {
        block_world_destroy(&fresh->realm);
        return NULL;
    }
    block_world_populate(fresh, world->random.state);
    fresh->editing = world->editing;
    return fresh;
}
