// The colony: five buildings and the launch pad, in a ring round the world's site. Their places are
// chosen once and saved, in home's ground frame. Their colliders are made from their models, and
// stand among the world's props.
#pragma once

#include "rom/model.h"
#include "world/world.h"

typedef enum Building {
    BUILDING_COMMAND,
    BUILDING_ASSEMBLY,
    BUILDING_DEPOT,
    BUILDING_TRACKING,
    BUILDING_POWER,
    BUILDING_COUNT, // also stands for none
} Building;

typedef struct BuildingRule {
    const char *name, *file;
    Model model; // standing on y = 0, with its door toward +Z
} BuildingRule;

// config/colony.json and the buildings' models.
typedef struct ColonyRules {
    BuildingRule buildings[BUILDING_COUNT];
} ColonyRules;

typedef struct Colony {
    LIST(Pose) poses; // saved; by Building. Each door faces the site.
    const ColonyRules *rules;
    RigidShape shapes[BUILDING_COUNT];
    RigidBody bodies[BUILDING_COUNT];
} Colony;

extern const Schema COLONY_SCHEMA;

// NULL if that added an error to the ROM's problems. It checks that the astronaut fits each door.
const ColonyRules *colony_rules_read(Rom *rom, const Suit *suit);
// Lays the colony and the pad out round `world->site`. It may be called again, after that has
// moved.
void colony_found(Colony *colony, const ColonyRules *rules, World *world);
// Sets up a colony whose poses were read from a save. False if they are not a colony's.
bool colony_restore(Colony *colony, const ColonyRules *rules, World *world);
void colony_free(Colony *colony);

// Where an astronaut stands just outside a building's door.
Vec3 colony_doorstep(const Colony *colony, Building building);
// The building whose prompt reaches the astronaut, indoors or out, or BUILDING_COUNT.
Building colony_nearby(const Colony *colony, const World *world);
