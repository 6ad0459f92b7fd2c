// Points, directions, turns and poses in doubles, passed by value. Axes are right-handed with Y
// up; an unturned object faces -Z. All of it is exact enough to use in the simulation.
#pragma once

#include "base/maths.h"

#include <stdbool.h>

typedef union Vec3 {
    struct {
        double x, y, z;
    };
    double at[3];
} Vec3;

// A point of a lattice.
typedef union Int3 {
    struct {
        int x, y, z;
    };
    int at[3];
} Int3;

// The lattice points from `low` to `high`, both included.
typedef struct IntBox {
    Int3 low, high;
} IntBox;

// Linear light, with straight alpha.
typedef struct Color {
    float r, g, b, a;
} Color;

static inline Vec3 vec3(double x, double y, double z) {
    return (Vec3){{x, y, z}};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec3_scale(Vec3 v, double factor) {
    return vec3(v.x * factor, v.y * factor, v.z * factor);
}

// from + direction * distance
static inline Vec3 vec3_along(Vec3 from, Vec3 direction, double distance) {
    return vec3_add(from, vec3_scale(direction, distance));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double t) {
    return vec3_along(from, vec3_sub(to, from), t);
}

static inline Vec3 vec3_min(Vec3 a, Vec3 b) {
    return vec3(maths_min(a.x, b.x), maths_min(a.y, b.y), maths_min(a.z, b.z));
}

static inline Vec3 vec3_max(Vec3 a, Vec3 b) {
    return vec3(maths_max(a.x, b.x), maths_max(a.y, b.y), maths_max(a.z, b.z));
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec3_length(Vec3 v) {
    return sqrt(vec3_dot(v, v));
}

static inline double vec3_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_sub(a, b));
}

// To the nearest point of the box from `low` to `high`; 0 inside it.
static inline double vec3_distance_to_box(Vec3 point, Vec3 low, Vec3 high) {
    Vec3 nearest = vec3(maths_clamp(point.x, low.x, high.x), maths_clamp(point.y, low.y, high.y),
                        maths_clamp(point.z, low.z, high.z));
    return vec3_distance(point, nearest);
}

// `v` at length 1, or `fallback` if it is too short to have a direction.
static inline Vec3 vec3_unit_or(Vec3 v, Vec3 fallback) {
    double length = vec3_length(v);
    return length > 1e-12 ? vec3_scale(v, 1 / length) : fallback;
}

static inline Vec3 vec3_unit(Vec3 v) {
    return vec3_unit_or(v, vec3(0, 1, 0));
}

// `v`, shortened if it is longer than `most`.
static inline Vec3 vec3_limit(Vec3 v, double most) {
    double length = vec3_length(v);
    return length > most ? vec3_scale(v, most / length) : v;
}

// What is left of `v` without its part along the unit vector `normal`.
static inline Vec3 vec3_flatten(Vec3 v, Vec3 normal) {
    return vec3_along(v, normal, -vec3_dot(v, normal));
}

// Some unit vector at right angles to the unit vector `normal`.
static inline Vec3 vec3_perpendicular(Vec3 normal) {
    return vec3_unit(vec3_cross(fabs(normal.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0), normal));
}

// The one of those that is nearest to `v`, or any if none is nearest.
static inline Vec3 vec3_tangent(Vec3 v, Vec3 normal) {
    return vec3_unit_or(vec3_flatten(v, normal), vec3_perpendicular(normal));
}

// The part of `span` in which `start + step * t` is within `reach` of zero. If there is none, its
// low end is above its high end.
static inline Range range_within_slab(Range span, double start, double step, double reach) {
    if (step == 0)
        return fabs(start) > reach ? (Range){1, -1} : span;
    double a = (-reach - start) / step, b = (reach - start) / step;
    return (Range){maths_max(span.low, maths_min(a, b)), maths_min(span.high, maths_max(a, b))};
}

// Likewise, the part of a ray that is inside a box about the origin.
static inline Range ray_within_box(Vec3 from, Vec3 direction, double length, Vec3 half) {
    Range span = {0, length};
    for (int axis = 0; axis < 3; axis++)
        span = range_within_slab(span, from.at[axis], direction.at[axis], half.at[axis]);
    return span;
}

static inline Int3 int3(int x, int y, int z) {
    return (Int3){{x, y, z}};
}

static inline Int3 int3_add(Int3 a, Int3 b) {
    return int3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Int3 int3_sub(Int3 a, Int3 b) {
    return int3(a.x - b.x, a.y - b.y, a.z - b.z);
}

// Each coordinate times `factor`, plus `offset`.
static inline Int3 int3_scale(Int3 p, int factor, int offset) {
    return int3(p.x * factor + offset, p.y * factor + offset, p.z * factor + offset);
}

// Divides by two to the power of `bits`, rounding down.
static inline Int3 int3_shift(Int3 p, int bits) {
    return int3(p.x >> bits, p.y >> bits, p.z >> bits);
}

static inline bool int3_equal(Int3 a, Int3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline Int3 int3_floor(Vec3 v) {
    return int3((int)floor(v.x), (int)floor(v.y), (int)floor(v.z));
}

static inline Vec3 vec3_of_int3(Int3 p) {
    return vec3(p.x, p.y, p.z);
}

static inline bool box_contains(IntBox box, Int3 p) {
    return p.x >= box.low.x && p.x <= box.high.x && p.y >= box.low.y && p.y <= box.high.y &&
           p.z >= box.low.z && p.z <= box.high.z;
}

static inline IntBox box_intersect(IntBox a, IntBox b) {
    for (int axis = 0; axis < 3; axis++) {
        a.low.at[axis] = int_max(a.low.at[axis], b.low.at[axis]);
        a.high.at[axis] = int_min(a.high.at[axis], b.high.at[axis]);
    }
    return a;
}

static inline bool box_is_empty(IntBox box) {
    return box.low.x > box.high.x || box.low.y > box.high.y || box.low.z > box.high.z;
}

static inline IntBox box_union(IntBox a, IntBox b) {
    if (box_is_empty(a) || box_is_empty(b))
        return box_is_empty(a) ? b : a;
    for (int axis = 0; axis < 3; axis++) {
        a.low.at[axis] = int_min(a.low.at[axis], b.low.at[axis]);
        a.high.at[axis] = int_max(a.high.at[axis], b.high.at[axis]);
    }
    return a;
}

static inline IntBox box_grow(IntBox box, int margin) {
    return (IntBox){int3_scale(box.low, 1, -margin), int3_scale(box.high, 1, margin)};
}

static inline IntBox box_shift(IntBox box, int bits) {
    return (IntBox){int3_shift(box.low, bits), int3_shift(box.high, bits)};
}

#define BOX_EMPTY ((IntBox){{{0, 0, 0}}, {{-1, -1, -1}}})

static inline Int3 box_first(IntBox box) {
    return box_is_empty(box) ? int3(0, 0, box.high.z + 1) : box.low;
}

static inline Int3 box_next(IntBox box, Int3 p) {
    if (p.x < box.high.x)
        return int3(p.x + 1, p.y, p.z);
    return p.y < box.high.y ? int3(box.low.x, p.y + 1, p.z) : int3(box.low.x, box.low.y, p.z + 1);
}

// Visits every point of a box, x fastest.
#define box_each(p, box) for (Int3 p = box_first(box); p.z <= (box).high.z; p = box_next(box, p))
