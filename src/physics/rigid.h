// Rigid bodies: one pose, one velocity and any number of boxes. Metres, kilograms and seconds, in
// whichever frame the owner steps them in. solver.h makes them collide.
#pragma once

#include "base/containers.h"
#include "base/mat3.h"
#include "physics/prism.h"

#include <stdint.h>

typedef struct RigidBox {
    Pose pose;
    Vec3 half; // of its size
    int tag;   // the owner's, given back in impacts
    // 0 for a hard box. Otherwise it sinks into what it touches, like a foot on a spring: N/m and
    // N s/m.
    double spring, damping;
    const Prism *prism; // borrowed; usually NULL
} RigidBox;

// A ball round some boxes. Those of a branch are split between the next node and `second`.
typedef struct ShapeNode {
    Vec3 centre;
    double radius;
    int box; // -1 for a branch
    int second;
} ShapeNode;

// Bodies may share one. It owns both stb_ds arrays.
typedef struct RigidShape {
    RigidBox *boxes;
    ShapeNode *nodes; // the first holds all
} RigidShape;

// Call it after changing the boxes, of which there must be at least one.
void rigid_shape_build(RigidShape *shape);
void rigid_shape_free(RigidShape *shape);

typedef struct RigidBody {
    uint32_t id; // not 0, and no other body's: contacts are remembered by it
    const RigidShape *shape;
    Vec3 centre;  // of mass, in the shape's frame
    double mass;  // 0 for a prop, which never moves
    Mat3 inertia; // about the centre, on the shape's axes
    double friction;

    Pose pose; // of the centre
    Vec3 velocity, spin;
    Vec3 acceleration, torque; // from outside, for the coming step

    // A body that has been still on something for a while sleeps, and is then like a prop until
    // another runs into it or its owner wakes it.
    bool asleep, never_sleeps, touching;
    bool floating;      // its owner says that it is borne up, so it may sleep touching nothing
    bool pinned;        // it stays asleep whatever hits it
    bool driven;        // its owner moves it, and the ground is not in its way
    double still_speed; // slower than this it counts as still; 0 for the usual speed
    double still_seconds;
} RigidBody;

// Where the shape's own origin is.
Pose rigid_shape_pose(const RigidBody *body);
// How far any of it is from its centre of mass, at most.
double rigid_reach(const RigidBody *body);
Vec3 rigid_velocity_at(const RigidBody *body, Vec3 point);
Vec3 rigid_angular_momentum(const RigidBody *body);
// How its spin changes with a twisting impulse.
Vec3 rigid_spin_from(const RigidBody *body, Vec3 twist);
void rigid_push(RigidBody *body, Vec3 impulse, Vec3 point);
void rigid_wake(RigidBody *body);
// Turns a body that touches nothing, under its torque. Its angular momentum is kept exactly, so a
// lopsided one tumbles without winding up or down.
void rigid_tumble(RigidBody *body, double seconds);
// The nearest box that a ray meets within `*length`, which becomes its distance; or NULL.
const RigidBox *rigid_raycast(const RigidBody *body, Vec3 from, Vec3 direction, double *length);
// The nearest box within `*distance` of a point, or NULL. Sets the distance, negative inside, and
// the way out of that box.
const RigidBox *rigid_nearest(const RigidBody *body, Vec3 point, double *distance, Vec3 *normal);

// How far a box reaches along a direction in its shape.
double rigid_box_reach(const RigidBox *box, Vec3 direction);
Mat3 rigid_box_inertia(double mass, Vec3 half);
