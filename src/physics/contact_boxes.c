// Two boxes, by the separating axis test: they are apart if their shadows are on any of fifteen
// axes. The axis that parts them most, or longest, is the contact's normal.
#include "physics/contact.h"

enum { FACE_AXES = 6, ALL_AXES = 15, MOST_CLIPPED = 8 };

// A later axis must win by this much, so that near ties do not flip from step to step.
static const double TIE_METRES = 0.004;

typedef struct Axis {
    int index;   // 0-2 first's faces, 3-5 second's, then the pairs of edges
    Vec3 normal; // in the first's frame
    double gap;
} Axis;

// The second box, in the first's frame.
typedef struct Pair {
    Vec3 first_half;
    PlacedBox second;
} Pair;

static double dot_sizes(Vec3 a, Vec3 b) {
    return fabs(a.x) * b.x + fabs(a.y) * b.y + fabs(a.z) * b.z;
}

// False for two edges too nearly parallel to give a direction.
static inline bool axis_direction(const Pair *pair, int index, Vec3 *direction) {
    Vec3 own = {0};
    own.at[index % 3] = 1;
    if (index < FACE_AXES) {
        *direction = index < 3 ? own : pair->second.axes.columns[index - 3];
        return true;
    }
    *direction = vec3_cross(own, pair->second.axes.columns[index / 3 - 2]);
    double square = vec3_dot(*direction, *direction);
    if (square < 1e-3)
        return false;
    *direction = vec3_scale(*direction, 1 / sqrt(square));
    return true;
}

// Half the two shadows' lengths, together.
static inline double reach_along(const Pair *pair, Vec3 direction) {
    return dot_sizes(direction, pair->first_half) +
           dot_sizes(mat3_unapply(&pair->second.axes, direction), pair->second.half);
}

// Boxes that share an axis, as those at rest on each other do, can only part across a face.
static int count_axes(const Pair *pair) {
    EACH_OF (axis, pair->second.axes.columns, 3)
        if (maths_max(fabs(axis->x), maths_max(fabs(axis->y), fabs(axis->z))) > 0.99999)
            return FACE_AXES;
    return ALL_AXES;
}

static bool find_widest_gap(const Pair *pair, double margin, Axis *best) {
    best->gap = -INFINITY;
    int count = count_axes(pair);
#pragma GCC unroll 15
    for (int index = 0; index < ALL_AXES; index++) {
        if (index == count)
            break;
        Vec3 direction;
        if (!axis_direction(pair, index, &direction))
            continue;
        double apart = vec3_dot(pair->second.centre, direction);
        double gap = fabs(apart) - reach_along(pair, direction);
        if (gap > margin)
            return false;
        if (gap > best->gap + (index < 3 ? 0 : TIE_METRES))
            *best = (Axis){index, apart < 0 ? vec3_scale(direction, -1) : direction, gap};
    }
    return true;
}

// The share of `travel` after which the boxes first come within the margin, or more than 1.
static double find_first_touch(const Pair *pair, Vec3 travel, double margin) {
    Range span = {0, 1};
    for (int index = 0; index < ALL_AXES; index++) {
        Vec3 direction;
        if (axis_direction(pair, index, &direction))
            span = range_within_slab(span, vec3_dot(pair->second.centre, direction),
                                     vec3_dot(travel, direction),
                                     reach_along(pair, direction) + margin);
    }
    return span.low <= span.high ? span.low : 2;
}

// Cuts a polygon down to where sign * its coordinate on `axis` is at most `limit`.
static int clip(const Vec3 *in, int count, int axis, double sign, double limit, Vec3 *out) {
    int kept = 0;
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        double before = sign * in[previous].at[axis] - limit, now = sign * in[i].at[axis] - limit;
        if ((before > 0) != (now > 0) && kept < MOST_CLIPPED)
            out[kept++] = vec3_lerp(in[previous], in[i], before / (before - now));
        if (now <= 0 && kept < MOST_CLIPPED)
            out[kept++] = in[i];
    }
    return kept;
}

