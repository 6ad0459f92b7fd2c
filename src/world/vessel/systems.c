#include "world/vessel/systems.h"

#include "ship/supply.h"
#include "world/vessel/instruments.h"
#include "world/vessel/loads.h"
#include "world/world.h"

// Says whether a gear's feet have moved.
static bool move_parts(Module *module, PartKind kind, bool out) {
    bool moved = false;
    list_each (part, module->of_kind[kind]) {
        PartState *state = &module->parts[*part];
        double before = gear_extension(state);
        bool wanted = out && (kind != PART_PARACHUTE || state->armed);
        state->deploy =
            maths_approach(state->deploy, wanted,
                           TICK_SECONDS / module_part(module, *part)->figures.deploy_seconds);
        moved |= gear_extension(state) != before;
    }
    return moved;
}

// A parachute that has done its work is cut, so that it does not drag the craft about.
static void cut_parachutes(Module *module) {
    list_each (part, module->of_kind[PART_PARACHUTE])
        module->parts[*part].armed &= module->parts[*part].deploy == 0;
}

static bool suits_parachute(const World *world, const Vessel *vessel, const Module *module) {
    const RigidBody *body = &vessel->body;
    const Body *under = world_body(world, vessel->frame.body);
    double radius = vec3_length(body->pose.position), warning = 0;
    if (air_density_at(under, radius) == 0)
        return false;
    list_each (part, module->of_kind[PART_PARACHUTE]) {
        if (module->parts[*part].deploy > 0)
            return true;
        if (module->parts[*part].armed)
            warning = maths_max(warning, module_part(module, *part)->figures.deploy_seconds);
    }
    if (warning == 0)
        return false;
    double climb = vec3_dot(body->velocity, body->pose.position) / radius;
    double height = radius - surface_radius(world, vessel->frame.body, body->pose.position);
    return parachute_is_due(world, height, climb, warning);
}

void systems_deploy(World *world, Vessel *vessel) {
    const RigidBody *body = &vessel->body;
    // Not at the first touch: it may yet slide off a roof or a ledge.
    bool down = body->asleep || body->still_seconds > 0.2 ||
                (vessel->wetness > 0 && vec3_length(body->velocity) < 1);
    bool feet_moved = false;
    array_each (module, vessel->modules) {
        if (down)
            cut_parachutes(*module);
        move_parts(*module, PART_PARACHUTE, !down && suits_parachute(world, vessel, *module));
        move_parts(*module, PART_SOLAR_PANEL, vessel->helm.panels);
        move_parts(*module, PART_DISH, vessel->helm.panels);
        feet_moved |= move_parts(*module, PART_GEAR, vessel->helm.gear);
    }
    if (feet_moved) {
        vessel_reshape(vessel);
        rigid_wake(&vessel->body);
    }
}

// The star's strength, or nothing in the body's shadow.
static double sunlight(const World *world, const Vessel *vessel) {
    const System *system = &world->system;
    Frame frame = vessel->frame;
    Vec3 place = vessel->body.pose.position;
    Vec3 sunward = vec3_sub(
        frame_pose(system, (Frame){BODY_STAR, FRAME_ORBIT}, frame, world->time).position, place);
    double nearness = system->bodies.items[BODY_HOME].orbit.semi_major / vec3_length(sunward);
    double shadow = maths_min(system->bodies.items[frame.body].land.radius, vec3_length(place));
    bool hidden = frame.body != BODY_STAR && vec3_dot(place, sunward) < 0 &&
                  vec3_length(vec3_flatten(place, vec3_unit(sunward))) < shadow;
    return hidden ? 0 : nearness * nearness;
}

static double *by_part(World *world, const Module *module) {
    return ARENA_NEW(&world->step_arena, double, module->assembly->parts.count);
}

// Filling a store is drawing on the room left in it, so one piece of logic serves both. Returns
// what each maker could put in.
static double *store_charge(World *world, Module *module, const double *offered) {
    double *room = by_part(world, module), *full = by_part(world, module),
           *taken = by_part(world, module);
    supply_fill(module->assembly, SUPPLY_CHARGE, full);
    for (int part = 0; part < module->assembly->parts.count; part++)
        room[part] = full[part] - module->charge[part];
    supply_draw(module->assembly, SUPPLY_CHARGE, offered, room, taken);
    for (int part = 0; part < module->assembly->parts.count; part++)
        module->charge[part] = full[part] - room[part];
    return taken;
}

