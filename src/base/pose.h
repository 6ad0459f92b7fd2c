// Turns as unit quaternions, and poses: where one frame sits in another.
#pragma once

#include "base/vec.h"

typedef struct Quat {
    double x, y, z, w;
} Quat;

typedef struct Pose {
    Vec3 position;
    Quat rotation;
} Pose;

#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})
#define POSE_IDENTITY ((Pose){.rotation = {0, 0, 0, 1}})

// Anticlockwise, seen from the tip of the unit vector `axis`.
Quat quat_around(Vec3 axis, double radians);
// Turns -Z to `forward`, and +Y as near to `up` as it can go.
Quat quat_looking(Vec3 forward, Vec3 up);
// `second` after `first`.
Quat quat_multiply(Quat second, Quat first);
Quat quat_normalize(Quat q);
// Turns on by a small `turn`: an axis, as long as the angle in radians.
Quat quat_advance(Quat q, Vec3 turn);
// The short way round. Its speed is uneven, which shows only on large turns.
Quat quat_blend(Quat from, Quat to, double t);

static inline bool quat_is_unit(Quat q) {
    return fabs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) < 1e-3;
}

static inline Quat quat_inverse(Quat q) {
    return (Quat){-q.x, -q.y, -q.z, q.w};
}

static inline Vec3 quat_rotate(Quat q, Vec3 v) {
    Vec3 axis = vec3(q.x, q.y, q.z);
    Vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_along(v, twice, q.w), vec3_cross(axis, twice));
}

// From the posed frame out to its parent.
static inline Vec3 pose_to_parent(Pose pose, Vec3 point) {
    return vec3_add(pose.position, quat_rotate(pose.rotation, point));
}

// From the parent into the posed frame.
static inline Vec3 pose_to_local(Pose pose, Vec3 point) {
    return quat_rotate(quat_inverse(pose.rotation), vec3_sub(point, pose.position));
}

// `inner` is given in `outer`'s frame; the result is the same place in the frame that holds both.
Pose pose_compose(Pose outer, Pose inner);
Pose pose_inverse(Pose pose);
Pose pose_blend(Pose from, Pose to, double t);
