#include "rom/model.h"

#include "base/text.h"
#include "rom/gltf.h"

static const SchemaField JOINT_FIELDS[] = {
    {FIELD(Joint, parent, TEXT), DEFAULT(""), .help = "The earlier joint that carries it."},
    {FIELD(Joint, mirror, TEXT), DEFAULT(""),
     .help = "An earlier joint whose place, turn and shapes it takes, mirrored across X."},
    {FIELD(Joint, at, VEC3), WITHIN(-1000, 1000), DEFAULT([ 0, 0, 0 ]),
     .help = "Where it is, in metres from its parent."},
    {FIELD(Joint, turn, VEC3), WITHIN(-360, 360), DEFAULT([ 0, 0, 0 ]),
     .help = "Its turn at rest: degrees about X, then Y, then Z."},
    {FIELD(Joint, shapes, RECORD), .shape = SCHEMA_LIST, .record = &SHAPE_SCHEMA, DEFAULT([]),
     .help = "The solids that move with it."},
    {FIELD(Joint, solid, BOOL), DEFAULT(true),
     .help = "In a building or a prop, things run into its shapes."},
};
static const Schema JOINT_SCHEMA = SCHEMA_OF(Joint, JOINT_FIELDS);

static const SchemaField MODEL_FIELDS[] = {
    {FIELD(Model, joints, RECORD), .shape = SCHEMA_KEYED, .record = &JOINT_SCHEMA,
     .help = "The model's joints by name, each after its parent."},
};
const Schema MODEL_SCHEMA = SCHEMA_OF(Model, MODEL_FIELDS);

int model_find(const Model *model, const char *id) {
    for (int i = 0; i < model->joints.count; i++)
        if (text_equal(model->joints.items[i].id, id))
            return i;
    return -1;
}

int model_require(Rom *rom, const char *file, const Model *model, const char *id) {
    int index = model_find(model, id);
    if (index < 0)
        problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, file).file,
                     "joints.%s is missing; the game needs a joint of that name", id);
    return index;
}

// Allowing only earlier joints rules out loops, and lets one pass pose them all.
static int find_earlier(const SchemaContext *context, const Model *model, const Joint *joint,
                        const char *place, const char *id) {
    int index = id[0] ? model_find(model, id) : -1, own = (int)(joint - model->joints.items);
    if (!id[0] || (index >= 0 && index < own))
        return index;
    NearMatch near = {.typed = id};
    EACH_OF (earlier, model->joints.items, own)
        near_match_offer(&near, earlier->id);
    problems_add(context->problems, PROBLEM_ERROR, context->file,
                 "%s is \"%s\", which is not a joint written before it%s", place, id,
                 index < 0 ? near_match_hint(context->arena, &near) : "");
    return -1;
}

// Returns the joint whose place and shapes it has: itself, unless it is a mirror.
static const Joint *link_joint(const SchemaContext *context, const Model *model, Joint *joint,
                               const char *joints) {
    const char *place = text_format(context->arena, "%s.%s", joints, joint->id);
    joint->parent_index = find_earlier(
        context, model, joint, text_format(context->arena, "%s.parent", place), joint->parent);
    int mirror = find_earlier(context, model, joint,
                              text_format(context->arena, "%s.mirror", place), joint->mirror);
    if (mirror < 0)
        return joint;
    const Joint *source = &model->joints.items[mirror];
    if (source->mirror[0] || joint->shapes.count > 0 || vec3_length(joint->at) > 0 ||
        vec3_length(joint->turn) > 0)
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "%s must mirror a joint that is not a mirror, and have no at, turn or shapes "
                     "of its own",
                     place);
    return source;
}

static bool within_limit(const SchemaContext *context, const char *place, int count, int most,
                         const char *what) {
    if (count > most)
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "%s has %d %s, but a model may have at most %d", place, count, what, most);
    return count <= most;
}

bool model_build(const SchemaContext *context, Model *model, const char *path) {
    const char *place = text_format(context->arena, "%s%sjoints", path, path[0] ? "." : "");
    if (!within_limit(context, place, model->joints.count, MODEL_MAX_JOINTS, "joints"))
        return false;
    int errors_before = context->problems->error_count, shapes = 0, triangles = 0;
    const Joint *sources[MODEL_MAX_JOINTS] = {0};
    for (int i = 0; i < model->joints.count; i++) {
        sources[i] = link_joint(context, model, &model->joints.items[i], place);
        shapes += sources[i]->shapes.count;
        const char *own = text_format(context->arena, "%s.%s", place, model->joints.items[i].id);
        list_each (shape, model->joints.items[i].shapes) {
            if (shapes > MODEL_MAX_SHAPES || triangles > GLTF_MAX_TRIANGLES)
                break;
            if (shape->kind == SHAPE_DRAWING)
                shape_read_drawing(context, shape, own);
            if (shape->kind == SHAPE_MESH) {
                shape_read_mesh(context, shape, own);
                triangles += shape->extruded.index_count / 3;
            }
        }
    }
    if (!within_limit(context, place, shapes, MODEL_MAX_SHAPES, "shapes") ||
        !within_limit(context, place, triangles, GLTF_MAX_TRIANGLES, "triangles from files") ||
        context->problems->error_count > errors_before)
        return false;

    for (int i = 0; i < model->joints.count; i++) {
        Joint *joint = &model->joints.items[i];
        const Joint *source = sources[i];
        double side = source == joint ? 1 : -1;
        Vec3 at = source->at, turn = source->turn;
        joint->rest = (Pose){vec3(at.x * side, at.y, at.z),
                             shape_turn(vec3(turn.x, turn.y * side, turn.z * side))};
        joint->mesh =
            shape_mesh(context->arena, source->shapes.items, source->shapes.count, side < 0);
    }
    return true;
}

// One joint, with the mesh where its file has it.
static bool read_gltf(const SchemaContext *context, const char *file, Model *model) {
    Arena *arena = context->arena;
    Shape *shape = ARENA_NEW(arena, Shape, 1);
    *shape = (Shape){SHAPE_MESH, .solid = true, .mesh = text_copy(arena, file)};
    MeshBox box = shape_read_mesh(context, shape, "");
    shape->size = vec3_sub(box.high, box.low);
    shape->at = vec3_lerp(box.low, box.high, 0.5);
    Joint joint = {"body",
                   "",
                   "",
                   .shapes = {shape, 1},
                   .solid = true,
                   .parent_index = -1,
                   .rest = POSE_IDENTITY,
                   .mesh = shape_mesh(arena, shape, 1, false)};
    *model = (Model){{arena_copy(arena, &joint, sizeof joint), 1}};
    return shape->extruded.index_count > 0;
}

bool model_read(Rom *rom, const char *file, Model *model) {
    SchemaContext context = rom_context(rom, file);
    if (text_ends_with(text_lower(&rom->arena, file), ".glb"))
        return read_gltf(&context, file, model);
    return rom_read(rom, file, &MODEL_SCHEMA, model) && model_build(&context, model, "");
}

void model_pose(const Model *model, Pose root, const Quat *turns, Pose *poses) {
    for (int i = 0; i < model->joints.count; i++) {
        const Joint *joint = &model->joints.items[i];
        Pose local = joint->rest;
        if (turns)
            local.rotation = quat_multiply(local.rotation, turns[i]);
        poses[i] = pose_compose(joint->parent_index < 0 ? root : poses[joint->parent_index], local);
    }
}
