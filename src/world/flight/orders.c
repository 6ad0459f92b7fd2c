#include "world/flight/orders.h"

#include "world/battle/helmsman.h"
#include "world/battle/weapons.h"
#include "world/vessel/docking.h"
#include "world/vessel/instruments.h"
#include "world/vessel/wreck.h"
#include "world/world.h"

static const double LONGEST_BURN = 1e5; // m/s

static bool needs(World *world, bool met, const char *refusal) {
    if (!met)
        world_refuse(world, refusal);
    return met;
}

typedef struct Parting {
    int part;
    Vec3 velocity; // in the vessel's frame
} Parting;

static void fire_stage(World *world, Vessel *vessel, const ShipStage *stage) {
    Module *module = vessel->modules[0];
    Pose pose = rigid_shape_pose(&vessel->body);
    Parting *partings = NULL;
    bool chutes = false;
    list_each (part, stage->parts) {
        if (!module_holds(module, *part))
            continue;
        if (module_part(module, *part)->kind == PART_PARACHUTE)
            chutes = module->parts[*part].armed = true;
        else
            arrput(partings,
                   ((Parting){*part, quat_rotate(pose.rotation,
                                                 staging_separation(module->assembly, *part))}));
    }
    if (chutes)
        vessel_announce(world, vessel, HAPPENED_CHUTES);
    staging_fire(&module->design->staging, module->assembly, module->fired++, &module->damage);
    if (!partings)
        return;
    vessel_report(world, vessel, HAPPENED_STAGE, module_point(module, partings->part), 0, "");
    int first_new = array_count(world->vessels);
    wreck_split(world, vessel);
    array_each (parting, partings) {
        // Through the piece's own centre, so that a booster leaves sideways without swinging back
        // in.
        Vessel *piece = wreck_find_part(world, first_new, module->design, parting->part);
        if (piece)
            wreck_push_apart(vessel, piece, parting->velocity, piece->body.pose.position);
    }
    arrfree(partings);
}

static bool stage_is_aboard(const Module *module, const ShipStage *stage) {
    list_each (part, stage->parts)
        if (module_holds(module, *part) && !module->damage.parts.items[*part].gone)
            return true;
    return false;
}

static void next_stage(World *world, Vessel *vessel) {
    Module *module = vessel->modules[0];
    const Staging *staging = &module->design->staging;
    if (vessel->clamped) {
        vessel->clamped = vessel->body.pinned = false;
        rigid_wake(&vessel->body);
        vessel_announce(world, vessel, HAPPENED_CLAMPS_FREED);
        return;
    }
    while (module->fired < staging->stages.count &&
           !stage_is_aboard(module, &staging->stages.items[module->fired]))
        module->fired++;
    if (needs(world, module->fired < staging->stages.count, "There are no stages left."))
        fire_stage(world, vessel, &staging->stages.items[module->fired]);
}

static void set_node(World *world, Vessel *vessel, Node node) {
    if (!needs(world, vec3_length(node.burn) < LONGEST_BURN && node.time < 1e15,
               "That burn is too long, or too far off."))
        return;
    vessel->helm.node = (Node){node.planned, maths_max(node.time, world->time), node.burn};
    vessel->helm.burn_begun = false;
    Coast there = coast_until(&world->system, vessel_coast(world, vessel), vessel->helm.node.time,
                              FLOOR_GROUND);
    vessel->helm.burn_left = conic_burn_vector(there.motion, node.burn);
}

static void set_sas(World *world, Vessel *vessel, SasMode mode) {
    Helm *helm = &vessel->helm;
    if ((mode != SAS_NODE || needs(world, helm->node.planned, "No burn is planned.")) &&
        (mode != SAS_AIM || needs(world, weapons_target(world, vessel) != NULL,
                                  "There is nothing in sight to aim at.")) &&
        (mode != SAS_DOCK ||
         needs(world, helm->target.vessel != 0, "Pick a craft as the target first.")))
        helm->sas = mode;
}

static void toggle_autodock(World *world, Vessel *vessel) {
    Helm *helm = &vessel->helm;
    Docking docking = instruments_docking(world, vessel);
    helm->autodock = !helm->autodock &&
                     needs(world, docking.locked, "Pick a craft nearby as the target first.") &&
                     needs(world, docking.has_ports, "Both craft need a free docking port.") &&
                     needs(world, vessel_has(vessel, PART_RCS), "Docking by autopilot needs RCS.");
    helm->rcs |= helm->autodock;
}

