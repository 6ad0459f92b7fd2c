// The segments are sorted into a tree of boxes, which each question walks.
#include "field/outlines.h"

enum { LEAF_SEGMENTS = 8, DEEPEST = 96, DEEPEST_UNEVEN = 48 };

static const double WALL_HALF_WIDTH = 0.25;
// A surface is buried if it is still solid this far beyond.
static const double SEAM_WIDTH = 0.01;

// A branch's children are the next node and `second`.
typedef struct Node {
    Box2 box;
    int first, count; // a branch has no count
    int second;
} Node;

struct Outlines {
    const OutlineSegment *segments;
    const Node *nodes;
    double period;
};

static void add_loop(OutlinesDraft *draft, const Vec2 *points, int count, OutlineSegment segment) {
    for (int i = 0; i < count; i++) {
        segment.from = points[i];
        segment.to = points[i + 1 < count ? i + 1 : 0];
        if (!vec2_equal(segment.from, segment.to))
            arrput(draft->segments, segment);
    }
}

static bool is_straight(const Vec2 *points, int count) {
    Vec2 heading = vec2_unit(vec2_sub(points[1], points[0]));
    EACH_OF (point, points, count)
        if (fabs(vec2_cross(heading, vec2_sub(*point, points[0]))) > SEAM_WIDTH)
            return false;
    return true;
}

static void add_walls(OutlinesDraft *draft, const Vec2 *points, int count, uint16_t paint) {
    EACH_OF (from, points, count - 1) {
        Vec2 side = vec2_scale(vec2_quarter(vec2_unit(vec2_sub(from[1], *from))), WALL_HALF_WIDTH);
        Vec2 wall[] = {vec2_add(*from, side), vec2_add(from[1], side), vec2_sub(from[1], side),
                       vec2_sub(*from, side)};
        add_loop(draft, wall, COUNT_OF(wall),
                 (OutlineSegment){.piece = draft->piece_count++, .paint = paint});
    }
}

void outlines_add(OutlinesDraft *draft, const Contours *contours, bool even_odd, uint16_t paint) {
    OutlineSegment segment = {.piece = draft->piece_count++, .paint = paint, .even_odd = even_odd};
    array_each (run, contours->runs) {
        const Vec2 *points = contours->points + run->first;
        if (run->count > 1 && is_straight(points, run->count))
            add_walls(draft, points, run->count, paint);
        else
            add_loop(draft, points, run->count, segment);
    }
}

static Vec2 middle_of(const OutlineSegment *segment) {
    return vec2_lerp(segment->from, segment->to, 0.5);
}

// Moves those in the lower half of their longer spread to the front, and counts them.
static int partition(OutlineSegment *segments, int count) {
    Box2 spread = BOX2_EMPTY;
    EACH_OF (segment, segments, count)
        spread = box2_with(spread, middle_of(segment));
    Vec2 axis = box2_size(spread).x > box2_size(spread).y ? vec2(1, 0) : vec2(0, 1);
    double cut = vec2_dot(box2_centre(spread), axis);
    int low = 0;
    EACH_OF (segment, segments, count) {
        if (vec2_dot(middle_of(segment), axis) < cut) {
            OutlineSegment moved = *segment;
            *segment = segments[low];
            segments[low++] = moved;
        }
    }
    return low;
}

static Box2 add_node(Node **nodes, OutlineSegment *segments, int first, int count, int depth) {
    int index = array_count(*nodes);
    Node node = {BOX2_EMPTY, first, count};
    arrput(*nodes, node);
    if (count <= LEAF_SEGMENTS) {
        for (int i = first; i < first + count; i++)
            node.box = box2_with(box2_with(node.box, segments[i].from), segments[i].to);
    } else {
        int low = depth < DEEPEST_UNEVEN ? partition(segments + first, count) : 0;
        low = low > 0 ? low : count / 2;
        node = (Node){add_node(nodes, segments, first, low, depth + 1)};
        node.second = array_count(*nodes);
        node.box =
            box2_union(node.box, add_node(nodes, segments, first + low, count - low, depth + 1));
    }
    (*nodes)[index] = node;
    return node.box;
}

