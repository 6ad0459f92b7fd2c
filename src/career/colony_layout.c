#include "career/colony_layout.h"

#include "field/brush.h"
#include "field/planet.h"
#include "world/site.h"
#include "world/vessel/pad.h"

enum { PLOT_PAD = BUILDING_COUNT, PLOTS, HEADINGS = 18 };

static const double GAP_METRES = 2;     // between two plots
static const double KERB_METRES = 0.25; // from the highest ground up to the floor
static const double PROBE_METRES = 1.25, DEEPEST_METRES = 40;
static const double RAMP_SLOPE = 0.4, PATH_SLOPE = 0.8;
static const double PATH_HALF_WIDTH = 1.6;

typedef struct Plot {
    Pose pose;      // on the ground, facing the site
    Vec3 low, high; // its footprint, in that frame
    double cost;
} Plot;

typedef struct Layout {
    World *world;
    const ColonyRules *rules;
    Plot plots[PLOTS];
    double cost;
} Layout;

// How uneven and wet a plot is, with the first of the way to it.
static double plot_flaws(const World *world, const Plot *plot) {
    double guess = vec3_length(plot->pose.position), shore = site_shore(world), wet = 0;
    Range heights = {INFINITY, -INFINITY};
    double front = 0;
    IntBox grid = {int3(0, 0, 0), int3(2, 0, 3)};
    box_each (at, grid) {
        Vec3 point =
            vec3(maths_lerp(plot->low.x, plot->high.x, at.x / 2.0), 0,
                 at.z < 3 ? maths_lerp(plot->low.z, plot->high.z, at.z / 2.0) : plot->high.z + 5);
        double height = site_height(world, vec3_unit(pose_to_parent(plot->pose, point)), guess);
        wet += height < shore ? 1.5 + shore - height : 0;
        if (at.z < 3)
            heights = (Range){maths_min(heights.low, height), maths_max(heights.high, height)};
        else if (at.x == 1)
            front = height;
    }
    double uneven = heights.high - heights.low, climb = fabs(heights.high - front);
    return 0.15 * (uneven * uneven + climb * climb) + 0.5 * (uneven + climb) + wet;
}

static Plot plot_at(const Layout *layout, int index, Vec3 ahead, double degrees, double metres) {
    const World *world = layout->world;
    Vec3 way = quat_rotate(quat_around(vec3_unit(world->site), -degrees * DEGREE), ahead);
    Vec3 up = site_toward(world->site, way, metres);
    Plot plot = {{vec3_scale(up, site_height(world, up, vec3_length(world->site))),
                  quat_looking(vec3_tangent(vec3_scale(world->site, -1), up), up)}};
    // The pad keeps square to the north, so its corners may point any way.
    double pad = PAD_HALF_WIDTH * sqrt(2);
    plot.low = index == PLOT_PAD ? vec3(-pad, 0, -pad) : layout->rules->buildings[index].low;
    plot.high = index == PLOT_PAD ? vec3(pad, 0, pad) : layout->rules->buildings[index].high;
    plot.cost = plot_flaws(world, &plot);
    return plot;
}

// Whether one of a plot's own sides parts it from another.
static bool is_clear_of(const Plot *plot, const Plot *other) {
    Vec3 low = vec3(INFINITY, 0, INFINITY), high = vec3(-INFINITY, 0, -INFINITY);
    for (int i = 0; i < 4; i++) {
        Vec3 corner =
            vec3(i & 1 ? other->low.x : other->high.x, 0, i & 2 ? other->low.z : other->high.z);
        corner = pose_to_local(plot->pose, pose_to_parent(other->pose, corner));
        low = vec3_min(low, corner);
        high = vec3_max(high, corner);
    }
    return low.x > plot->high.x + GAP_METRES || high.x < plot->low.x - GAP_METRES ||
           low.z > plot->high.z + GAP_METRES || high.z < plot->low.z - GAP_METRES;
}

// Each plot in turn takes the best ground near its place in the ring.
static void plan(Layout *layout, Vec3 ahead, int leeway) {
    const ColonyRules *rules = layout->rules;
    // A small world's horizon is near, so the ring draws in.
    double ring = rules->ring * maths_clamp(0.8 + vec3_length(layout->world->site) / 600, 0, 1);
    IntBox shifts = {int3(-3 * leeway, -leeway, 0), int3(3 * leeway, leeway, 0)};
    for (int i = 0; i < PLOTS; i++) {
        double bearing = i == PLOT_PAD ? rules->pad_bearing : rules->buildings[i].bearing;
        Plot *best = &layout->plots[i];
        best->cost = INFINITY;
        box_each (shift, shifts) {
            Plot plot = plot_at(layout, i, ahead, bearing + 5 * shift.x, ring + 4 * shift.y);
            plot.cost += 0.3 * (shift.x * shift.x + shift.y * shift.y);
            EACH_OF (other, layout->plots, leeway > 0 ? i : 0)
                plot.cost += is_clear_of(&plot, other) || is_clear_of(other, &plot) ? 0 : 1e6;
            *best = plot.cost < best->cost ? plot : *best;
        }
        layout->cost += best->cost;
    }
}

