#include "world/scenery.h"

#include "base/text.h"
#include "world/world.h"

static const uint32_t BODY_ID = UINT32_MAX - 101;

typedef struct StoredScenery {
    PropList props;
} StoredScenery;

static const SchemaField SCENERY_FIELDS[] = {
    {FIELD(StoredScenery, props, RECORD), .shape = SCHEMA_LIST, .record = &PROP_SCHEMA, DEFAULT([]),
     .help = "As the map had them when the game began."},
};
static const Schema SCENERY_SCHEMA = SCHEMA_OF(StoredScenery, SCENERY_FIELDS);

static void measure(PropKind *kind) {
    for (int i = 0; i < kind->model.joints.count; i++) {
        const Mesh *mesh = &kind->model.joints.items[i].mesh;
        EACH_OF (vertex, mesh->vertices, mesh->vertex_count) {
            Vec3 at = pose_to_parent(kind->joints[i], mesh_position(vertex));
            kind->reach = maths_max(kind->reach, vec3_length(at));
            kind->spread = maths_max(kind->spread, vec3_length(vec3(at.x, 0, at.z)));
        }
    }
}

const PropKind *prop_kind(const WorldContent *content, const char *file) {
    Rom *rom = content->rom;
    PropKind **link = content->prop_kinds;
    while (*link && !text_equal((*link)->file, file))
        link = &(*link)->next;
    if (!*link) {
        PropKind *kind = *link = ARENA_NEW(&rom->arena, PropKind, 1);
        kind->file = text_copy(&rom->arena, file);
        kind->usable = model_read(rom, kind->file, &kind->model);
        if (kind->usable) {
            kind->colliders = model_colliders(&rom->arena, &kind->model, kind->joints);
            measure(kind);
        }
    }
    return (*link)->usable ? *link : NULL;
}

Pose prop_pose(const MapProp *prop) {
    Vec3 up = vec3_unit(prop->at);
    Quat north = quat_looking(vec3_tangent(vec3(0, 1, 0), up), up);
    return (Pose){prop->at, quat_multiply(quat_around(up, -prop->heading * DEGREE), north)};
}

Pose prop_place(Pose root, double scale, Pose within) {
    return pose_compose(root, (Pose){vec3_scale(within.position, scale), within.rotation});
}

void scenery_check(const WorldContent *content, const char *file, const SystemMap *map,
                   const System *system) {
    Rom *rom = content->rom;
    file = rom_context(rom, file).file;
    if (map->props.count > SCENERY_MAX_PROPS) {
        problems_add(&rom->problems, PROBLEM_ERROR, file,
                     "props has %d entries, but the limit is %d", map->props.count,
                     SCENERY_MAX_PROPS);
        return;
    }
    for (int i = 0; i < map->props.count; i++) {
        const MapProp *prop = &map->props.items[i];
        Error error;
        if (package_require(rom->package, prop->model, &error) < 0)
            problems_add(&rom->problems, PROBLEM_ERROR, file, "props[%d].model cannot be used. %s",
                         i, error_text(&rom->arena, &error));
        else
            prop_kind(content, prop->model);
        if (map_link_exists(&prop->link))
            maps_check_link(rom, &content->maps, &prop->link, file);
        if (prop->body >= system->bodies.count)
            problems_add(
                &rom->problems, PROBLEM_WARNING, file,
                "props[%d].body is %d, but this seed has only %d worlds, so it is left out", i,
                prop->body, system->bodies.count - 1);
    }
}

static void add_boxes(RigidShape *shape, const PlacedProp *placed) {
    double scale = placed->prop.scale;
    list_each (box, placed->kind->colliders)
        arrput(shape->boxes, ((RigidBox){prop_place(placed->pose, scale, box->pose),
                                         vec3_scale(box->half, scale)}));
}

static void clear(World *world) {
    Scenery *scenery = &world->scenery;
    arrfree(scenery->placed);
    EACH_OF (shape, &scenery->shapes[0], SYSTEM_MAX_BODIES)
        rigid_shape_free(shape);
    *scenery = (Scenery){0};
}

void scenery_set(World *world, PropList props) {
    Scenery *scenery = &world->scenery;
    clear(world);
    list_each (prop, props) {
        PlacedProp placed = {*prop, .pose = prop_pose(prop)};
        if (prop->body < world->system.bodies.count)
            placed.kind = prop_kind(world->content, prop->model);
        if (placed.kind && prop->solid)
            add_boxes(&scenery->shapes[prop->body], &placed);
        arrput(scenery->placed, placed);
    }
    for (int body = 0; body < SYSTEM_MAX_BODIES; body++) {
        if (!scenery->shapes[body].boxes)
            continue;
        rigid_shape_build(&scenery->shapes[body]);
        scenery->bodies[body] =
            (RigidBody){BODY_ID, &scenery->shapes[body], .friction = 0.8, .pose = POSE_IDENTITY};
    }
}

static Value *write_props(const World *world, const SchemaContext *context) {
    int count = array_count(world->scenery.placed);
    if (count == 0)
        return NULL;
    StoredScenery stored = {{ARENA_NEW(context->arena, MapProp, count), count}};
    for (int i = 0; i < count; i++)
        stored.props.items[i] = world->scenery.placed[i].prop;
    return schema_write(context, &SCENERY_SCHEMA, &stored);
}

static void read_props(World *world, const SchemaContext *context, const Value *value) {
    StoredScenery stored;
    if (schema_read(context, &SCENERY_SCHEMA, value, "scenery", &stored))
        scenery_set(world, stored.props);
}

const Aspect SCENERY_ASPECT = {"scenery", .write = write_props, .read = read_props, .end = clear};