// Trims the second box's nearest face to a face of the first, whose outward side is `sign`.
static int touch_face(const Pair *pair, int axis, double sign, double margin,
                      ContactPoint *points) {
    const PlacedBox *other = &pair->second;
    const Vec3 *columns = other->axes.columns;
    int facing = 0;
    for (int i = 1; i < 3; i++)
        facing = fabs(columns[i].at[axis]) > fabs(columns[facing].at[axis]) ? i : facing;
    double depth =
        columns[facing].at[axis] * sign > 0 ? -other->half.at[facing] : other->half.at[facing];
    Vec3 middle = vec3_along(other->centre, columns[facing], depth);
    Vec3 u = vec3_scale(columns[(facing + 1) % 3], other->half.at[(facing + 1) % 3]);
    Vec3 v = vec3_scale(columns[(facing + 2) % 3], other->half.at[(facing + 2) % 3]);
    Vec3 polygon[MOST_CLIPPED], spare[MOST_CLIPPED];
    for (int i = 0; i < 4; i++)
        polygon[i] =
            vec3_along(vec3_along(middle, u, i == 0 || i == 3 ? 1 : -1), v, i < 2 ? 1 : -1);
    int count = 4, kept = 0;
    for (int step = 1; step <= 2; step++) {
        // A little beyond the face, so that flush boxes keep their four corners and gain no more.
        int side = (axis + step) % 3;
        double limit = pair->first_half.at[side] + TIE_METRES * 2;
        if (fabs(middle.at[side]) + fabs(u.at[side]) + fabs(v.at[side]) > limit)
            count =
                clip(spare, clip(polygon, count, side, 1, limit, spare), side, -1, limit, polygon);
    }
    for (int i = 0; i < count; i++) {
        double gap = sign * polygon[i].at[axis] - pair->first_half.at[axis];
        if (gap <= margin)
            points[kept++] = (ContactPoint){polygon[i], gap};
    }
    return kept;
}

// The middle of the edge along `edge` that lies farthest toward `toward`, on a box at the origin.
static Vec3 farthest_edge(Vec3 half, int edge, Vec3 toward) {
    for (int axis = 0; axis < 3; axis++)
        half.at[axis] = axis == edge ? 0 : toward.at[axis] < 0 ? -half.at[axis] : half.at[axis];
    return half;
}

static ContactPoint touch_edges(const Pair *pair, Axis axis) {
    const PlacedBox *other = &pair->second;
    int own = axis.index % 3, theirs = axis.index / 3 - 2;
    Vec3 back = mat3_unapply(&other->axes, vec3_scale(axis.normal, -1));
    Vec3 start =
        vec3_add(other->centre, mat3_apply(&other->axes, farthest_edge(other->half, theirs, back)));
    Vec3 along = other->axes.columns[theirs];
    Vec3 apart = vec3_sub(farthest_edge(pair->first_half, own, axis.normal), start);
    double cosine = along.at[own], most = other->half.at[theirs];
    double nearest = (vec3_dot(apart, along) - cosine * apart.at[own]) / (1 - cosine * cosine);
    return (ContactPoint){vec3_along(start, along, maths_clamp(nearest, -most, most)), axis.gap};
}

static Pair pair_of(const PlacedBox *first, const PlacedBox *second) {
    Pair pair = {
        first->half,
        {mat3_unapply(&first->axes, vec3_sub(second->centre, first->centre)), second->half}};
    for (int i = 0; i < 3; i++)
        pair.second.axes.columns[i] = mat3_unapply(&first->axes, second->axes.columns[i]);
    return pair;
}

static bool touch_now(const PlacedBox *first, const PlacedBox *second, double margin,
                      Contact *contact) {
    Pair pair = pair_of(first, second);
    Axis axis = {0};
    if (!find_widest_gap(&pair, margin, &axis))
        return false;
    contact->normal = mat3_apply(&first->axes, axis.normal);
    ContactPoint points[MOST_CLIPPED];
    const PlacedBox *frame = first;
    int count = 1;
    if (axis.index >= FACE_AXES) {
        points[0] = touch_edges(&pair, axis);
    } else if (axis.index < 3) {
        count = touch_face(&pair, axis.index, axis.normal.at[axis.index], margin, points);
    } else {
        frame = second;
        pair = pair_of(second, first);
        int face = axis.index - 3;
        count = touch_face(&pair, face, pair.second.centre.at[face] < 0 ? -1 : 1, margin, points);
    }
    EACH_OF (point, points, count)
        point->at = vec3_add(frame->centre, mat3_apply(&frame->axes, point->at));
    contact_keep_best(contact, points, count);
    return count > 0;
}

bool contact_boxes(const PlacedBox *first, const PlacedBox *second, Vec3 travel, double margin,
                   Contact *contact) {
    double distance = vec3_length(travel);
    if (distance < CONTACT_MARGIN)
        return touch_now(first, second, margin + distance, contact);
    // A wide margin would catch boxes that only pass close by, so find where they really meet.
    Pair pair = pair_of(first, second);
    double share = find_first_touch(&pair, mat3_unapply(&first->axes, travel), margin / 2);
    PlacedBox met = *second;
    met.centre = vec3_along(met.centre, travel, share);
    if (share > 1 || !touch_now(first, &met, margin + maths_min(distance, 0.5), contact))
        return false;
    EACH_OF (point, contact->points, contact->count)
        point->gap -= vec3_dot(travel, contact->normal) * share;
    return true;
}
