// One grid of a vessel: a blueprint, with what has happened to it. A vessel has one, and one more
// for each craft that is docked to it. Parts keep their blueprint indices for life.
#pragma once

#include "ship/rating.h"
#include "ship/stats.h"
#include "ship/supply.h"
#include "world/crew/crewman.h"

// What all the pieces of one launched ship share. The last to let go frees it.
typedef struct Design {
    Arena arena;
    int users;
    Blueprint blueprint;
    const Assembly *whole;
    Staging staging;
} Design;

typedef struct PartState {
    // Saved.
    bool armed;        // a parachute, once its stage has fired and until the craft is down
    double deploy;     // gear, parachutes, panels and dishes: 0 stowed, 1 out
    double cargo;      // kilograms
    int *goods;        // what that is: units by material, on the heap; may be NULL
    double reload;     // a weapon: seconds until it can fire
    double yaw, pitch; // a turret, in radians: anticlockwise in its picture, and toward +z

    // Of the last step, for show.
    Vec3 thrust; // engines and RCS, on the grid's axes; length 1 is full thrust
} PartState;

typedef enum RaiderState {
    RAIDER_ACTIVE,
    RAIDER_YIELDED,  // a raider that has given up
    RAIDER_DERELICT, // one with nobody at the helm
} RaiderState;

typedef struct Module {
    Design *design;
    Damage damage;
    int fired; // stages
    Pose pose; // of the grid, in the vessel's shape
    // By part.
    PartState *parts;
    double *fuel, *charge, *rounds;
    // Whose it is, which it keeps through docking and breaking up. NULL for the player's.
    const struct RaiderKind *raider;
    RaiderState state;
    Crew crew;

    // Worked out again after damage.
    Arena arena;
    const Assembly *assembly;
    Indices of_kind[PART_KIND_COUNT]; // the placed parts
    uint64_t serial;                  // changes with the assembly, so it can key a mesh
} Module;

// Copies the blueprint. NULL unless it assembles into a valid ship. The caller is its first user.
Design *design_create(const ShipCatalogue *catalogue, const Value *blueprint, const char *file,
                      Error *error);

void design_release(Design *design);

// Whole, fuelled and charged. Assemble it next.
Module *module_create(Design *design);
void module_destroy(Module *module);
// After its damage has changed. What has snapped off is then in the assembly's pieces.
void module_assemble(Module *module);
// Moves one of those pieces, from 1, into a new module in the same place.
Module *module_take_piece(Module *module, int piece);

static inline const Part *module_part(const Module *module, int part) {
    return module->design->blueprint.parts.items[part].part;
}

static inline double module_thrust(const Module *module, int part) {
    return rated_thrust(&module->assembly->rules, module_part(module, part));
}

static inline double module_fuel_use(const Module *module, int part) {
    return rated_fuel_use(&module->assembly->rules, module_part(module, part));
}

static inline bool module_holds(const Module *module, int part) {
    return module->assembly->parts.items[part].placed;
}

// By part.
static inline double *module_store(const Module *module, Supply supply) {
    return supply == SUPPLY_FUEL     ? module->fuel
           : supply == SUPPLY_CHARGE ? module->charge
                                     : module->rounds;
}

// Fills its tanks, batteries and magazines.
void module_replenish(Module *module, const Assembly *assembly);
void part_state_unload(PartState *state);

// Feet move in a few steps, because each one rebuilds the vessel's shape.
static inline double gear_extension(const PartState *gear) {
    return floor(gear->deploy * 8) / 8;
}

// Whether an engine's stage has come, and whether any tank that reaches a part has fuel in it.
bool module_burns(const Module *module, int engine);
bool module_has_fuel_for(const Module *module, int part);
double module_sum(const Module *module, const double *by_part);
double module_capacity(const Module *module, Supply supply);

// A part's core, and a direction in its picture, in the vessel's shape.
Vec3 module_point(const Module *module, int part);
Vec3 module_direction(const Module *module, int part, Vec3 in_picture);
// The middle of a docking port's face, looking out of it along +Y.
Pose module_port(const Module *module, int part);
