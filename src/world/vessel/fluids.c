// Air and sea. Both turn with the ground, so a velocity in the ground frame is the speed through
// them.
#include "world/vessel/loads.h"
#include "world/vessel/wreck.h"
#include "world/world.h"

// How the share of a float's speed that is lost in a second grows with that speed.
static const double WATER_DRAG_BY_SPEED = 0.25;

double air_density_at(const Body *body, double radius) {
    if (body->air.height <= 0)
        return 0;
    double left = maths_clamp(1 - (radius - body->land.radius) / body->air.height, 0, 1);
    return body->air.density * left * (0.3 + 0.7 * left);
}

// The flow past a point of the shape, on the vessel's axes.
static Vec3 motion_at(const Vessel *vessel, Vec3 point) {
    const RigidBody *body = &vessel->body;
    return vec3_add(vessel_local(vessel, body->velocity),
                    vec3_cross(vessel_local(vessel, body->spin), vec3_sub(point, body->centre)));
}

// Opposes `motion` with `drag` newtons for each metre a second. Taken implicitly, so that no
// parachute is strong enough to throw a light craft backward in one step.
static void resist(Loads *loads, const Vessel *vessel, Vec3 point, Vec3 motion, double drag,
                   int sharers) {
    const RigidBody *body = &vessel->body;
    Vec3 lever = vec3_cross(vec3_sub(point, body->centre), vec3_unit(motion));
    Mat3 inverse = mat3_inverse(&body->inertia);
    double give = (1 / body->mass + vec3_dot(lever, mat3_apply(&inverse, lever))) * sharers;
    loads_add(loads, vessel, vec3_scale(motion, -drag / (1 + drag * give * TICK_SECONDS)), point);
}

// Each of the hull's halves along its nose drags by itself, which also damps a tumble.
static void drag_hull(Loads *loads, const Vessel *vessel, double drag) {
    Vec3 size = vec3_sub(vessel->high, vessel->low),
         middle = vec3_lerp(vessel->low, vessel->high, 0.5);
    Vec3 areas = vec3(size.y * size.z, size.x * size.z, size.x * size.y);
    for (int half = -1; half <= 1; half += 2) {
        Vec3 point = vec3_along(middle, vec3(0, size.y, 0), half * 0.25),
             motion = motion_at(vessel, point);
        double swept =
            fabs(motion.x) * areas.x + fabs(motion.y) * areas.y + fabs(motion.z) * areas.z;
        resist(loads, vessel, point, motion, drag * swept / 2, 2);
    }
}

static void drag_parts(Loads *loads, const Vessel *vessel, const Module *module,
                       const AirRules *air, double density) {
    const ShipRules *rules = &module->assembly->rules;
    Indices fins = module->of_kind[PART_FIN], chutes = module->of_kind[PART_PARACHUTE];
    list_each (fin, fins) {
        Vec3 point = module_point(module, *fin), motion = motion_at(vessel, point);
        double drag = air->fin_lift * rules->drag_scale * density *
                      module_part(module, *fin)->figures.area * vec3_length(motion);
        resist(loads, vessel, point,
               vec3_flatten(motion, module_direction(module, *fin, vec3(0, 1, 0))), drag,
               fins.count);
    }
    list_each (chute, chutes) {
        Vec3 point = module_point(module, *chute), motion = motion_at(vessel, point);
        double open = module->parts[*chute].deploy;
        resist(loads, vessel, point, motion,
               module_part(module, *chute)->figures.drag * rules->parachute_scale * open * open *
                   density * vec3_length(motion),
               chutes.count);
    }
}

// The part whose box reaches farthest in a direction on the vessel's axes.
static PartRef leading_part(const Vessel *vessel, Vec3 direction) {
    const RigidBox *leader = vessel->shape.boxes;
    array_each (box, vessel->shape.boxes)
        if (rigid_box_reach(box, direction) > rigid_box_reach(leader, direction))
            leader = box;
    return part_of_tag(leader->tag);
}

