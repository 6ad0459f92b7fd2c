// 3 x 3 matrices of doubles, for axes and for inertia.
#pragma once

#include "base/pose.h"

typedef struct Mat3 {
    Vec3 columns[3];
} Mat3;

static inline Mat3 mat3_diagonal(Vec3 d) {
    return (Mat3){{vec3(d.x, 0, 0), vec3(0, d.y, 0), vec3(0, 0, d.z)}};
}

// Its columns are the turned X, Y and Z axes.
static inline Mat3 mat3_of_quat(Quat q) {
    double xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z, xy = q.x * q.y, xz = q.x * q.z;
    double yz = q.y * q.z, wx = q.w * q.x, wy = q.w * q.y, wz = q.w * q.z;
    return (Mat3){{vec3(1 - 2 * (yy + zz), 2 * (xy + wz), 2 * (xz - wy)),
                   vec3(2 * (xy - wz), 1 - 2 * (xx + zz), 2 * (yz + wx)),
                   vec3(2 * (xz + wy), 2 * (yz - wx), 1 - 2 * (xx + yy))}};
}

static inline Vec3 mat3_apply(const Mat3 *m, Vec3 v) {
    return vec3_along(vec3_along(vec3_scale(m->columns[0], v.x), m->columns[1], v.y), m->columns[2],
                      v.z);
}

// By the transpose, which undoes a turn.
static inline Vec3 mat3_unapply(const Mat3 *m, Vec3 v) {
    return vec3(vec3_dot(m->columns[0], v), vec3_dot(m->columns[1], v), vec3_dot(m->columns[2], v));
}

// How far a turned box reaches along each of its parent's axes.
static inline Vec3 mat3_box_reach(const Mat3 *axes, Vec3 half) {
    Vec3 reach = {0};
    for (int i = 0; i < 3; i++)
        reach = vec3_along(reach, vec3_max(axes->columns[i], vec3_scale(axes->columns[i], -1)),
                           half.at[i]);
    return reach;
}

// A tensor given in a turned frame, as the parent frame sees it.
static inline Mat3 mat3_turn_tensor(const Mat3 *tensor, const Mat3 *axes) {
    Mat3 turned;
    for (int i = 0; i < 3; i++) {
        Vec3 row = vec3(axes->columns[0].at[i], axes->columns[1].at[i], axes->columns[2].at[i]);
        turned.columns[i] = mat3_apply(axes, mat3_apply(tensor, row));
    }
    return turned;
}

// Of a symmetric matrix that has one.
static inline Mat3 mat3_inverse(const Mat3 *m) {
    const Vec3 *c = m->columns;
    double scale = 1 / vec3_dot(c[0], vec3_cross(c[1], c[2]));
    return (Mat3){{vec3_scale(vec3_cross(c[1], c[2]), scale),
                   vec3_scale(vec3_cross(c[2], c[0]), scale),
                   vec3_scale(vec3_cross(c[0], c[1]), scale)}};
}

// Adds the inertia, about the origin, of a mass at a point.
static inline void mat3_add_point_mass(Mat3 *inertia, double mass, Vec3 at) {
    for (int i = 0; i < 3; i++) {
        inertia->columns[i] = vec3_along(inertia->columns[i], at, -mass * at.at[i]);
        inertia->columns[i].at[i] += mass * vec3_dot(at, at);
    }
}
