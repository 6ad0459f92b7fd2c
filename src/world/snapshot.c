#include "world/snapshot.h"

#include "base/text.h"
#include "base/value_plain.h"
#include "field/ground.h"
#include "host/json.h"
#include "world/actor/tools.h"
#include "world/capture.h"
#include "world/hooks.h"
#include "world/vessel/pad.h"
#include "world/vessel/stored.h"

static const SchemaField WORLD_FIELDS[] = {
    {FIELD(World, map, TEXT), .help = "The map that the game began on."},
    {FIELD(World, ticks, NUMBER), WITHIN(0, 1e15), .help = "Steps taken."},
    {FIELD(World, time, NUMBER), WITHIN(0, 1e15), .help = "The system's clock."},
    {FIELD(World, system, RECORD), .record = &SYSTEM_SCHEMA, .help = "The star and its worlds."},
    {FIELD(World, site, VEC3), WITHIN(-1e8, 1e8), .help = "The starting site, on home."},
    {FIELD(World, pad, RECORD), .record = &POSE_SCHEMA, .help = "The launch pad, on home."},
    {FIELD(World, last_vessel_id, INT), WITHIN(0, 1e9), .help = "The newest vessel's."},
    {FIELD(World, warp, INT), WITHIN(0, WARP_NOTCHES - 1), .help = "The notch of time warp."},
    {FIELD(World, warp_until, NUMBER), WITHIN(0, 1e15), .help = "When it stops, or 0."},
    {FIELD(World, astronaut, RECORD), .record = &ASTRONAUT_SCHEMA, .help = "The player."},
};
static const Schema WORLD_SCHEMA = SCHEMA_OF(World, WORLD_FIELDS);

void snapshot_capture(const World *world, Capture *out) {
    const SchemaContext *context = &out->context;
    Value *tree = schema_write(context, &WORLD_SCHEMA, world);
    value_add(&out->arena, tree, "fleet", stored_fleet_write(out, world));
    aspects_write(world, context, tree);
    if (world->hooked) {
        const WorldHooks *hooks = world->content->hooks;
        value_add_text(&out->arena, tree, "hooks", hooks->key);
        value_add(&out->arena, tree, hooks->key, hooks->write(world, context));
    }
    capture_state(out, tree);
    for (int body = BODY_HOME; body < world->system.bodies.count; body++)
        capture_edits(out, world->grounds[body]);
}

void snapshot_write(const World *world, Buffer *out) {
    Capture *capture = capture_create(world->content->rom->catalogues);
    snapshot_capture(world, capture);
    capture_spend(capture, out);
}

Value *snapshot_read_state(Arena *arena, Span *bytes, const char *file, Error *error) {
    Span text;
    if (span_take_sized(bytes, &text))
        return json_parse(arena, text, file, error);
    error_set(error, ERROR_SYNTAX, file, 0, "is damaged: its state is cut short");
    return NULL;
}

static bool astronaut_is_somewhere(const World *world) {
    const Vessel *flown = world_flown(world);
    return world->astronaut.body < world->system.bodies.count &&
           (!world->astronaut.aboard || (flown && vessel_is_craft(flown)));
}

static bool read_state(World *world, const SchemaContext *context, const Value *state) {
    if (schema_read(context, &WORLD_SCHEMA, state, "", world) &&
        system_check(context, &world->system) &&
        stored_fleet_read(context, value_get(state, "fleet"), world) &&
        !astronaut_is_somewhere(world))
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "the astronaut is nowhere in the system");
    return context->problems->error_count == 0;
}

static bool read_grounds(World *world, Span bytes, const char *file, Error *error) {
    world_make_grounds(world);
    for (int body = BODY_HOME; body < world->system.bodies.count; body++)
        if (!ground_read_edits(world->grounds[body], &bytes))
            return error_set(error, ERROR_SYNTAX, file, 0,
                             "is damaged: the digging on %s cannot be read",
                             world->system.bodies.items[body].name);
    return bytes.size == 0 ||
           error_set(error, ERROR_SYNTAX, file, 0, "is damaged: it goes on past its end");
}

// A save that names hooks cannot load without them, since its next writing would lose their state.
static void read_hooked(World *world, const SchemaContext *context, const Value *state) {
    const WorldHooks *hooks = world->content->hooks;
    const Value *name = value_get(state, "hooks");
    if (!name || context->problems->error_count > 0)
        return;
    if (hooks && name->kind == VALUE_TEXT && text_equal(name->text, hooks->key))
        hooks->read(world, context, value_get(state, hooks->key));
    else
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "is of a kind of game that this ROM does not have");
}

static bool read_world(World *world, const SchemaContext *context, Span bytes, Error *error) {
    const Value *state = snapshot_read_state(&world->arena, &bytes, context->file, error);
    if (!state)
        return false;
    if (read_state(world, context, state)) {
        if (!read_grounds(world, bytes, context->file, error))
            return false;
        aspects_read(world, context, state);
        pad_build(world);
        read_hooked(world, context, state);
    }
    return problems_pass(context->problems, error);
}

World *snapshot_read(const WorldContent *content, Span bytes, const char *file, Error *error) {
    World *world = MEMORY_NEW(World, 1);
    world->content = content;
    Problems problems = {0};
    SchemaContext context = {&world->arena, content->rom->catalogues, &problems, file};
    bool ok = read_world(world, &context, bytes, error);
    problems_free(&problems);
    if (!ok) {
        world_destroy(world);
        return NULL;
    }
    tools_aim(world);
    return world;
}
