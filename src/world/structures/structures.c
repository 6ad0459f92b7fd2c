#include "world/structures/structures.h"

#include "base/text.h"
#include "world/world.h"

// A clearing grows by whole steps, since each change has the plants in sight made again.
enum { CLEARING_STEP_BITS = 2 };
// A door opens when the astronaut's middle is within so many cells of it.
enum { DOOR_SENSES = 2 };

static const double WAKES_WITHIN = 2; // metres

typedef struct StoredStructure {
    int id, body;
    Pose pose;
    const char *map;
    const Value *cells;
    LIST(Ajar) ajar;
} StoredStructure;

typedef struct StoredStructures {
    int last_id;
    LIST(StoredStructure) all;
} StoredStructures;

static const SchemaField AJAR_FIELDS[] = {
    {FIELD(Ajar, cell, VEC3), WITHIN(-BLOCKS_MOST_REACH, BLOCKS_MOST_REACH),
     .help = "Of the door."},
    {FIELD(Ajar, shuts, NUMBER), WITHIN(0, 2e15), .help = "The tick at which it tries to."},
};
static const Schema AJAR_SCHEMA = SCHEMA_OF(Ajar, AJAR_FIELDS);

static const SchemaField STRUCTURE_FIELDS[] = {
    {FIELD(StoredStructure, id, INT), WITHIN(1, 1e9), .help = "What others know it by."},
    {FIELD(StoredStructure, body, INT), WITHIN(BODY_HOME, SYSTEM_MAX_BODIES - 1),
     .help = "Its world."},
    {FIELD(StoredStructure, pose, RECORD), .record = &POSE_SCHEMA, .help = "Of its grid."},
    {FIELD(StoredStructure, map, TEXT), .help = "The block map that it began as, or nothing."},
    {FIELD(StoredStructure, cells, VALUE), .help = "Those that differ from that."},
    {FIELD(StoredStructure, ajar, RECORD), .shape = SCHEMA_LIST, .record = &AJAR_SCHEMA,
     .help = "Its doors that are to shut."},
};
static const Schema STRUCTURE_SCHEMA = SCHEMA_OF(StoredStructure, STRUCTURE_FIELDS);

static const SchemaField STRUCTURES_FIELDS[] = {
    {FIELD(StoredStructures, last_id, INT), WITHIN(0, 1e9), DEFAULT(0), .help = "The newest's."},
    {FIELD(StoredStructures, all, RECORD), .shape = SCHEMA_LIST, .record = &STRUCTURE_SCHEMA,
     DEFAULT([]), .help = "On every world."},
};
static const Schema STRUCTURES_SCHEMA = SCHEMA_OF(StoredStructures, STRUCTURES_FIELDS);

Structure *const *structures_on(const World *world, int body) {
    return world->structures ? world->structures->estates[body].structures : NULL;
}

Structure *structure_find(const World *world, int id) {
    for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
        Structure *const *structures = structures_on(world, body);
        array_each (structure, structures)
            if ((*structure)->id == id)
                return *structure;
    }
    return NULL;
}

Int3 structure_cell_at(const Structure *structure, Vec3 point) {
    return blocks_cell_at(vec3_limit(pose_to_local(structure->pose, point), 4 * BLOCKS_MOST_REACH));
}

Vec3 structure_cell_centre(const Structure *structure, Int3 cell) {
    return pose_to_parent(structure->pose, blocks_centre(cell));
}

const BlockType *structure_type(const World *world, const Structure *structure, Int3 cell) {
    return masonry_type(world->content->blocks, &structure->grid, cell);
}

Clearing structure_clearing(const Structure *structure) {
    int step = 1 << CLEARING_STEP_BITS;
    IntBox steps = box_shift(structure->bounds, CLEARING_STEP_BITS);
    Vec3 low = vec3_of_int3(int3_scale(steps.low, step, 0));
    Vec3 high = vec3_of_int3(int3_scale(steps.high, step, step - 1));
    Vec3 middle = vec3_lerp(low, high, 0.5), half = vec3_sub(high, middle);
    double narrow = maths_min(half.x, half.z);
    Vec3 along = vec3(half.x - narrow, 0, half.z - narrow);
    return (Clearing){pose_to_parent(structure->pose, vec3_sub(middle, along)),
                      pose_to_parent(structure->pose, vec3_add(middle, along)),
                      (narrow + 0.5) * sqrt(2), .bare = true};
}

