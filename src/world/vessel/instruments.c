#include "world/vessel/instruments.h"

#include "field/ground.h"
#include "field/planet.h"
#include "world/vessel/descent.h"
#include "world/vessel/docking.h"
#include "world/world.h"

static const double RADAR_METRES =
    60; // nearer than this, height is by ray, and sees digging and the pad
static const double BRAKING_MARGIN = 1.15, BRAKING_METRES = 3;

static Frame stars_of(const Vessel *vessel) {
    return (Frame){vessel->frame.body, FRAME_ORBIT};
}

static Frame ground_of(const Vessel *vessel) {
    return (Frame){vessel->frame.body, FRAME_GROUND};
}

double surface_radius(const World *world, int index, Vec3 place) {
    const Body *body = world_body(world, index);
    if (index == BODY_STAR)
        return body->land.radius;
    double ground =
        vec3_length(planet_surface(ground_source(world->grounds[index]), vec3_unit(place)));
    return body->land.sea == SEA_NONE ? ground
                                      : maths_max(ground, floor_radius(body, FLOOR_GROUND));
}

// The nearest of a few rays under the craft, since one alone may go down a shaft that it would not
// fit into. A ray that finds no dry ground within `reach` reads `usual`.
static double sound_ground(const World *world, const Vessel *vessel, Vec3 place, double reach,
                           double usual) {
    enum { RAYS = 4 };
    int body = vessel->frame.body;
    Vec3 down = vec3_scale(vec3_unit(place), -1);
    Vec3 aside = vec3_scale(vec3_perpendicular(down), (vessel->high.x - vessel->low.x) / 2);
    double nearest = INFINITY;
    for (int ray = 0; ray < RAYS; ray++) {
        Vec3 from =
            ray ? vec3_add(place, quat_rotate(quat_around(down, TAU * ray / (RAYS - 1)), aside))
                : place;
        FieldHit hit;
        bool dry = field_raycast(&world->fields[body], STOPS_BODIES, from, down, reach, &hit) &&
                   !world_is_underwater(world, body, vec3_along(hit.point, down, -0.1));
        nearest = maths_min(nearest, dry ? hit.distance : usual);
    }
    return nearest;
}

double instruments_height(const World *world, const Vessel *vessel) {
    int body = vessel->frame.body;
    const RigidBody *rigid = &vessel->body;
    Vec3 place = vessel_motion(world, vessel, ground_of(vessel)).position,
         down = vec3_scale(vec3_unit(place), -1);
    double height = vec3_length(place) - surface_radius(world, body, place),
           reach = RADAR_METRES + rigid_reach(rigid);
    if (height < reach)
        height = sound_ground(world, vessel, place, reach, height);
    if (body == BODY_HOME)
        rigid_raycast(&world->pad_body, place, down, &height);
    Vec3 own_down = vessel_local(vessel, vec3_scale(vec3_unit(rigid->pose.position), -1));
    double lowest = -INFINITY;
    array_each (box, vessel->shape.boxes)
        lowest = maths_max(lowest, rigid_box_reach(box, own_down));
    return height - (lowest - vec3_dot(rigid->centre, own_down));
}

Vec3 instruments_velocity(const World *world, const Vessel *vessel) {
    return quat_rotate(
        frame_pose(&world->system, vessel->frame, stars_of(vessel), world->time).rotation,
        vessel->body.velocity);
}

// Of the engines that can burn now: newtons, and kilograms a second.
static double full_thrust(const Vessel *vessel, double *flow) {
    const Module *module = vessel->modules[0];
    Vec3 thrust = {0};
    *flow = 0;
    list_each (part, module->of_kind[PART_ENGINE]) {
        if (module_burns(module, *part) && module_has_fuel_for(module, *part)) {
            thrust = vec3_add(
                thrust, module_direction(module, *part, vec3(0, module_thrust(module, *part), 0)));
            *flow += module_fuel_use(module, *part) * module->assembly->rules.fuel_mass;
        }
    }
    return vec3_length(thrust);
}

