// Inside this file lengths are in cells.
#include "field/extrusion.h"

#include "base/random.h"
#include "field/brush.h"

static const double TRUE_CELLS = 4, BACK_WALL = 2.5, SKIRT_CELLS = 2;
static const double FACET_CELLS = 9, FACET_RISE = 4;
// A copy runs this far into the next, and takes as far to grow like it.
static const double SEAM_CELLS = 12;
static const Noise ROUGHNESS = {1, 3.7, 1.6F};

typedef struct Extrusion {
    Source source;
    ExtrusionDesc desc;
    Box2 bounds;         // in units
    double first, width; // along x, if it has copies; otherwise 0
} Extrusion;

// All that is the same along z.
typedef struct Column {
    double edge; // the distance from the outline
    double face, roughness;
    uint16_t paint;
} Column;

static double peak_at(double u, double v) {
    return random_unit(&(Random){hash_word((uint64_t)(int64_t)u, (uint64_t)(int64_t)v)});
}

// From 0 to 1, and flat over each triangle of a grid with sides of 1.
static double peaks_at(Vec2 at) {
    double u = at.x + at.y * 0.577, v = at.y * 1.155;
    double column = floor(u), row = floor(v);
    double along = maths_max(u - column, v - row), across = maths_min(u - column, v - row);
    double between = u - column > v - row ? peak_at(column + 1, row) : peak_at(column, row + 1);
    return peak_at(column, row) * (1 - along) + between * (along - across) +
           peak_at(column + 1, row + 1) * across;
}

// A coarser grid bends the fine one, so that the face is cut as unevenly as a crystal.
static double facet_height(Vec2 at) {
    at = vec2_turn(at, vec2(0.93 / FACET_CELLS, 0.37 / FACET_CELLS));
    Vec2 coarse = vec2_scale(at, 0.6);
    return peaks_at(vec2_add(at, vec2(peaks_at(coarse), peaks_at(vec2_quarter(coarse)))));
}

static Column column_at(const Extrusion *extrusion, Vec2 at) {
    const ExtrusionDesc *desc = &extrusion->desc;
    double width = extrusion->width, along = at.x - extrusion->first;
    double beyond = -INFINITY, roughness = 1, blend = 0;
    if (width > 0) {
        beyond = maths_max(-along, along - width) - SEAM_CELLS;
        along -= width * floor(along / width);
        at.x = extrusion->first + along;
        roughness = maths_smoothstep(TRUE_CELLS, SEAM_CELLS, maths_min(along, width - along));
        blend = maths_smoothstep(width - SEAM_CELLS, width, along);
    }
    double facet = facet_height(at);
    if (blend > 0)
        facet = maths_lerp(facet, facet_height(vec2(at.x - width, at.y)), blend);
    FieldHit hit = outlines_nearest_copy(desc->outlines, vec2_scale(at, desc->voxel),
                                         TRUE_CELLS * desc->voxel);
    double edge = maths_max(hit.distance / desc->voxel, beyond);
    return (Column){edge, desc->relief + FACET_RISE * facet * maths_clamp(-edge / TRUE_CELLS, 0, 1),
                    roughness, hit.paint};
}

// `z` is from the plane of play.
static double rock_at(const ExtrusionDesc *desc, const Column *column, double z, double rough) {
    double wall = column->edge + maths_smoothstep(1, 4, z) * (0.3 - rough * column->roughness);
    return maths_max(maths_max(wall, -z - column->face), z - desc->depth / desc->voxel);
}

static void extrusion_fill(const Source *source, Grid grid, Samples *out) {
    static _Thread_local float rough[CHUNK_VOLUME + SIMD_SLACK];
    const Extrusion *extrusion = (const Extrusion *)source;
    noise_fill(&ROUGHNESS, grid, NOISE_SET, rough);
    double step = 1 << grid.level;
    int plane = grid.side * grid.side;
    for (int front = 0; front < plane; front++) {
        Int3 at = int3_add(grid.first, int3(front % grid.side, front / grid.side, 0));
        Column column = column_at(extrusion, vec2(at.x * step, at.y * step));
        for (int i = front; i < grid_count(grid); i += plane, at.z++) {
            double cells =
                rock_at(&extrusion->desc, &column, at.z * step - EXTRUSION_PLANE, rough[i]);
            out->distance[i] = sample_clamp((int)(cells / step * CELL_UNITS));
            out->paint[i] = column.paint;
        }
    }
}

