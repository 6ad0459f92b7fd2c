#include "ship/hull/core.h"

#define LEAST_SCALE 0.01

// A core is the same front and back, so its mirror image is the core itself, turned about.
static Pose core_pose(const Placement *placement, double cell_size) {
    Quat turn = quat_around(vec3(0, 0, 1), placement->turns * PI / 2);
    return (Pose){vec3_scale(placement_point(placement, placement->part->core_centre), cell_size),
                  placement->mirror ? quat_multiply(turn, (Quat){0, 1, 0, 0}) : turn};
}

static Pose pose_behind(Pose pose) {
    Quat q = pose.rotation;
    return (Pose){vec3(pose.position.x, pose.position.y, -pose.position.z), {-q.x, -q.y, q.z, q.w}};
}

// The least turn that takes +Y to `direction`.
static Quat swing_to(Vec3 direction) {
    Vec3 to = vec3_unit(direction);
    return to.y < 1e-9 - 1 ? (Quat){0, 0, 1, 0} : quat_normalize((Quat){to.z, 0, -to.x, 1 + to.y});
}

// A turret keeps its base on the hull, and stays level if it cannot see past that.
static Quat train_to(Vec3 direction) {
    double pitch = maths_atan2(maths_max(direction.z, 0), hypot(direction.x, direction.y));
    return quat_multiply(quat_around(vec3(0, 0, 1), maths_atan2(-direction.x, direction.y)),
                         quat_around(vec3(1, 0, 0), pitch));
}

static Pose driven(Pose rest, const JointLook *manner, double amount) {
    if (amount == 0)
        return rest;
    return pose_compose(rest, (Pose){vec3_scale(manner->slide, amount),
                                     shape_turn(vec3_scale(manner->turn, amount))});
}

int core_pieces(const Placement *placement, double cell_size, const CoreState *state, bool inside,
                CorePiece pieces[CORE_MAX_PIECES]) {
    static const CoreState AT_REST;
    const Part *part = placement->part;
    if (part->model.joints.count == 0)
        return 0;
    state = state ? state : &AT_REST;
    Pose root = core_pose(placement, cell_size);
    Pose poses[2][MODEL_MAX_JOINTS]; // in front, and as the twin behind mirrors them
    Vec3 aim = quat_rotate(quat_inverse(root.rotation), state->aim);
    Quat swings[2] = {swing_to(aim), swing_to(aim)};
    for (int face = 0; face < 2 && part_is_turret(part) && vec3_length(aim) > 0; face++)
        swings[face] = train_to(vec3(aim.x, aim.y, face ? -aim.z : aim.z));
    int count = 0;
    for (int i = 0; i < part->model.joints.count; i++) {
        const Joint *joint = &part->model.joints.items[i];
        const Limb *limb = &part->look.limbs[i];
        const JointLook *manner = &limb->manner;
        double amount = manner->drive == DRIVE_NONE ? 0 : state->drives[manner->drive];
        for (int face = 0; face < 2; face++) {
            Pose *pose = &poses[face][i];
            *pose = driven(joint->rest, manner, amount);
            if (joint->parent_index >= 0)
                *pose = pose_compose(poses[face][joint->parent_index], *pose);
            if (manner->aims)
                pose->rotation = quat_multiply(swings[face], pose->rotation);
        }

        double scale = manner->grows ? amount : 1;
        if (manner->shown == (inside ? SHOWN_OUTSIDE : SHOWN_INSIDE) || scale < LEAST_SCALE)
            continue;
        // The inside view hides the twin in front, which a mirrored part has swapped with the
        // other.
        if (!(inside && limb->twinned && !placement->mirror))
            pieces[count++] =
                (CorePiece){joint->id, &limb->front, pose_compose(root, poses[0][i]), scale};
        if (limb->twinned && !(inside && placement->mirror))
            pieces[count++] = (CorePiece){joint->id, &limb->back,
                                          pose_compose(root, pose_behind(poses[1][i])), scale};
    }
    return count;
}
