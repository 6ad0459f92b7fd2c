// The colony: five buildings and the launch pad, in a ring round the world's site. Their places are
// chosen once and saved, in home's ground frame. Their colliders are made from their models, and
// stand among the world's props.
#pragma once

#include "physics/colliders.h"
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

// Those before this one can be walked into.
#define BUILDING_FIRST_SOLID BUILDING_TRACKING

// A link to another map, at a joint of a building's model.
typedef struct BuildingLink {
    const char *joint;
    MapLink link;
    Vec3 at; // of that joint
} BuildingLink;

typedef struct BuildingRule {
    const char *name, *file;
    double bearing; // degrees clockwise round the ring
    LIST(BuildingLink) links;

    Model model; // its floor is at y = 0, and its door toward +Z
    Colliders colliders;
    Vec3 low, high;  // the box round them
    Vec3 door, room; // the middle of its sill, and a place to stand inside
    int footing;     // the joint that is repeated downward until it meets the ground
    double footing_height;
} BuildingRule;

// config/colony.json and the buildings' models.
typedef struct ColonyRules {
    double ring, pad_bearing, prompt_reach;
    BuildingRule buildings[BUILDING_COUNT];
    Model ramp; // a metre of it
    Colliders ramp_colliders;
} ColonyRules;

enum { COLONY_MAX_FOOTINGS = 64, COLONY_MAX_RAMP_METRES = 40 };
// The foot of a ramp is this far under the ground, so that it has no lip.
#define COLONY_RAMP_SUNK_METRES 0.1

typedef struct Colony {
    // Saved; by Building.
    LIST(Pose) poses; // each door faces the site
    LIST(Vec3) doorsteps;
    LIST(int) footings;

    const ColonyRules *rules;
    RigidShape shapes[BUILDING_COUNT];
    RigidBody bodies[BUILDING_COUNT];
} Colony;

extern const Schema COLONY_SCHEMA;

// NULL if that added an error to the ROM's problems. It checks that the astronaut fits each door.
const ColonyRules *colony_rules_read(const WorldContent *content);
// Lays the colony and the pad out round `world->site`. It may be called again, after that has
// moved. The first time, it turns the astronaut to the Command Centre and picks the morning.
void colony_found(Colony *colony, const ColonyRules *rules, World *world);
// Sets up a colony whose poses were read from a save. False if they are not a colony's.
bool colony_restore(Colony *colony, const ColonyRules *rules, World *world);
void colony_free(Colony *colony);

// Where an astronaut stands on the ground before a building's door, at the foot of its ramp.
Vec3 colony_doorstep(const Colony *colony, Building building);
// The building whose prompt reaches the astronaut, indoors or out, or BUILDING_COUNT.
Building colony_nearby(const Colony *colony, const World *world);
// A line for the log: the buildings standing, and how far off the nearest is. It lives in `arena`.
const char *colony_report(Arena *arena, const Colony *colony, const World *world);

// A row of like pieces, in a building's own frame.
typedef struct Run {
    Pose first;
    Vec3 step;
    int count;
} Run;

// The metres of ramp from the door down to the doorstep.
Run colony_ramp(const Colony *colony, Building building);
// The copies of the footing that lie under the model's own.
Run colony_footings(const Colony *colony, Building building);

static inline Pose run_pose(Run run, int index) {
    return (Pose){vec3_along(run.first.position, run.step, index), run.first.rotation};
}
