// A world's whole state as JSON. It names content by id and not by index, and holds only the blocks
// and rules that differ from the ROM's, so a save outlives most changes to its ROM.
#include "world/blocks/files/state.h"

#include "base/text.h"
#include "base/value_plain.h"
#include "host/json.h"
#include "world/capture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WAYPOINT_NUMBERS = 4 };

// One of a world's long lists, copied to be written later.
typedef struct CopiedRecords {
    const BlockContent *content;
    const Schema *schema;
    const char *records;
    int count;
} CopiedRecords;

typedef struct CopiedActor {
    Actor actor; // whose arrays are not its own
    Baggage baggage;
} CopiedActor;

// The rules and the ambience that a world of its level starts with.
static BlockWorld *pristine(const BlockWorld *world, Arena *arena) {
    BlockWorld *base = ARENA_NEW(arena, BlockWorld, 1);
    base->rules = world->content->rules;
    base->ambience = world->level->ambience;
    return base;
}

// Writing needs a reader too, for its blank records.
static Value *add_record(Reader *reader, Value *parent, const char *key, const Schema *schema,
                         const void *record) {
    Value *object = value_add(reader->arena, parent, key, value_new(reader->arena, VALUE_OBJECT));
    record_write(reader->content, reader->arena, schema, record, reader_blank(reader, schema),
                 object);
    return object;
}

static void add_waypoint(Baggage *baggage, Waypoint waypoint) {
    for (int axis = 0; axis < 3; axis++)
        baggage->path.items[baggage->path.count++] = waypoint.cell.at[axis];
    baggage->path.items[baggage->path.count++] = (int)waypoint.move;
}

static void copy_actor(Arena *arena, const Actor *actor, CopiedActor *copy) {
    const Mind *mind = &actor->mind;
    int stacks = array_count(actor->stacks), stops = array_count(mind->route);
    Baggage baggage = {{arena_copy(arena, actor->stacks, sizeof(Stack) * (size_t)stacks), stacks},
                       {arena_copy(arena, mind->route, sizeof(Vec3) * (size_t)stops), stops},
                       {ARENA_NEW(arena, int, WAYPOINT_NUMBERS *(array_count(mind->path) + 1))}};
    array_each (waypoint, mind->path)
        add_waypoint(&baggage, *waypoint);
    if (baggage.path.count)
        add_waypoint(&baggage, (Waypoint){mind->path_from});
    copy->actor = *actor;
    copy->baggage = baggage;
}

static void add_actor(Reader *reader, Value *list, const CopiedActor *copy) {
    Value *object = value_add(reader->arena, list, NULL, value_new(reader->arena, VALUE_OBJECT));
    add_record(reader, object, "outer", &ACTOR_SCHEMA, &copy->actor);
    add_record(reader, object, "inner", &ACTOR_INNER_SCHEMA, &copy->actor);
    add_record(reader, object, "baggage", &BAGGAGE_SCHEMA, &copy->baggage);
}

static Value *write_records(const SchemaContext *context, const void *copy, int first, int count) {
    const CopiedRecords *copied = copy;
    Reader reader = {copied->content, context->arena, &(Problems){0}};
    Value *list = value_new(context->arena, VALUE_ARRAY);
    for (int i = first; i < first + count; i++) {
        if (copied->schema == &ACTOR_SCHEMA)
            add_actor(&reader, list, (const CopiedActor *)copied->records + i);
        else
            add_record(&reader, list, NULL, copied->schema,
                       copied->records + copied->schema->size * (size_t)i);
    }
    reader_close(&reader);
    return list;
}

static Value *postpone_records(const SchemaContext *context, CopiedRecords copied) {
    return schema_postpone(context, VALUE_ARRAY, copied.count, write_records,
                           arena_copy(context->arena, &copied, sizeof copied));
}

static Value *capture_records(const SchemaContext *context, const BlockWorld *world,
                              const Schema *schema, const void *array) {
    int count = array_count((const char *)array);
    return postpone_records(
        context, (CopiedRecords){world->content, schema,
                                 schema_copy(context->arena, schema, array, count), count});
}

static Value *capture_actors(const SchemaContext *context, const BlockWorld *world) {
    CopiedActor *copies = ARENA_NEW(context->arena, CopiedActor, array_count(world->actors));
    int count = 0;
    array_each (actor, world->actors)
        if (!(*actor)->removed)
            copy_actor(context->arena, *actor, &copies[count++]);
    return postpone_records(context,
                            (CopiedRecords){world->content, &ACTOR_SCHEMA, (char *)copies, count});
}

