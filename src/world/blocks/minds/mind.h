// The parts of a creature's mind, as they call each other.
#pragma once

#include "world/blocks/works.h"

// One creature, in one step.
typedef struct Self {
    BlockWorld *world;
    Actor *actor;
    const NpcType *type;
    Mind *mind;
    double speed;
} Self;

// travel.c
// Along a path to its goal, which it asks for when it needs one.
Stride travel_by_path(const Self *self);
// The same, but straight there while the way is plain.
Stride travel_eagerly(const Self *self);
// A step that way, if there is floor and room for it.
bool travel_step(const Self *self, double x, double z, Stride *stride);
bool travel_has_arrived(const Self *self);

// fight.c
Stride fight_step(const Self *self, Actor *enemy);
