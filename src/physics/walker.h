// An upright body that walks on ground and on bodies: it stands on slopes, slides along walls,
// keeps to the ground on the way down and never passes through it, at any speed. Its owner sets the
// velocity.
#pragma once

#include "field/blocks.h"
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

// Among blocks the same walker is a box, `radius` to each side, that stands flat on any edge. Y is
// up. It can always leave a block that it is already in.
void walker_move_on_blocks(Walker *walker, WalkerShape shape, const BlockGrid *grid,
                           double seconds);
// Whether a body with its feet there is clear of blocks: ask before standing up from a crouch.
bool walker_fits(WalkerShape shape, const BlockGrid *grid, Vec3 feet);
// Moves one that is inside blocks to the nearest clear place beside it, or failing that above it.
void walker_unstick(Walker *walker, WalkerShape shape, const BlockGrid *grid);
