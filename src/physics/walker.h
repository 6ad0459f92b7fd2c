// An upright body that walks on ground and on bodies: it stands on slopes, slides along walls,
// keeps to the ground on the way down and never passes through it, at any speed. Its owner sets the
// velocity.
#pragma once

#include "physics/solids.h"

typedef struct WalkerShape {
    double height, radius;
    double least_floor; // the cosine of the steepest slope that it can stand on
} WalkerShape;

typedef struct Walker {
    Vec3 position; // of the feet
    Vec3 velocity;
    bool grounded;
} Walker;

// `up` is a unit vector. To leave the ground, clear `grounded` as well as setting a velocity.
void walker_move(Walker *walker, WalkerShape shape, const Solids *solids, Vec3 up, double seconds);
