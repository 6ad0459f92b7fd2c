// The ground round a ruin: a terrace that it is sunk in, a ramp down to its way in, and a forecourt
// to land on. Distances are positive in the air, as the ground's samples are.
#include "world/ruins/parts.h"

#include "field/ground.h"
#include "world/site.h"

static const double RAMP_SLOPE = 0.3, RAMP_HALF_WIDTH = 2.4, RAMP_FLARE = 0.6, LANDING_METRES = 1.5;
static const double FORECOURT_RADIUS = 8, VERGE_METRES = 2;
// The terrace meets the natural ground in a bank, which steepens as it goes.
static const double BANK_METRES = 10, BANK_SLOPE = 0.3, BANK_CURVE = 0.12;
static const double FOOTING_METRES = 8, HEADROOM_METRES = 20; // below the floor; above the terrace
// The ground is cleared to within the outer walls and the floor, so that no gap shows.
static const double WALL_OVERLAP = 0.3, FLOOR_OVERLAP = 0.3, USUAL_VOXEL = 1.5;
static const double SETTLED_CELLS = 2; // a sample this far from the surface does not shape it

typedef struct Works {
    const Ruin *ruin;
    double level; // the terrace's distance from the body's centre
    Vec3 middle, ramp, forecourt;
    double radius;
    Vec3 threshold, outward, across;
    Vec3 low, high; // of what is cleared, in the map's frame
} Works;

static double ramp_length(const RuinForm *form) {
    return LANDING_METRES + form->depth / RAMP_SLOPE;
}

static double half_diagonal(const RuinForm *form) {
    Int3 span = int3_sub(form->bounds.high, form->bounds.low);
    return vec3_length(vec3(span.x + 1, 0, span.z + 1)) / 2;
}

double ruin_spread(const RuinForm *form) {
    return half_diagonal(form) + ramp_length(form) + 2 * FORECOURT_RADIUS;
}

Vec3 ruin_threshold(const Ruin *ruin) {
    return pose_to_parent(ruin->pose, ruin->form->threshold);
}

static Vec3 way_out(const Ruin *ruin) {
    return vec3_tangent(quat_rotate(ruin->pose.rotation, vec3_of_int3(ruin->form->outward)),
                        vec3_unit(ruin_threshold(ruin)));
}

// On the terrace, so many metres out from the way in.
static Vec3 out_front(const Ruin *ruin, double metres) {
    Vec3 threshold = ruin_threshold(ruin);
    return vec3_scale(site_toward(threshold, way_out(ruin), metres),
                      vec3_length(threshold) + ruin->form->depth);
}

Vec3 ruin_forecourt(const Ruin *ruin) {
    return out_front(ruin, ramp_length(ruin->form) + FORECOURT_RADIUS - VERGE_METRES);
}

bool ruin_holds(const Ruin *ruin, Vec3 point, double margin) {
    IntBox bounds = ruin->form->bounds;
    return vec3_distance_to_box(pose_to_local(ruin->pose, point), vec3_of_int3(bounds.low),
                                vec3_of_int3(bounds.high)) <= margin;
}

static Works works_of(const Ruin *ruin, double voxel) {
    const RuinForm *form = ruin->form;
    Works works = {ruin,
                   .ramp = out_front(ruin, ramp_length(form) / 2),
                   .forecourt = ruin_forecourt(ruin),
                   .radius = half_diagonal(form) + VERGE_METRES,
                   .threshold = ruin_threshold(ruin),
                   .outward = way_out(ruin)};
    works.level = vec3_length(works.forecourt);
    works.across = vec3_cross(works.outward, vec3_unit(works.threshold));
    // Coarser ground rounds its corners more, and so must stand farther off.
    double edge = 0.5 - WALL_OVERLAP + maths_max(voxel - USUAL_VOXEL, 0) / 2;
    works.low = vec3_add(vec3_of_int3(form->bounds.low), vec3(-edge, FLOOR_OVERLAP, -edge));
    works.high = vec3_add(vec3_of_int3(form->bounds.high), vec3(edge, HEADROOM_METRES, edge));
    Vec3 middle = vec3_lerp(works.low, works.high, 0.5);
    works.middle = vec3_scale(vec3_unit(pose_to_parent(ruin->pose, middle)), works.level);
    return works;
}

