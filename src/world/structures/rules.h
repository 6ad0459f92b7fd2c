// What the builder can make, and what that costs: config/building.json, which a ROM may leave out.
// It lives in the ROM's arena.
#pragma once

#include "world/content.h"

// How the builder lays a type of block.
typedef enum Laying {
    LAY_BLOCK, // against whatever is aimed at
    LAY_FLOOR, // sunk level with the ground
    LAY_WALL,  // a drag makes only the outline
    LAY_ROOF,  // over all the wall that is aimed at
    LAY_INSET, // in place of part of a wall or a roof
} Laying;

typedef struct Buildable {
    const char *id;
    int block; // its type, which says how it looks and whether it is a door or a lamp
    Laying laying;
    int height, side;
    LIST(Yield) cost; // of a batch
    int makes;        // blocks in a batch
    double storage;   // kilograms, for each block
    bool pad;
} Buildable;

typedef struct FuelRecipe {
    int material;
    double fuel; // from a unit, as tanks count it
} FuelRecipe;

typedef struct BuildRules {
    double reach, supply_reach, pad_reach, pump_rate;
    int longest;
    LIST(Buildable) blocks;
    LIST(FuelRecipe) fuels;
} BuildRules;

extern const Schema BUILD_RULES_SCHEMA;

// Sets the content's `building`, unless the ROM has nothing to build.
void build_rules_read(WorldContent *content);
// What makes a type of block, or NULL.
const Buildable *buildable_of(const BuildRules *rules, int block);
