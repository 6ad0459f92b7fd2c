// The structures that the player has built, and the builder that makes them. Materials are paid
// through the world's hooks, so in a sandbox everything is free. See docs/playing/outposts.md.
#pragma once

#include "world/structures/rules.h"
#include "world/structures/structures.h"
#include "world/world.h"

// An outpost keeps within so many cells of its first block.
enum { OUTPOST_REACH = 48 };

// Metres by which the top of a floor stands over the ground.
#define FLOOR_STEP 0.08

typedef struct Outpost {
    Structure *structure;
    const char *name;
    int *goods; // in its storage: units by material, on the heap

    // Derived.
    double capacity;      // of that, in kilograms
    Vec3 *lockers, *pads; // stb_ds arrays: the middles of such blocks, in the ground frame
} Outpost;

// Where laying would begin, and how a drag goes on from there.
typedef struct Footing {
    int structure;  // its id, or 0 for a new one
    Pose pose;      // of its grid
    Vec3 low, high; // the cells that a click fills
    Vec3 grip;      // the point that was aimed at, in the grid
    bool level;  // a drag keeps to the level of that point; otherwise it follows what is aimed at
    bool grades; // the ground is brought to the level of its foot
} Footing;

// What letting go would build. It is worked out in each step, while the builder is in hand.
typedef struct Proposal {
    bool placed; // it has a footing
    Footing footing;
    IntBox box;
    Int3 *cells;         // stb_ds array: those of the box that would change
    int *bill;           // units by material; negative for what comes back
    const char *refusal; // NULL if it can be built; lasts until the next step
} Proposal;

typedef struct Outposts {
    Outpost *all; // stb_ds array, oldest first
    int founded;  // how many there have been
    int chosen;   // in the rules' blocks
    int *spare;   // by those: blocks that have been paid for and not laid
    double fuel;  // that has been made and not pumped

    bool fire_held, dragging;
    Footing footing; // of the drag
    int rest;        // ticks before a held key removes another block

    Proposal proposal;
} Outposts;

// It comes after STRUCTURES_ASPECT.
extern const Aspect OUTPOSTS_ASPECT;

static inline Outposts *outposts_of(const World *world) {
    return world->structures->outposts;
}

// NULL if the structure is not one.
Outpost *outpost_of(const World *world, const Structure *structure);
// Metres from the astronaut to the nearest of an stb_ds array of its blocks, or INFINITY.
double outpost_distance(const World *world, const Outpost *outpost, const Vec3 *blocks);
// Just above it, where it is marked.
Vec3 outpost_top(const Outpost *outpost);

// What the pad by the astronaut would do if they worked it.
typedef struct Refuelling {
    bool at_pad;
    Vessel *craft;            // NULL if none has landed near enough
    double fuel, capacity;    // of its tanks
    const FuelRecipe *recipe; // NULL if there is nothing to make fuel from, or no need to
    const char *refusal;      // NULL if it would pump
} Refuelling;

Refuelling outposts_refuelling(const World *world, Arena *arena);

// Lays a box of cells as the builder would, but at no cost and whatever is in the way. A footing
// with no structure founds an outpost, and is given its id.
void builder_lay(World *world, const Buildable *what, Footing *footing, IntBox box);

// The rest is for this folder.

Outpost *outpost_found(World *world, int body, Pose pose);
// After its blocks have changed. One that has none left is removed.
void outpost_changed(World *world, Outpost *outpost);
// What makes the block in a cell. NULL for air, and for a type that cannot be built.
const Buildable *buildable_at(const World *world, const Structure *structure, Int3 cell);
// The cells of a box that laying would change, added to an stb_ds array. `structure` may be NULL.
void proposal_cells(const World *world, const Buildable *what, const Structure *structure,
                    IntBox box, Int3 **cells);
// All of the proposal but its bill.
void proposal_make(World *world);
// How far the astronaut must rise to stand on a cell that they overlap; otherwise 0.
double astronaut_overlap(const World *world, Pose grid, Int3 cell);
void builder_step(World *world, const Controls *controls);
void refuelling_step(World *world, const Controls *controls);
