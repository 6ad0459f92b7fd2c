// A star system: bodies on Kepler rails, each with the figures that shape its ground. It is made
// once from a seed and then stored in the save, so retuning a ROM never moves a player's ground.
// Metres, seconds and radians throughout. It lives in one arena.
#pragma once

#include "base/pose.h"
#include "rom/schema.h"
#include "space/orbit.h"

enum { SYSTEM_MAX_BODIES = 32, BODY_STAR = 0, BODY_HOME = 1, BODY_LONGEST_NAME = 48 };

// The limits of a Landform. Cells are counted along the radius.
enum {
    LAND_MIN_RADIUS = 26,
    LAND_MAX_RADIUS = 6371000,
    LAND_MAX_CELLS = 5000000,
    LAND_MAX_RELIEF = 9000,
    LAND_MAX_CAVE_DEPTH = 500,
    LAND_MAX_OCTAVES = 20,
    LAND_MAX_CRATERS = 64,
    AIR_MAX_HEIGHT = 100000,
};

typedef enum BodyKind { BODY_KIND_STAR, BODY_KIND_PLANET, BODY_KIND_MOON } BodyKind;
typedef enum SeaKind { SEA_NONE, SEA_LIQUID, SEA_FROZEN } SeaKind;

// All that field/planet.h needs to say where a body's ground is.
typedef struct Landform {
    int seed;
    double radius;    // of the mean ground, from 26 m to 6,371 km
    double voxel;     // between lattice points
    double relief;    // hills and hollows stay within this of the radius, craters apart
    double hill_size; // the wavelength of the broadest hills
    int octaves;      // each has half the wavelength of the last; stop near four voxels
    double roughness; // each octave's height as a share of the last one's, about 0.5
    double ridges;    // 0 rolls, 1 has sharp crests
    double terraces;  // 0 is smooth, 1 has mesas and cliffs
    int craters;
    double cave_depth; // 0 for no caves
    double core;       // the radius of the core, which is of its own material
    SeaKind sea;       // a frozen sea is solid ground
    double sea_level;  // above the radius
    // Each of these is left out if it is 0.
    double mountains; // how far they rise above the hills
    double rivers;    // their width; they run at the level of the sea, so they need one
    double ravines;   // their depth
    double dunes;     // their height
    double caverns;   // 0 to 1: how much the caves open into halls
} Landform;

// How far above the radius hills, mountains and dunes can reach.
static inline double land_top(const Landform *land) {
    return land->relief + land->mountains + land->dunes;
}

typedef struct Air {
    double height;  // above the radius; 0 for none
    double density; // at the ground
    double cloud;   // share of the sky
} Air;

typedef struct Body {
    const char *name;
    BodyKind kind;
    int parent;       // always an earlier body; -1 for the star
    int archetype;    // in SystemRules.archetypes; 0, and meaningless, for the star
    double mu;        // gravitational parameter, m^3/s^2
    double influence; // radius of its sphere of influence
    Orbit orbit;      // in the parent's ORBIT frame
    double day;       // one turn
    double tilt, tilt_heading, spin_at_epoch;
    Landform land; // the star has only a radius
    Air air;
    Color light; // the star's colour
} Body;

typedef struct System {
    int seed;
    LIST(Body) bodies; // the star, home, then the rest, with every moon after its planet
} System;

extern const Schema SYSTEM_SCHEMA;

// False, with a problem reported, if a system that was read has parents or figures that would
// break the functions that take it.
bool system_check(const SchemaContext *context, const System *system);
// How bright the star is at a body: about 1 at home, by the inverse square.
double system_starlight(const System *system, int body, double time);
// The pull toward a body's centre at a distance from it. Inside, it falls to nothing at the centre.
double body_gravity(const Body *body, double distance);
