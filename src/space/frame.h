// Frames nest. Each body has an ORBIT frame, which rides its rails with the stars' axes, and inside
// that a GROUND frame, which spins about its own +Y. What rests on a body is stored in its ground
// frame. Poses are worked out through the nearest common parent, so things that are near each other
// stay exact however far they are from the star.
#pragma once

#include "space/system.h"

typedef enum FrameKind { FRAME_ORBIT, FRAME_GROUND } FrameKind;

typedef struct Frame {
    int body;
    FrameKind kind;
} Frame;

extern const Schema QUAT_SCHEMA, POSE_SCHEMA;

static inline bool frame_equal(Frame a, Frame b) {
    return a.body == b.body && a.kind == b.kind;
}

// Where `frame` sits, as seen from `viewer`.
Pose frame_pose(const System *system, Frame frame, Frame viewer, double time);
// Where a body's centre is and how it moves, from another's centre and on the stars' axes.
Motion frame_motion(const System *system, int body, int from, double time);
// How a body's ground spins, in radians a second, on the axes of either of its frames.
Vec3 frame_spin(const System *system, Frame axes, double time);
// The same motion, given in another frame.
Motion frame_convert(const System *system, Motion motion, Frame from, Frame to, double time);
// The unit vector from a body's centre to the star, in its ground frame.
Vec3 frame_sunward(const System *system, int body, double time);
