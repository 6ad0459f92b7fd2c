// The list of outposts, and how it is saved.
#include "world/structures/outposts.h"

#include "base/text.h"

static const double MARK_HEIGHT = 2;

typedef struct Spare {
    const char *id;
    int count;
} Spare;

typedef struct StoredOutpost {
    int structure;
    const char *name;
    LIST(Yield) goods;
} StoredOutpost;

typedef struct StoredOutposts {
    Outposts own;
    LIST(StoredOutpost) all;
    const char *chosen;
    LIST(Spare) spare;
} StoredOutposts;

#define CELLS WITHIN(-2 * BLOCKS_MOST_REACH, 2 * BLOCKS_MOST_REACH)
#define OWN(member, kind) \
    .name = #member, .offset = offsetof(StoredOutposts, own.member), .type = SCHEMA_##kind

static const SchemaField FOOTING_FIELDS[] = {
    {FIELD(Footing, structure, INT), .help = "Its id, or 0 for a new one."},
    {FIELD(Footing, pose, RECORD), .record = &POSE_SCHEMA, .help = "Of its grid."},
    {FIELD(Footing, low, VEC3), CELLS, .help = "The first cell."},
    {FIELD(Footing, high, VEC3), CELLS, .help = "The last."},
    {FIELD(Footing, grip, VEC3), CELLS, .help = "The point aimed at."},
    {FIELD(Footing, level, BOOL), .help = "The drag keeps level."},
    {FIELD(Footing, grades, BOOL), .help = "It levels the ground."},
};
static const Schema FOOTING_SCHEMA = SCHEMA_OF(Footing, FOOTING_FIELDS);

static const SchemaField GOODS_FIELDS[] = {
    {FIELD(Yield, material, REFERENCE), .refers = "materials", .help = "What it is."},
    {FIELD(Yield, units, INT), WITHIN(1, 1e9), .help = "How many."},
};
static const Schema GOODS_SCHEMA = SCHEMA_OF(Yield, GOODS_FIELDS);

static const SchemaField SPARE_FIELDS[] = {
    {FIELD(Spare, count, INT), WITHIN(1, 100), .help = "Blocks."}};
static const Schema SPARE_SCHEMA = SCHEMA_OF(Spare, SPARE_FIELDS);

static const SchemaField OUTPOST_FIELDS[] = {
    {FIELD(StoredOutpost, structure, INT), .help = "Its id."},
    {FIELD(StoredOutpost, name, TEXT), .help = "For the player."},
    {FIELD(StoredOutpost, goods, RECORD), .shape = SCHEMA_LIST, .record = &GOODS_SCHEMA,
     .help = "In its storage."},
};
static const Schema OUTPOST_SCHEMA = SCHEMA_OF(StoredOutpost, OUTPOST_FIELDS);

static const SchemaField OUTPOSTS_FIELDS[] = {
    {FIELD(StoredOutposts, all, RECORD), .shape = SCHEMA_LIST, .record = &OUTPOST_SCHEMA,
     .help = "On every world."},
    {FIELD(StoredOutposts, chosen, TEXT), .help = "In the builder's palette."},
    {FIELD(StoredOutposts, spare, RECORD), .shape = SCHEMA_KEYED, .record = &SPARE_SCHEMA,
     .help = "Paid for and not laid."},
    {OWN(founded, INT), WITHIN(0, 1e9), .help = "How many there have been."},
    {OWN(fuel, NUMBER), WITHIN(0, 1e5), .help = "Made and not pumped."},
    {OWN(fire_held, BOOL), .help = "In the last step."},
    {OWN(dragging, BOOL), .help = "From the footing."},
    {OWN(footing, RECORD), .record = &FOOTING_SCHEMA, .help = "Of the drag."},
    {OWN(rest, INT), WITHIN(0, 1000), .help = "Ticks before the next removal."},
};
static const Schema OUTPOSTS_SCHEMA = SCHEMA_OF(StoredOutposts, OUTPOSTS_FIELDS);

static int material_count(const World *world) {
    return world->content->system.materials.count;
}

static int palette_size(const World *world) {
    return world->content->building ? world->content->building->blocks.count : 0;
}

Outpost *outpost_of(const World *world, const Structure *structure) {
    array_each (outpost, outposts_of(world)->all)
        if (outpost->structure == structure)
            return outpost;
    return NULL;
}

double outpost_distance(const World *world, const Outpost *outpost, const Vec3 *blocks) {
    double least = INFINITY;
    if (outpost->structure->body == world->astronaut.body)
        array_each (block, blocks)
            least = maths_min(least, vec3_distance(*block, world->astronaut.walker.position));
    return least;
}

Vec3 outpost_top(const Outpost *outpost) {
    const Structure *structure = outpost->structure;
    return vec3_along(structure->centre, vec3_unit(structure->centre),
                      (structure->bounds.high.y - structure->bounds.low.y) / 2.0 + MARK_HEIGHT);
}

const Buildable *buildable_at(const World *world, const Structure *structure, Int3 cell) {
    int type = structure ? blocks_get(&structure->grid, cell).type : 0;
    return type && world->content->building ? buildable_of(world->content->building, type - 1)
                                            : NULL;
}

static void survey(const World *world, Outpost *outpost) {
    const Structure *structure = outpost->structure;
    PlacedBlock *blocks = blocks_list(&structure->grid);
    outpost->capacity = 0;
    array_clear(outpost->lockers);
    array_clear(outpost->pads);
    array_each (placed, blocks) {
        const Buildable *what = buildable_at(world, structure, placed->cell);
        if (what && what->storage > 0)
            arrput(outpost->lockers, structure_cell_centre(structure, placed->cell));
        if (what && what->pad)
            arrput(outpost->pads, structure_cell_centre(structure, placed->cell));
        outpost->capacity += what ? what->storage : 0;
    }
    arrfree(blocks);
}