// A generator burns only what the charge that it can store takes.
static bool run_generators(World *world, Module *module, double seconds) {
    Indices generators = module->of_kind[PART_GENERATOR];
    if (generators.count == 0)
        return false;
    double *offered = by_part(world, module), *wanted = by_part(world, module);
    list_each (part, generators)
        if (module_has_fuel_for(module, *part))
            offered[*part] = module_part(module, *part)->figures.power * seconds;
    const double *taken = store_charge(world, module, offered);
    list_each (part, generators)
        if (taken[*part] > 0)
            wanted[*part] =
                module_fuel_use(module, *part) * seconds * taken[*part] / offered[*part];
    supply_draw(module->assembly, SUPPLY_FUEL, wanted, module->fuel, offered);
    return module_sum(module, offered) > 0;
}

static void power_module(World *world, Vessel *vessel, Module *module, double light,
                         double seconds) {
    double *wanted = by_part(world, module), *offered = by_part(world, module);
    list_each (part, module->of_kind[PART_BRIDGE])
        wanted[*part] = module_part(module, *part)->figures.drain * vessel->effort * seconds;
    list_each (part, module->of_kind[PART_DISH])
        wanted[*part] =
            module_part(module, *part)->figures.drain * module->parts[*part].deploy * seconds;
    list_each (part, module->of_kind[PART_SOLAR_PANEL])
        offered[*part] = module_part(module, *part)->figures.power * module->parts[*part].deploy *
                         light * seconds;
    if (module_sum(module, wanted) > 0)
        supply_draw(module->assembly, SUPPLY_CHARGE, wanted, module->charge,
                    by_part(world, module));
    if (module_sum(module, offered) > 0)
        store_charge(world, module, offered);
    vessel->weight_changed |= run_generators(world, module, seconds);
}

// Empties one module's stores evenly into the room in another's. Returns how much moved.
static double pour(Module *from, Module *to, Supply supply, double most) {
    double *source = module_store(from, supply), *sink = module_store(to, supply);
    double stock = module_sum(from, source),
           room = module_capacity(to, supply) - module_sum(to, sink);
    double amount = maths_min(most, maths_min(stock, room));
    if (amount <= 1e-9)
        return 0;
    for (int part = 0; part < from->assembly->parts.count; part++)
        source[part] *= 1 - amount / stock;
    for (int part = 0; part < to->assembly->parts.count; part++)
        if (module_holds(to, part))
            sink[part] +=
                (supply_capacity(module_part(to, part), supply) - sink[part]) * amount / room;
    return amount;
}

void systems_power(World *world, Vessel *vessel, double seconds) {
    double light = sunlight(world, vessel);
    for (int i = 0; i < array_count(vessel->modules); i++) {
        power_module(world, vessel, vessel->modules[i], light, seconds);
        if (i > 0)
            pour(vessel->modules[i], vessel->modules[0], SUPPLY_CHARGE,
                 world->content->flight.docking.charge_rate * seconds);
    }
}

static const char *why_no_transfer(const Vessel *vessel, double way) {
    if (array_count(vessel->modules) == 1)
        return "Nothing is docked.";
    double stock = 0;
    array_each (module, vessel->modules)
        if ((module == vessel->modules) == (way < 0))
            stock += module_sum(*module, (*module)->fuel);
    return stock > 1e-6 ? "There is no room for more fuel." : "There is no fuel left to move.";
}

void systems_transfer(World *world, Vessel *vessel, double way) {
    Module *own = vessel->modules[0];
    double asked = fabs(way) * world->content->flight.docking.fuel_rate * TICK_SECONDS,
           left = asked;
    for (int i = 1; i < array_count(vessel->modules) && left > 0; i++) {
        double moved = way > 0 ? pour(vessel->modules[i], own, SUPPLY_FUEL, left)
                               : pour(own, vessel->modules[i], SUPPLY_FUEL, left);
        vessel->weight_changed |= moved > 0;
        left -= moved;
    }
    if (asked > 0 && left == asked)
        world_refuse(world, why_no_transfer(vessel, way));
}