static void measure(Structure *structure) {
    PlacedBlock *blocks = blocks_list(&structure->grid);
    IntBox bounds = BOX_EMPTY;
    array_each (placed, blocks)
        bounds = box_union(bounds, (IntBox){placed->cell, placed->cell});
    structure->bounds = bounds;
    bounds = blocks ? bounds : (IntBox){0};
    Vec3 low = structure_cell_centre(structure, bounds.low);
    structure->centre = vec3_lerp(low, structure_cell_centre(structure, bounds.high), 0.5);
    structure->radius = vec3_distance(low, structure->centre) + 1;
    arrfree(blocks);
}

static void wake_craft(World *world, const Structure *structure) {
    array_each (each, world->vessels) {
        Vessel *vessel = *each;
        if (vessel->frame.body == structure->body && vessel->body.asleep &&
            vec3_distance(vessel->body.pose.position, structure->centre) <
                structure->radius + rigid_reach(&vessel->body) + WAKES_WITHIN)
            rigid_wake(&vessel->body);
    }
}

void structure_changed(World *world, Structure *structure) {
    wake_craft(world, structure);
    measure(structure);
    wilds_follow_structures(world);
}

static Structure *raise_structure(World *world, int id, int body, Pose pose, const MapEntry *map) {
    Structure *structure = MEMORY_NEW(Structure, 1);
    structure->id = id;
    structure->body = body;
    structure->pose = pose;
    structure->map = map ? map->name : "";
    structure->level = map ? map->checked : NULL;
    masonry_lay(world->content->blocks, &structure->grid, map ? structure->level : &(Level){0});
    field_add_blocks(&structure->field, &structure->grid, pose);
    Estate *estate = &world->structures->estates[body];
    if (!estate->ground) {
        estate->ground = world->grounds[body];
        field_add_layer(&world->fields[body], &ESTATE_QUERIES, estate, POSE_IDENTITY, STOPS_ALL);
    }
    arrput(estate->structures, structure);
    world->structures->count++;
    return structure;
}

Structure *structure_add(World *world, int body, Pose pose, const MapEntry *map) {
    if (world->structures->count >= STRUCTURES_MOST)
        return NULL;
    Structure *structure = raise_structure(world, ++world->structures->last_id, body, pose, map);
    measure(structure);
    wilds_follow_structures(world);
    return structure;
}

static void free_structure(Structure *structure) {
    field_free(&structure->field);
    blocks_free(&structure->grid);
    arrfree(structure->ajar);
    memory_free(structure);
}

void structure_remove(World *world, Structure *structure) {
    Structure **all = world->structures->estates[structure->body].structures;
    for (int i = array_count(all) - 1; i >= 0; i--)
        if (all[i] == structure)
            arrdel(all, (size_t)i);
    world->structures->count--;
    wake_craft(world, structure);
    free_structure(structure);
    wilds_follow_structures(world);
}

// The cells within which doors sense the astronaut.
static IntBox cells_by_astronaut(const World *world, const Structure *structure) {
    const Astronaut *astronaut = &world->astronaut;
    Vec3 middle = vec3_lerp(astronaut->walker.position, astronaut_head(world), 0.5);
    if (astronaut->aboard || astronaut->body != structure->body ||
        vec3_distance(middle, structure->centre) > structure->radius + 2 * DOOR_SENSES)
        return BOX_EMPTY;
    Int3 cell = structure_cell_at(structure, middle);
    return box_grow((IntBox){cell, cell}, DOOR_SENSES);
}

// False if it is to shut, and the astronaut is by it.
static bool swing(World *world, Structure *structure, Int3 cell, bool open) {
    const BlockContent *content = world->content->blocks;
    Int3 *cells = masonry_joined(content, &structure->grid, cell);
    bool free = open || box_is_empty(box_intersect(masonry_span(cells),
                                                   cells_by_astronaut(world, structure)));
    if (free && masonry_swing(content, &structure->grid, cells, open) &&
        structure->body == world->astronaut.body)
        realm_tell(&world->realm, (Happening){"door", open ? "open" : "close", true,
                                              structure_cell_centre(structure, cell)});
    arrfree(cells);
    return free;
}

void structure_open(World *world, Structure *structure, Int3 cell) {
    const BlockType *type = structure_type(world, structure, cell);
    if (!type || !blocks_stop(&structure->grid, STOPS_BODIES, cell))
        return;
    swing(world, structure, cell, true);
    if (type->close_after > 0)
        arrput(structure->ajar, ((Ajar){vec3_of_int3(cell), world->ticks + type->close_after}));
}