static Outpost *enlist(World *world, Structure *structure, const char *name) {
    Outposts *own = outposts_of(world);
    arrput(own->all, ((Outpost){structure, name, MEMORY_NEW(int, material_count(world))}));
    return &arrlast(own->all);
}

Outpost *outpost_found(World *world, int body, Pose pose) {
    return enlist(world, structure_add(world, body, pose, NULL),
                  text_format(&world->arena, "Outpost %d", ++outposts_of(world)->founded));
}

static void free_outpost(Outpost *outpost) {
    memory_free(outpost->goods);
    arrfree(outpost->lockers);
    arrfree(outpost->pads);
}

void outpost_changed(World *world, Outpost *outpost) {
    if (outpost->structure->grid.count > 0) {
        structure_changed(world, outpost->structure);
        survey(world, outpost);
        return;
    }
    Outposts *own = outposts_of(world);
    structure_remove(world, outpost->structure);
    free_outpost(outpost);
    arrdel(own->all, (size_t)(outpost - own->all));
}

static void begin(World *world) {
    Outposts *own = world->structures->outposts = ARENA_NEW(&world->arena, Outposts, 1);
    own->spare = ARENA_NEW(&world->arena, int, palette_size(world));
    own->proposal.bill = ARENA_NEW(&world->arena, int, material_count(world));
    own->footing.pose = POSE_IDENTITY;
}

static void step(World *world, const Controls *controls) {
    if (!world->content->building)
        return;
    builder_step(world, controls);
    refuelling_step(world, controls);
}

static StoredOutpost stored_of(const World *world, const Outpost *outpost, Arena *arena) {
    StoredOutpost stored = {
        outpost->structure->id, outpost->name, {ARENA_NEW(arena, Yield, material_count(world))}};
    for (int material = 0; material < material_count(world); material++)
        if (outpost->goods[material] > 0)
            stored.goods.items[stored.goods.count++] = (Yield){material, outpost->goods[material]};
    return stored;
}

static Value *write_all(const World *world, const SchemaContext *context) {
    const Outposts *own = outposts_of(world);
    const BuildRules *rules = world->content->building;
    if (own->founded == 0 && own->chosen == 0 && world->astronaut.tool.held != TOOL_BUILDER)
        return NULL;
    StoredOutposts stored = {*own,
                             {ARENA_NEW(context->arena, StoredOutpost, array_count(own->all))},
                             rules ? rules->blocks.items[own->chosen].id : "",
                             {ARENA_NEW(context->arena, Spare, palette_size(world))}};
    array_each (outpost, own->all)
        stored.all.items[stored.all.count++] = stored_of(world, outpost, context->arena);
    for (int i = 0; rules && i < rules->blocks.count; i++)
        if (own->spare[i] > 0)
            stored.spare.items[stored.spare.count++] =
                (Spare){rules->blocks.items[i].id, own->spare[i]};
    return schema_write(context, &OUTPOSTS_SCHEMA, &stored);
}

static int palette_index(const World *world, const char *id) {
    for (int i = 0; i < palette_size(world); i++)
        if (text_equal(world->content->building->blocks.items[i].id, id))
            return i;
    return NONE;
}

static void read_builder(World *world, const SchemaContext *context, const StoredOutposts *stored) {
    Outposts *own = outposts_of(world);
    own->founded = stored->own.founded;
    own->fuel = stored->own.fuel;
    own->fire_held = stored->own.fire_held;
    own->footing = stored->own.footing;
    own->rest = stored->own.rest;
    own->chosen = int_max(palette_index(world, stored->chosen), 0);
    Vec3 size = vec3_sub(own->footing.high, own->footing.low);
    own->dragging = stored->own.dragging && quat_is_unit(own->footing.pose.rotation) &&
                    vec3_length(size) < 4 * OUTPOST_REACH;
    list_each (spare, stored->spare) {
        int index = palette_index(world, spare->id);
        if (index == NONE)
            problems_add(context->problems, PROBLEM_ERROR, context->file,
                         "needs the buildable block \"%s\", which this ROM does not have",
                         spare->id);
        else
            own->spare[index] = spare->count;
    }
}

static void read_all(World *world, const SchemaContext *context, const Value *value) {
    begin(world);
    if (!world->content->building && world->astronaut.tool.held == TOOL_BUILDER)
        world->astronaut.tool.held = TOOL_LASER;
    StoredOutposts stored = {0};
    if (!value || !schema_read(context, &OUTPOSTS_SCHEMA, value, "outposts", &stored))
        return;
    read_builder(world, context, &stored);
    list_each (one, stored.all) {
        Structure *structure = structure_find(world, one->structure);
        if (!structure || structure->level || outpost_of(world, structure)) {
            problems_add(context->problems, PROBLEM_ERROR, context->file,
                         "is damaged: an outpost has no blocks of its own");
            return;
        }
        Outpost *outpost = enlist(world, structure, one->name);
        list_each (stack, one->goods)
            outpost->goods[stack->material] = stack->units;
        survey(world, outpost);
    }
}

static void end(World *world) {
    Outposts *own = world->structures ? outposts_of(world) : NULL;
    if (!own)
        return;
    array_each (outpost, own->all)
        free_outpost(outpost);
    arrfree(own->all);
    arrfree(own->proposal.cells);
}

const Aspect OUTPOSTS_ASPECT = {"outposts", begin, step, write_all, read_all, end};