// The height of the real ground, caves and digging included, under a point of a plot.
static double ground_under(const World *world, Pose pose, double x, double z) {
    Vec3 point = pose_to_parent(pose, vec3(x, 0, z)),
         up = quat_rotate(pose.rotation, vec3(0, 1, 0));
    double radius = vec3_length(point);
    double top = site_height(world, vec3_unit(point), radius) - radius + 5;
    FieldHit hit = {.distance = DEEPEST_METRES};
    field_raycast(&world->fields[BODY_HOME], STOPS_BODIES, vec3_along(point, up, top),
                  vec3_scale(up, -1), DEEPEST_METRES, &hit);
    return top - hit.distance;
}

static Range ground_within(const World *world, Pose pose, Vec3 low, Vec3 high) {
    Range heights = {INFINITY, -INFINITY};
    IntBox grid = {int3(0, 0, 0), int3((int)((high.x - low.x) / PROBE_METRES) + 1, 0,
                                       (int)((high.z - low.z) / PROBE_METRES) + 1)};
    box_each (at, grid) {
        double height =
            ground_under(world, pose, maths_lerp(low.x, high.x, 1.0 * at.x / grid.high.x),
                         maths_lerp(low.z, high.z, 1.0 * at.z / grid.high.z));
        heights = (Range){maths_min(heights.low, height), maths_max(heights.high, height)};
    }
    return heights;
}

// Makes a path from the site to a door wherever there is a hole, water or a cliff.
static void mend_path(World *world, Vec3 door) {
    Ground *ground = world->grounds[BODY_HOME];
    Vec3 site = world->site, way = vec3_tangent(door, vec3_unit(site));
    Vec3 aside = vec3_cross(way, vec3_unit(site));
    double height = vec3_length(site);
    double length = maths_acos(vec3_dot(vec3_unit(door), vec3_unit(site))) * height;
    for (int metres = 1; metres <= length; metres++) {
        Vec3 up = site_toward(site, way, metres);
        double natural = vec3_length(planet_surface(ground_source(ground), up));
        height = maths_approach(height, maths_max(natural, site_shore(world) - 0.5), PATH_SLOPE);
        bool sound = fabs(height - natural) < 0.3;
        for (int side = -1; side <= 1 && sound; side++) {
            Vec3 beside =
                vec3_unit(vec3_along(vec3_scale(up, height), aside, side * PATH_HALF_WIDTH));
            Vec3 under = vec3_scale(beside, site_height(world, beside, height) - 0.5);
            sound = field_distance(&world->fields[BODY_HOME], STOPS_BODIES, under).distance < 0;
        }
        if (!sound)
            brush_apply(ground, (Brush){BRUSH_LEVEL, vec3_scale(up, height), 2 * PATH_HALF_WIDTH,
                                        8 * PATH_HALF_WIDTH, up});
    }
}

// Where a ramp from the door first meets the ground at an easy slope, or else at the easiest.
static Vec3 find_doorstep(const World *world, Pose pose, Vec3 door) {
    Vec3 best = door;
    double least = INFINITY, room = vec3_distance(pose_to_parent(pose, door), world->site) - 6;
    for (int run = 2; run <= maths_max(room, 2) && least > RAMP_SLOPE; run++) {
        double y = ground_under(world, pose, door.x, door.z + run), slope = (door.y - y) / run;
        if (slope < least) {
            least = slope;
            best = vec3(door.x, y, door.z + run);
        }
    }
    return pose_to_parent(pose, best);
}

static void seat(Colony *colony, const World *world, Building building, Pose pose) {
    const BuildingRule *rule = &colony->rules->buildings[building];
    Range ground = ground_within(world, pose, rule->low, rule->high);
    double radius = vec3_length(pose.position);
    double floor_height = maths_max(ground.high + KERB_METRES, site_shore(world) - radius);
    pose.position = vec3_scale(pose.position, (radius + floor_height) / radius);
    colony->poses.items[building] = pose;
    colony->doorsteps.items[building] = find_doorstep(world, pose, rule->door);
    // A metre more, so that a little digging does not leave a corner in the air.
    double bare = floor_height - ground.low + rule->low.y + 1;
    colony->footings.items[building] =
        int_clamp((int)ceil(bare / rule->footing_height), 0, COLONY_MAX_FOOTINGS);
}

void colony_lay_out(Colony *colony, World *world, Vec3 ahead) {
    Vec3 best = ahead;
    double least_cost = INFINITY;
    for (int i = 0; i < HEADINGS; i++) {
        Vec3 way = quat_rotate(quat_around(vec3_unit(world->site), TAU * i / HEADINGS), ahead);
        Layout trial = {world, colony->rules, .cost = 14 * maths_min(1 - vec3_dot(way, ahead), 1)};
        plan(&trial, way, 0);
        if (trial.cost < least_cost) {
            least_cost = trial.cost;
            best = way;
        }
    }
    Layout layout = {world, colony->rules};
    plan(&layout, best, 1);
    for (int i = 0; i < BUILDING_COUNT; i++)
        mend_path(world, pose_to_parent(layout.plots[i].pose, colony->rules->buildings[i].door));
    for (int i = 0; i < BUILDING_COUNT; i++)
        seat(colony, world, (Building)i, layout.plots[i].pose);
    world->pad = pad_seat(world, vec3_unit(layout.plots[PLOT_PAD].pose.position), &(double){0});
}
