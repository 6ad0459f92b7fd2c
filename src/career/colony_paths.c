#include "career/colony_paths.h"

#include "field/ground.h"
#include "field/planet.h"
#include "world/site.h"

enum { LEAD_IN_STAKES = 2 }; // either side of a flaw

static const double PATH_SLOPE = 0.65, LEAST_FLATNESS = 0.72; // the cosine of a slope
static const double HALF_WIDTH = 1.9, BANK_SLOPE = 1.3;
static const double REACH_METRES = 6, FILL_METRES = 4, CUT_METRES = 14;
// Samples farther than this from the surface do not shape it, so they are not worth saving.
static const double SHAPING_CELLS = 1.75;

static Vec3 natural_ground(const World *world, Vec3 up) {
    return planet_surface(ground_source(world->grounds[BODY_HOME]), up);
}

static bool can_stand_at(const World *world, Vec3 point, double tolerance) {
    FieldHit near = field_distance(&world->fields[BODY_HOME], STOPS_BODIES, point);
    return fabs(near.distance) < tolerance &&
           vec3_dot(near.normal, vec3_unit(point)) > LEAST_FLATNESS;
}

void stakes_add_path(Stake **stakes, const World *world, Vec3 to) {
    Vec3 site = world->site, way = vec3_tangent(to, vec3_unit(site));
    Vec3 aside = vec3_cross(way, vec3_unit(site));
    double height = vec3_length(site), shore = site_shore(world) - 0.5;
    int first = array_count(*stakes);
    int count = (int)(maths_acos(vec3_dot(vec3_unit(to), vec3_unit(site))) * height) + 1;
    for (int i = 0, mending = 0; i < count; i++, mending--) {
        Vec3 up = site_toward(site, way, i);
        double last = height;
        height = maths_approach(last, maths_max(vec3_length(natural_ground(world, up)), shore),
                                i > 0 ? PATH_SLOPE : 0);
        Vec3 point = vec3_scale(up, height);
        if (!can_stand_at(world, point, 0.2) ||
            !can_stand_at(world, vec3_along(point, aside, 0.7), 0.6) ||
            !can_stand_at(world, vec3_along(point, aside, -0.7), 0.6)) {
            mending = 1 + LEAD_IN_STAKES;
            for (int back = int_max(i - LEAD_IN_STAKES, 0); back < i; back++)
                (*stakes)[first + back].flawed = true;
        }
        Vec3 rise = vec3_scale(vec3_cross(up, aside), height - last);
        arrput(*stakes, ((Stake){point, rise, mending > 0}));
    }
}

void stakes_add_plug(Stake **stakes, const World *world, Vec3 place) {
    Vec3 up = vec3_unit(place);
    double height = site_height(world, up, site_height(world, up, vec3_length(place)));
    Vec3 under = vec3_scale(up, height - 0.7);
    if (planet_depth(ground_source(world->grounds[BODY_HOME]), under) > 0.3 &&
        field_distance(&world->fields[BODY_HOME], STOPS_BODIES, under).distance > 0)
        arrput(*stakes, ((Stake){natural_ground(world, up), .flawed = true}));
}

// Each stake shapes the ground that is nearer to it than to any other, seen from above.
static bool is_nearest(const Vec3 *ups, int own, Vec3 up) {
    double least = vec3_distance(ups[own], up);
    for (int i = 1; i < array_count(ups); i++) {
        int other = (own + array_count(ups) + (i % 2 ? (i + 1) / 2 : -i / 2)) % array_count(ups);
        double distance = vec3_distance(ups[other], up);
        if (distance < least || (distance == least && other < own))
            return false;
    }
    return true;
}

static void grade(Ground *ground, const Stake *stakes, const Vec3 *ups, int index,
                  SampleChange **changes) {
    const Stake *stake = &stakes[index];
    double voxel = ground_source(ground)->voxel, height = vec3_length(stake->point);
    Int3 foot =
        int3_floor(vec3_scale(vec3_along(stake->point, ups[index], -FILL_METRES), 1 / voxel));
    Int3 top = int3_floor(vec3_scale(vec3_along(stake->point, ups[index], CUT_METRES), 1 / voxel));
    IntBox around = box_grow(box_union((IntBox){foot, foot}, (IntBox){top, top}),
                             (int)(REACH_METRES / voxel) + 1);
    box_each (at, around) {
        Vec3 point = vec3_scale(vec3_of_int3(at), voxel), up = vec3_unit(point);
        Vec3 across = vec3_scale(vec3_sub(up, ups[index]), height);
        double above = vec3_length(point) - height - vec3_dot(across, stake->rise);
        if (vec3_length(across) > REACH_METRES || above < -FILL_METRES || above > CUT_METRES ||
            !is_nearest(ups, index, up))
            continue;
        double bank = BANK_SLOPE * maths_max(vec3_length(across) - HALF_WIDTH, 0);
        double old = (double)ground_sample(ground, at) / CELL_UNITS;
        double now = maths_clamp(old, (above - bank) / voxel, (above + bank) / voxel);
        bool buried =
            maths_max(old, now)<-SHAPING_CELLS, aloft = maths_min(old, now)> SHAPING_CELLS;
        if (now != old && !buried && !aloft)
            arrput(*changes, ((SampleChange){at, sample_clamp((int)floor(now * CELL_UNITS + 0.5)),
                                             .filled = old >= 0 && now < 0}));
    }
}

void stakes_grade(const Stake *stakes, World *world) {
    Vec3 *ups = NULL;
    SampleChange *changes = NULL;
    array_each (stake, stakes)
        arrput(ups, vec3_unit(stake->point));
    for (int i = 0; i < array_count(ups); i++)
        if (stakes[i].flawed)
            grade(world->grounds[BODY_HOME], stakes, ups, i, &changes);
    if (changes)
        ground_change(world->grounds[BODY_HOME], changes, array_count(changes));
    arrfree(changes);
    arrfree(ups);
}
