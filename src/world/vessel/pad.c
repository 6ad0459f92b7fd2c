#include "world/vessel/pad.h"

#include "base/text.h"
#include "field/ground.h"
#include "field/planet.h"
#include "world/actor/boarding.h"
#include "world/vessel/fleet.h"

enum { HEADINGS = 16, MOST_STEPS = 24 };

const char PAD_FILE[] = "models/pad.json", PAD_STEP_FILE[] = "models/step.json";

static const double FROM_SITE_METRES = 24, KERB_METRES = 0.25;
static const double STEP_RUN = 0.5, STEP_RISE = 0.3, STEP_HALF_WIDTH = 1.6, STEP_DEPTH = 7;
// They go on this far under the ground, which a path may have been cut into.
static const double STEP_SUNK_METRES = 0.8;

// How high the ground stands under a pad, along its own up, at the lowest and the highest.
static Range ground_under(const Source *planet, Pose pad) {
    Range heights = {INFINITY, -INFINITY};
    IntBox corners = {int3(-2, 0, -2), int3(2, 0, 2)};
    box_each (at, corners) {
        Vec3 above = pose_to_parent(pad, vec3_scale(vec3_of_int3(at), PAD_HALF_WIDTH / 2));
        double height = pose_to_local(pad, planet_surface(planet, vec3_unit(above))).y;
        heights = (Range){maths_min(heights.low, height), maths_max(heights.high, height)};
    }
    return heights;
}

Pose pad_seat(const World *world, Vec3 up, double *flaw) {
    const Source *planet = ground_source(world->grounds[BODY_HOME]);
    const Body *home = world_body(world, BODY_HOME);
    Pose pad = {planet_surface(planet, up), quat_looking(vec3_tangent(vec3(0, 1, 0), up), up)};
    Range heights = ground_under(planet, pad);
    double wet = maths_max(
        floor_radius(home, FLOOR_GROUND) + 1 - vec3_length(pad.position) - heights.high, 0);
    pad.position = vec3_along(pad.position, up, heights.high + wet + KERB_METRES);
    *flaw = heights.high - heights.low + 3 * wet;
    return pad;
}

Pose pad_find(const World *world) {
    Vec3 up = vec3_unit(world->site), ahead = world->astronaut.view.heading;
    Pose best = {0};
    double least_cost = INFINITY;
    for (int i = 0; i < HEADINGS; i++) {
        Vec3 way = quat_rotate(quat_around(up, TAU * i / HEADINGS), ahead);
        double cost;
        Pose pad =
            pad_seat(world, vec3_unit(vec3_along(world->site, way, FROM_SITE_METRES)), &cost);
        // Level and dry first; then off to one side of the player's first view, so that it is in
        // it.
        cost += fabs(vec3_dot(way, ahead) - 0.85);
        if (cost < least_cost) {
            least_cost = cost;
            best = pad;
        }
    }
    return best;
}

PadSteps pad_steps(const World *world) {
    if (package_find(world->content->rom->package, PAD_STEP_FILE) < 0)
        return (PadSteps){0};
    Vec3 site = pose_to_local(world->pad, world->site);
    Vec3 out = fabs(site.x) > fabs(site.z) ? vec3(copysign(1, site.x), 0, 0)
                                           : vec3(0, 0, copysign(1, site.z));
    Vec3 step = vec3(out.x * STEP_RUN, -STEP_RISE, out.z * STEP_RUN);
    PadSteps steps = {{vec3_along(vec3_scale(out, PAD_HALF_WIDTH), step, 0.5),
                       quat_looking(vec3_scale(out, -1), vec3(0, 1, 0))},
                      step};
    const Source *planet = ground_source(world->grounds[BODY_HOME]);
    for (Vec3 tread = steps.first.position;
         steps.count < MOST_STEPS &&
         planet_depth(planet, pose_to_parent(world->pad, tread)) < STEP_SUNK_METRES;
         tread = vec3_add(tread, step))
        steps.count++;
    return steps;
}

