#include "play/stage/moment.h"

#include "field/ground.h"
#include "field/planet.h"
#include "world/structures/structures.h"

// The share of the way to its goal that each mood goes in a step.
static const double EASING[MOOD_COUNT] = {
    [MOOD_SPEED] = 0.2,     [MOOD_CLIMB] = 0.15,    [MOOD_AIRBORNE] = 0.14,
    [MOOD_SWIMMING] = 0.07, [MOOD_JETTING] = 0.25,  [MOOD_AIMING] = 0.25,
    [MOOD_LANDING] = 0.12,  [MOOD_SWAPPING] = 0.16, [MOOD_DARKNESS] = 0.06,
};

// Metres. A mesh cuts across a hollow's corners by up to about this much.
static const double MESH_MARGIN = 0.75;
static const double SHIFT_EASING = 0.4;

Shelter shelter_at(const World *world, int body, Vec3 point) {
    double depth = body == BODY_STAR ? 0 : planet_depth(ground_source(world->grounds[body]), point);
    double built = structures_cover(world, body, point);
    if (depth <= 0)
        return (Shelter){built};
    uint16_t paint = field_distance(&world->fields[body], STOPS_SIGHT, point).paint;
    return (Shelter){maths_clamp(depth / PAINT_COVER_METRES, built, 1), paint & PAINT_DRY};
}

static bool is_in_use(const ToolState *tool) {
    return tool->status != TOOL_READY;
}

static void set_goals(Moment *moment, const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    Vec3 up = astronaut_up(astronaut), velocity = astronaut->walker.velocity;
    double sun = vec3_dot(up, frame_sunward(&world->system, astronaut->body, world->time));
    double *moods = moment->moods;
    moods[MOOD_SPEED] = vec3_length(vec3_flatten(velocity, up));
    moods[MOOD_CLIMB] = vec3_dot(velocity, up);
    moods[MOOD_AIRBORNE] = !astronaut->walker.grounded && !astronaut->swimming;
    moods[MOOD_SWIMMING] = astronaut->swimming;
    moods[MOOD_JETTING] = astronaut->jetting;
    moods[MOOD_AIMING] = is_in_use(&astronaut->tool);
    moods[MOOD_DARKNESS] = maths_max(maths_smoothstep(0.05, 0.35, moment->shelter.cover),
                                     1 - maths_smoothstep(-0.25, -0.08, sun));
}

static void carry_on(Moment *moment, const Moment *before) {
    double *moods = moment->moods;
    for (int i = 0; i < MOOD_COUNT; i++)
        moods[i] = maths_lerp(before->moods[i], moods[i], EASING[i]);
    if (moment->grounded && !before->grounded)
        moods[MOOD_LANDING] = maths_clamp(-before->moods[MOOD_CLIMB] / 6, moods[MOOD_LANDING], 1);
    if (moment->tool.held != before->tool.held)
        moods[MOOD_SWAPPING] = 1;
    double step = moment_step_length(moods[MOOD_SPEED]);
    moment->gait = before->gait + (moment->stride - before->stride) / step * PI;
    moment->rotor =
        before->rotor + (moment->tool.status == TOOL_HARVESTING ? 1 : moment->tool.spin) * 0.6;
}

// In a tunnel even the head may be behind the drawn wall, so the camera is eased toward the middle.
static Vec3 shift_from_walls(const World *world, Vec3 camera) {
    enum { TRIES = 4 };
    int body = world->astronaut.body;
    if (body == BODY_STAR || world->astronaut.aboard)
        return vec3(0, 0, 0);
    Vec3 place = camera;
    for (int i = 0; i < TRIES; i++) {
        FieldHit wall = field_distance(&world->fields[body], STOPS_SIGHT, place);
        if (wall.built || wall.distance >= MESH_MARGIN)
            break;
        place = vec3_along(place, wall.normal, (MESH_MARGIN - wall.distance) / 2);
    }
    return vec3_sub(place, camera);
}

Moment moment_observe(const World *world, const Moment *before) {
    const Astronaut *astronaut = &world->astronaut;
    Moment moment = {
        .body = astronaut->body,
        .time = world->time,
        .camera = astronaut_camera(world),
        .feet = astronaut_pose(astronaut),
        .camera_distance = astronaut->view.distance,
        .stride = astronaut->stride,
        .grounded = astronaut->walker.grounded,
        .tool = astronaut->tool,
    };
    Vec3 shift = shift_from_walls(world, moment.camera.position);
    moment.camera_shift = before ? vec3_lerp(before->camera_shift, shift, SHIFT_EASING) : shift;
    moment.camera.position = vec3_add(moment.camera.position, moment.camera_shift);
    moment.camera_shelter = shelter_at(world, moment.body, moment.camera.position);
    moment.shelter = shelter_at(world, moment.body, pose_to_parent(moment.feet, vec3(0, 1, 0)));
    moment.target = is_in_use(&moment.tool) ? moment.tool.point
                                            : pose_to_parent(moment.camera, vec3(0, 0, -30));
    set_goals(&moment, world);
    if (before)
        carry_on(&moment, before);
    return moment;
}

Moment moment_blend(const Moment *from, const Moment *to, double t) {
    Moment moment = *to;
    moment.time = maths_lerp(from->time, to->time, t);
    moment.camera = pose_blend(from->camera, to->camera, t);
    moment.feet = pose_blend(from->feet, to->feet, t);
    moment.gait = maths_lerp(from->gait, to->gait, t);
    moment.rotor = maths_lerp(from->rotor, to->rotor, t);
    for (int i = 0; i < MOOD_COUNT; i++)
        moment.moods[i] = maths_lerp(from->moods[i], to->moods[i], t);
    if (from->tool.status == to->tool.status)
        moment.target = vec3_lerp(from->target, to->target, t);
    if (from->tool.aim.in_reach && to->tool.aim.in_reach)
        moment.tool.aim.point = vec3_lerp(from->tool.aim.point, to->tool.aim.point, t);
    // The eye crosses the sea's or the ground's surface in one frame or the other, never between.
    moment.camera_shelter.dry = from->camera_shelter.dry || to->camera_shelter.dry;
    return moment;
}

Pose moment_frame_pose(const Moment *moment, const World *world, Frame frame) {
    return frame_pose(&world->system, frame, (Frame){moment->body, FRAME_GROUND}, moment->time);
}

Pose moment_vessel_pose(const Moment *moment, const World *world, const Vessel *vessel) {
    RigidBody body = vessel->body;
    double seconds = body.asleep ? 0 : moment->time - world->time;
    body.pose = (Pose){vec3_along(body.pose.position, body.velocity, seconds),
                       quat_advance(body.pose.rotation, vec3_scale(body.spin, seconds))};
    return pose_compose(moment_frame_pose(moment, world, vessel->frame), rigid_shape_pose(&body));
}

Pose moment_seat_pose(const Moment *moment, const World *world) {
    const Vessel *vessel = world_flown(world);
    const Module *module = vessel->modules[0];
    return pose_compose(moment_vessel_pose(moment, world, vessel),
                        (Pose){module_point(module, module->of_kind[PART_BRIDGE].items[0]),
                               quat_looking(vec3(0, 1, 0), vec3(0, 0, 1))});
}