// How far outside the terrace a point is, seen from above.
static double beyond_terrace(const Works *works, Vec3 point) {
    Vec3 above = vec3_scale(vec3_unit(point), works->level);
    double front =
        maths_min(vec3_distance(above, works->forecourt), vec3_distance(above, works->ramp));
    return maths_max(
        maths_min(vec3_distance(above, works->middle) - works->radius, front - FORECOURT_RADIUS),
        0);
}

static double in_rooms(const Works *works, Vec3 point) {
    Vec3 local = pose_to_local(works->ruin->pose, point), low = works->low;
    // By the way in the ground comes up almost to the floor, so that there is no step.
    low.y = maths_lerp(works->ruin->form->threshold.y - 0.1, low.y,
                       maths_smoothstep(2.5, 4.5, vec3_distance(point, works->threshold)));
    Vec3 room = vec3_min(vec3_sub(local, low), vec3_sub(works->high, local));
    return maths_min(room.x, maths_min(room.y, room.z));
}

static double in_ramp(const Works *works, Vec3 point) {
    Vec3 off = vec3_sub(point, works->threshold);
    double along = vec3_dot(off, works->outward);
    double height = vec3_length(point) - vec3_length(works->threshold) -
                    RAMP_SLOPE * maths_max(along - LANDING_METRES, 0);
    double side = RAMP_HALF_WIDTH + RAMP_FLARE * height - fabs(vec3_dot(off, works->across));
    double end = ramp_length(works->ruin->form) + VERGE_METRES - along;
    return maths_min(maths_min(height, side), maths_min(along + LANDING_METRES, end));
}

static double reshaped(const Works *works, Vec3 point, double beyond, double natural) {
    double height = vec3_length(point) - works->level;
    double bank = beyond * (BANK_SLOPE + BANK_CURVE * beyond);
    double underside = works->ruin->form->depth + FOOTING_METRES;
    double terraced = maths_clamp(natural, maths_min(height - bank, HEADROOM_METRES - height),
                                  maths_max(height + bank, -underside - height));
    return maths_max(terraced, maths_max(in_rooms(works, point), in_ramp(works, point)));
}

void ruin_excavate(World *world, const Ruin *ruin) {
    Ground *ground = world->grounds[ruin->body];
    double voxel = ground_source(ground)->voxel;
    Works works = works_of(ruin, voxel);
    const RuinForm *form = ruin->form;
    double deepest =
        form->depth + FOOTING_METRES + form->start.y - form->bounds.low.y + SETTLED_CELLS * voxel;
    double reach = maths_max(works.radius, FORECOURT_RADIUS) + BANK_METRES + HEADROOM_METRES / 2;
    Vec3 corner = vec3(reach, reach, reach);
    IntBox around = {int3_floor(vec3_scale(
                         vec3_sub(vec3_min(works.middle, works.forecourt), corner), 1 / voxel)),
                     int3_floor(vec3_scale(
                         vec3_add(vec3_max(works.middle, works.forecourt), corner), 1 / voxel))};
    SampleChange *changes = NULL;
    box_each (at, around) {
        Vec3 point = vec3_scale(vec3_of_int3(at), voxel);
        double height = vec3_length(point) - works.level, beyond;
        if (height < -deepest || height > HEADROOM_METRES + SETTLED_CELLS * voxel ||
            (beyond = beyond_terrace(&works, point)) > BANK_METRES)
            continue;
        double was = (double)ground_sample(ground, at) / CELL_UNITS;
        double now = reshaped(&works, point, beyond, was * voxel) / voxel;
        if (fabs(now - was) * CELL_UNITS >= 1 && maths_min(was, now) < SETTLED_CELLS &&
            maths_max(was, now) > -SETTLED_CELLS)
            arrput(changes, ((SampleChange){at, sample_clamp((int)floor(now * CELL_UNITS + 0.5)),
                                            .filled = was >= 0 && now < 0}));
    }
    ground_change(ground, changes, array_count(changes));
    arrfree(changes);
}
