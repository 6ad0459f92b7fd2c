// Inside this file lengths are in cells.
#include "field/query.h"

#include "field/cell.h"
#include "field/ground.h"

// A cell's place in the cache. It lasts until another chunk is asked for.
typedef struct Spot {
    const Samples *samples;
    int index;
} Spot;

static inline Spot find_spot(Ground *ground, Int3 cell) {
    ChunkKey key = {int3_shift(cell, CHUNK_BITS), 0};
    return (Spot){ground_chunk(ground, key.at), grid_index(chunk_grid(key), cell)};
}

static inline int corner_sample(Spot spot, int n) {
    return spot.samples->distance[spot.index + cell_corner_offset(n, CHUNK_SIDE)];
}

static inline bool has_solid_corner(Spot spot) {
    int signs = 0;
#pragma GCC unroll 8
    for (int n = 0; n < 8; n++)
        signs |= corner_sample(spot, n);
    return signs < 0;
}

static Cell read_cell(Spot spot) {
    Cell cell;
#pragma GCC unroll 8
    for (int n = 0; n < 8; n++)
        cell.corners[n] = corner_sample(spot, n) * (1.0 / CELL_UNITS);
    return cell;
}

static uint16_t nearest_paint(Spot spot, Vec3 at) {
    int corner = (at.x > 0.5) | (at.y > 0.5) << 1 | (at.z > 0.5) << 2;
    return spot.samples->paint[spot.index + cell_corner_offset(corner, CHUNK_SIDE)];
}

static FieldHit ground_distance(void *ground, FieldMask mask, Vec3 point) {
    (void)mask;
    const Source *source = ground_source(ground);
    Vec3 place = vec3_scale(point, 1 / source->voxel), outward = vec3_unit(point);
    double cells = (double)SAMPLE_MAX / CELL_UNITS;
    FieldHit hit = {.normal = outward};
    if (vec3_length(place) < 2.0 * source->extent) {
        Int3 whole = int3_floor(place);
        Vec3 at = vec3_sub(place, vec3_of_int3(whole));
        Spot spot = find_spot(ground, whole);
        Cell cell = read_cell(spot);
        // Samples overstate distance on cliffs and understate it in caves, and the gradient says by
        // how much. But it vanishes midway between two walls, and leaps at the edge of an edit.
        Vec3 gradient = cell_gradient(&cell, at);
        cells = cell_value(&cell, at) / maths_clamp(vec3_length(gradient), 0.25, 3);
        hit.normal = vec3_unit_or(gradient, outward);
        hit.paint = nearest_paint(spot, at);
    }
    hit.distance = cells * source->voxel;
    hit.point = vec3_along(point, hit.normal, -hit.distance);
    return hit;
}

// Where a ray first goes solid within one cell, between two distances along it. Along a line the
// trilinear function is a cubic, so four looks find any solid but the merest graze.
static bool cross_cell(const Cell *cell, Vec3 from, Vec3 direction, Range span, double *distance) {
    double air = span.low, air_value = cell_value(cell, vec3_along(from, direction, air));
    double solid = air, solid_value = air_value;
    for (int look = 1; look <= 4 && solid_value >= 0; look++) {
        air = solid;
        air_value = solid_value;
        solid = maths_lerp(span.low, span.high, look / 4.0);
        solid_value = cell_value(cell, vec3_along(from, direction, solid));
    }
    if (solid_value >= 0)
        return false;
    *distance = air;
    for (int round = 0; round < 3 && air_value > 0; round++) {
        *distance = maths_lerp(air, solid, air_value / (air_value - solid_value));
        double value = cell_value(cell, vec3_along(from, direction, *distance));
        *(value < 0 ? &solid : &air) = *distance;
        *(value < 0 ? &solid_value : &air_value) = value;
    }
    return true;
}

