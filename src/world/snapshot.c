#include "world/snapshot.h"

#include "field/ground.h"
#include "host/json.h"
#include "world/actor/tools.h"

static const SchemaField WORLD_FIELDS[] = {
    {FIELD(World, map, TEXT), .help = "The map that the game began on."},
    {FIELD(World, ticks, NUMBER), WITHIN(0, 1e15), .help = "Steps taken."},
    {FIELD(World, time, NUMBER), WITHIN(0, 1e15), .help = "The system's clock."},
    {FIELD(World, system, RECORD), .record = &SYSTEM_SCHEMA, .help = "The star and its worlds."},
    {FIELD(World, site, VEC3), WITHIN(-1e8, 1e8), .help = "The starting site, on home."},
    {FIELD(World, astronaut, RECORD), .record = &ASTRONAUT_SCHEMA, .help = "The player."},
};
static const Schema WORLD_SCHEMA = SCHEMA_OF(World, WORLD_FIELDS);

void snapshot_write(const World *world, Buffer *out) {
    Arena scratch = {0};
    SchemaContext context = {&scratch, world->content->rom->catalogues};
    Buffer state = {0};
    value_write(&state, schema_write(&context, &WORLD_SCHEMA, world), VALUE_COMPACT);
    uint32_t size = (uint32_t)state.size;
    buffer_add(out, &size, sizeof size);
    buffer_add(out, state.data, state.size);
    buffer_free(&state);
    arena_free(&scratch);
    for (int body = BODY_HOME; body < world->system.bodies.count; body++)
        ground_write_edits(world->grounds[body], out);
}

Value *snapshot_read_state(Arena *arena, Span *bytes, const char *file, Error *error) {
    uint32_t size;
    Span text;
    if (span_read(bytes, &size, sizeof size) && span_take(bytes, size, &text))
        return json_parse(arena, text, file, error);
    error_set(error, ERROR_SYNTAX, file, 0, "is damaged: its state is cut short");
    return NULL;
}

static bool read_state(World *world, const Value *state, const char *file, Error *error) {
    Problems problems = {0};
    SchemaContext context = {&world->arena, world->content->rom->catalogues, &problems, file};
    if (schema_read(&context, &WORLD_SCHEMA, state, "", world) &&
        system_check(&context, &world->system) &&
        world->astronaut.body >= world->system.bodies.count)
        problems_add(&problems, PROBLEM_ERROR, file, "astronaut.body is not in the system");
    bool ok = problems_pass(&problems, error);
    problems_free(&problems);
    return ok;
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

World *snapshot_read(const WorldContent *content, Span bytes, const char *file, Error *error) {
    World *world = MEMORY_NEW(World, 1);
    world->content = content;
    const Value *state = snapshot_read_state(&world->arena, &bytes, file, error);
    if (!state || !read_state(world, state, file, error) ||
        !read_grounds(world, bytes, file, error)) {
        world_destroy(world);
        return NULL;
    }
    tools_aim(world);
    return world;
}
