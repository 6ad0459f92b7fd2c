#include "physics/rigid.h"

Pose rigid_shape_pose(const RigidBody *body) {
    return (Pose){pose_to_parent(body->pose, vec3_scale(body->centre, -1)), body->pose.rotation};
}

double rigid_reach(const RigidBody *body) {
    const ShapeNode *all = body->shape->nodes;
    return all->radius + vec3_distance(all->centre, body->centre);
}

Vec3 rigid_velocity_at(const RigidBody *body, Vec3 point) {
    return vec3_add(body->velocity, vec3_cross(body->spin, vec3_sub(point, body->pose.position)));
}

static Vec3 apply_turned(const Mat3 *tensor, Quat rotation, Vec3 v) {
    return quat_rotate(rotation, mat3_apply(tensor, quat_rotate(quat_inverse(rotation), v)));
}

Vec3 rigid_angular_momentum(const RigidBody *body) {
    return apply_turned(&body->inertia, body->pose.rotation, body->spin);
}

Vec3 rigid_spin_from(const RigidBody *body, Vec3 twist) {
    Mat3 inverse = mat3_inverse(&body->inertia);
    return apply_turned(&inverse, body->pose.rotation, twist);
}

void rigid_push(RigidBody *body, Vec3 impulse, Vec3 point) {
    Vec3 twist = vec3_cross(vec3_sub(point, body->pose.position), impulse);
    body->velocity = vec3_along(body->velocity, impulse, 1 / body->mass);
    body->spin = vec3_add(body->spin, rigid_spin_from(body, twist));
    rigid_wake(body);
}

void rigid_wake(RigidBody *body) {
    body->asleep = body->pinned;
    body->still_seconds = 0;
}

// The implicit midpoint rule, which also keeps the energy from drifting.
void rigid_tumble(RigidBody *body, double seconds) {
    Vec3 momentum = vec3_along(rigid_angular_momentum(body), body->torque, seconds);
    Mat3 inverse = mat3_inverse(&body->inertia);
    Quat start = body->pose.rotation;
    Vec3 before = quat_rotate(quat_inverse(start), momentum), middle = before;
    for (int round = 0; round < 4; round++) {
        Vec3 turn = vec3_scale(mat3_apply(&inverse, middle), seconds);
        body->pose.rotation = quat_advance(start, quat_rotate(start, turn));
        middle = vec3_lerp(before, quat_rotate(quat_inverse(body->pose.rotation), momentum), 0.5);
    }
    body->spin = apply_turned(&inverse, body->pose.rotation, momentum);
}

double rigid_box_reach(const RigidBox *box, Vec3 direction) {
    Vec3 own = quat_rotate(quat_inverse(box->pose.rotation), direction);
    return vec3_dot(box->pose.position, direction) +
           vec3_dot(vec3_max(own, vec3_scale(own, -1)), box->half);
}

Mat3 rigid_box_inertia(double mass, Vec3 half) {
    Vec3 s = vec3(half.x * half.x, half.y * half.y, half.z * half.z);
    return mat3_diagonal(vec3_scale(vec3(s.y + s.z, s.x + s.z, s.x + s.y), mass / 3));
}