static void add_progress(Reader *reader, const BlockWorld *world, Value *state) {
    Arena *arena = reader->arena;
    const Level *level = world->level;
    Value *triggers = value_add(arena, state, "triggers", value_new(arena, VALUE_OBJECT));
    for (int i = 0; i < level->triggers.count; i++)
        add_record(reader, triggers, level->triggers.items[i].id, &TRIGGER_STATE_SCHEMA,
                   &world->works->triggers[i]);
    Value *goals = value_add(arena, state, "goals", value_new(arena, VALUE_OBJECT));
    for (int i = 0; i < level->goals.count; i++)
        if (world->goals_done[i] && !value_get(goals, level->goals.items[i].id))
            value_add_bool(arena, goals, level->goals.items[i].id, true);
}

// As hexadecimal text, since a number holds only 53 of them.
static void add_bits(Arena *arena, Value *state, const char *key, uint64_t bits) {
    value_add_text(arena, state, key, text_format(arena, "%" PRIx64, bits));
}

static uint64_t bits_in(const Value *state, const char *key) {
    return strtoull(value_text_at(state, key, "0"), NULL, 16);
}

Value *block_world_state(const BlockWorld *world, const SchemaContext *context) {
    Arena *arena = context->arena;
    Problems none = {0};
    Reader reader = {world->content, arena, &none};
    Value *state = value_new(arena, VALUE_OBJECT);
    if (world->works->imported)
        value_add(arena, state, "level", (Value *)world->level->value);
    Value *settings = value_add(arena, state, "settings", value_new(arena, VALUE_OBJECT));
    record_write(world->content, arena, &BLOCK_WORLD_SCHEMA, world, pristine(world, arena),
                 settings);
    add_record(&reader, state, "world", &WORLD_INNER_SCHEMA, world);
    add_record(&reader, state, "works", &WORKS_SCHEMA, world->works);
    add_bits(arena, state, "random", world->random.state);
    add_bits(arena, state, "edition", world->works->edition);
    value_add_number(arena, state, "player", world->player->id);
    add_progress(&reader, world, state);
    value_add(arena, state, "cells", masonry_write(context, world->content, &world->grid));
    value_add(arena, state, "actors", capture_actors(context, world));
    value_add(arena, state, "shots", capture_records(context, world, &SHOT_SCHEMA, world->shots));
    value_add(arena, state, "pickups",
              capture_records(context, world, &PICKUP_SCHEMA, world->pickups));
    value_add(arena, state, "timers",
              capture_records(context, world, &TIMER_SCHEMA, world->works->timers));
    reader_close(&reader);
    problems_free(&none);
    return state;
}

void block_world_write(const Realm *realm, Capture *out) {
    capture_json(out, block_world_state(block_world_of(realm), &out->context));
}

// The items of a list, or none, after an error, if it is not one.
static Value list_in(Reader *reader, const Value *state, const char *key) {
    const Value *list = value_get(state, key);
    if (list && list->kind == VALUE_ARRAY)
        return *list;
    reader_error(reader, "is damaged: it has no list of %s", key);
    return (Value){VALUE_ARRAY};
}

static void read_cell(Reader *reader, BlockWorld *world, const Value *value) {
    const Value *unknown = NULL;
    if (!masonry_read_cell(world->content, &world->grid, value, &unknown))
        reader_error(reader, "is damaged: a changed block cannot be read");
    else if (unknown)
        reader_reference(reader, "blocks", unknown); // for what it says of the loss
}

static void unpack(const BlockWorld *world, Actor *actor, const Baggage *baggage) {
    Mind *mind = &actor->mind;
    list_each (stack, baggage->stacks)
        actor_give(world, actor, stack->thing, stack->count);
    list_each (stop, baggage->route)
        arrput(mind->route, *stop);
    for (int i = 0; i + WAYPOINT_NUMBERS <= baggage->path.count; i += WAYPOINT_NUMBERS) {
        const int *numbers = baggage->path.items + i;
        arrput(mind->path, ((Waypoint){int3(numbers[0], numbers[1], numbers[2]),
                                       (Move)int_clamp(numbers[3], 0, MOVE_DROP)}));
    }
    if (mind->path)
        mind->path_from = arrpop(mind->path).cell;
}

static void read_actor(Reader *reader, BlockWorld *world, const Value *value) {
    Actor *actor = MEMORY_NEW(Actor, 1);
    reader_record(reader, &ACTOR_INNER_SCHEMA, value_get(value, "inner"), "actors", actor);
    actor->name = actor->tag = "";
    actor->faction = NONE;
    reader_overlay(reader, &ACTOR_SCHEMA, value_get(value, "outer"), "actors", actor);
    Baggage baggage;
    reader_record(reader, &BAGGAGE_SCHEMA, value_get(value, "baggage"), "actors", &baggage);
    unpack(world, actor, &baggage);
    actor->previous = actor->body.position;
    if (actor->faction == NONE)
        actor->faction = content_faction(world->content, "neutral");
    if (actor->id > world->last_id || (world->actors && actor->id <= arrlast(world->actors)->id))
        reader_error(reader, "is damaged: its actors are out of order");
    actor_enlist(world, actor);
}