static bool extrusion_may_have_surface(const Source *source, IntBox box, int level) {
    (void)level;
    const ExtrusionDesc *desc = &((const Extrusion *)source)->desc;
    box = box_grow(box, (int)TRUE_CELLS);
    if (box.high.z < 0 || box.low.z > CHUNK_CELLS)
        return false;
    for (int copy = -(desc->period > 0); copy <= (desc->period > 0); copy++) {
        Vec3 shift = vec3(copy * desc->period, 0, 0);
        Vec3 low = vec3_along(shift, vec3_of_int3(box.low), source->voxel);
        Vec3 high = vec3_along(shift, vec3_of_int3(box.high), source->voxel);
        if (OUTLINE_QUERIES.may_have_surface((void *)desc->outlines, STOPS_ALL, low, high) ||
            outlines_paint_at(desc->outlines, vec2_of_vec3(low)) >= 0)
            return true;
    }
    return false;
}

static void extrusion_destroy(Source *source) {
    memory_free(source);
}

Source *extrusion_create(ExtrusionDesc desc) {
    Box2 bounds = box2_grow(outlines_bounds(desc.outlines), 2 * desc.voxel);
    double first = floor(desc.start / desc.voxel), width = round(desc.period / desc.voxel);
    if (width > 0) {
        bounds.low.x = first * desc.voxel;
        bounds.high.x = (first + width) * desc.voxel;
    }
    Box2 box = box2_with(bounds, vec2(0, 0));
    double reach = maths_max(maths_max(-box.low.x, -box.low.y), maths_max(box.high.x, box.high.y));
    Extrusion *extrusion = MEMORY_NEW(Extrusion, 1);
    *extrusion = (Extrusion){{desc.voxel, (int)(reach / desc.voxel) + 2 * CHUNK_CELLS,
                              extrusion_fill, extrusion_may_have_surface, extrusion_destroy},
                             desc,
                             bounds,
                             first,
                             width};
    return &extrusion->source;
}

Box2 extrusion_bounds(const Ground *ground) {
    return ((const Extrusion *)ground_source(ground))->bounds;
}

Pose extrusion_pose(const Ground *ground) {
    return (Pose){vec3(0, 0, -EXTRUSION_PLANE * ground_source(ground)->voxel), QUAT_IDENTITY};
}

bool extrusion_dig(Ground *ground, Vec2 centre, double radius) {
    const ExtrusionDesc *desc = &((const Extrusion *)ground_source(ground))->desc;
    double overrun = desc->period > 0 ? (SEAM_CELLS + SKIRT_CELLS) * desc->voxel : 0;
    if (!box2_overlaps(extrusion_bounds(ground), box2_around(centre, radius + overrun)))
        return false;
    centre = vec2_scale(centre, 1 / desc->voxel);
    radius = brush_true_radius(radius, desc->voxel) / desc->voxel;
    double end = EXTRUSION_PLANE + maths_max(desc->depth / desc->voxel - BACK_WALL, TRUE_CELLS);
    Int3 middle = int3_floor(vec3_of_vec2(centre));
    IntBox around = box_grow((IntBox){middle, middle}, (int)(radius + SKIRT_CELLS) + 1);
    around.low.z = 0;
    around.high.z = CHUNK_CELLS - 1;
    SampleChange *changes = NULL;
    box_each (point, around) {
        double inside = radius - vec2_distance(vec2(point.x, point.y), centre);
        int16_t emptied = sample_clamp((int)(maths_min(inside, end - point.z) * CELL_UNITS));
        if (inside > -SKIRT_CELLS && emptied > ground_sample(ground, point))
            arrput(changes, ((SampleChange){point, emptied}));
    }
    bool changed = changes != NULL;
    ground_change(ground, changes, array_count(changes));
    arrfree(changes);
    return changed;
}
