#include "world/actor/boarding.h"

#include "world/actor/view.h"

static const double BOARDING_METRES = 3, STEP_OUT_METRES = 1.1;

static Frame own_ground(const World *world) {
    return (Frame){world->astronaut.body, FRAME_GROUND};
}

static Vessel *craft_alongside(const World *world, bool own) {
    Vessel *nearest = NULL;
    double distance = BOARDING_METRES;
    for (int i = 0; i < array_count(world->vessels) && !world->astronaut.aboard; i++) {
        Vessel *vessel = world->vessels[i];
        if (vessel->frame.body != world->astronaut.body || !vessel_is_craft(vessel) ||
            vessel_is_own(vessel) != own)
            continue;
        Vec3 head = pose_to_parent(
            frame_pose(&world->system, own_ground(world), vessel->frame, world->time),
            astronaut_head(world));
        if (rigid_nearest(&vessel->body, head, &distance, &(Vec3){0}))
            nearest = vessel;
    }
    return nearest;
}

Vessel *world_boardable(const World *world) {
    return craft_alongside(world, true);
}

void boarding_let_go(Vessel *vessel) {
    if (vessel) {
        vessel->helm.throttle = 0;
        vessel->helm.autodock = vessel->helm.closing = vessel->burning = false;
    }
}

void boarding_leave(World *world) {
    boarding_let_go(world_flown(world));
    world->astronaut.aboard = 0;
}

void boarding_enter(World *world, Vessel *vessel) {
    Astronaut *astronaut = &world->astronaut;
    if (world_flown(world) != vessel)
        boarding_let_go(world_flown(world));
    astronaut->aboard = vessel->id;
    astronaut->tool = (ToolState){.held = astronaut->tool.held};
    astronaut->jetting = astronaut->swimming = astronaut->in_orbit = false;
    vessel->helm.held = vessel->body.pose.rotation;
    boarding_follow(world);
}

// Just outside the hatch, and then as much farther as it takes to clear the hull.
static Vec3 outside_hatch(const Vessel *vessel, Vec3 *outward) {
    const Module *module = vessel->modules[0];
    const OuterHatch *hatch = &module->assembly->hatch;
    Spot step = spot_beside((Spot){0}, hatch->side);
    Vec3 place = hatch->exists ? vec3_scale(vec3(hatch->spot.x + 0.5, hatch->spot.y + 0.5, 0),
                                            module->assembly->rules.cell_size)
                               : module_point(module, module->assembly->root);
    Pose pose = rigid_shape_pose(&vessel->body);
    *outward = quat_rotate(pose.rotation, hatch->exists && !hatch->front ? vec3(step.x, step.y, 0)
                                                                         : vec3(0, 0, 1));
    place = pose_to_parent(pose, place);
    while (rigid_nearest(&vessel->body, place, &(double){STEP_OUT_METRES}, &(Vec3){0}))
        place = vec3_along(place, *outward, 0.25);
    return place;
}

void boarding_step_out(World *world, Vessel *vessel) {
    Astronaut *astronaut = &world->astronaut;
    const Field *field = &world->fields[vessel->frame.body];
    Vec3 outward, place = outside_hatch(vessel, &outward);
    Motion motion = frame_convert(&world->system, (Motion){place, vessel->body.velocity},
                                  vessel->frame, own_ground(world), world->time);
    Vec3 up = vec3_unit(motion.position),
         feet = vec3_along(motion.position, up, -world->content->suit.height / 2);
    // A craft may be lying on its hatch.
    while (vessel->frame.kind == FRAME_GROUND &&
           field_distance(field, STOPS_BODIES, feet).distance < 0)
        feet = vec3_along(feet, up, 0.5);
    boarding_leave(world);
    astronaut->walker = (Walker){feet, motion.velocity};
    astronaut->jet_charge = 1;
    outward = quat_rotate(
        frame_pose(&world->system, vessel->frame, own_ground(world), world->time).rotation,
        outward);
    astronaut->facing = astronaut->view.heading = vec3_tangent(vec3_cross(up, outward), up);
    view_follow(world, INFINITY);
}

void boarding_step(World *world, const Controls *controls) {
    Vessel *flown = world_flown(world), *chosen = world_vessel(world, controls->take_control);
    if (!chosen && controls->board)
        chosen = world_boardable(world);
    if (chosen && vessel_is_own(chosen))
        boarding_enter(world, chosen);
    else if (chosen && vessel_is_craft(chosen))
        world_refuse(world, "That craft is not yours.");
    else if (controls->take_control)
        world_refuse(world, "That craft is gone, or has no bridge to fly it from.");
    else if (!controls->board)
        return;
    else if (flown && flown->frame.kind == FRAME_GROUND &&
             vec3_length(flown->body.velocity) > world->content->flight.handling.exit_speed)
        world_refuse(world, "The craft is moving too fast to step out.");
    else if (flown)
        boarding_step_out(world, flown);
    else if (craft_alongside(world, false))
        world_refuse(world, "That craft is not yours. A boarding party must take it first.");
    else
        world_refuse(world, "There is no craft near enough to board.");
}

// The pilot always lives: thrown clear from where the bridge last was.
static void eject(World *world) {
    Astronaut *astronaut = &world->astronaut;
    Walker *walker = &astronaut->walker;
    Vec3 up = astronaut_up(astronaut);
    boarding_leave(world);
    astronaut->jet_charge = 1;
    if (astronaut->body == BODY_STAR &&
        vec3_length(walker->position) <
            1.1 * floor_radius(world_body(world, BODY_STAR), FLOOR_RAILS))
        world_place_astronaut(world, BODY_HOME, world->site, astronaut->facing);
    while (
        astronaut->body != BODY_STAR &&
        field_distance(&world->fields[astronaut->body], STOPS_BODIES, walker->position).distance <
            0)
        walker->position = vec3_along(walker->position, up, 0.5);
    world_report(world, HAPPENED_EJECTED, "");
}

void boarding_follow(World *world) {
    Astronaut *astronaut = &world->astronaut;
    const Vessel *vessel = world_flown(world);
    if (!astronaut->aboard)
        return;
    if (!vessel || !vessel_is_own(vessel)) {
        eject(world);
        return;
    }
    const Module *module = vessel->modules[0];
    Vec3 bridge = pose_to_parent(rigid_shape_pose(&vessel->body),
                                 module_point(module, module->of_kind[PART_BRIDGE].items[0]));
    astronaut->body = vessel->frame.body;
    Motion motion = frame_convert(&world->system, (Motion){bridge, vessel->body.velocity},
                                  vessel->frame, own_ground(world), world->time);
    astronaut->walker = (Walker){motion.position, motion.velocity};
    astronaut->facing = astronaut->view.heading =
        vec3_tangent(astronaut->view.heading, astronaut_up(astronaut));
}
