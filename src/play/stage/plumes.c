// Fire that stays with a craft. Nothing here keeps state.
#include "play/stage/craft.h"

#include "base/color.h"
#include "base/text.h"
#include "world/vessel/loads.h"

enum { DIAMONDS = 4, TONGUES = 12, STREAKS = 28 };

static const double NEWTONS_PER_SQUARE_METRE = 85000; // of a nozzle's radius

static const Color CORE = {1, 0.86F, 0.62F, 1};
static const Color FLAME = {1, 0.3F, 0.05F, 1};
static const Color THIN_FLAME = {0.3F, 0.36F, 1, 1};
static const Color GAS = {0.85F, 0.92F, 1, 1};
static const Color PLASMA = {1, 0.2F, 0.12F, 1};

Nozzle nozzle_of(const Module *module, int engine) {
    Vec3 thrust = module->parts[engine].thrust;
    Nozzle nozzle = {
        {module_point(module, engine), module->pose.rotation},
        sqrt(module_part(module, engine)->figures.thrust / NEWTONS_PER_SQUARE_METRE),
        maths_min(vec3_length(thrust), 1),
    };
    if (nozzle.power == 0)
        return nozzle;
    CorePiece pieces[CORE_MAX_PIECES];
    int count =
        core_pieces(&module->assembly->parts.items[engine].placement,
                    module->assembly->rules.cell_size, &(CoreState){.aim = thrust}, false, pieces);
    EACH_OF (piece, pieces, count)
        if (text_equal(piece->joint, "nozzle"))
            nozzle.pose.position = pose_to_parent(module->pose, piece->pose.position);
    Vec3 push = quat_rotate(module->pose.rotation, vec3_unit(thrust));
    nozzle.pose.rotation = quat_looking(vec3_perpendicular(push), push);
    return nozzle;
}

static Vec3 down_flame(const Nozzle *nozzle, double metres) {
    return pose_to_parent(nozzle->pose, vec3(0, -metres, 0));
}

// In air it is a narrow yellow torch with shock diamonds, and in vacuum a wide blue haze.
static void add_flame(Props *props, const Nozzle *nozzle, double air, double time, int seed) {
    double radius = nozzle->radius, power = sqrt(nozzle->power);
    double flicker = 1 + 0.07 * sin(time * 67 + seed) + 0.05 * sin(time * 41 + 2 * seed);
    double length = radius * (2 + 12 * power) * flicker;
    Color outer = color_lerp(THIN_FLAME, FLAME, 0.25 + 0.75 * air);
    props_add_cone(props, down_flame(nozzle, radius), down_flame(nozzle, length), radius * 2.4,
                   radius * maths_lerp(4.5, 1.6, air), glow_color(outer, (1 + 4 * air) * power));
    props_add_cone(props, down_flame(nozzle, radius * 0.3), down_flame(nozzle, length * 0.6),
                   radius * 1.7, radius * 0.7,
                   glow_color(color_lerp(outer, CORE, 0.5), (3.5 + 4 * air) * power));
    for (int i = 0; i < DIAMONDS; i++)
        props_add_spot(props, down_flame(nozzle, length * (0.2 + 0.15 * i)),
                       radius * (1.1 - 0.14 * i), glow_color(CORE, 8 * air * power));
    for (int i = 0; i < TONGUES; i++) {
        Particle tongue = particle_at(time + seed, 0.22, i, TONGUES);
        Vec3 way =
            vec3_along(vec3(0, -1.35, 0), random_direction(&tongue.random), 0.22 - 0.12 * air);
        Vec3 at = vec3_scale(way, length * (0.2 + 0.7 * tongue.age));
        props_add_cone(props, pose_to_parent(nozzle->pose, at),
                       pose_to_parent(nozzle->pose, vec3_scale(at, 1.15)), radius * 1.2,
                       radius * 0.7,
                       glow_color(outer, (0.4 + 2.6 * air) * power * (1 - tongue.age)));
    }
}

