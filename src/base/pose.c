#include "base/pose.h"

Quat quat_around(Vec3 axis, double radians) {
    Vec3 v = vec3_scale(axis, maths_sin(radians / 2));
    return (Quat){v.x, v.y, v.z, maths_cos(radians / 2)};
}

Quat quat_looking(Vec3 forward, Vec3 up) {
    Vec3 z = vec3_scale(vec3_unit(forward), -1);
    Vec3 y = vec3_tangent(up, z);
    Vec3 x = vec3_cross(y, z);
    // Each row is the answer times four times one of its parts. The largest loses least.
    Quat rows[] = {
        {1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
        {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
        {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
    };
    double diagonal[] = {rows[0].x, rows[1].y, rows[2].z, rows[3].w};
    int largest = 3;
    for (int row = 0; row < 3; row++)
        largest = diagonal[row] > diagonal[largest] ? row : largest;
    return quat_normalize(rows[largest]);
}

Quat quat_multiply(Quat second, Quat first) {
    Vec3 a = vec3(second.x, second.y, second.z), b = vec3(first.x, first.y, first.z);
    Vec3 v = vec3_along(vec3_along(vec3_cross(a, b), b, second.w), a, first.w);
    return (Quat){v.x, v.y, v.z, second.w * first.w - vec3_dot(a, b)};
}

static double quat_dot(Quat a, Quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

Quat quat_normalize(Quat q) {
    double length = sqrt(quat_dot(q, q));
    if (length == 0)
        return QUAT_IDENTITY;
    return (Quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

Quat quat_advance(Quat q, Vec3 turn) {
    return quat_normalize(quat_multiply((Quat){turn.x / 2, turn.y / 2, turn.z / 2, 1}, q));
}

Quat quat_blend(Quat from, Quat to, double t) {
    double a = 1 - t, b = quat_dot(from, to) < 0 ? -t : t;
    return quat_normalize((Quat){from.x * a + to.x * b, from.y * a + to.y * b,
                                 from.z * a + to.z * b, from.w * a + to.w * b});
}

Pose pose_compose(Pose outer, Pose inner) {
    return (Pose){pose_to_parent(outer, inner.position),
                  quat_multiply(outer.rotation, inner.rotation)};
}

Pose pose_inverse(Pose pose) {
    return (Pose){pose_to_local(pose, vec3(0, 0, 0)), quat_inverse(pose.rotation)};
}

Pose pose_blend(Pose from, Pose to, double t) {
    return (Pose){vec3_lerp(from.position, to.position, t),
                  quat_blend(from.rotation, to.rotation, t)};
}
