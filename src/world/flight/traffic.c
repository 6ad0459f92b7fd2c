#include "world/flight/traffic.h"

#include "physics/solver.h"
#include "world/battle/helmsman.h"
#include "world/battle/raiders.h"
#include "world/flight/propulsion.h"
#include "world/vessel/docking.h"
#include "world/vessel/felling.h"
#include "world/vessel/fleet.h"
#include "world/vessel/scorching.h"
#include "world/vessel/systems.h"
#include "world/vessel/wreck.h"

static const double TOUCHDOWN_SPEED = 0.5;
// Afloat, a vessel sleeps below this speed and acceleration.
static const double BECALMED = 0.02;

bool traffic_is_quiet(const Vessel *vessel) {
    return vessel->clamped || vessel->body.asleep || vessel->frame.kind == FRAME_ORBIT;
}

// It changes to the ground's frame a step before any of it could reach air or hills.
static void choose_frame(const World *world, Vessel *vessel) {
    const RigidBody *body = &vessel->body;
    double lowest = vec3_length(body->pose.position) - rigid_reach(body) -
                    vec3_length(body->velocity) * 2 * TICK_SECONDS;
    bool low = lowest < floor_radius(world_body(world, vessel->frame.body), FLOOR_RAILS) &&
               vessel->frame.body != BODY_STAR;
    vessel_change_frame(
        world, vessel,
        (Frame){vessel->frame.body, low || body->asleep ? FRAME_GROUND : FRAME_ORBIT});
    vessel->body.never_sleeps = vessel->frame.kind == FRAME_ORBIT;
}

static void quench(Vessel *vessel) {
    array_each (module, vessel->modules) {
        list_each (part, (*module)->of_kind[PART_ENGINE])
            (*module)->parts[*part].thrust = vec3(0, 0, 0);
        list_each (part, (*module)->of_kind[PART_RCS])
            (*module)->parts[*part].thrust = vec3(0, 0, 0);
    }
    vessel->effort = vessel->jolt = 0;
}

static void refuel(Vessel *vessel) {
    Module *module = vessel->modules[0];
    double rounds = module_sum(module, module->rounds);
    module_replenish(module, module->assembly);
    vessel->weight_changed |= module_sum(module, module->rounds) != rounds;
    vessel->body.asleep = true;
    vessel->body.velocity = vessel->body.spin = vec3(0, 0, 0);
}

// `controls` is NULL unless a pilot or SAS is flying it.
static void load_up(World *world, Vessel *vessel, const FlightControls *controls) {
    RigidBody *body = &vessel->body;
    bool on_ground = vessel->frame.kind == FRAME_GROUND;
    vessel->lockout = maths_max(vessel->lockout - TICK_SECONDS, 0);
    quench(vessel);
    systems_deploy(world, vessel);
    Loads loads = {0};
    if (!on_ground)
        vessel->heat = maths_max(vessel->heat - TICK_SECONDS, 0);
    if (on_ground && (controls || !body->asleep)) {
        loads_add_air(&loads, world, vessel);
        loads_add_water(&loads, world, vessel);
    }
    if (controls) {
        loads_add_pilot(&loads, world, vessel, controls);
        systems_transfer(world, vessel, controls->transfer);
    }
    if (controls || (vessel->helm.panels && vessel_is_craft(vessel)))
        systems_power(world, vessel, TICK_SECONDS);
    if (vessel->clamped)
        refuel(vessel);
    if (vessel->weight_changed)
        vessel_reweigh(vessel);
    vessel->weight_changed = false;
    body->acceleration = vec3_scale(quat_rotate(body->pose.rotation, loads.force), 1 / body->mass);
    body->torque = quat_rotate(body->pose.rotation, loads.torque);
    vessel->jolt = vec3_length(body->acceleration);
    if (on_ground)
        body->acceleration = vec3_add(
            body->acceleration,
            fall_in_ground_frame(world, vessel->frame,
                                 (Motion){body->pose.position, body->velocity}, TICK_SECONDS));
    body->floating = vessel->wetness > 0 && vec3_length(body->acceleration) < BECALMED;
    body->pinned = vessel->clamped;
}

// A part is hurt once a step, by the hardest of its boxes' knocks.
static bool is_hardest(const Impact *impacts, const Impact *impact) {
    array_each (other, impacts)
        if (other->body == impact->body && other->tag == impact->tag &&
            (other->speed > impact->speed || (other->speed == impact->speed && other < impact)))
            return false;
    return true;
}

static void take_impacts(World *world) {
    const Impact *impacts = solver_impacts(world->solver);
    const Vessel *reported = NULL;
    array_each (impact, impacts) {
        Vessel *vessel = world_vessel(world, (int)impact->body->id);
        if (!vessel || !is_hardest(impacts, impact))
            continue;
        // Something light gives way, and so hits softly.
        const RigidBody *other = impact->other;
        double share = other && other->mass > 0
                           ? maths_min(sqrt(2 * other->mass / (other->mass + vessel->body.mass)), 1)
                           : 1;
        wreck_knock(world, vessel, part_of_tag(impact->tag), impact->speed * share);
        if (vessel != reported && impact->speed > TOUCHDOWN_SPEED && vessel->airborne)
            vessel_report(world, vessel, HAPPENED_TOUCHDOWN,
                          pose_to_local(rigid_shape_pose(&vessel->body), impact->point),
                          impact->speed, "");
        reported = vessel;
    }
}

