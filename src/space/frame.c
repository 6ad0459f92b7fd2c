#include "space/frame.h"

static const SchemaField QUAT_FIELDS[] = {
    {FIELD(Quat, x, NUMBER), WITHIN(-2, 2)},
    {FIELD(Quat, y, NUMBER), WITHIN(-2, 2)},
    {FIELD(Quat, z, NUMBER), WITHIN(-2, 2)},
    {FIELD(Quat, w, NUMBER), WITHIN(-2, 2)},
};
const Schema QUAT_SCHEMA = SCHEMA_OF(Quat, QUAT_FIELDS);

static const SchemaField POSE_FIELDS[] = {
    {FIELD(Pose, position, VEC3), WITHIN(-1e18, 1e18), .help = "Metres."},
    {FIELD(Pose, rotation, RECORD), .record = &QUAT_SCHEMA, .help = "A unit quaternion."},
};
const Schema POSE_SCHEMA = SCHEMA_OF(Pose, POSE_FIELDS);

// How a frame is turned against the stars.
static Quat attitude(const System *system, Frame frame, double time) {
    const Body *body = &system->bodies.items[frame.body];
    if (frame.kind == FRAME_ORBIT)
        return QUAT_IDENTITY;
    double spin = body->spin_at_epoch + TAU * (fmod(time, body->day) / body->day);
    return orbit_attitude(body->tilt_heading, body->tilt, spin);
}

// Parents come first in a system, so the later of two bodies is never the one that they share.
Motion frame_motion(const System *system, int body, int from, double time) {
    if (body == from)
        return (Motion){0};
    if (from > body)
        return motion_between(frame_motion(system, from, body, time), (Motion){0});
    const Body *rider = &system->bodies.items[body];
    return motion_add(frame_motion(system, rider->parent, from, time),
                      orbit_at(&rider->orbit, system->bodies.items[rider->parent].mu, time));
}

Vec3 frame_spin(const System *system, Frame axes, double time) {
    Vec3 spin = vec3(0, TAU / system->bodies.items[axes.body].day, 0);
    if (axes.kind == FRAME_GROUND)
        return spin;
    return quat_rotate(attitude(system, (Frame){axes.body, FRAME_GROUND}, time), spin);
}

// Turns a motion, and adds the speed of ground that spins at `spin` on the new axes.
static Motion carried(Motion motion, Quat turn, Vec3 spin) {
    Vec3 position = quat_rotate(turn, motion.position);
    return (Motion){position,
                    vec3_add(quat_rotate(turn, motion.velocity), vec3_cross(spin, position))};
}

Motion frame_convert(const System *system, Motion motion, Frame from, Frame to, double time) {
    if (frame_equal(from, to))
        return motion;
    if (from.kind == FRAME_GROUND)
        motion = carried(motion, attitude(system, from, time),
                         frame_spin(system, (Frame){from.body, FRAME_ORBIT}, time));
    motion = motion_add(motion, frame_motion(system, from.body, to.body, time));
    if (to.kind == FRAME_GROUND)
        motion = carried(motion, quat_inverse(attitude(system, to, time)),
                         vec3_scale(frame_spin(system, to, time), -1));
    return motion;
}

Pose frame_pose(const System *system, Frame frame, Frame viewer, double time) {
    if (frame_equal(frame, viewer))
        return POSE_IDENTITY;
    Quat to_viewer = quat_inverse(attitude(system, viewer, time));
    return (Pose){
        quat_rotate(to_viewer, frame_motion(system, frame.body, viewer.body, time).position),
        quat_multiply(to_viewer, attitude(system, frame, time))};
}

Vec3 frame_sunward(const System *system, int body, double time) {
    Pose star =
        frame_pose(system, (Frame){BODY_STAR, FRAME_ORBIT}, (Frame){body, FRAME_GROUND}, time);
    return vec3_unit_or(star.position, vec3(0, 1, 0));
}
