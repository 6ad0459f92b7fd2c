// Steps rigid bodies that may touch each other and the ground. The result is the same at every
// vector width. The method is Erin Catto's soft step: a few substeps, each with one pass that
// pushes overlaps apart like stiff springs and one that takes out the speed that this added.
#pragma once

#include "field/field.h"
#include "physics/rigid.h"

typedef struct Solver Solver;

// A box that was pushed on in the last step.
typedef struct Impact {
    RigidBody *body, *other; // `other` is NULL for the ground
    int tag;
    Vec3 point, normal; // toward the body
    double speed;       // at which they were closing
    Vec3 middle;        // of the points that met first
} Impact;

Solver *solver_create(void);
void solver_destroy(Solver *solver);

// Forgets the contacts that no step has renewed since the last call. Call it once a tick.
void solver_begin_tick(Solver *solver);
// The bodies are all in one frame, which is the ground's. `ground` may be NULL.
void solver_step(Solver *solver, RigidBody *const *bodies, int count, const Field *ground,
                 double seconds);
// Those faster than a touch, as an stb_ds array that lasts until the next step.
const Impact *solver_impacts(const Solver *solver);