static void work_doors(World *world, Structure *structure) {
    IntBox near = box_intersect(cells_by_astronaut(world, structure), structure->bounds);
    box_each (cell, near) {
        const BlockType *type = structure_type(world, structure, cell);
        if (type && type->is_door && type->key_item == NONE)
            structure_open(world, structure, cell);
    }
    for (int i = array_count(structure->ajar) - 1; i >= 0; i--) {
        Ajar *ajar = &structure->ajar[i];
        if (ajar->shuts > world->ticks)
            continue;
        Int3 cell = int3_floor(ajar->cell);
        const BlockType *type = structure_type(world, structure, cell);
        if (type && type->close_after > 0 && !swing(world, structure, cell, false))
            ajar->shuts = world->ticks + type->close_after;
        else
            arrdel(structure->ajar, (size_t)i);
    }
}

static void step(World *world, const Controls *controls) {
    (void)controls;
    Structure *const *structures = structures_on(world, world->astronaut.body);
    array_each (structure, structures)
        work_doors(world, *structure);
}

static void begin(World *world) {
    world->structures = ARENA_NEW(&world->arena, Structures, 1);
}

static Value *write_all(const World *world, const SchemaContext *context) {
    const Structures *own = world->structures;
    if (own->last_id == 0)
        return NULL;
    StoredStructures stored = {own->last_id,
                               {ARENA_NEW(context->arena, StoredStructure, own->count)}};
    EACH_OF (estate, &own->estates[0], SYSTEM_MAX_BODIES)
        array_each (each, estate->structures) {
            const Structure *structure = *each;
            stored.all.items[stored.all.count++] =
                (StoredStructure){structure->id,
                                  structure->body,
                                  structure->pose,
                                  structure->map,
                                  masonry_write(context, world->content->blocks, &structure->grid),
                                  {structure->ajar, array_count(structure->ajar)}};
        }
    return schema_write(context, &STRUCTURES_SCHEMA, &stored);
}

// Says what is wrong with it, or NULL. Loading on without a map or a type that the ROM has lost
// would drop it from the next save, so that is wrong too.
static const char *read_one(World *world, const StoredStructure *stored, Arena *arena) {
    const WorldContent *content = world->content;
    const MapEntry *map = NULL;
    list_each (entry, content->maps)
        map = entry->kind == &BLOCKS_KIND && text_equal(entry->name, stored->map) ? entry : map;
    if (stored->map[0] && !map)
        return text_format(arena, "needs the map \"%s\", which this ROM does not have",
                           stored->map);
    if (stored->body >= world->system.bodies.count || stored->id > world->structures->last_id ||
        structure_find(world, stored->id) || !quat_is_unit(stored->pose.rotation) ||
        world->structures->count >= STRUCTURES_MOST || stored->cells->kind != VALUE_ARRAY)
        return "is damaged: a structure has no place of its own";
    Structure *structure = raise_structure(world, stored->id, stored->body, stored->pose, map);
    const Value *unknown = NULL;
    EACH_OF (item, stored->cells->items, stored->cells->count)
        if (!masonry_read_cell(content->blocks, &structure->grid, item->value, &unknown))
            return "is damaged: a structure's block cannot be read";
    list_each (ajar, stored->ajar)
        arrput(structure->ajar, *ajar);
    measure(structure);
    return unknown ? text_format(arena, "needs the block \"%s\", which this ROM does not have",
                                 unknown->text)
                   : NULL;
}

static void read_all(World *world, const SchemaContext *context, const Value *value) {
    begin(world);
    StoredStructures stored;
    if (!schema_read(context, &STRUCTURES_SCHEMA, value, "structures", &stored))
        return;
    world->structures->last_id = stored.last_id;
    list_each (one, stored.all) {
        const char *fault = read_one(world, one, context->arena);
        if (fault) {
            problems_add(context->problems, PROBLEM_ERROR, context->file, "%s", fault);
            return;
        }
    }
    wilds_follow_structures(world);
}

static void end(World *world) {
    for (int body = 0; world->structures && body < SYSTEM_MAX_BODIES; body++) {
        array_each (structure, world->structures->estates[body].structures)
            free_structure(*structure);
        arrfree(world->structures->estates[body].structures);
    }
}

const Aspect STRUCTURES_ASPECT = {"structures", begin, step, write_all, read_all, end};
