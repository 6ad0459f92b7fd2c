// Distances, rays and moving boxes on a block grid.
#include "field/blocks.h"

// Surfaces this close only touch. It is far above rounding error, and far below anything seen.
static const double SKIN = 1e-6;
// From a point to the lattice in which cells start at whole numbers.
static const Vec3 TO_LATTICE = {{0.5, 0, 0.5}};

enum { FAR_OUTSIDE = 2 * BLOCKS_MOST_REACH };

// Faster than floor(), and safe for any number.
static inline int whole_below(double x) {
    return (int)(maths_clamp(x, -FAR_OUTSIDE, FAR_OUTSIDE) + FAR_OUTSIDE) - FAR_OUTSIDE;
}

static inline IntBox cells_within(BlockBox box) {
    IntBox cells;
    for (int axis = 0; axis < 3; axis++) {
        cells.low.at[axis] = whole_below(box.low.at[axis] + TO_LATTICE.at[axis] + SKIN);
        cells.high.at[axis] = whole_below(box.high.at[axis] + TO_LATTICE.at[axis] - SKIN);
    }
    return cells;
}

static inline bool any_stops(const BlockGrid *grid, FieldMask mask, IntBox cells) {
    for (int z = cells.low.z; z <= cells.high.z; z++)
        for (int y = cells.low.y; y <= cells.high.y; y++)
            for (int x = cells.low.x; x <= cells.high.x; x++)
                if (blocks_stop(grid, mask, int3(x, y, z)))
                    return true;
    return false;
}

bool blocks_overlap_box(const BlockGrid *grid, FieldMask mask, BlockBox box) {
    return any_stops(grid, mask, box_intersect(cells_within(box), grid->bounds));
}

double blocks_slide_box(const BlockGrid *grid, FieldMask mask, BlockBox box, int axis,
                        double distance) {
    int way = distance > 0 ? 1 : -1;
    double front = (way > 0 ? box.high : box.low).at[axis] + TO_LATTICE.at[axis];
    int layer = whole_below(front - way * SKIN), last = whole_below(front + distance - way * SKIN);
    if (layer == last)
        return distance;
    IntBox cells = cells_within(box);
    while (layer != last) {
        layer += way;
        cells.low.at[axis] = cells.high.at[axis] = layer;
        if (any_stops(grid, mask, cells))
            return layer + (way < 0) - front;
    }
    return distance;
}

static inline bool is_sought(const BlockGrid *grid, FieldMask mask, Int3 cell) {
    return mask ? blocks_stop(grid, mask, cell) : blocks_get(grid, cell).type != 0;
}

bool blocks_raycast(const BlockGrid *grid, FieldMask mask, Vec3 from, Vec3 direction, double length,
                    BlockHit *hit) {
    Vec3 start = vec3_add(from, TO_LATTICE), exit, stride;
    Range span = {0, length};
    Int3 cell, way;
    for (int axis = 0; axis < 3; axis++)
        cell.at[axis] = whole_below(start.at[axis]);
    // A short ray from within the map, as most are, need not be cut to it.
    if (length > 4 * BLOCK_CHUNK_SIDE || !box_contains(box_grow(grid->bounds, 4), cell)) {
        Vec3 low = vec3_of_int3(grid->bounds.low), high = vec3_of_int3(grid->bounds.high);
        span = ray_within_box(vec3_sub(start, vec3_lerp(low, high, 0.5)), direction, length,
                              vec3_along(vec3(2, 2, 2), vec3_sub(high, low), 0.5));
        if (!(span.low <= span.high))
            return false;
        for (int axis = 0; axis < 3; axis++)
            cell.at[axis] = whole_below(start.at[axis] + direction.at[axis] * span.low);
    }
    for (int axis = 0; axis < 3; axis++) {
        double step = direction.at[axis], wall = cell.at[axis] + (step > 0);
        way.at[axis] = step > 0 ? 1 : -1;
        stride.at[axis] = step == 0 ? INFINITY : fabs(1 / step);
        exit.at[axis] = step == 0 ? INFINITY : fabs(wall - start.at[axis]) * stride.at[axis];
    }
    int crossed = -1;
    for (double entry = span.low; entry <= span.high && entry < INFINITY;) {
        if (is_sought(grid, mask, cell)) {
            *hit = (BlockHit){entry, cell};
            if (crossed >= 0)
                hit->face.at[crossed] = -way.at[crossed];
            return true;
        }
        crossed = exit.x < exit.y ? (exit.x < exit.z ? 0 : 2) : (exit.y < exit.z ? 1 : 2);
        entry = exit.at[crossed];
        exit.at[crossed] += stride.at[crossed];
        cell.at[crossed] += way.at[crossed];
    }
    return false;
}

static bool layer_raycast(void *grid, FieldMask mask, Vec3 from, Vec3 direction, double length,
                          FieldHit *hit) {
    BlockHit own;
    if (!blocks_raycast(grid, mask, from, direction, length, &own))
        return false;
    *hit = (FieldHit){own.distance, vec3_along(from, direction, own.distance),
                      vec3_unit_or(vec3_of_int3(own.face), vec3_scale(direction, -1)),
                      blocks_get(grid, own.cell).type};
    return true;
}

// From inside, the nearest surface is that of the nearest open cell.
static FieldHit layer_distance(void *grid, FieldMask mask, Vec3 point) {
    Vec3 place = vec3_add(point, TO_LATTICE);
    Int3 home = int3(whole_below(place.x), whole_below(place.y), whole_below(place.z));
    bool inside = blocks_stop(grid, mask, home);
    FieldHit hit = {BLOCKS_EXACT_WITHIN, .normal = vec3(0, 1, 0),
                    .paint = blocks_get(grid, home).type};
    for (int reach = 1; reach <= BLOCKS_EXACT_WITHIN && hit.distance > reach - 1; reach++) {
        IntBox around = box_grow((IntBox){home, home}, reach);
        box_each (cell, around) {
            if (blocks_stop(grid, mask, cell) == inside)
                continue;
            Vec3 low = vec3_of_int3(cell), high = vec3_add(low, vec3(1, 1, 1));
            Vec3 away = vec3_sub(place, vec3_min(vec3_max(place, low), high));
            if (vec3_length(away) >= hit.distance)
                continue;
            hit.distance = vec3_length(away);
            away = vec3_unit_or(away, vec3_unit(vec3_of_int3(int3_sub(home, cell))));
            hit.normal = inside ? vec3_scale(away, -1) : away;
            hit.paint = inside ? hit.paint : blocks_get(grid, cell).type;
        }
    }
    hit.distance = inside ? -hit.distance : hit.distance;
    hit.point = vec3_along(point, hit.normal, -hit.distance);
    return hit;
}

static bool layer_may_have_surface(void *grid, FieldMask mask, Vec3 low, Vec3 high) {
    Vec3 margin = vec3(2 * SKIN, 2 * SKIN, 2 * SKIN);
    return blocks_overlap_box(grid, mask,
                              (BlockBox){vec3_sub(low, margin), vec3_add(high, margin)});
}

void field_add_blocks(Field *field, BlockGrid *grid, Pose pose) {
    static const FieldQueries QUERIES = {layer_distance, layer_may_have_surface, layer_raycast};
    field_add_layer(field, &QUERIES, grid, pose, STOPS_ALL);
}
