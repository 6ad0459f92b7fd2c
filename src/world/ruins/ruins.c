// Ruins as an aspect of a world: when they wake, and how they are saved.
#include "world/ruins/parts.h"

#include "base/text.h"

// Metres from its walls. It is dug out before it could be made out, and stirs only when close.
static const double DUG_OUT_WITHIN = 350, STIRS_WITHIN = 45;

typedef struct StoredRuin {
    const char *form;
    int body;
    Pose pose;
    bool looted, claimed;
    int structure;
    const Value *inside;
} StoredRuin;

typedef struct StoredRuins {
    LIST(StoredRuin) all;
} StoredRuins;

static const SchemaField RUIN_FIELDS[] = {
    {FIELD(StoredRuin, form, TEXT), .help = "Which of the ROM's it is."},
    {FIELD(StoredRuin, body, INT), WITHIN(BODY_HOME, SYSTEM_MAX_BODIES - 1), .help = "Its world."},
    {FIELD(StoredRuin, pose, RECORD), .record = &POSE_SCHEMA, .help = "Of its map."},
    {FIELD(StoredRuin, looted, BOOL), .help = "Its find has been taken."},
    {FIELD(StoredRuin, claimed, BOOL), .help = "A contract has paid for that."},
    {FIELD(StoredRuin, structure, INT), WITHIN(0, 1e9),
     .help = "Its blocks, or 0 if still buried."},
    {FIELD(StoredRuin, inside, VALUE), .help = "Its creatures, items and triggers."},
};
static const Schema RUIN_SCHEMA = SCHEMA_OF(StoredRuin, RUIN_FIELDS);

static const SchemaField RUINS_FIELDS[] = {
    {FIELD(StoredRuins, all, RECORD), .shape = SCHEMA_LIST, .record = &RUIN_SCHEMA,
     .help = "On every world."},
};
static const Schema RUINS_SCHEMA = SCHEMA_OF(StoredRuins, RUINS_FIELDS);

static void begin(World *world) {
    world->ruins = ARENA_NEW(&world->arena, Ruins, 1);
    ruins_site(world);
}

static void step(World *world, const Controls *controls) {
    (void)controls;
    Vec3 feet = world->astronaut.walker.position;
    array_each (ruin, world->ruins->all) {
        if (ruin->body != world->astronaut.body)
            continue;
        if (!ruin->inside && ruin_holds(ruin, feet, DUG_OUT_WITHIN))
            ruin_raise(world, ruin);
        if (ruin->inside && ruin_holds(ruin, feet, STIRS_WITHIN))
            ruin_visit(world, ruin);
    }
}

static const Value *inside_as_value(const Ruin *ruin, const SchemaContext *context) {
    return ruin->inside ? block_world_state(ruin->inside, context)
                        : value_new(context->arena, VALUE_OBJECT);
}

static Value *write_all(const World *world, const SchemaContext *context) {
    const Ruin *all = world->ruins->all;
    StoredRuins stored = {{ARENA_NEW(context->arena, StoredRuin, array_count(all))}};
    array_each (ruin, all)
        stored.all.items[stored.all.count++] = (StoredRuin){ruin->form->id,
                                                            ruin->body,
                                                            ruin->pose,
                                                            ruin->looted,
                                                            ruin->claimed,
                                                            ruin->structure,
                                                            inside_as_value(ruin, context)};
    return all ? schema_write(context, &RUINS_SCHEMA, &stored) : NULL;
}

static void read_inside(World *world, const SchemaContext *context, Ruin *ruin,
                        const Value *value) {
    Buffer text = {0};
    Error error;
    value_write(&text, value, VALUE_COMPACT);
    Realm *realm = BLOCKS_KIND.read(world->content, ruin->form->entry, buffer_span(&text),
                                    context->file, &error);
    buffer_free(&text);
    if (realm)
        ruin->inside = block_world_of(realm);
    else
        problems_add(context->problems, PROBLEM_ERROR, context->file, "%s", error.message);
}

// One that is still buried may have gone from the ROM unmissed. Loading on without any other would
// drop it from the next save.
static void read_one(World *world, const SchemaContext *context, const StoredRuin *stored) {
    Ruin ruin = {NULL,           stored->body,    stored->pose,
                 stored->looted, stored->claimed, stored->structure};
    list_each (form, world->content->ruins->ruins)
        ruin.form = text_equal(form->id, stored->form) ? form : ruin.form;
    if (ruin.body >= world->system.bodies.count || !quat_is_unit(ruin.pose.rotation) ||
        vec3_length(ruin.pose.position) >
            2 * world_body(world, ruin.body)->land.radius + 2 * BLOCKS_MOST_REACH ||
        array_count(world->ruins->all) >= RUINS_MAX_FORMS * SYSTEM_MAX_BODIES) {
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "is damaged: a ruin has no place of its own");
    } else if (ruin.form) {
        if (ruin.structure)
            read_inside(world, context, &ruin, stored->inside);
        arrput(world->ruins->all, ruin);
    } else if (ruin.structure) {
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "needs the ruin \"%s\", which this ROM does not have", stored->form);
    }
}

static void read_all(World *world, const SchemaContext *context, const Value *value) {
    StoredRuins stored;
    if (!value) {
        begin(world);
        return;
    }
    world->ruins = ARENA_NEW(&world->arena, Ruins, 1);
    if (schema_read(context, &RUINS_SCHEMA, value, "ruins", &stored))
        list_each (one, stored.all)
            read_one(world, context, one);
}

static void end(World *world) {
    if (!world->ruins)
        return;
    array_each (ruin, world->ruins->all)
        if (ruin->inside)
            BLOCKS_KIND.destroy(&ruin->inside->realm);
    arrfree(world->ruins->all);
}

const Aspect RUINS_ASPECT = {"ruins", begin, step, write_all, read_all, end};
