#include "physics/prism.h"

#include "base/containers.h"

#include <stdlib.h>

static int compare_points(const void *a, const void *b) {
    const Vec2 *left = a, *right = b;
    return left->x != right->x ? (left->x > right->x) * 2 - 1
                               : (left->y > right->y) - (left->y < right->y);
}

static double twice_area(Vec2 a, Vec2 b, Vec2 c) {
    return vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
}

// Andrew's method: one chain out through the sorted points, and one back.
static int wrap_points(Vec2 *points, int count, Vec2 *hull) {
    qsort(points, (size_t)count, sizeof *points, compare_points);
    int size = 0;
    for (int pass = 0; pass < 2; pass++, size--) {
        for (int i = 0, start = size; i < count; i++) {
            Vec2 point = points[pass ? count - 1 - i : i];
            while (size >= start + 2 && twice_area(hull[size - 2], hull[size - 1], point) <= 1e-9)
                size--;
            hull[size++] = point;
        }
    }
    return size;
}

static PrismMass weigh(const Vec2 *hull, int count) {
    PrismMass mass = {0};
    for (int i = 1; i + 1 < count; i++) {
        Vec2 a = vec2_sub(hull[i], *hull), b = vec2_sub(hull[i + 1], *hull);
        double area = vec2_cross(a, b) / 2;
        mass.area += area;
        mass.centre = vec2_along(mass.centre, vec2_add(a, b), area / 3);
        mass.inertia += area * (vec2_dot(a, a) + vec2_dot(a, b) + vec2_dot(b, b)) / 6;
    }
    Vec2 offset = vec2_scale(mass.centre, 1 / mass.area);
    return (PrismMass){mass.area, vec2_add(*hull, offset),
                       mass.inertia - mass.area * vec2_dot(offset, offset)};
}

// Of too many corners, keeps those that reach farthest in evenly spread directions.
static void keep_corners(const Vec2 *hull, int count, Prism *prism) {
    bool *kept = MEMORY_NEW(bool, count);
    for (int i = 0; i < PRISM_MOST_CORNERS; i++) {
        Vec2 direction = vec2_of_angle(TAU * i / PRISM_MOST_CORNERS);
        int best = 0;
        for (int k = 1; k < count; k++)
            best = vec2_dot(hull[k], direction) > vec2_dot(hull[best], direction) ? k : best;
        kept[best] = true;
    }
    prism->count = 0;
    for (int k = 0; k < count; k++)
        if (kept[k] || count <= PRISM_MOST_CORNERS)
            prism->corners[prism->count++] = hull[k];
    memory_free(kept);
}

bool prism_around(Vec2 *points, int count, Prism *prism, Box2 *box, PrismMass *mass) {
    if (count < 3)
        return false;
    Vec2 *hull = MEMORY_NEW(Vec2, 2 * count);
    count = wrap_points(points, count, hull);
    if (count >= 3) {
        *mass = weigh(hull, count);
        keep_corners(hull, count, prism);
        *box = BOX2_EMPTY;
        EACH_OF (corner, hull, count)
            *box = box2_with(*box, *corner);
        EACH_OF (corner, &prism->corners[0], prism->count)
            *corner = vec2_sub(*corner, box2_centre(*box));
    }
    memory_free(hull);
    return count >= 3 && prism->count >= 3;
}

Vec2 prism_normal(const Prism *prism, int side) {
    return vec2_quarter(
        vec2_unit(vec2_sub(prism->corners[side], prism->corners[(side + 1) % prism->count])));
}

double prism_gap(const Prism *prism, Vec2 point, int *side) {
    double widest = -INFINITY;
    for (int i = 0; i < prism->count; i++) {
        double gap = vec2_dot(vec2_sub(point, prism->corners[i]), prism_normal(prism, i));
        if (gap > widest) {
            widest = gap;
            *side = i;
        }
    }
    return widest;
}

Range prism_span(const Prism *prism, Vec2 from, Vec2 direction, double length, int *side) {
    Range span = {0, length};
    for (int i = 0; i < prism->count; i++) {
        Vec2 normal = prism_normal(prism, i);
        double gap = vec2_dot(vec2_sub(from, prism->corners[i]), normal);
        double closing = -vec2_dot(direction, normal);
        if (closing > 0 && gap > span.low * closing) {
            span.low = gap / closing;
            *side = i;
        } else if (closing < 0) {
            span.high = maths_min(span.high, gap / closing);
        } else if (closing == 0 && gap > 0) {
            return (Range){1, -1};
        }
    }
    return span;
}
