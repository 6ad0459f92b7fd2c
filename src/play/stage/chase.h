// The camera of a flight. Nothing aims through it, so the simulation knows nothing of it. Near a
// world its up is away from the ground; in deep space and under warp it holds still on the stars.
#pragma once

#include "play/stage/moment.h"
#include "play/stage/stage.h"

// All-zero is not following anything.
typedef struct Chase {
    int vessel;  // its id
    int subject; // that of the craft in the picture, which the player's party may be storming
    FlightView view;
    Frame frame;
    Quat level; // in that frame: +Y is up, and the camera looks along -Z before it is pitched
    double pitch;
    double dip;   // looks down by this much more, so that a small world stays in the picture
    bool landing; // so it dips to the ground below, and
    double lift;  // shows the craft this many radians above the middle
    double head_yaw, head_pitch; // in the views that turn with the craft
    double zoom;                 // notches outward
    Vec3 focus;                  // in the craft's shape
    double distance;
    double shake;       // radians
    double own_seconds; // that the player's own look holds for, before it goes back to an enemy
    bool fighting;
} Chase;

// Call once for each step. `before` is brought into the same frame, to be blended from.
void chase_follow(Chase *chase, Chase *before, const World *world, Glance glance);
Chase chase_blend(const Chase *from, const Chase *to, double t);
// In the ground frame of the moment's body. The astronaut must be aboard.
Pose chase_camera(const Chase *chase, const World *world, const Moment *moment);