static void heat_up(Vessel *vessel, const Body *body, const AirRules *air, double density) {
    double ratio = vec3_length(vessel->body.velocity) / sqrt(body->mu / body->land.radius);
    double thickness = density > 0 ? sqrt(density / body->air.density) : 0;
    vessel->heat =
        maths_approach(vessel->heat,
                       maths_smoothstep(air->glow_speed * 0.9,
                                        maths_max(air->burn_speed, air->glow_speed), ratio) *
                           maths_min(thickness * 2, 1),
                       3 * TICK_SECONDS);
    if (ratio > air->burn_speed && thickness > 0)
        wreck_wear(vessel, leading_part(vessel, vec3_unit(motion_at(vessel, vessel->body.centre))),
                   (ratio - air->burn_speed) * thickness * air->burn_rate *
                       vessel->modules[0]->assembly->rules.pace * TICK_SECONDS);
}

void loads_add_air(Loads *loads, World *world, Vessel *vessel) {
    const Body *body = &world->system.bodies.items[vessel->frame.body];
    double density = air_density_at(body, vec3_length(vessel->body.pose.position));
    const AirRules *air = &world->content->flight.air;
    heat_up(vessel, body, air, density);
    if (density == 0)
        return;
    drag_hull(loads, vessel,
              air->hull_drag * vessel->modules[0]->assembly->rules.drag_scale * density);
    array_each (module, vessel->modules)
        drag_parts(loads, vessel, *module, air, density);
}

static void splash(World *world, Vessel *vessel, Vec3 up) {
    double speed = -vec3_dot(vessel_local(vessel, vessel->body.velocity), up);
    if (speed < 1)
        return;
    PartRef first = leading_part(vessel, vec3_scale(up, -1));
    vessel_report(world, vessel, HAPPENED_SPLASH,
                  module_point(vessel->modules[first.module], first.part), speed, "");
    wreck_knock(world, vessel, first, speed * world->content->flight.water.splash);
}

void loads_add_water(Loads *loads, World *world, Vessel *vessel) {
    const Body *body = &world->system.bodies.items[vessel->frame.body];
    const RigidBody *rigid = &vessel->body;
    double radius = vec3_length(rigid->pose.position),
           depth = body->land.radius + body->land.sea_level - radius;
    Vec3 up = vessel_local(vessel, vec3_unit(rigid->pose.position));
    bool was_dry = vessel->wetness == 0;
    vessel->wetness = 0;
    if (body->land.sea != SEA_LIQUID || depth < -rigid_reach(rigid) ||
        !world_is_underwater(
            world, vessel->frame.body,
            vec3_scale(rigid->pose.position, 1 + maths_min(depth - 0.1, 0) / radius)))
        return;
    const WaterRules *rules = &world->content->flight.water;
    double gravity = body_gravity(body, radius);
    array_each (part, vessel->floats) {
        double under = depth - vec3_dot(vec3_sub(part->at, rigid->centre), up);
        double share = maths_clamp(0.5 + under / (2 * part->half_height), 0, 1),
               water = part->mass * (part->hermetic ? rules->hermetic_buoyancy : rules->buoyancy) *
                       share;
        Vec3 motion = motion_at(vessel, part->at);
        double drag =
            maths_min(rules->drag + WATER_DRAG_BY_SPEED * vec3_length(motion), 0.4 / TICK_SECONDS);
        loads_add(loads, vessel, vec3_along(vec3_scale(up, water * gravity), motion, -water * drag),
                  part->at);
        vessel->wetness += share / array_count(vessel->floats);
    }
    // Floats on one line cannot damp a roll about it.
    loads->torque =
        vec3_along(loads->torque, mat3_apply(&rigid->inertia, vessel_local(vessel, rigid->spin)),
                   -rules->drag * maths_min(vessel->wetness * 2, 1));
    if (was_dry && vessel->wetness > 0)
        splash(world, vessel, up);
}
