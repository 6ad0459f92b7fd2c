#include "play/battle/fire.h"

#include "world/battle/shots.h"

static const double STREAK_SECONDS = 0.06;
// A far shot is drawn larger, as if it were no more than this many metres off.
static const double FAR_METRES = 60;
static const double ROUNDING_CELLS = 0.3;
static const Color HOLE = {0.004F, 0.003F, 0.003F, 1}, EMBER = {1.2F, 0.16F, 0.015F, 0};

// The camera rides with the astronaut, so shots streak as they pass that.
static Vec3 viewer_velocity(const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    return frame_convert(&world->system,
                         (Motion){astronaut->walker.position, astronaut->walker.velocity},
                         (Frame){astronaut->body, FRAME_GROUND},
                         (Frame){astronaut->body, FRAME_ORBIT}, world->time)
        .velocity;
}

// Its line runs back from the shot. `sky` is the shots' frame, in the cue's.
static EffectCue cue_of(const ShipShot *shot, Pose sky, Vec3 viewer, double lag) {
    Vec3 back = vec3_sub(viewer, shot->motion.velocity);
    bool missile = shot_is_missile(shot);
    return (EffectCue){
        missile ? "rocket" : "tracer",
        shot->hostile ? "hostile" : NULL,
        pose_to_parent(sky, vec3_along(shot->motion.position, shot->motion.velocity, -lag)),
        quat_rotate(sky.rotation, vec3_unit(back)),
        missile ? 0 : vec3_length(back) * maths_clamp(shot->age, 1e-3, STREAK_SECONDS),
        .amount = shot->damage};
}

void props_add_shots(Props *props, const World *world, const Moment *moment) {
    Pose sky = moment_frame_pose(moment, world, (Frame){moment->body, FRAME_ORBIT});
    Vec3 viewer = viewer_velocity(world);
    array_each (shot, world->battle->shots) {
        if (shot->body != moment->body)
            continue;
        EffectCue cue = cue_of(shot, sky, viewer, world->time - moment->time);
        int first = array_count(props->glows);
        props_add_effect(props, cue);
        double far = sqrt(
            maths_max(vec3_distance(cue.position, props->scene.camera.position) / FAR_METRES, 1));
        for (int i = first; i < array_count(props->glows); i++) {
            props->glows[i].from_radius *= far;
            props->glows[i].to_radius *= far;
        }
    }
}

void fire_trail_missiles(Particles *particles, const World *world, double seconds) {
    int body = world->astronaut.body;
    if (array_count(world->battle->shots) == 0)
        return;
    Pose sky = frame_pose(&world->system, (Frame){body, FRAME_ORBIT}, (Frame){body, FRAME_GROUND},
                          world->time);
    Vec3 viewer = viewer_velocity(world);
    array_each (shot, world->battle->shots) {
        if (shot->body != body || !shot_is_missile(shot))
            continue;
        EffectCue cue = cue_of(shot, sky, viewer, 0);
        cue.velocity = world->astronaut.walker.velocity;
        particles_stream(particles, cue,
                         (Medium){ship_shots_fall(world, body, cue.position), 0, {1, 1, 1, 1}},
                         seconds);
    }
}

// The middle of a cell's front face, in cells. Plating is rounded off where a cell has no
// neighbour.
static Vec3 face_of(const Assembly *assembly, Spot spot) {
    Vec3 face =
        vec3(spot.x + 0.5, spot.y + 0.5, depth_layers(assembly_cell(assembly, spot)->depth) + 0.5);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Spot step = spot_beside((Spot){0}, side);
        if (assembly_cell(assembly, spot_beside(spot, side))->part == SHIP_NONE)
            face = vec3_along(face, vec3(step.x * 0.4, step.y * 0.4, 1), -ROUNDING_CELLS);
    }
    return face;
}

static void add_hole(Props *props, const Assembly *assembly, Pose pose, Spot spot) {
    double size = assembly->rules.cell_size;
    Random random = {hash_word((uint64_t)spot.x, (uint64_t)spot.y)};
    double radius = random_between(&random, 0.5, 0.65) * size;
    double heat = 0.7 + 0.3 * sin(props->scene.time * 5 + TAU * random_unit(&random));
    int shape = random_int(&random, 1, 1000);
    Vec3 face = vec3_scale(face_of(assembly, spot), size);
    face.z *= pose_to_local(pose, props->scene.camera.position).z < 0 ? -1 : 1;
    Vec3 at = pose_to_parent(pose, face);
    // Lifted toward the eye, so that the plating does not cut it in half.
    Vec3 out = vec3_unit(vec3_sub(props->scene.camera.position, at));
    at = vec3_along(at, out, radius / 2);
    arrput(props->glows, ((SceneGlow){at, at, radius, radius, HOLE, .billow = shape}));
    props_add_spot(props, vec3_along(at, out, radius / 2), radius * 0.4 * heat, EMBER);
}

void props_add_holes(Props *props, const Module *module, Pose pose) {
    for (int index = 0; index < module->assembly->parts.count; index++) {
        const PartDamage *damage = &module->damage.parts.items[index];
        const Part *part = module_part(module, index);
        if (!damage->wear || !module_holds(module, index) || part->look.plating >= PLATING_CORE)
            continue;
        for (int cell = 0; cell < part->width * part->height; cell++) {
            Spot spot = {cell % part->width, cell / part->width};
            bool bare = part->look.plating == PLATING_AROUND && part_cell(part, spot)->core;
            if (!bare && damage_broke_cell(damage, part, spot))
                add_hole(props, module->assembly, pose,
                         placement_spot(&module->assembly->parts.items[index].placement, spot));
        }
    }
}
