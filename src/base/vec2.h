// Points, boxes and transforms in a plane, in doubles, passed by value.
#pragma once

#include "base/vec.h"

typedef struct Vec2 {
    double x, y;
} Vec2;

typedef struct Box2 {
    Vec2 low, high;
} Box2;

// Where the two axes and the origin go.
typedef struct Affine {
    Vec2 x, y, origin;
} Affine;

#define BOX2_EMPTY ((Box2){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})
#define AFFINE_IDENTITY ((Affine){{1, 0}, {0, 1}, {0, 0}})

static inline Vec2 vec2(double x, double y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, double factor) {
    return vec2(v.x * factor, v.y * factor);
}

// from + direction * distance
static inline Vec2 vec2_along(Vec2 from, Vec2 direction, double distance) {
    return vec2_add(from, vec2_scale(direction, distance));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double t) {
    return vec2_along(from, vec2_sub(to, from), t);
}

static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length(Vec2 v) {
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

static inline bool vec2_equal(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

// `v` at length 1, or +x if it is too short to have a direction.
static inline Vec2 vec2_unit(Vec2 v) {
    double length = vec2_length(v);
    return length > 1e-12 ? vec2_scale(v, 1 / length) : vec2(1, 0);
}

// A quarter turn, which takes +x to +y.
static inline Vec2 vec2_quarter(Vec2 v) {
    return vec2(-v.y, v.x);
}

static inline Vec2 vec2_of_angle(double radians) {
    return vec2(maths_cos(radians), maths_sin(radians));
}

// Turns `v` as +x turns to the unit vector `turn`.
static inline Vec2 vec2_turn(Vec2 v, Vec2 turn) {
    return vec2_along(vec2_scale(v, turn.x), vec2_quarter(v), turn.y);
}

static inline Vec2 vec2_nearest_on_segment(Vec2 point, Vec2 from, Vec2 to) {
    Vec2 run = vec2_sub(to, from);
    double square = vec2_dot(run, run), along = vec2_dot(vec2_sub(point, from), run);
    return along <= 0 ? from : along >= square ? to : vec2_along(from, run, along / square);
}

static inline Vec2 vec2_of_vec3(Vec3 v) {
    return vec2(v.x, v.y);
}

static inline Vec3 vec3_of_vec2(Vec2 v) {
    return vec3(v.x, v.y, 0);
}

static inline bool box2_is_empty(Box2 box) {
    return box.low.x > box.high.x;
}

static inline Box2 box2_union(Box2 a, Box2 b) {
    return (Box2){{maths_min(a.low.x, b.low.x), maths_min(a.low.y, b.low.y)},
                  {maths_max(a.high.x, b.high.x), maths_max(a.high.y, b.high.y)}};
}

static inline Box2 box2_with(Box2 box, Vec2 point) {
    return box2_union(box, (Box2){point, point});
}

static inline Box2 box2_grow(Box2 box, double margin) {
    return (Box2){vec2_sub(box.low, vec2(margin, margin)),
                  vec2_add(box.high, vec2(margin, margin))};
}

static inline Box2 box2_around(Vec2 centre, double reach) {
    return box2_grow((Box2){centre, centre}, reach);
}

static inline Vec2 box2_centre(Box2 box) {
    return vec2_lerp(box.low, box.high, 0.5);
}

static inline Vec2 box2_size(Box2 box) {
    return vec2_sub(box.high, box.low);
}

static inline bool box2_overlaps(Box2 a, Box2 b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline Vec2 affine_direction(Affine transform, Vec2 v) {
    return vec2_along(vec2_scale(transform.x, v.x), transform.y, v.y);
}

static inline Vec2 affine_point(Affine transform, Vec2 point) {
    return vec2_add(transform.origin, affine_direction(transform, point));
}

// `second` after `first`.
static inline Affine affine_multiply(Affine second, Affine first) {
    return (Affine){affine_direction(second, first.x), affine_direction(second, first.y),
                    affine_point(second, first.origin)};
}

// Scales, turns by `radians` and then moves to `origin`.
static inline Affine affine_of(Vec2 origin, double radians, double scale) {
    Vec2 x = vec2_scale(vec2_of_angle(radians), scale);
    return (Affine){x, vec2_quarter(x), origin};
}

static inline Affine affine_shift(Vec2 by) {
    return (Affine){{1, 0}, {0, 1}, by};
}

// One that flattens the plane gives one that sends all to the origin.
static inline Affine affine_inverse(Affine transform) {
    double area = vec2_cross(transform.x, transform.y), over = area == 0 ? 0 : 1 / area;
    Affine inverse = {vec2_scale(vec2(transform.y.y, -transform.x.y), over),
                      vec2_scale(vec2(-transform.y.x, transform.x.x), over)};
    inverse.origin = affine_direction(inverse, vec2_scale(transform.origin, -1));
    return inverse;
}

// About the most that it lengthens anything by.
static inline double affine_stretch(Affine transform) {
    return maths_max(vec2_length(transform.x), vec2_length(transform.y));
}

// The box round a transformed box.
static inline Box2 affine_box(Affine transform, Box2 box) {
    Box2 result = BOX2_EMPTY;
    for (int i = 0; i < 4; i++)
        result = box2_with(result, affine_point(transform, vec2(i & 1 ? box.high.x : box.low.x,
                                                                i & 2 ? box.high.y : box.low.y)));
    return result;
}
