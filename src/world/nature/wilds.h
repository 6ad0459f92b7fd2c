// A world's plants and rocks as the simulation finds them. Only what has been taken and has not
// yet returned is saved; the rest follows from the seed and the ground.
#pragma once

#include "physics/solids.h"
#include "world/aspect.h"
#include "world/nature/scatter.h"

typedef struct World World;

// A growth that has been cut or broken.
typedef struct Stump {
    int body;
    Vec3 cell;
    double taken, returns; // on the system's clock
} Stump;

typedef struct Wilds {
    Stump *stumps; // stb_ds array, oldest first

    Flora floras[SYSTEM_MAX_BODIES];
    Clearing *settled;                      // stb_ds arrays: round the colony, on home,
    Clearing *clearings[SYSTEM_MAX_BODIES]; // and those with the ones round structures
    int clearings_revision;

    // The tiles round the astronaut, which never affect a result.
    struct NearTile *tiles;
    int tiles_body;
    uint64_t tiles_revision;
    const Growth **near;
    RigidShape shape;
    RigidBody body;
} Wilds;

// Once the system and its grounds are made.
void wilds_begin(World *world);
extern const Aspect WILDS_ASPECT;

// The climate of the natural surface above or below a point.
Locale wilds_climate(const World *world, int body, Vec3 point);
const Species *wilds_species(const World *world, int body, const Growth *growth);
Scatter wilds_scatter(const World *world, int body);
// Keeps the site and the pad clear, and `count` more places on home. It replaces the last call's.
void wilds_clear(World *world, const Clearing *more, int count);
// After a structure has changed. It costs little unless a clearing has too.
void wilds_follow_structures(World *world);

// Whatever stands whole, rooted within `reach` of a point of the astronaut's body. The stb_ds array
// lasts until the next call.
const Growth *const *wilds_near(World *world, Vec3 point, double reach);
// Adds the trunks and large rocks round someone on the astronaut's body, until the next call.
void wilds_add_solids(World *world, Vec3 feet, Solids *solids);
// Removes one from the astronaut's body, until it regrows.
void wilds_take(World *world, const Growth *growth);
// Likewise, and tells of it so that it is seen and heard.
void wilds_fell(World *world, const Growth *growth);

// The share of its size that has come back. The ground stays bare for the first half of the wait.
static inline double stump_regrowth(const Stump *stump, double time) {
    return maths_smoothstep(maths_lerp(stump->taken, stump->returns, 0.5), stump->returns, time);
}

// How far it is solid, or can be hit, from its axis.
double growth_radius(const Species *species, const Growth *growth);
// How far up it is solid; 0 for one that is walked through.
double growth_solid_height(const Species *species, const Growth *growth);
