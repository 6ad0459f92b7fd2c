#include "world/flight/propulsion.h"

#include "ship/supply.h"
#include "world/flight/autopilot.h"
#include "world/world.h"

static const double RESPONSE_SECONDS = 0.08; // to close a gap in spin, given the strength
// A burn is over when this much of it is left, in m/s, or it has been overshot.
static const double BURN_TOLERANCE = 0.03;

typedef struct Jet {
    Module *module;
    int part;
    Vec3 point, force; // in the shape
    double most;       // newtons: an engine's sideways, an RCS block's in all
} Jet;

static double fuel_use(const Jet *jet) {
    return module_fuel_use(jet->module, jet->part) * vec3_length(jet->force) /
           module_thrust(jet->module, jet->part);
}

// Draws fuel for some jets of one module, and weakens each by what it did not get.
static bool feed(World *world, Module *module, Jet *jets) {
    int count = module->assembly->parts.count;
    double *wanted = ARENA_NEW(&world->step_arena, double, 2 * count), *got = wanted + count;
    bool any = false;
    array_each (jet, jets)
        if (jet->module == module)
            any |= (wanted[jet->part] = fuel_use(jet) * TICK_SECONDS) > 0;
    if (!any)
        return false;
    supply_draw(module->assembly, SUPPLY_FUEL, wanted, module->fuel, got);
    array_each (jet, jets) {
        if (jet->module == module && wanted[jet->part] > 0) {
            jet->force = vec3_scale(jet->force, got[jet->part] / wanted[jet->part]);
            jet->most *= got[jet->part] / wanted[jet->part];
        }
    }
    return true;
}

// Only the engines of the module that is flown from answer the throttle.
static Jet *light_engines(Vessel *vessel) {
    Module *module = vessel->modules[0];
    Jet *jets = NULL;
    list_each (part, module->of_kind[PART_ENGINE]) {
        const PartFigures *figures = &module_part(module, *part)->figures;
        double thrust = module_thrust(module, *part) * vessel->helm.throttle;
        if (thrust > 0 && module_burns(module, *part))
            arrput(jets, ((Jet){module, *part, module_point(module, *part),
                                module_direction(module, *part, vec3(0, thrust, 0)),
                                thrust * maths_sin(figures->gimbal * DEGREE)}));
    }
    return jets;
}

static Jet *list_thrusters(Vessel *vessel) {
    Jet *jets = NULL;
    for (int i = 0; i < array_count(vessel->modules) && vessel->helm.rcs; i++)
        list_each (part, vessel->modules[i]->of_kind[PART_RCS])
            arrput(jets, ((Jet){vessel->modules[i], *part, module_point(vessel->modules[i], *part),
                                .most = module_thrust(vessel->modules[i], *part)}));
    return jets;
}

static Vec3 lever_of(const Vessel *vessel, const Jet *jet) {
    return vec3_sub(jet->point, vessel->body.centre);
}

static Loads sum_jets(const Vessel *vessel, const Jet *jets) {
    Loads sum = {0};
    array_each (jet, jets)
        loads_add(&sum, vessel, jet->force, jet->point);
    return sum;
}

static double twist_available(const Vessel *vessel, const Jet *jets) {
    double twist = 0;
    array_each (jet, jets)
        twist += jet->most * vec3_length(lever_of(vessel, jet));
    return twist;
}

// Each jet gives a share of the twist by its leverage.
static void swivel(const Vessel *vessel, Jet *engines, Vec3 twist) {
    double leverage = 1e-9;
    array_each (jet, engines)
        leverage += jet->most * vec3_dot(lever_of(vessel, jet), lever_of(vessel, jet));
    array_each (jet, engines) {
        Vec3 axis = vec3_unit(jet->force);
        Vec3 aside = vec3_scale(vec3_cross(twist, lever_of(vessel, jet)), jet->most / leverage);
        aside = vec3_limit(vec3_flatten(aside, axis), jet->most);
        jet->force = vec3_along(
            aside, axis,
            sqrt(maths_max(vec3_dot(jet->force, jet->force) - vec3_dot(aside, aside), 0)));
    }
}

// Blocks twist about their own middle, so that turning does not also push the craft along.
static void puff(const Vessel *vessel, Jet *thrusters, Vec3 twist) {
    Vec3 middle = {0};
    double leverage = 1e-9;
    array_each (jet, thrusters)
        middle = vec3_along(middle, lever_of(vessel, jet), 1.0 / array_count(thrusters));
    array_each (jet, thrusters) {
        Vec3 lever = vec3_sub(lever_of(vessel, jet), middle);
        leverage += vec3_dot(lever, lever);
    }
    array_each (jet, thrusters) {
        Vec3 share =
            vec3_scale(vec3_cross(twist, vec3_sub(lever_of(vessel, jet), middle)), 1 / leverage);
        jet->force = vec3_limit(vec3_add(jet->force, share), jet->most);
    }
}

// It keeps some with no charge, so a flat battery strands nobody.
static double bridge_torque(const World *world, const Vessel *vessel) {
    double torque = 0;
    array_each (module, vessel->modules) {
        double power = module_sum(*module, (*module)->charge) > 0
                           ? 1
                           : world->content->flight.handling.unpowered_torque;
        list_each (part, (*module)->of_kind[PART_BRIDGE])
            torque += module_part(*module, *part)->figures.torque * power;
    }
    return torque;
}

