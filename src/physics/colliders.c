#include "physics/colliders.h"

// A round shape this wide is an eight-sided prism to run into, and not one box.
static const double WIDE_METRES = 1.5;

// `side` is -1 for the shape's mirror image. A tapered shape has its mean width.
static void add_boxes(RigidBox **boxes, const Shape *shape, Pose joint, double side, int tag) {
    Vec3 at = shape->at, turn = shape->turn, half = vec3_scale(shape->size, 0.5);
    Pose pose = pose_compose(joint, (Pose){vec3(at.x * side, at.y, at.z),
                                           shape_turn(vec3(turn.x, turn.y * side, turn.z * side))});
    list_each (box, shape->boxes) {
        Vec3 middle, own;
        for (int axis = 0; axis < 3; axis++) {
            middle.at[axis] = (box->high.at[axis] + box->low.at[axis]) * half.at[axis];
            own.at[axis] = (box->high.at[axis] - box->low.at[axis]) * half.at[axis];
        }
        middle.x *= side;
        arrput(*boxes, ((RigidBox){{pose_to_parent(pose, middle), pose.rotation}, own, tag}));
    }
    if (shape->kind == SHAPE_MESH)
        return;
    half.x *= (1 + shape->taper) / 2;
    half.z *= (1 + shape->taper) / 2;
    bool prism = shape->kind != SHAPE_BOX && half.x == half.z && 2 * half.x >= WIDE_METRES;
    if (prism)
        half.z *= sqrt(2) - 1;
    for (int i = 0; i < (prism ? 4 : 1); i++) {
        Pose around = {.rotation = quat_around(vec3(0, 1, 0), i * PI / 4)};
        arrput(*boxes, ((RigidBox){pose_compose(pose, around), half, tag}));
    }
}

Colliders model_colliders(Arena *arena, const Model *model, Pose *poses) {
    model_pose(model, POSE_IDENTITY, NULL, poses);
    RigidBox *boxes = NULL;
    for (int i = 0; i < model->joints.count; i++) {
        const Joint *joint = &model->joints.items[i];
        const Joint *source =
            joint->mirror[0] ? &model->joints.items[model_find(model, joint->mirror)] : joint;
        double side = source == joint ? 1 : -1;
        list_each (shape, source->shapes) {
            if (!joint->solid || !source->solid || !shape->solid)
                continue;
            add_boxes(&boxes, shape, poses[i], side, i);
            if (shape->pair)
                add_boxes(&boxes, shape, poses[i], -side, i);
        }
    }
    Colliders colliders = {boxes ? arena_copy(arena, boxes, arrlenu(boxes) * sizeof *boxes) : NULL,
                           array_count(boxes)};
    arrfree(boxes);
    return colliders;
}
