// What stands on a planet and is made of blocks: an outpost, or one of the ROM's block maps set
// into the ground. Each is a grid of one-metre blocks, posed in its body's ground frame. Together
// they are a layer of that body's field, so whatever asks the field meets them. The world owns them
// all. A save holds where each stands, and the cells that differ from its map.
#pragma once

#include "space/system.h"
#include "world/aspect.h"
#include "world/blocks/masonry.h"
#include "world/nature/scatter.h"

enum { STRUCTURES_MOST = 500 };

// A door that stands open, and the world's tick at which it next tries to shut.
typedef struct Ajar {
    Vec3 cell;
    double shuts;
} Ajar;

typedef struct Structure {
    int id; // never 0, and never used again
    int body;
    Pose pose;          // of the grid; see field/blocks.h for how cells lie in it
    const char *map;    // that it began as, or ""
    const Level *level; // of that map, or NULL
    BlockGrid grid;     // read it freely; after changing it, call structure_changed
    Ajar *ajar;         // stb_ds array

    // Derived.
    IntBox bounds; // of the blocks that it has now
    Vec3 centre;   // of a ball round those, in the ground frame
    double radius;
    Field field; // of it alone, in the ground frame
} Structure;

// One body's share. Its field borrows it.
typedef struct Estate {
    Ground *ground;
    Structure **structures; // stb_ds array, oldest first
} Estate;

typedef struct Structures {
    Estate estates[SYSTEM_MAX_BODIES];
    int last_id, count;
    struct Outposts *outposts;
} Structures;

// Aspects that add or look for structures come after it in the table.
extern const Aspect STRUCTURES_ASPECT;

// `map` is a block map, whose blocks it starts with, or NULL for none. Its creatures, items and
// triggers are left to the caller. NULL once there are STRUCTURES_MOST.
Structure *structure_add(World *world, int body, Pose pose, const MapEntry *map);
void structure_remove(World *world, Structure *structure);
// Measures it again, clears the plants from it, and wakes the craft that may rest on it.
void structure_changed(World *world, Structure *structure);
// NULL if there is none of that id.
Structure *structure_find(const World *world, int id);
// An stb_ds array.
Structure *const *structures_on(const World *world, int body);

// The cell round a point of the ground frame, and the middle of a cell in that frame.
Int3 structure_cell_at(const Structure *structure, Vec3 point);
Vec3 structure_cell_centre(const Structure *structure, Int3 cell);
// NULL for air.
const BlockType *structure_type(const World *world, const Structure *structure, Int3 cell);
Clearing structure_clearing(const Structure *structure);

// A door that needs no key opens by itself for the astronaut. This opens any, whatever its lock. It
// shuts after its type's `close_after`, if that is not 0, once the astronaut is clear of it.
void structure_open(World *world, Structure *structure, Int3 cell);

typedef struct StructureHit {
    Structure *structure;
    BlockHit block;
} StructureHit;

// As blocks_raycast, in a body's ground frame. It does not look at the ground.
bool structures_raycast(const World *world, int body, FieldMask mask, Vec3 from, Vec3 direction,
                        double length, StructureHit *hit);
// From 0 in the open to 1 in a closed room: how much of the sky blocks hide from a point.
double structures_cover(const World *world, int body, Vec3 point);

// For this folder: the layer whose matter is an Estate.
extern const FieldQueries ESTATE_QUERIES;
