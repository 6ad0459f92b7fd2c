// The tables by which a world's state is saved. A row that is absent from a save keeps its blank
// value, so rows may be added freely, but never renamed.
#pragma once

#include "world/blocks/files/files.h"
#include "world/blocks/works.h"

// What an inspector does not show of an Actor, and of a BlockWorld.
extern const Schema ACTOR_INNER_SCHEMA, WORLD_INNER_SCHEMA;
extern const Schema WORKS_SCHEMA, SHOT_SCHEMA, PICKUP_SCHEMA, TIMER_SCHEMA, TRIGGER_STATE_SCHEMA;

// An actor's growing arrays.
typedef struct Baggage {
    StackList stacks;
    LIST(Vec3) route;
    LIST(int) path; // x, y, z and the move of each waypoint, and then where the next step starts
} Baggage;

extern const Schema BAGGAGE_SCHEMA;