static bool takes_the_helm(const FlightControls *controls) {
    return controls->pitch != 0 || controls->yaw != 0 || controls->roll != 0 ||
           controls->throttle != 0 || vec3_length(controls->translate) > 0 ||
           controls->full_throttle || controls->cut_throttle || controls->toggle_sas ||
           controls->toggle_rcs || (controls->sas != SAS_OFF && controls->sas != SAS_AIM);
}

// One key closes in on another's ship, and docks.
static void work_autopilot(World *world, Vessel *vessel, const FlightControls *controls) {
    Helm *helm = &vessel->helm;
    if (helm->closing && (controls->toggle_autodock || takes_the_helm(controls))) {
        helm->closing = false;
        helm->throttle = 0;
    } else if (controls->toggle_autodock && !helm->autodock && helmsman_has_quarry(world, vessel)) {
        const char *hindrance = helmsman_hindrance(world, vessel);
        helm->closing = needs(world, !hindrance, hindrance);
    } else if (controls->toggle_autodock) {
        toggle_autodock(world, vessel);
    }
}

static void work_switches(World *world, Vessel *vessel, const FlightControls *controls) {
    Helm *helm = &vessel->helm;
    work_autopilot(world, vessel, controls);
    helm->throttle =
        maths_clamp(helm->throttle + controls->throttle * TICK_SECONDS /
                                         world->content->flight.handling.throttle_seconds,
                    0, 1);
    helm->throttle = controls->cut_throttle ? 0 : controls->full_throttle ? 1 : helm->throttle;
    if (controls->full_throttle || controls->throttle > 0)
        needs(world, instruments_read(world, vessel).thrust > 0,
              vessel->modules[0]->of_kind[PART_ENGINE].count > 0
                  ? "No engine of this stage has fuel."
                  : "This craft has no engine.");
    if (controls->toggle_sas)
        helm->sas = helm->sas ? SAS_OFF : SAS_HOLD;
    if (controls->sas > SAS_OFF && controls->sas < SAS_MODE_COUNT)
        set_sas(world, vessel, controls->sas);
    if (controls->toggle_rcs &&
        needs(world, vessel_has(vessel, PART_RCS), "This craft has no RCS."))
        helm->rcs ^= true;
    if (controls->toggle_gear &&
        needs(world, vessel_has(vessel, PART_GEAR), "This craft has no landing gear."))
        helm->gear ^= true;
    if (controls->toggle_panels &&
        needs(world, vessel_has(vessel, PART_SOLAR_PANEL) || vessel_has(vessel, PART_DISH),
              "This craft has no solar panel or dish."))
        helm->panels ^= true;
    bool translating = vec3_length(controls->translate) > 0;
    helm->autodock &= helm->rcs && !translating;
    if (translating)
        needs(world, helm->rcs,
              vessel_has(vessel, PART_RCS) ? "Switch RCS on to move sideways."
                                           : "This craft has no RCS.");
}

void orders_obey(World *world, Vessel *vessel, const FlightControls *controls) {
    Helm *helm = &vessel->helm;
    if (controls->set_target) {
        Target target = controls->target;
        bool is_body = target.body > BODY_STAR && target.body < world->system.bodies.count;
        helm->target = is_body
                           ? (Target){.body = target.body}
                           : (Target){.vessel = target.vessel == vessel->id ? 0 : target.vessel};
    }
    if (helm->target.vessel && !world_vessel(world, helm->target.vessel)) {
        helm->target.vessel = 0;
        helm->autodock = false;
    }
    const Vessel *enemy = controls->next_enemy ? battle_next_target(world, vessel) : NULL;
    if (controls->next_enemy && needs(world, enemy != NULL, "There is no enemy near."))
        helm->target = (Target){.vessel = enemy->id};
    if (controls->next_turret_mode &&
        needs(world, weapons_battery(vessel, WEAPON_TURRET).count > 0, "This craft has no turret."))
        helm->turrets = (helm->turrets + 1) % TURRET_MODE_COUNT;
    if (controls->set_node)
        set_node(world, vessel, controls->node);
    work_switches(world, vessel, controls);
    // Parts that were lost in the last step must go first.
    if (controls->stage && !vessel->broken)
        next_stage(world, vessel);
    if (controls->undock && !vessel->broken)
        needs(world, docking_release(world, vessel), "Nothing is docked.");
}