static void solve_frame(World *world, Frame frame) {
    int count;
    RigidBody **bodies = fleet_bodies(world, frame, &count);
    solver_step(world->solver, bodies, count,
                frame.kind == FRAME_GROUND ? &world->fields[frame.body] : NULL, TICK_SECONDS);
    take_impacts(world);
}

static void arrive(World *world, Vessel *vessel, Coast coast) {
    bool crossed = coast.body != vessel->frame.body;
    vessel->frame.body = coast.body;
    vessel->body.pose.position = coast.motion.position;
    vessel->body.velocity = coast.motion.velocity;
    if (crossed)
        vessel_announce(world, vessel, HAPPENED_NEW_SPHERE);
    // The star has no ground to land on, and nothing survives reaching it.
    if (coast.body == BODY_STAR &&
        vec3_length(coast.motion.position) <
            floor_radius(world_body(world, vessel->frame.body), FLOOR_RAILS) * 1.001)
        array_each (box, vessel->shape.boxes)
            wreck_knock(world, vessel, part_of_tag(box->tag), INFINITY);
}

// On rails the solver moves a vessel as if there were no gravity. What it did besides drifting is
// added to the exact coast, so an orbit that nothing disturbs gathers no error.
static void add_coast(World *world, Vessel *vessel, Coast before) {
    Coast coast = coast_until(&world->system, before, world->time, FLOOR_GROUND);
    Motion drifted = {vec3_along(before.motion.position, before.motion.velocity, TICK_SECONDS),
                      before.motion.velocity};
    coast.motion = motion_add(
        coast.motion,
        motion_between(drifted, (Motion){vessel->body.pose.position, vessel->body.velocity}));
    arrive(world, vessel, coast);
}

void traffic_step(World *world, const FlightControls *controls) {
    Vessel *flown = world_flown(world);
    int count = array_count(world->vessels);
    Coast *coasts = ARENA_NEW(&world->step_arena, Coast, count);
    bool in_use[SYSTEM_MAX_BODIES][2] = {0};
    for (int i = 0; i < count; i++) {
        Vessel *vessel = world->vessels[i];
        choose_frame(world, vessel);
        const Module *first = vessel->modules[0];
        bool piloted = first->raider && first->state != RAIDER_DERELICT && vessel_is_craft(vessel);
        bool by_hand = vessel == flown && !vessel->helm.closing;
        FlightControls hands = piloted                ? raider_fly(world, vessel)
                               : vessel->helm.closing ? helmsman_close_in(world, vessel)
                                                      : (FlightControls){0};
        // SAS goes on steering a craft that has been left.
        bool steered = vessel->helm.sas && !vessel->body.asleep && vessel_is_craft(vessel);
        load_up(world, vessel, by_hand ? controls : steered ? &hands : NULL);
        vessel->airborne = !vessel->body.touching && !vessel->body.asleep;
        coasts[i] = (Coast){
            vessel->frame.body, world->time, {vessel->body.pose.position, vessel->body.velocity}};
        in_use[vessel->frame.body][vessel->frame.kind] |= !vessel->body.asleep;
    }
    solver_begin_tick(world->solver);
    for (int i = 0; i < SYSTEM_MAX_BODIES * 2; i++)
        if (in_use[i / 2][i % 2])
            solve_frame(world, (Frame){i / 2, (FrameKind)(i % 2)});
    world->time += TICK_SECONDS;
    for (int i = 0; i < count; i++) {
        if (world->vessels[i]->frame.kind == FRAME_ORBIT) {
            add_coast(world, world->vessels[i], coasts[i]);
        } else {
            felling_step(world, world->vessels[i]);
            scorching_step(world, world->vessels[i]);
        }
    }
    if (flown)
        docking_step(world, flown);
    fleet_sweep(world);
    wreck_settle(world);
    fleet_sweep(world);
}

void traffic_coast(World *world, double until) {
    double start = world->time;
    array_each (entry, world->vessels) {
        Vessel *vessel = *entry;
        quench(vessel);
        if (vessel->frame.kind != FRAME_ORBIT)
            continue;
        world->time = start;
        Coast coast = coast_until(&world->system, vessel_coast(world, vessel), until, FLOOR_RAILS);
        world->time = coast.time;
        arrive(world, vessel, coast);
        if (vessel->helm.sas)
            vessel->body.spin = vec3(0, 0, 0);
        // One that has come down to the air waits there, turning with the ground.
        if (coast.time < until && coast.body != BODY_STAR)
            vessel_change_frame(world, vessel, (Frame){coast.body, FRAME_GROUND});
    }
    world->time = until;
    array_each (vessel, world->vessels)
        if (vessel_is_craft(*vessel))
            systems_power(world, *vessel, until - start);
    wreck_settle(world);
    fleet_sweep(world);
}
