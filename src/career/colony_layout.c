#include "career/colony_layout.h"

#include "career/colony_paths.h"
#include "world/site.h"
#include "world/vessel/pad.h"

enum { PLOT_PAD = BUILDING_COUNT, PLOTS, HEADINGS = 18 };

static const double GAP_METRES = 2;     // between two plots
static const double KERB_METRES = 0.25; // from the highest ground up to the floor
static const double PROBE_METRES = 1, PLUG_METRES = 2, DEEPEST_METRES = 40;
static const double RAMP_SLOPE = 0.4, EASY_SLOPE = 0.55;
static const double SPARE_METRES = 0.05; // of a ramp, so that rounding never adds a metre to it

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

static Vec3 plot_corner(const Plot *plot, int corner) {
    return pose_to_parent(plot->pose, vec3(corner & 1 ? plot->low.x : plot->high.x, 0,
                                           corner & 2 ? plot->low.z : plot->high.z));
}

// How steep and wet the way from the site is.
static double path_flaws(const World *world, Vec3 way, double metres) {
    enum { STRIDES = 7 };
    double last = vec3_length(world->site), shore = site_shore(world), flaws = 0;
    for (int i = 1; i <= STRIDES; i++) {
        double height =
            site_height(world, site_toward(world->site, way, metres * i / STRIDES), last);
        flaws += 3 * maths_max(fabs(height - last) - EASY_SLOPE * metres / STRIDES, 0) +
                 (height < shore ? 2 : 0);
        last = height;
    }
    return flaws;
}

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
    plot.cost = plot_flaws(world, &plot) + path_flaws(world, way, metres - plot.high.z);
    return plot;
}

// Whether one of a plot's own sides parts it from another.
static bool is_clear_of(const Plot *plot, const Plot *other) {
    Vec3 low = vec3(INFINITY, 0, INFINITY), high = vec3(-INFINITY, 0, -INFINITY);
    for (int i = 0; i < 4; i++) {
        Vec3 corner = pose_to_local(plot->pose, plot_corner(other, i));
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
    double top = maths_max(site_height(world, vec3_unit(point), radius) - radius, 0) + 5;
    while (top < DEEPEST_METRES &&
           field_overlaps(&world->fields[BODY_HOME], STOPS_BODIES, vec3_along(point, up, top), 1))
        top += 4;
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

static void mend_ground(const Layout *layout) {
    Stake *stakes = NULL;
    for (int i = 0; i < BUILDING_COUNT; i++) {
        const Plot *plot = &layout->plots[i];
        stakes_add_path(&stakes, layout->world,
                        pose_to_parent(plot->pose, layout->rules->buildings[i].door));
        for (int corner = 0; corner < 4; corner++)
            stakes_add_plug(&stakes, layout->world, plot_corner(plot, corner));
    }
    // Nobody should fall into a cave between one door and the next.
    Vec3 site = layout->world->site, up = vec3_unit(site), north = vec3_perpendicular(up);
    for (int ring = 2; ring * PLUG_METRES < 0.8 * layout->rules->ring; ring++)
        for (int i = 0; i < 6 * ring; i++) {
            Vec3 way = quat_rotate(quat_around(up, TAU * i / (6 * ring)), north);
            stakes_add_plug(
                &stakes, layout->world,
                vec3_scale(site_toward(site, way, ring * PLUG_METRES), vec3_length(site)));
        }
    stakes_grade(stakes, layout->world);
    arrfree(stakes);
}

// Where a ramp of a length meets the ground. It is laid a metre at a time, so a foot any nearer
// would leave its end sticking out of a slope.
static Vec3 ramp_foot(const World *world, Pose pose, Vec3 door, int metres) {
    enum { REFINEMENTS = 4 };
    Vec3 foot = vec3(door.x, door.y, door.z + metres);
    for (int i = 0; i < REFINEMENTS; i++) {
        double drop = door.y - foot.y + COLONY_RAMP_SUNK_METRES, length = metres - SPARE_METRES;
        foot.z = door.z + sqrt(maths_max(length * length - drop * drop, metres * metres / 2.0));
        foot.y = ground_under(world, pose, foot.x, foot.z);
    }
    return foot;
}

// Where a ramp from the door first meets the ground at an easy slope, or else at the easiest.
static Vec3 find_doorstep(const World *world, Pose pose, Vec3 door) {
    Vec3 best = door;
    double least = INFINITY, room = pose_to_local(pose, world->site).z - door.z - 7;
    for (int metres = 2; metres <= maths_max(room, 2) && least > RAMP_SLOPE; metres++) {
        Vec3 foot = ramp_foot(world, pose, door, metres);
        double slope = (door.y - foot.y) / (foot.z - door.z);
        if (slope < least) {
            least = slope;
            best = foot;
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
    mend_ground(&layout);
    for (int i = 0; i < BUILDING_COUNT; i++)
        seat(colony, world, (Building)i, layout.plots[i].pose);
    world->pad = pad_seat(world, vec3_unit(layout.plots[PLOT_PAD].pose.position), &(double){0});
}