static void read_stores(const Vessel *vessel, Instruments *now) {
    double hit_points = 0;
    array_each (entry, vessel->modules) {
        const Module *module = *entry;
        now->fuel += module_sum(module, module->fuel);
        now->fuel_capacity += module_capacity(module, SUPPLY_FUEL);
        now->charge += module_sum(module, module->charge);
        now->charge_capacity += module_capacity(module, SUPPLY_CHARGE);
        for (int part = 0; part < module->assembly->parts.count; part++) {
            double own =
                module_holds(module, part) ? module_part(module, part)->specs.hit_points : 0;
            hit_points += own;
            now->health += own * damage_health(&module->damage, module->assembly, part);
        }
    }
    now->health /= hit_points;
    now->thrust = full_thrust(vessel, &(double){0});
}

Instruments instruments_read(const World *world, const Vessel *vessel) {
    const Body *body = world_body(world, vessel->frame.body);
    Instruments now = {vessel_situation(world, vessel), vessel_coast(world, vessel)};
    double radius = vec3_length(now.coast.motion.position);
    Vec3 velocity = instruments_velocity(world, vessel);
    now.conic = conic_of(body->mu, now.coast.motion);
    now.attitude = vessel_pose(world, vessel, stars_of(vessel)).rotation;
    now.up = vec3_unit(now.coast.motion.position);
    now.north = vec3_tangent(frame_spin(&world->system, stars_of(vessel), world->time), now.up);
    now.near_ground = vessel->frame.kind == FRAME_GROUND;
    now.speed = vec3_length(velocity);
    now.climb = vec3_dot(velocity, now.up);
    now.altitude = body_altitude(body, radius);
    // On a slope its lowest foot is below the ground under its middle.
    now.height =
        now.situation <= SITUATION_AFLOAT ? 0 : maths_max(instruments_height(world, vessel), 0);
    now.gravity = body_gravity(body, radius);
    now.air_density = air_density_at(body, radius);
    read_stores(vessel, &now);
    return now;
}

ShipStats instruments_stages(Arena *arena, const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    return ship_stats_in_flight(arena, module->assembly, module->design->staging, module->fired,
                                module->fuel, module->rounds);
}

// When the way left is just enough to stop in, at a deceleration. It is past if that is so already.
static double time_to_brake(const Descent *descent, double slowing, double gravity) {
    const DescentPoint *first = descent->points, *last = first + descent->count - 1;
    double floor = vec3_length(last->place) + BRAKING_METRES, had = 0;
    // Before the first point it fell freely, losing height to spare at this rate.
    double sinking = maths_max(first->speed, 1) * (1 + gravity / slowing);
    EACH_OF (point, first, descent->count) {
        double spare =
            vec3_length(point->place) - floor - point->speed * point->speed / 2 / slowing;
        if (spare <= 0)
            return point == first ? first->time + spare / sinking
                                  : maths_lerp(point[-1].time, point->time, had / (had - spare));
        had = spare;
    }
    return last->time;
}

Landing instruments_landing(const World *world, const Vessel *vessel, const Instruments *now) {
    const Body *body = world_body(world, now->coast.body);
    Descent descent;
    descent_forecast(&descent, world, vessel, now->coast,
                     world->time + conic_time_to_rise(&now->conic, body->influence));
    if (descent.end != DESCENT_LANDS || now->situation <= SITUATION_AFLOAT)
        return (Landing){.brake_in = -INFINITY};
    DescentPoint last = descent.points[descent.count - 1];
    double gravity = body_gravity(body, vec3_length(last.place));
    double slowing = now->thrust / vessel->body.mass / BRAKING_MARGIN - gravity;
    return (Landing){true, last.place, last.time - world->time, last.speed,
                     slowing > 0 ? time_to_brake(&descent, slowing, gravity) - world->time
                                 : -INFINITY};
}

static const double LATE_SECONDS = 10; // after a burn should have ended, it counts as missed

