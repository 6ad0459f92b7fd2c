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

// Where `frame` sits, as seen from `viewer`.
Pose frame_pose(const System *system, Frame frame, Frame viewer, double time);
// The unit vector from a body's centre to the star, in its ground frame.
Vec3 frame_sunward(const System *system, int body, double time);
