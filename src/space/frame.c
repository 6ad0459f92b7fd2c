#include "space/frame.h"

// How a frame is turned against the stars.
static Quat attitude(const System *system, Frame frame, double time) {
    const Body *body = &system->bodies.items[frame.body];
    if (frame.kind == FRAME_ORBIT)
        return QUAT_IDENTITY;
    double spin = body->spin_at_epoch + TAU * (fmod(time, body->day) / body->day);
    return orbit_attitude(body->tilt_heading, body->tilt, spin);
}

// From one centre to another, on the stars' axes. Parents come first in a system, so the later of
// two bodies is never the one that they share.
static Vec3 separation(const System *system, int from, int to, double time) {
    if (from == to)
        return vec3(0, 0, 0);
    if (from > to)
        return vec3_scale(separation(system, to, from, time), -1);
    const Body *body = &system->bodies.items[to];
    Motion motion = orbit_at(&body->orbit, system->bodies.items[body->parent].mu, time);
    return vec3_add(separation(system, from, body->parent, time), motion.position);
}

Pose frame_pose(const System *system, Frame frame, Frame viewer, double time) {
    if (frame.body == viewer.body && frame.kind == viewer.kind)
        return POSE_IDENTITY;
    Quat to_viewer = quat_inverse(attitude(system, viewer, time));
    return (Pose){quat_rotate(to_viewer, separation(system, viewer.body, frame.body, time)),
                  quat_multiply(to_viewer, attitude(system, frame, time))};
}

Vec3 frame_sunward(const System *system, int body, double time) {
    Pose star =
        frame_pose(system, (Frame){BODY_STAR, FRAME_ORBIT}, (Frame){body, FRAME_GROUND}, time);
    return vec3_unit_or(star.position, vec3(0, 1, 0));
}
