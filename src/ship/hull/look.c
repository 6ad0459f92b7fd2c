#include "ship/hull/look.h"

#include "base/text.h"

#define IN_FRONT 1e-3 // metres

static const char *const PLATINGS[] = {"all", "around", "core", "none", NULL};
static const char *const DRIVES[] = {"none", "fold", "squash", "open", "thrust", "spin", NULL};
static const char *const SHOWNS[] = {"always", "outside", "inside", NULL};

static const SchemaField STRIPE_FIELDS[] = {
    {FIELD(Stripe, x, RANGE), WITHIN(-100, 100), DEFAULT([ -100, 100 ]),
     .help = "Its left and right, in cells from the middle of the part."},
    {FIELD(Stripe, y, RANGE), WITHIN(-100, 100), DEFAULT([ -100, 100 ]),
     .help = "Its bottom and top, likewise."},
    {FIELD(Stripe, color, COLOR), .help = "Its paint."},
    {FIELD(Stripe, shine, NUMBER), WITHIN(0, 1), DEFAULT(0.25), .help = "From chalk to glass."},
    {FIELD(Stripe, glow, NUMBER), WITHIN(0, 1), DEFAULT(0), .help = "How much light it gives off."},
};
static const Schema STRIPE_SCHEMA = SCHEMA_OF(Stripe, STRIPE_FIELDS);

static const SchemaField JOINT_FIELDS[] = {
    {FIELD(JointLook, drive, CHOICE), .choices = DRIVES, DEFAULT("none"), .help = "What moves it."},
    {FIELD(JointLook, turn, VEC3), WITHIN(-360, 360), DEFAULT([ 0, 0, 0 ]),
     .help = "How far it turns when fully driven: degrees about its X, then Y, then Z."},
    {FIELD(JointLook, slide, VEC3), WITHIN(-100, 100), DEFAULT([ 0, 0, 0 ]),
     .help = "How far it slides when fully driven, in metres along its own axes."},
    {FIELD(JointLook, grows, BOOL), DEFAULT(false),
     .help = "Swells from nothing as it is driven, like a canopy."},
    {FIELD(JointLook, aims, BOOL), DEFAULT(false),
     .help = "Swivels as the part is aimed, like a gimbal or a turret."},
    {FIELD(JointLook, shown, CHOICE), .choices = SHOWNS, DEFAULT("always"),
     .help = "The views that it is drawn in."},
};
static const Schema JOINT_SCHEMA = SCHEMA_OF(JointLook, JOINT_FIELDS);

static const SchemaField LOOK_FIELDS[] = {
    {FIELD(Look, plating, CHOICE), .choices = PLATINGS, DEFAULT("all"),
     .help = "Which cells the hull wraps: all; those around the core; none, though the hull is "
             "shaped to meet the core; or none at all."},
    {FIELD(Look, color, COLOR), DEFAULT("#e9e6df"), .help = "The paint of its plating."},
    {FIELD(Look, shine, NUMBER), WITHIN(0, 1), DEFAULT(0.25), .help = "From chalk to glass."},
    {FIELD(Look, stripes, RECORD), .shape = SCHEMA_LIST, .record = &STRIPE_SCHEMA, DEFAULT([]),
     .help = "Bands, marks and windows on its plating, each over those before it."},
    {FIELD(Look, joints, RECORD), .shape = SCHEMA_KEYED, .record = &JOINT_SCHEMA, DEFAULT({}),
     .help = "How the model's joints move and when they are shown, by name."},
};
const Schema LOOK_SCHEMA = SCHEMA_OF(Look, LOOK_FIELDS);

// Every solid is its own mirror image, so only its place and turn change.
static Shape shape_behind(Shape shape) {
    shape.at.z = -shape.at.z;
    shape.turn = vec3(-shape.turn.x, -shape.turn.y, shape.turn.z);
    return shape;
}

static void build_limb(Arena *arena, const Model *model, const Joint *joint, Limb *limb) {
    bool mirrored = joint->mirror[0] != '\0';
    const Joint *source = mirrored ? &model->joints.items[model_find(model, joint->mirror)] : joint;
    Shape *shapes = NULL;
    list_each (shape, source->shapes) {
        if (!limb->twinned)
            arrput(shapes, *shape);
        if (limb->twinned || shape->at.z > IN_FRONT)
            arrput(shapes, shape_behind(*shape));
    }
    Mesh mesh = shape_mesh(arena, shapes, array_count(shapes), mirrored);
    limb->front = limb->twinned ? joint->mesh : mesh;
    limb->back = limb->twinned ? mesh : (Mesh){0};
    arrfree(shapes);
}

bool look_build(const SchemaContext *context, Look *look, const Model *model, const char *path) {
    int errors_before = context->problems->error_count;
    if (look->stripes.count > LOOK_MAX_STRIPES)
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "%s has %d stripes, but a part may have at most %d", path, look->stripes.count,
                     LOOK_MAX_STRIPES);
    Limb *limbs = ARENA_NEW(context->arena, Limb, model->joints.count);
    list_each (manner, look->joints) {
        int joint = model_find(model, manner->id);
        if (joint >= 0)
            limbs[joint].manner = *manner;
        else
            problems_add(context->problems, PROBLEM_ERROR, context->file,
                         "%s.joints.%s is not a joint of the part's model", path, manner->id);
    }
    Pose rests[MODEL_MAX_JOINTS];
    model_pose(model, POSE_IDENTITY, NULL, rests);
    for (int i = 0; i < model->joints.count; i++) {
        look->hollow |= limbs[i].manner.shown == SHOWN_INSIDE;
        limbs[i].twinned = rests[i].position.z > IN_FRONT;
        build_limb(context->arena, model, &model->joints.items[i], &limbs[i]);
    }
    look->limbs = limbs;
    return context->problems->error_count == errors_before;
}
