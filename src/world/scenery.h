// The props of a world: the models that its map stood on the ground. A save keeps its own list, so
// a change to the map affects only new games.
#pragma once

#include "physics/colliders.h"
#include "world/aspect.h"
#include "world/content.h"

enum { SCENERY_MAX_PROPS = 2000 };

typedef struct World World;

// A model, as props use it. It lives in the ROM's arena.
typedef struct PropKind {
    const char *file;
    bool usable;
    Model model;
    Pose joints[MODEL_MAX_JOINTS]; // at rest
    Colliders colliders;
    double reach, spread; // how far it goes from its origin: in all, and to the side
    struct PropKind *next;
} PropKind;

typedef struct PlacedProp {
    MapProp prop;
    const PropKind *kind; // NULL if the ROM or the system has no place for it any more
    Pose pose;            // in its body's ground frame
} PlacedProp;

typedef struct Scenery {
    PlacedProp *placed; // stb_ds array; NULL if there are none
    // All that is solid on each world, as one.
    RigidShape shapes[SYSTEM_MAX_BODIES];
    RigidBody bodies[SYSTEM_MAX_BODIES];
} Scenery;

// Reads it the first time. NULL if it cannot be used, and the ROM's problems then say why.
const PropKind *prop_kind(const WorldContent *content, const char *file);
// Upright, and turned to its heading.
Pose prop_pose(const MapProp *prop);
// Where a pose within a model lies, when the model stands at `root`.
Pose prop_place(Pose root, double scale, Pose within);

// Adds what is wrong with a map's props to the ROM's problems.
void scenery_check(const WorldContent *content, const char *file, const SystemMap *map,
                   const System *system);
// Replaces them all. Their text must last as long as the world.
void scenery_set(World *world, PropList props);

extern const Aspect SCENERY_ASPECT;