// Visits every cell on the way, since an edit leaves distances stale beyond a cell or two and a
// longer stride could step through a wall.
static bool ground_raycast(void *ground, FieldMask mask, Vec3 from, Vec3 direction, double length,
                           FieldHit *hit) {
    (void)mask;
    const Source *source = ground_source(ground);
    Vec3 start = vec3_scale(from, 1 / source->voxel), exit, stride;
    Range span = ray_within_box(start, direction, length / source->voxel,
                                vec3_scale(vec3(1, 1, 1), source->extent));
    if (!(span.low <= span.high))
        return false;
    Int3 whole = int3_floor(vec3_along(start, direction, span.low));
    for (int axis = 0; axis < 3; axis++) {
        double step = direction.at[axis], wall = whole.at[axis] + (step > 0);
        stride.at[axis] = step == 0 ? INFINITY : fabs(1 / step);
        exit.at[axis] = step == 0 ? INFINITY : (wall - start.at[axis]) / step;
    }
    for (double entry = span.low, distance; entry <= span.high;) {
        int axis = exit.x < exit.y ? (exit.x < exit.z ? 0 : 2) : (exit.y < exit.z ? 1 : 2);
        Spot spot = find_spot(ground, whole);
        if (has_solid_corner(spot)) {
            Cell cell = read_cell(spot);
            Vec3 local = vec3_sub(start, vec3_of_int3(whole));
            Range within = {entry, maths_min(exit.at[axis], span.high)};
            if (cross_cell(&cell, local, direction, within, &distance)) {
                Vec3 at = vec3_along(local, direction, distance);
                distance *= source->voxel;
                *hit = (FieldHit){distance, vec3_along(from, direction, distance),
                                  vec3_unit_or(cell_gradient(&cell, at), vec3_scale(direction, -1)),
                                  nearest_paint(spot, at)};
                return true;
            }
        }
        entry = exit.at[axis];
        exit.at[axis] += stride.at[axis];
        whole.at[axis] += direction.at[axis] > 0 ? 1 : -1;
    }
    return false;
}

// `box` counts from the chunk's first sample.
static bool has_both_signs(const SolidRows *rows, IntBox box) {
    uint64_t wanted = (UINT64_C(2) << box.high.x) - (UINT64_C(1) << box.low.x), any = 0,
             all = wanted;
    for (int z = box.low.z; rows->mixed && z <= box.high.z; z++) {
        for (int y = box.low.y; y <= box.high.y; y++) {
            any |= rows->bits[z * CHUNK_SIDE + y];
            all &= rows->bits[z * CHUNK_SIDE + y];
        }
        if (any & wanted && all != wanted)
            return true;
    }
    return false;
}

static bool ground_may_have_surface(void *ground, FieldMask mask, Vec3 low, Vec3 high) {
    (void)mask;
    const Source *source = ground_source(ground);
    Vec3 edge = vec3_scale(vec3(1, 1, 1), source->extent), other_edge = vec3_scale(edge, -1);
    low = vec3_max(vec3_min(vec3_scale(low, 1 / source->voxel), edge), other_edge);
    high = vec3_max(vec3_min(vec3_scale(high, 1 / source->voxel), edge), other_edge);
    IntBox cells = {int3_floor(low), int3_floor(high)}, chunks = box_shift(cells, CHUNK_BITS);
    IntBox points = {cells.low, int3_scale(cells.high, 1, 1)};
    box_each (at, chunks) {
        ChunkKey key = {at, 0};
        // Either way the answer is the same, but a chunk of empty sky is not worth caching.
        if (!ground_is_cached(ground, at) &&
            !source->may_have_surface(source, chunk_box(key, 0), 0) &&
            !ground_is_edited(ground, key))
            continue;
        IntBox shared = box_intersect(points, chunk_box(key, 0));
        Int3 first = chunk_grid(key).first;
        if (has_both_signs(ground_solid_rows(ground, at),
                           (IntBox){int3_sub(shared.low, first), int3_sub(shared.high, first)}))
            return true;
    }
    return false;
}

const FieldQueries GROUND_QUERIES = {ground_distance, ground_may_have_surface, ground_raycast};
