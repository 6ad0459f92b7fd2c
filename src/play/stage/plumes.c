// Fire that stays with a craft. Nothing here keeps state.
#include "play/stage/craft.h"

#include "base/text.h"
#include "world/vessel/loads.h"

static const double NEWTONS_PER_SQUARE_METRE = 85000; // of a nozzle's radius

static const Color FIRELIGHT = {1, 0.5F, 0.25F, 1};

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

double nozzle_length(const Nozzle *nozzle) {
    return nozzle->radius * (2 + 12 * sqrt(nozzle->power));
}

// One flame fades into the other as the air thins.
static void add_flame(Props *props, const Nozzle *nozzle, double air, int seed) {
    EffectCue cue = {"plume",
                     NULL,
                     nozzle->pose.position,
                     quat_rotate(nozzle->pose.rotation, vec3(0, -1, 0)),
                     nozzle_length(nozzle),
                     .amount = nozzle->radius,
                     .fade = 1 - sqrt(nozzle->power) * air,
                     .seed = seed};
    props_add_effect(props, cue);
    cue.detail = "vacuum";
    cue.fade = 1 - sqrt(nozzle->power) * (1 - air);
    props_add_effect(props, cue);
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
        add_flame(props, &nozzle, air, *part);
        double share = nozzle.power * nozzle.radius * nozzle.radius;
        total += share;
        middle = vec3_lerp(middle, down_flame(&nozzle, 1.5 * nozzle.radius), share / total);
    }
    if (total > 0)
        props_add_light(props,
                        (SceneLight){middle, 12 + 22 * sqrt(total),
                                     glow_color(FIRELIGHT, maths_min(2.5 * sqrt(total), 2.5) *
                                                               (1 + 0.1 * sin(time * 59)))});
}

static void add_puffs(Props *props, const Module *module, Pose pose) {
    list_each (part, module->of_kind[PART_RCS]) {
        Vec3 thrust = quat_rotate(module->pose.rotation, module->parts[*part].thrust);
        double power = sqrt(vec3_length(thrust));
        if (power < 0.2)
            continue;
        props_add_effect(props,
                         (EffectCue){"rcs", NULL, pose_to_parent(pose, module_point(module, *part)),
                                     quat_rotate(pose.rotation, vec3_scale(thrust, -1)),
                                     .fade = maths_max(1 - power, 0), .seed = *part});
    }
}

static void add_entry_fire(Props *props, const Vessel *vessel, Vec3 centre, Vec3 ahead) {
    Vec3 own = quat_rotate(quat_inverse(vessel->body.pose.rotation), vessel->body.velocity);
    double lead = 0;
    array_each (box, vessel->shape.boxes)
        lead = maths_max(lead, rigid_box_reach(box, vec3_unit(own)) -
                                   vec3_dot(vessel->body.centre, vec3_unit(own)));
    props_add_effect(props, (EffectCue){"reentry", NULL, vec3_along(centre, ahead, lead),
                                        vec3_scale(ahead, -1), .amount = rigid_reach(&vessel->body),
                                        .fade = maths_max(1 - vessel->heat, 0)});
}

void props_add_plumes(Props *props, const World *world, const Moment *moment, const Vessel *vessel,
                      Pose pose) {
    const Body *body = world_body(world, vessel->frame.body);
    double air =
        maths_smoothstep(0, 0.2, air_density_at(body, vec3_length(vessel->body.pose.position)));
    add_engines(props, vessel, pose, air, moment->time);
    array_each (module, vessel->modules)
        add_puffs(props, *module, pose);
    if (vessel->heat > 0.02)
        add_entry_fire(props, vessel, pose_to_parent(pose, vessel->body.centre),
                       quat_rotate(moment_frame_pose(moment, world, vessel->frame).rotation,
                                   vec3_unit(vessel->body.velocity)));
}
