#include "world/vessel/pad.h"

#include "field/ground.h"
#include "field/planet.h"
#include "world/actor/boarding.h"
#include "world/vessel/fleet.h"

enum { HEADINGS = 16 };

static const double FROM_SITE_METRES = 24, KERB_METRES = 0.25;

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
    const Body *home = &world->system.bodies.items[BODY_HOME];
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

void pad_build(World *world) {
    RigidBox slab = {{vec3(0, -PAD_DEPTH / 2, 0), QUAT_IDENTITY},
                     vec3(PAD_HALF_WIDTH, PAD_DEPTH / 2, PAD_HALF_WIDTH)};
    arrput(world->pad_shape.boxes, slab);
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