Outlines *outlines_build(OutlinesDraft *draft, double period, Arena *arena) {
    Node *nodes = NULL;
    add_node(&nodes, draft->segments, 0, array_count(draft->segments), 0);
    Outlines *outlines = ARENA_NEW(arena, Outlines, 1);
    *outlines = (Outlines){
        arena_copy(arena, draft->segments, arrlenu(draft->segments) * sizeof(OutlineSegment)),
        arena_copy(arena, nodes, arrlenu(nodes) * sizeof(Node)), period};
    arrfree(nodes);
    arrfree(draft->segments);
    return outlines;
}

Box2 outlines_bounds(const Outlines *outlines) {
    return outlines->nodes->box;
}

// Visits the segments of each leaf that overlaps a box, which may shrink on the way.
typedef struct Walk {
    const Outlines *outlines;
    Box2 box;
    int waiting[DEEPEST], count;
    int next, end;
} Walk;

static void walk_start(Walk *walk, const Outlines *outlines, Box2 box) {
    walk->outlines = outlines;
    walk->box = box;
    walk->waiting[0] = walk->next = walk->end = 0;
    walk->count = 1;
}

static const OutlineSegment *walk_next(Walk *walk) {
    while (walk->next == walk->end) {
        if (walk->count == 0)
            return NULL;
        int index = walk->waiting[--walk->count];
        const Node *node = &walk->outlines->nodes[index];
        if (!box2_overlaps(node->box, walk->box))
            continue;
        walk->next = node->first;
        walk->end = node->first + node->count;
        if (node->second) {
            walk->waiting[walk->count++] = node->second;
            walk->waiting[walk->count++] = index + 1;
        }
    }
    return &walk->outlines->segments[walk->next++];
}

typedef struct Winding {
    int piece, turns, paint;
} Winding;

// Counts each piece's crossings of a line from the point to the nearer of the top and the bottom.
int outlines_paint_at(const Outlines *outlines, Vec2 point) {
    if (!box2_overlaps(outlines_bounds(outlines), (Box2){point, point}))
        return -1;
    bool rises = point.y < box2_centre(outlines_bounds(outlines)).y;
    Walk walk;
    walk_start(&walk, outlines,
               box2_with((Box2){point, point}, vec2(point.x, rises ? -INFINITY : INFINITY)));
    Winding *open = NULL;
    for (const OutlineSegment *segment; (segment = walk_next(&walk));) {
        bool rightward = segment->to.x > point.x;
        if (rightward == (segment->from.x > point.x))
            continue;
        double side =
            vec2_cross(vec2_sub(segment->to, segment->from), vec2_sub(point, segment->from));
        if (((side > 0) == rightward) != rises)
            continue;
        int at = array_count(open) - 1;
        while (at >= 0 && open[at].piece != segment->piece)
            at--;
        if (at < 0)
            arrput(open, ((Winding){segment->piece, rightward ? 1 : -1, segment->paint}));
        else if (segment->even_odd || (open[at].turns += rightward ? 1 : -1) == 0)
            arrdelswap(open, at);
    }
    Winding last = {-1, 0, -1};
    array_each (winding, open)
        last = winding->piece > last.piece ? *winding : last;
    arrfree(open);
    return last.paint;
}

static bool is_buried(const Outlines *outlines, Vec2 surface, Vec2 out) {
    Vec2 beyond = vec2_along(surface, out, SEAM_WIDTH);
    for (int copy = -(outlines->period > 0); copy <= (outlines->period > 0); copy++)
        if (outlines_paint_at(outlines, vec2(beyond.x + copy * outlines->period, beyond.y)) >= 0)
            return true;
    return false;
}

// Like field_distance, true as far as `reach`.
static FieldHit outlines_nearest(const Outlines *outlines, Vec2 point, double reach) {
    int paint = outlines_paint_at(outlines, point);
    bool inside = paint >= 0;
    FieldHit hit = {reach, vec3_of_vec2(point), vec3(0, -1, 0), (uint16_t)int_max(paint, 0)};
    Walk walk;
    walk_start(&walk, outlines, box2_around(point, reach));
    for (const OutlineSegment *segment; (segment = walk_next(&walk));) {
        Vec2 nearest = vec2_nearest_on_segment(point, segment->from, segment->to);
        double distance = vec2_distance(nearest, point);
        if (distance >= hit.distance)
            continue;
        Vec2 out = vec2_unit(inside ? vec2_sub(nearest, point) : vec2_sub(point, nearest));
        if (distance < 1e-7) {
            out = vec2_quarter(vec2_unit(vec2_sub(segment->to, segment->from)));
            if (is_buried(outlines, nearest, out))
                out = vec2_scale(out, -1);
        }
        if ((inside || distance < 1e-7) && is_buried(outlines, nearest, out))
            continue;
        hit = (FieldHit){distance, vec3_of_vec2(nearest), vec3_of_vec2(out),
                         inside ? hit.paint : segment->paint};
        walk.box = box2_around(point, distance);
    }
    hit.distance *= inside ? -1 : 1;
    return hit;
}