// To feet they are one slope, through the middle of each tread.
static void add_steps(World *world) {
    PadSteps steps = pad_steps(world);
    if (steps.count == 0)
        return;
    Quat slope = quat_looking(vec3_unit(steps.step), vec3(0, 1, 0));
    Vec3 middle = vec3_along(steps.first.position, steps.step, (steps.count - 1) / 2.0);
    Vec3 half = vec3(STEP_HALF_WIDTH, STEP_DEPTH / 2, vec3_length(steps.step) * steps.count / 2);
    arrput(world->pad_shape.boxes,
           ((RigidBox){{vec3_add(middle, quat_rotate(slope, vec3(0, -half.y, 0))), slope}, half}));
}

// Only what stands north or south of the slab, so that a ship of any width can lift off.
static void add_fixtures(World *world) {
    const PropKind *kind = package_find(world->content->rom->package, PAD_FILE) < 0
                               ? NULL
                               : prop_kind(world->content, PAD_FILE);
    if (!kind)
        return;
    list_each (box, kind->colliders)
        if (text_starts_with(kind->model.joints.items[box->tag].id, "solid") &&
            fabs(box->pose.position.z) > PAD_HALF_WIDTH)
            arrput(world->pad_shape.boxes, *box);
}

void pad_build(World *world) {
    array_clear(world->pad_shape.boxes);
    RigidBox slab = {{vec3(0, -PAD_DEPTH / 2, 0), QUAT_IDENTITY},
                     vec3(PAD_HALF_WIDTH, PAD_DEPTH / 2, PAD_HALF_WIDTH)};
    arrput(world->pad_shape.boxes, slab);
    add_steps(world);
    add_fixtures(world);
    rigid_shape_build(&world->pad_shape);
    world->pad_body =
        (RigidBody){UINT32_MAX, &world->pad_shape, .friction = 0.9, .pose = world->pad};
    wilds_clear(world, NULL, 0);
}

static void clear_pad(World *world, double width) {
    array_each (entry, world->vessels) {
        Vessel *vessel = *entry;
        Vec3 at = pose_to_local(world->pad, vessel->body.pose.position);
        bool at_rest = frame_equal(vessel->frame, (Frame){BODY_HOME, FRAME_GROUND}) &&
                       (vessel->body.asleep || vessel->body.touching);
        if (!at_rest || at.y < 0 || maths_max(fabs(at.x), fabs(at.z)) > width)
            continue;
        array_each (module, vessel->modules)
            module_destroy(*module);
        array_clear(vessel->modules);
    }
    fleet_sweep(world);
}

ShipCatalogue world_ships(const World *world) {
    return ship_catalogue_at_home(&world->content->ships, &world->system,
                                  vec3_length(world->pad.position));
}

bool world_launch(World *world, const Blueprint *blueprint, Error *error) {
    if (array_count(world->vessels) >= FLEET_MOST_LAUNCHED)
        return error_set(error, ERROR_LIMIT, NULL, 0,
                         "The system is at its limit of %d craft. Recover some first.",
                         FLEET_MOST_LAUNCHED);
    Vessel *vessel = vessel_build(world, blueprint, error);
    if (!vessel)
        return false;
    Module *module = vessel->modules[0];
    list_each (part, module->of_kind[PART_GEAR])
        module->parts[*part].deploy = 1;
    vessel_reshape(vessel);
    clear_pad(world, maths_max(PAD_HALF_WIDTH, (vessel->high.x - vessel->low.x) / 2));

    double drop = -INFINITY;
    array_each (box, vessel->shape.boxes)
        drop = maths_max(drop, rigid_box_reach(box, vec3(0, -1, 0)));
    vessel->frame = (Frame){BODY_HOME, FRAME_GROUND};
    vessel_place(vessel, pose_compose(world->pad, (Pose){vec3(-vessel->body.centre.x, drop, 0),
                                                         QUAT_IDENTITY}));
    vessel->helm = (Helm){
        .sas = SAS_HOLD, .held = world->pad.rotation, .gear = module->of_kind[PART_GEAR].count > 0};
    vessel->clamped = vessel->body.asleep = true;
    arrput(world->vessels, vessel);
    world->warp = 0;
    world->warp_until = 0;
    boarding_enter(world, vessel);
    return true;
}
