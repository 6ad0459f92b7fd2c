#include "play/stage/fittings.h"

#include "world/vessel/instruments.h"
#include "world/vessel/pad.h"

enum { CLAMPS = 4, DASHES = 12 };

static const double RELEASE_SECONDS = 1.6, CLAMP_SINK_METRES = 4.5, PAD_SEEN_METRES = 4000;
static const double GUIDE_METRES = 150;

static const Color FLOODLIGHT = {1, 0.93F, 0.8F, 1};
static const Color ALIGNED = {0.1F, 1, 0.45F, 1}, ASKEW = {0.15F, 0.5F, 1, 1};
static const Color IMPACT = {2, 0.7F, 0.1F, 0.9F};

void fittings_observe(Fittings *fittings, const World *world, double seconds) {
    fittings->grip = maths_max(fittings->grip - seconds / RELEASE_SECONDS, 0);
    array_each (vessel, world->vessels) {
        if ((*vessel)->clamped) {
            fittings->grip = 1;
            fittings->radius = (*vessel)->high.z;
        }
    }
    const Vessel *flown = world_flown(world);
    fittings->falling = false;
    if (!flown || flown->body.asleep || flown->frame.body == BODY_STAR)
        return;
    Instruments now = instruments_read(world, flown);
    Landing landing = now.climb < -0.5 ? instruments_landing(world, flown, &now) : (Landing){0};
    fittings->falling = landing.ahead;
    fittings->impact = landing.point;
}

// They swing back from the hull, and then sink out of the way, since nothing collides with them.
static void add_clamps(Props *props, const Fittings *fittings, const StageContent *content,
                       Pose pad) {
    Quat turns[MODEL_MAX_JOINTS];
    for (int i = 0; i < MODEL_MAX_JOINTS; i++)
        turns[i] = QUAT_IDENTITY;
    turns[content->clamp_arm] =
        quat_around(vec3(1, 0, 0), 0.7 * (1 - maths_smoothstep(0.75, 1, fittings->grip)));
    double sunk = CLAMP_SINK_METRES * (1 - maths_smoothstep(0, 0.7, fittings->grip));
    for (int i = 0; i < CLAMPS && fittings->grip > 0; i++) {
        Quat around = quat_around(vec3(0, 1, 0), TAU * (i + 0.5) / CLAMPS);
        Pose foot = {quat_rotate(around, vec3(0, -sunk, fittings->radius)), around};
        Pose poses[MODEL_MAX_JOINTS];
        model_pose(&content->clamp, pose_compose(pad, foot), turns, poses);
        props_add_model(props, &content->clamp, poses, (SceneMesh){0});
    }
}

static void add_steps(Props *props, const StageContent *content, const World *world, Pose pad) {
    PadSteps steps = pad_steps(world);
    for (int i = 0; i < steps.count; i++) {
        Pose poses[MODEL_MAX_JOINTS];
        Pose tread = {vec3_along(steps.first.position, steps.step, i), steps.first.rotation};
        model_pose(&content->step, pose_compose(pad, tread), NULL, poses);
        props_add_model(props, &content->step, poses, (SceneMesh){0});
    }
}

static void add_pad(Props *props, const Fittings *fittings, const StageContent *content,
                    const World *world, const Moment *moment) {
    Pose pad = pose_compose(moment_frame_pose(moment, world, (Frame){BODY_HOME, FRAME_GROUND}),
                            world->pad);
    if (vec3_distance(pad.position, props->scene.camera.position) > PAD_SEEN_METRES)
        return;
    Pose poses[MODEL_MAX_JOINTS];
    model_pose(&content->pad, pad, NULL, poses);
    props_add_model(props, &content->pad, poses, (SceneMesh){0});
    add_steps(props, content, world, pad);
    add_clamps(props, fittings, content, pad);
    double sun = vec3_dot(vec3_unit(world->pad.position),
                          frame_sunward(&world->system, BODY_HOME, moment->time));
    double night = 1 - maths_smoothstep(-0.2, 0, sun);
    if (night > 0)
        props_add_light(props, (SceneLight){poses[content->pad_lamp].position, 34,
                                            glow_color(FLOODLIGHT, 1.5 * night)});
}

// Dashes run down the line that the target's port faces along, and turn green when ours is on it.
static void add_docking_guide(Props *props, const World *world, const Moment *moment,
                              const Vessel *flown) {
    Docking docking = instruments_docking(world, flown);
    if (!docking.has_ports || docking.distance > GUIDE_METRES)
        return;
    Pose stars = {
        pose_to_parent(moment_vessel_pose(moment, world, flown), flown->body.centre),
        moment_frame_pose(moment, world, (Frame){flown->frame.body, FRAME_ORBIT}).rotation};
    Pose port = pose_compose(stars, docking.target_port);
    Vec3 own = pose_to_parent(stars, docking.own_port.position), off = pose_to_local(port, own);
    bool on_line =
        docking.alignment > 0.95 && off.y > 0 && hypot(off.x, off.z) < 0.5 + 0.05 * off.y;
    Color color = glow_color(on_line ? ALIGNED : ASKEW, 4);
    double length = maths_max(off.y, 8);
    for (int i = 0; i < DASHES; i++) {
        double along = (1 - fmod(moment->time / 8 + (double)i / DASHES, 1)) * length;
        props_add_line(props, pose_to_parent(port, vec3(0, along, 0)),
                       pose_to_parent(port, vec3(0, along + 0.5 * length / DASHES, 0)), 0.12,
                       color);
    }
    props_add_line(props, own, pose_to_parent(port, vec3(0, maths_max(off.y, 0), 0)), 0.06, color);
}

void props_add_fittings(Props *props, const Fittings *fittings, const StageContent *content,
                        const World *world, const Moment *moment, FlightView view) {
    add_pad(props, fittings, content, world, moment);
    const Vessel *flown = world_flown(world);
    if (!flown)
        return;
    add_docking_guide(props, world, moment, flown);
    if (fittings->falling) {
        double distance = vec3_distance(fittings->impact, props->scene.camera.position);
        props->scene.ring =
            (SceneMark){fittings->impact, rigid_reach(&flown->body) + 0.02 * distance};
        props->scene.ring_color = IMPACT;
    }
    if (view == FLIGHT_VIEW_COCKPIT) {
        Pose poses[MODEL_MAX_JOINTS];
        model_pose(&content->cockpit, moment_seat_pose(moment, world), NULL, poses);
        props_add_model(props, &content->cockpit, poses, (SceneMesh){.in_front = true});
    }
}
