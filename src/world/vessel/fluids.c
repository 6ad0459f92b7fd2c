// Air and sea. Both turn with the ground, so a velocity in the ground frame is the speed through
// them.
#include "world/vessel/loads.h"
#include "world/vessel/wreck.h"
#include "world/world.h"

// How the share of a float's speed that is lost in a second grows with that speed.
static const double WATER_DRAG_BY_SPEED = 0.25;

Vec3 fall_in_ground_frame(const World *world, Frame frame, Motion motion, double seconds) {
    const Body *body = world_body(world, frame.body);
    Vec3 spin = frame_spin(&world->system, frame, world->time);
    Vec3 place = vec3_along(motion.position, motion.velocity, seconds / 2);
    Vec3 pull = vec3_scale(vec3_unit(place), -body_gravity(body, vec3_length(place)));
    Vec3 velocity = vec3_along(motion.velocity, pull, seconds / 2);
    return vec3_sub(pull, vec3_cross(spin, vec3_along(vec3_cross(spin, place), velocity, 2)));
}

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

// These three give drag at unit density. The hull's grows with the flow that it is given.
static double hull_drag(const AirRules *air, const Vessel *vessel, Vec3 flow) {
    Vec3 size = vec3_sub(vessel->high, vessel->low);
    return air->hull_drag * vessel->modules[0]->assembly->rules.drag_scale *
           (fabs(flow.x) * size.y * size.z + fabs(flow.y) * size.x * size.z +
            fabs(flow.z) * size.x * size.y);
}

static double fin_drag(const AirRules *air, const Module *module, int fin) {
    return air->fin_lift * module->assembly->rules.drag_scale *
           module_part(module, fin)->figures.area;
}

static double chute_drag(const Module *module, int chute, double open) {
    return module_part(module, chute)->figures.drag * module->assembly->rules.parachute_scale *
           open * open;
}

static Vec3 across_fin(const Module *module, int fin, Vec3 flow) {
    return vec3_flatten(flow, module_direction(module, fin, vec3(0, 1, 0)));
}

double air_drag_area(const World *world, const Vessel *vessel, Vec3 flow, double open) {
    const AirRules *air = &world->content->flight.air;
    double area = hull_drag(air, vessel, flow);
    array_each (module, vessel->modules) {
        list_each (fin, (*module)->of_kind[PART_FIN])
            area += fin_drag(air, *module, *fin) * vec3_dot(across_fin(*module, *fin, flow), flow);
        list_each (chute, (*module)->of_kind[PART_PARACHUTE])
            area += (*module)->parts[*chute].armed ? chute_drag(*module, *chute, open) : 0;
    }
    return area;
}

// On a large world the air is deep, and a parachute that opened at the top of it would take hours.
bool parachute_is_due(const World *world, double height, double climb, double seconds) {
    return climb < 0 && height + climb * seconds < world->content->flight.air.parachute_height;
}

// Each of the hull's halves along its nose drags by itself, which also damps a tumble.
static void drag_hull(Loads *loads, const Vessel *vessel, const AirRules *air, double density) {
    Vec3 middle = vec3_lerp(vessel->low, vessel->high, 0.5);
    for (int half = -1; half <= 1; half += 2) {
        Vec3 point = vec3_along(middle, vec3(0, vessel->high.y - vessel->low.y, 0), half * 0.25),
             motion = motion_at(vessel, point);
        resist(loads, vessel, point, motion, density * hull_drag(air, vessel, motion) / 2, 2);
    }
}

static void drag_parts(Loads *loads, const Vessel *vessel, const Module *module,
                       const AirRules *air, double density) {
    Indices fins = module->of_kind[PART_FIN], chutes = module->of_kind[PART_PARACHUTE];
    list_each (fin, fins) {
        Vec3 point = module_point(module, *fin), motion = motion_at(vessel, point);
        resist(loads, vessel, point, across_fin(module, *fin, motion),
               fin_drag(air, module, *fin) * density * vec3_length(motion), fins.count);
    }
    list_each (chute, chutes) {
        Vec3 point = module_point(module, *chute), motion = motion_at(vessel, point);
        resist(loads, vessel, point, motion,
               chute_drag(module, *chute, module->parts[*chute].deploy) * density *
                   vec3_length(motion),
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
    const Body *body = world_body(world, vessel->frame.body);
    double density = air_density_at(body, vec3_length(vessel->body.pose.position));
    const AirRules *air = &world->content->flight.air;
    heat_up(vessel, body, air, density);
    if (density == 0)
        return;
    drag_hull(loads, vessel, air, density);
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
    const Body *body = world_body(world, vessel->frame.body);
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
