// What each type of part does, in numbers. A part's file holds them in the object that its `type`
// names. Metres, kilograms, seconds, newtons and degrees; fuel, charge and rounds are counted in
// units. Directions are those of the part's picture: x right, y up, z toward the viewer.
#pragma once

#include "rom/schema.h"

// Named in files in lower case, such as "fuel_tank". Any other type, such as "corridor", "frame",
// "armour" or "nose_cone", is PART_PLAIN and has no figures.
typedef enum PartKind {
    PART_PLAIN,
    PART_BRIDGE,
    PART_QUARTERS,
    PART_ENGINE,
    PART_FUEL_TANK,
    PART_RCS,
    PART_GEAR,
    PART_PARACHUTE,
    PART_FIN,
    PART_DECOUPLER,
    PART_DOCKING_PORT,
    PART_BATTERY,
    PART_GENERATOR,
    PART_SOLAR_PANEL,
    PART_DISH,
    PART_CARGO_BAY,
    PART_GUN,
    PART_MISSILE,
    PART_MAGAZINE,
    PART_KIND_COUNT,
} PartKind;

// Anticlockwise, so a quarter turn adds one. Named in files "right", "up", "left" and "down".
typedef enum Side { SIDE_RIGHT, SIDE_UP, SIDE_LEFT, SIDE_DOWN, SIDE_COUNT } Side;

typedef enum DecouplerKind { DECOUPLER_STACK, DECOUPLER_SIDE } DecouplerKind;

// One struct for all types: a figure that a part's type lacks is zero. Rates are for a second.
typedef struct PartFigures {
    double torque; // bridge: on each axis
    int crew;      // bridge, quarters

    double thrust;   // engine: pushes toward +y from the core's centre; rcs: in any direction
    double fuel_use; // engine, rcs, generator: at full output
    double gimbal;   // engine: how far the thrust steers

    double capacity; // fuel_tank: fuel; battery: charge; cargo_bay: kilograms; magazine: rounds
    double charge;   // bridge: its own store
    double power;    // generator, solar_panel (in home's sunlight): charge made
    double drain;    // bridge, dish, gun, missile: charge used

    // gear: its two feet are at (spread, -reach, +-splay) from the core's centre when it is down.
    double reach, spread, splay;
    double travel, spring, damping; // gear, for each foot: metres, N/m and N s/m
    double stowed_crash_speed;      // gear

    double drag;           // parachute: times density and speed squared gives newtons
    double area;           // fin: square metres
    double deploy_seconds; // gear, parachute, solar_panel, dish

    DecouplerKind kind; // decoupler: "stack" or "side". It leaves with what it drops.
    double separation;  // decoupler, docking_port: the speed of parting
    Side direction;     // decoupler: the line of its push; docking_port: the way it faces

    double range;                              // dish, gun, missile
    double damage, penetration, speed, reload; // gun, missile
    double rounds, scatter;                    // gun, missile: used by a shot, and its worst aim
    double agility;                            // missile: how hard it steers
    double blast;                              // missile, magazine: the explosion's radius
    double round_mass;                         // magazine
} PartFigures;

PartKind part_kind_of(const char *type);
const char *part_kind_name(PartKind kind);
// The figures that a kind has, with their help. Empty for PART_PLAIN.
const Schema *part_kind_schema(PartKind kind);