FieldHit outlines_nearest_copy(const Outlines *outlines, Vec2 point, double reach) {
    FieldHit best = outlines_nearest(outlines, point, reach);
    for (int side = -1; outlines->period > 0 && side <= 1; side += 2) {
        double shift = side * outlines->period;
        FieldHit hit = outlines_nearest(outlines, vec2(point.x + shift, point.y), reach);
        hit.point.x -= shift;
        best = hit.distance < best.distance ? hit : best;
    }
    return best;
}

static FieldHit outlines_distance(void *outlines, FieldMask mask, Vec3 point) {
    (void)mask;
    if (!box2_overlaps(outlines_bounds(outlines), box2_around(vec2_of_vec3(point), OUTLINES_REACH)))
        return (FieldHit){OUTLINES_REACH, point, vec3(0, -1, 0)};
    FieldHit hit = outlines_nearest(outlines, vec2_of_vec3(point), OUTLINES_REACH);
    // Deep inside, the way out is unknown until it is looked for.
    for (double reach = OUTLINES_REACH; hit.distance <= -reach && reach < 64 * OUTLINES_REACH;)
        hit = outlines_nearest(outlines, vec2_of_vec3(point), reach *= 4);
    hit.point.z = point.z;
    return hit;
}

static bool outlines_may_have_surface(void *outlines, FieldMask mask, Vec3 low, Vec3 high) {
    (void)mask;
    Walk walk;
    walk_start(&walk, outlines, (Box2){vec2_of_vec3(low), vec2_of_vec3(high)});
    for (const OutlineSegment *segment; (segment = walk_next(&walk));)
        if (box2_overlaps(walk.box, box2_with((Box2){segment->from, segment->from}, segment->to)))
            return true;
    return false;
}

static bool outlines_raycast(void *outlines, FieldMask mask, Vec3 from, Vec3 direction,
                             double length, FieldHit *hit) {
    (void)mask;
    Vec2 start = vec2_of_vec3(from), heading = vec2_of_vec3(direction);
    int paint = outlines_paint_at(outlines, start);
    if (paint >= 0) {
        *hit = (FieldHit){0, from, vec3_scale(direction, -1), (uint16_t)paint};
        return true;
    }
    Walk walk;
    walk_start(&walk, outlines,
               box2_with((Box2){start, start}, vec2_along(start, heading, length)));
    bool found = false;
    for (const OutlineSegment *segment; (segment = walk_next(&walk));) {
        // Neighbours agree on which side their shared corner is, so no ray slips between them.
        Vec2 a = vec2_sub(segment->from, start), b = vec2_sub(segment->to, start);
        if ((vec2_cross(heading, a) > 0) == (vec2_cross(heading, b) > 0))
            continue;
        Vec2 run = vec2_sub(b, a);
        double slant = vec2_cross(heading, run), distance = vec2_cross(a, run) / slant;
        if (!(distance >= 0 && distance <= length))
            continue;
        length = distance;
        found = true;
        *hit =
            (FieldHit){distance, vec3_along(from, direction, distance),
                       vec3_of_vec2(vec2_scale(vec2_quarter(vec2_unit(run)), slant > 0 ? 1 : -1)),
                       segment->paint};
        walk.box = box2_with((Box2){start, start}, vec2_along(start, heading, length));
    }
    return found;
}

static void outlines_corners(void *outlines, Vec3 low, Vec3 high, Vec3 **corners) {
    Walk walk;
    walk_start(&walk, outlines, (Box2){vec2_of_vec3(low), vec2_of_vec3(high)});
    for (const OutlineSegment *segment; (segment = walk_next(&walk));)
        if (box2_overlaps(walk.box, (Box2){segment->from, segment->from}))
            arrput(*corners, vec3(segment->from.x, segment->from.y, (low.z + high.z) / 2));
}

const FieldQueries OUTLINE_QUERIES = {outlines_distance, outlines_may_have_surface,
                                      outlines_raycast, outlines_corners};