static void read_loose_things(Reader *reader, BlockWorld *world, const Value *state) {
    Value shots = list_in(reader, state, "shots");
    EACH_OF (item, shots.items, shots.count) {
        Shot shot;
        reader_record(reader, &SHOT_SCHEMA, item->value, "shots", &shot);
        shot.previous = shot.position;
        if (shot.thing != NONE)
            arrput(world->shots, shot);
    }
    Value pickups = list_in(reader, state, "pickups");
    EACH_OF (item, pickups.items, pickups.count) {
        Pickup pickup;
        reader_record(reader, &PICKUP_SCHEMA, item->value, "pickups", &pickup);
        pickup.previous = pickup.position;
        if (pickup.stack.thing != NONE)
            arrput(world->pickups, pickup);
    }
    Value timers = list_in(reader, state, "timers");
    EACH_OF (item, timers.items, timers.count) {
        Timer timer;
        reader_record(reader, &TIMER_SCHEMA, item->value, "timers", &timer);
        arrput(world->works->timers, timer);
    }
}

static void read_state(Reader *reader, BlockWorld *world, const Value *state) {
    const Level *level = world->level;
    world->portrait = world->palette.thing = NONE;
    Vec3 low = world->works->low, high = world->works->high;
    world->works->low = world->works->high = vec3(0, 0, 0);
    reader_overlay(reader, &BLOCK_WORLD_SCHEMA, value_get(state, "settings"), "settings", world);
    reader_overlay(reader, &WORLD_INNER_SCHEMA, value_get(state, "world"), "world", world);
    // Edit mode's palette and the portrait, above, can be done without.
    reader->is_save = true;
    reader_overlay(reader, &WORKS_SCHEMA, value_get(state, "works"), "works", world->works);
    // The map may have grown since.
    world->works->low = vec3_min(world->works->low, low);
    world->works->high = vec3_max(world->works->high, high);
    for (int i = 0; i < level->triggers.count; i++)
        reader_overlay(reader, &TRIGGER_STATE_SCHEMA,
                       value_get(value_get(state, "triggers"), level->triggers.items[i].id),
                       "triggers", &world->works->triggers[i]);
    for (int i = 0; i < level->goals.count; i++)
        world->goals_done[i] =
            value_get(value_get(state, "goals"), level->goals.items[i].id) != NULL;
    Value cells = list_in(reader, state, "cells");
    EACH_OF (item, cells.items, cells.count)
        read_cell(reader, world, item->value);
    Value actors = list_in(reader, state, "actors");
    EACH_OF (item, actors.items, actors.count)
        read_actor(reader, world, item->value);
    read_loose_things(reader, world, state);
    world->random.state = bits_in(state, "random");
    world->works->edition = bits_in(state, "edition");
    const Value *player = value_get(state, "player");
    if (player && player->kind == VALUE_NUMBER)
        world->player = actor_find(world, (int)maths_clamp(player->number, 0, 1e9));
    if (!world->player)
        reader_error(reader, "is damaged: it has no player");
}

// Nothing has happened yet in the world that a restart goes back to, so it can follow the edits of
// its map in full. It destroys the old one.
static Realm *started_afresh(BlockWorld *old) {
    BlockWorld *world = block_world_new(old->works->all_content, old->realm.map);
    block_world_begin(world, old->realm.map->checked);
    block_world_populate(world, old->random.state);
    inventory_bring(world, old->player);
    triggers_arrive(world, world->level->player.at, world->level->player.yaw);
    block_world_destroy(&old->realm);
    return &world->realm;
}

Realm *block_world_read(const WorldContent *content, const MapEntry *map, Span bytes,
                        const char *file, Error *error) {
    BlockWorld *world = block_world_new(content, map);
    const Value *state = json_parse(&world->arena, bytes, file, error),
                *level = value_get(state, "level");
    bool ok = state && (!level || block_world_begin_imported(world, level, file, error));
    if (ok) {
        if (!level)
            block_world_begin(world, map->checked);
        Problems problems = {0};
        Reader reader = {world->content, &world->arena, &problems, .file = file};
        read_state(&reader, world, state);
        reader_close(&reader);
        ok = problems_pass(&problems, error);
        problems_free(&problems);
    }
    if (!ok) {
        block_world_destroy(&world->realm);
        return NULL;
    }
    bool is_stale_start = world->ticks == 0 && !level && block_world_map_was_edited(world);
    return is_stale_start ? started_afresh(world) : &world->realm;
}