static void add_engines(Props *props, const Vessel *vessel, Pose pose, double air, double time) {
    const Module *module = vessel->modules[0];
    Vec3 middle = {0};
    double total = 0;
    list_each (part, module->of_kind[PART_ENGINE]) {
        Nozzle nozzle = nozzle_of(module, *part);
        if (nozzle.power == 0)
            continue;
        nozzle.pose = pose_compose(pose, nozzle.pose);
        add_flame(props, &nozzle, air, time, *part);
        double share = nozzle.power * nozzle.radius * nozzle.radius;
        total += share;
        middle = vec3_lerp(middle, down_flame(&nozzle, 1.5 * nozzle.radius), share / total);
    }
    if (total > 0)
        props_add_light(props, (SceneLight){middle, 12 + 22 * sqrt(total),
                                            glow_color(color_lerp(FLAME, CORE, 0.35),
                                                       maths_min(2.5 * sqrt(total), 2.5) *
                                                           (1 + 0.1 * sin(time * 59)))});
}

static void add_puffs(Props *props, const Module *module, Pose pose, double time) {
    list_each (part, module->of_kind[PART_RCS]) {
        Vec3 thrust = quat_rotate(module->pose.rotation, module->parts[*part].thrust);
        double power = sqrt(vec3_length(thrust));
        if (power < 0.2)
            continue;
        Vec3 at = module_point(module, *part), out = vec3_scale(vec3_unit(thrust), -1);
        double length = (1 + 1.4 * power) * (1 + 0.15 * sin(time * 83 + *part));
        props_add_cone(props, pose_to_parent(pose, vec3_along(at, out, 0.4)),
                       pose_to_parent(pose, vec3_along(at, out, length)), 0.2, 0.75,
                       glow_color(GAS, 1.6 * power));
    }
}

static void add_entry_fire(Props *props, const Vessel *vessel, Vec3 centre, Vec3 ahead,
                           double time) {
    double heat = vessel->heat, reach = rigid_reach(&vessel->body);
    Vec3 own = quat_rotate(quat_inverse(vessel->body.pose.rotation), vessel->body.velocity);
    double lead = 0;
    array_each (box, vessel->shape.boxes)
        lead = maths_max(lead, rigid_box_reach(box, vec3_unit(own)) -
                                   vec3_dot(vessel->body.centre, vec3_unit(own)));
    Vec3 bow = vec3_along(centre, ahead, lead);
    props_add_spot(props, bow, 1.1 * reach, glow_color(FLAME, 4 * heat));
    props_add_cone(props, bow, vec3_along(bow, ahead, -7 * reach * heat), 1.3 * reach, 0.6 * reach,
                   glow_color(PLASMA, 1.3 * heat));
    for (int i = 0; i < STREAKS; i++) {
        Particle streak = particle_at(time, 0.3, i, STREAKS);
        Vec3 out = vec3_tangent(random_direction(&streak.random), ahead);
        Vec3 at = vec3_along(vec3_along(bow, ahead, -4 * reach * streak.age), out,
                             0.55 * reach * sqrt(streak.age));
        props_add_cone(props, at, vec3_along(at, ahead, -reach), 0.05 * reach, 0.02 * reach,
                       glow_color(FLAME, 2.5 * heat * (1 - streak.age)));
    }
    props_add_light(
        props, (SceneLight){vec3_along(bow, ahead, 2), 5 * reach, glow_color(FLAME, 2 * heat)});
}

void props_add_plumes(Props *props, const World *world, const Moment *moment, const Vessel *vessel,
                      Pose pose) {
    const Body *body = &world->system.bodies.items[vessel->frame.body];
    double air =
        maths_smoothstep(0, 0.2, air_density_at(body, vec3_length(vessel->body.pose.position)));
    add_engines(props, vessel, pose, air, moment->time);
    array_each (module, vessel->modules)
        add_puffs(props, *module, pose, moment->time);
    if (vessel->heat > 0.02)
        add_entry_fire(props, vessel, pose_to_parent(pose, vessel->body.centre),
                       quat_rotate(moment_frame_pose(moment, world, vessel->frame).rotation,
                                   vec3_unit(vessel->body.velocity)),
                       moment->time);
}