// What is still wanted, to reach the wished spin against the twist that there already is.
static Vec3 twist_wanted(const Vessel *vessel, const Wish *wish, Vec3 present) {
    const Mat3 *inertia = &vessel->body.inertia;
    Vec3 spin = vessel_local(vessel, vessel->body.spin);
    Vec3 twist = vec3_scale(mat3_apply(inertia, vec3_sub(wish->spin, spin)), 1 / RESPONSE_SECONDS);
    twist = vec3_sub(vec3_add(twist, vec3_cross(spin, mat3_apply(inertia, spin))), present);
    return vec3(twist.x * wish->steered.x, twist.y * wish->steered.y, twist.z * wish->steered.z);
}

static void apply_jets(Loads *loads, const Vessel *vessel, const Jet *jets) {
    array_each (jet, jets) {
        loads_add(loads, vessel, jet->force, jet->point);
        Vec3 share = vec3_scale(jet->force, 1 / module_thrust(jet->module, jet->part));
        jet->module->parts[jet->part].thrust =
            quat_rotate(quat_inverse(jet->module->pose.rotation), share);
    }
}

static void count_down_burn(World *world, Vessel *vessel, Vec3 thrust) {
    Helm *helm = &vessel->helm;
    if (!helm->node.planned || vec3_length(thrust) == 0)
        return;
    Quat attitude = vessel_pose(world, vessel, (Frame){vessel->frame.body, FRAME_ORBIT}).rotation;
    Vec3 gained = vec3_scale(quat_rotate(attitude, thrust), TICK_SECONDS / vessel->body.mass);
    Vec3 left = vec3_sub(helm->burn_left, gained);
    bool past = vec3_dot(left, gained) <= 0 && vec3_length(left) < vec3_length(helm->node.burn) / 2;
    bool done = vec3_length(left) < BURN_TOLERANCE || (past && vec3_length(left) < 1);
    // Chasing the rest under thrust would fly in circles until the tanks were dry.
    if (past && helm->sas == SAS_NODE)
        helm->throttle = 0;
    helm->burn_left = left;
    helm->burn_begun = true;
    if (!done)
        return;
    helm->node.planned = false;
    // SAS was flying the burn, so it ends it too, more exactly than a hand can.
    if (helm->sas == SAS_NODE) {
        helm->throttle = 0;
        helm->sas = SAS_HOLD;
    }
    vessel_announce(world, vessel, HAPPENED_BURN_DONE);
}

static void note_ignition(World *world, Vessel *vessel, Vec3 thrust) {
    bool burning = vec3_length(thrust) > 0;
    if (burning && !vessel->burning)
        vessel_announce(world, vessel, HAPPENED_IGNITION);
    else if (!burning && vessel->burning && vessel->helm.throttle > 0)
        vessel_announce(world, vessel, HAPPENED_FLAMEOUT);
    vessel->burning = burning;
}

// Eases off in the last step of a burn that SAS is flying, so that it ends on the mark.
static void trim_last_step(const Vessel *vessel, Jet *engines) {
    const Helm *helm = &vessel->helm;
    double gain = vec3_length(sum_jets(vessel, engines).force) * TICK_SECONDS / vessel->body.mass;
    if (helm->sas != SAS_NODE || !helm->node.planned || gain <= vec3_length(helm->burn_left))
        return;
    array_each (jet, engines) {
        jet->force = vec3_scale(jet->force, vec3_length(helm->burn_left) / gain);
        jet->most *= vec3_length(helm->burn_left) / gain;
    }
}

void loads_add_pilot(Loads *loads, World *world, Vessel *vessel, const FlightControls *controls) {
    Jet *engines = light_engines(vessel), *thrusters = list_thrusters(vessel);
    trim_last_step(vessel, engines);
    bool lighter = feed(world, vessel->modules[0], engines);

    const Vec3 *inertia = vessel->body.inertia.columns;
    double bridge = bridge_torque(world, vessel);
    double strength =
        bridge + (twist_available(vessel, engines) + twist_available(vessel, thrusters)) / 2;
    Wish wish = autopilot_wish(world, vessel, controls,
                               (strength + 1) /
                                   maths_max(inertia[0].x, maths_max(inertia[1].y, inertia[2].z)));
    array_each (jet, thrusters)
        jet->force = vec3_scale(vec3_limit(wish.translate, 1), jet->most);

    Vec3 present = vec3_add(loads->torque, vec3_add(sum_jets(vessel, engines).torque,
                                                    sum_jets(vessel, thrusters).torque));
    Vec3 wanted = twist_wanted(vessel, &wish, present), given = vec3_limit(wanted, bridge);
    loads->torque = vec3_add(loads->torque, given);
    vessel->effort = bridge > 0 ? vec3_length(given) / bridge : 0;
    wanted = vec3_sub(wanted, given);
    Vec3 straight = sum_jets(vessel, engines).torque;
    swivel(vessel, engines, wanted);
    Loads thrust = sum_jets(vessel, engines);
    puff(vessel, thrusters, vec3_sub(wanted, vec3_sub(thrust.torque, straight)));
    array_each (module, vessel->modules)
        lighter |= feed(world, *module, thrusters);

    apply_jets(loads, vessel, engines);
    apply_jets(loads, vessel, thrusters);
    note_ignition(world, vessel, thrust.force);
    count_down_burn(world, vessel, thrust.force);
    if (lighter || vec3_length(wish.spin) > 0)
        rigid_wake(&vessel->body);
    vessel->weight_changed |= lighter;
    arrfree(engines);
    arrfree(thrusters);
}
