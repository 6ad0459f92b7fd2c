// Block maps, set into planets. Where each lies follows from the seed, and is then saved. It is dug
// out when the astronaut first comes near: its blocks become a structure, and its creatures, items
// and triggers run as the block world that they were written for, with the astronaut as a visitor.
#pragma once

#include "world/blocks/world.h"
#include "world/ruins/forms.h"
#include "world/world.h"

// The least that lies between one and the middle of the colony.
#define RUIN_COLONY_METRES 110.0

typedef struct Ruin {
    const RuinForm *form;
    int body;
    Pose pose;          // of the map, in that body's ground frame
    bool looted;        // its find has been taken or, if it has none, it has been entered
    bool claimed;       // and a contract has paid for that
    int structure;      // its id; 0 until it is dug out
    BlockWorld *inside; // NULL until then

    // Never saved.
    uint64_t revision_seen; // of the structure's grid
    bool refusing;          // the astronaut stands by something that the pack cannot hold
} Ruin;

typedef struct Ruins {
    Ruin *all; // stb_ds array
} Ruins;

// After the structures, in the table.
extern const Aspect RUINS_ASPECT;

// Digs it out, if it is still buried and there is room for another structure.
void ruin_raise(World *world, Ruin *ruin);
// In the ground frame: the middle of its way in, and of the level ground at the top of its ramp.
Vec3 ruin_threshold(const Ruin *ruin);
Vec3 ruin_forecourt(const Ruin *ruin);
// Whether a point of the ground frame is within its walls, or within `margin` metres of them.
bool ruin_holds(const Ruin *ruin, Vec3 point, double margin);
// By the astronaut. `guard` is an actor's id.
void ruin_hurt_guard(World *world, Ruin *ruin, int guard, double damage);
