#include "field/brush.h"

#include "base/containers.h"

// A cell's diagonal. Samples this far outside the ball still shape the cells that it crosses.
static const double SKIRT_CELLS = 1.75;

double brush_true_radius(double radius, double voxel) {
    return maths_max(radius, voxel);
}

static double mean_around(Ground *ground, Int3 point) {
    double sum = 0;
    for (int i = 0; i < 6; i++) {
        Int3 beside = point;
        beside.at[i / 2] += i % 2 ? 1 : -1;
        sum += ground_sample(ground, beside);
    }
    return sum / (6 * CELL_UNITS);
}

// What a sample becomes. All in cells; `offset` is from the brush's centre.
static double stroke(const Brush *brush, Ground *ground, Int3 point, Vec3 offset, double old) {
    double apart = vec3_length(offset), inside = brush->radius - apart;
    double emptied = maths_max(old, inside), heaped = maths_min(old, -inside);
    if (brush->kind == BRUSH_DIG)
        return emptied;
    double share = 1 - maths_smoothstep(brush->radius * 0.3, brush->radius + SKIRT_CELLS, apart);
    double goal = brush->kind == BRUSH_LOWER   ? emptied
                  : brush->kind == BRUSH_RAISE ? heaped
                  : brush->kind == BRUSH_SMOOTH
                      ? maths_lerp(old, mean_around(ground, point), 0.8 * share)
                      : maths_clamp(vec3_dot(offset, brush->up) - brush->height, heaped, emptied);
    return maths_approach(old, goal, brush->amount * share);
}

bool brush_apply(Ground *ground, Brush brush) {
    const Source *source = ground_source(ground);
    brush.centre = vec3_scale(brush.centre, 1 / source->voxel);
    brush.radius = brush_true_radius(brush.radius, source->voxel) / source->voxel;
    brush.amount /= source->voxel;
    brush.height /= source->voxel;
    if (vec3_length(brush.centre) > 2.0 * source->extent)
        return false;

    double reach = brush.radius + SKIRT_CELLS;
    Int3 middle = int3_floor(brush.centre);
    IntBox around = box_grow((IntBox){middle, middle}, (int)reach + 1);
    SampleChange *changes = NULL;
    box_each (point, around) {
        Vec3 offset = vec3_sub(vec3_of_int3(point), brush.centre);
        if (vec3_dot(offset, offset) > reach * reach)
            continue;
        int16_t old = ground_sample(ground, point);
        if (brush.kind == BRUSH_PAINT) {
            if (vec3_length(offset) <= brush.radius)
                arrput(changes, ((SampleChange){point, old, .coat = (uint8_t)(brush.slot + 1)}));
            continue;
        }
        double cells = stroke(&brush, ground, point, offset, (double)old / CELL_UNITS);
        int16_t now = sample_clamp((int)floor(cells * CELL_UNITS + 0.5));
        if (now != old)
            arrput(changes, ((SampleChange){point, now, .filled = old >= 0 && now < 0}));
    }
    uint64_t before = ground_revision(ground);
    ground_change(ground, changes, array_count(changes));
    arrfree(changes);
    return ground_revision(ground) != before;
}
