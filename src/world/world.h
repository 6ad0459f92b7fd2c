// A running star system: the realm of a map of the kind "system". A fixed step takes controls and
// changes state; it does no I/O and knows no screen. The same seed and controls give the same hash
// on any machine. Upper floors read these structs freely, and change them only through world_step.
#pragma once

#include "field/field.h"
#include "space/frame.h"
#include "world/actor/astronaut.h"
#include "world/events.h"
#include "world/gates.h"
#include "world/nature/wilds.h"
#include "world/realm.h"
#include "world/scenery.h"
#include "world/vessel/vessel.h"

enum { WARP_NOTCHES = 7 };
extern const int WARP_RATES[WARP_NOTCHES];

// The launch pad: a slab on home. Its pose, in the ground frame, is the middle of its top, with +Y
// up and +X east.
#define PAD_HALF_WIDTH 7.0
#define PAD_DEPTH 10.0

typedef struct World {
    Realm realm;
    const WorldContent *content;
    Arena arena;

    // Saved.
    const char *map;
    double ticks; // a whole number: steps taken since the save was made
    double time;  // on the system's clock, in seconds
    System system;
    Vec3 site; // the starting site on home, in its ground frame
    Pose pad;
    Astronaut astronaut;
    Vessel **vessels; // stb_ds array, oldest first, and so in order of id
    int last_vessel_id;
    int warp;                           // an index in WARP_RATES
    double warp_until;                  // the time that warp stops at by itself, or 0
    Ground *grounds[SYSTEM_MAX_BODIES]; // by body; NULL for the star
    Wilds wilds;
    Scenery scenery;
    struct Structures *structures;
    struct Fauna *fauna;
    struct Ruins *ruins;
    struct Battle *battle;

    void *hooked; // the state of the content's hooks; NULL in a sandbox

    // Derived.
    Field fields[SYSTEM_MAX_BODIES]; // by body: all that is solid, in its ground frame
    WorldEvent *events;              // stb_ds array
    Arena step_arena;                // for one step
    struct Solver *solver;
    uint64_t revisions_seen[SYSTEM_MAX_BODIES]; // of each ground, by sleeping vessels
    RigidShape pad_shape;
    RigidBody pad_body;
    RigidBody **props; // stb_ds array: all else that stands fixed on home; borrowed
    Gate *gates;       // stb_ds array: the links that are not the scenery's
} World;

// NULL if the realm is of another kind.
World *world_of(Realm *realm);

// The content must outlive the world. The astronaut starts standing at the site, in the morning.
World *world_create(const WorldContent *content, WorldDesc desc, Error *error);
void world_destroy(World *world);
void world_step(World *world, const Controls *controls);
// Covers everything that a save holds.
uint64_t world_hash(const World *world);

// The builder, which is last, counts only if the ROM has something to build.
static inline int world_tool_count(const World *world) {
    return TOOL_COUNT - !world->content->building;
}

static inline const Body *world_body(const World *world, int body) {
    return &world->system.bodies.items[body];
}

static inline const Archetype *world_archetype(const World *world, int body) {
    return &world->content->system.archetypes.items[world_body(world, body)->archetype];
}

// The ROM's parts and ships, rated for this home.
ShipCatalogue world_ships(const World *world);
// Clamps a new craft to the pad, in place of any that stands there, with the astronaut aboard.
bool world_launch(World *world, const Blueprint *blueprint, Error *error);
// NULL if there is no such vessel.
Vessel *world_vessel(const World *world, int id);
// The craft that the astronaut is aboard, or NULL.
Vessel *world_flown(const World *world);
// The craft that the astronaut is near enough to board, or NULL.
Vessel *world_boardable(const World *world);

// For this floor: adds an event where the astronaut is.
void world_report(World *world, WorldEventKind kind, const char *text);
void world_refuse(World *world, const char *reason);

// The material that a paint slot (PAINT_SLOT_MASK) stands for on a body. Slots are PlanetSlot's.
const Material *world_material(const World *world, int body, int slot);
// From 0 to 1, how molten the ground is at a point of a body's ground frame. It is 0 in the open.
double world_ground_heat(const World *world, int body, Vec3 point);

// Kilograms, of units by material.
double world_goods_mass(const World *world, const int *goods);

// Whether a point of a body's ground frame is in its liquid sea.
bool world_is_underwater(const World *world, int body, Vec3 point);

// For pictures and cheats: puts the astronaut at rest with their feet at `position`.
void world_place_astronaut(World *world, int body, Vec3 position, Vec3 heading);