Plan instruments_plan(const World *world, const Vessel *vessel, Node node) {
    const System *system = &world->system;
    const Helm *helm = &vessel->helm;
    Coast now = vessel_coast(world, vessel);
    Plan plan = {path_predict(system, now, PLAN_ORBITS, FLOOR_GROUND), node.planned};
    if (!node.planned)
        return plan;
    plan.node = coast_until(system, now, maths_max(node.time, world->time), FLOOR_GROUND);
    bool under_way = helm->burn_begun && helm->node.planned && helm->node.time == node.time &&
                     vec3_distance(helm->node.burn, node.burn) == 0;
    Vec3 burn = under_way ? helm->burn_left : conic_burn_vector(plan.node.motion, node.burn);
    Coast after = plan.node;
    after.motion.velocity = vec3_add(after.motion.velocity, burn);
    plan.after = path_predict(system, after, PLAN_ORBITS, FLOOR_GROUND);
    plan.burn_speed = vec3_length(burn);
    double flow, thrust = full_thrust(vessel, &flow), mass = vessel->body.mass;
    // The rocket equation, turned round.
    plan.burn_seconds = thrust == 0 ? INFINITY
                        : flow == 0
                            ? plan.burn_speed * mass / thrust
                            : mass / flow * (1 - maths_exp(-plan.burn_speed * flow / thrust));
    plan.starts_in = node.time - world->time - plan.burn_seconds / 2;
    double grace = LATE_SECONDS + (isfinite(plan.burn_seconds) ? plan.burn_seconds / 2 : 0);
    plan.missed = world->time > node.time + grace && !(under_way && helm->throttle > 0);
    return plan;
}

Approach instruments_approach(const World *world, const Path *path, Target target) {
    const Vessel *craft = world_vessel(world, target.vessel);
    if (target.body == BODY_STAR && (!craft || craft->frame.kind != FRAME_ORBIT))
        return (Approach){.distance = INFINITY};
    return path_closest_approach(&world->system, path,
                                 craft ? vessel_coast(world, craft)
                                       : coast_of_body(&world->system, target.body, world->time));
}

static Pose port_among_stars(const World *world, const Vessel *vessel, PartRef port, Vec3 origin) {
    Pose pose = pose_compose(vessel_pose(world, vessel, stars_of(vessel)),
                             module_port(vessel->modules[port.module], port.part));
    return (Pose){vec3_sub(pose.position, origin), pose.rotation};
}

Docking instruments_docking(const World *world, const Vessel *vessel) {
    const Vessel *target = world_vessel(world, vessel->helm.target.vessel);
    if (!target || target->frame.body != vessel->frame.body)
        return (Docking){0};
    Motion own = vessel_coast(world, vessel).motion;
    Docking docking = {true, motion_between(own, vessel_coast(world, target).motion),
                       .distance = INFINITY};
    PartRef *ours = NULL, *theirs = NULL;
    docking_free_ports(vessel, &ours);
    docking_free_ports(target, &theirs);
    // Ours is the first, so that turning toward the target never changes which one it is.
    for (int i = 0; ours && i < array_count(theirs); i++) {
        Pose port = port_among_stars(world, target, theirs[i], own.position);
        if (docking.has_ports &&
            vec3_length(port.position) > vec3_length(docking.target_port.position))
            continue;
        docking.has_ports = true;
        docking.own = ours[0];
        docking.own_port = port_among_stars(world, vessel, ours[0], own.position);
        docking.target_port = port;
    }
    arrfree(ours);
    arrfree(theirs);
    Vec3 apart = docking.has_ports
                     ? vec3_sub(docking.target_port.position, docking.own_port.position)
                     : docking.relative.position;
    docking.distance = vec3_length(apart);
    docking.closing = -vec3_dot(vec3_unit(apart), docking.relative.velocity);
    docking.alignment = -vec3_dot(quat_rotate(docking.own_port.rotation, vec3(0, 1, 0)),
                                  quat_rotate(docking.target_port.rotation, vec3(0, 1, 0)));
    return docking;
}
