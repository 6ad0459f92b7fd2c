// Poses a placed part's core: its model, turned and mirrored with the part, repeated behind the
// central plane, and moved by whatever drives its joints. Poses are in the ship's frame.
#pragma once

#include "ship/blueprint.h"

enum { CORE_MAX_PIECES = 2 * MODEL_MAX_JOINTS };

// All-zero is at rest: gear down, chutes and panels stowed, engines off and straight.
typedef struct CoreState {
    double drives[DRIVE_COUNT];
    // Along the ship's axes, or zero: where an engine pushes, a gun points or a canopy trails.
    // Canopies side by side pass through each other unless they are aimed some 25 degrees outward.
    Vec3 aim;
} CoreState;

typedef struct CorePiece {
    const char *joint; // its id. Engines have a "nozzle", guns a "muzzle" and gear a "foot".
    const Mesh *mesh;  // the part's own; empty if the joint only marks a place
    Pose pose;
    double scale;
} CorePiece;

// Lists the joints that are seen from outside, or from inside, and returns how many there are.
// `state` may be NULL.
int core_pieces(const Placement *placement, double cell_size, const CoreState *state, bool inside,
                CorePiece pieces[CORE_MAX_PIECES]);
