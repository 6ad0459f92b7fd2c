// Materials, from the tools to the pack, the holds, the warehouse and the depot's counter. Goods
// are an array of units by material.
#pragma once

#include "career/career.h"

int goods_kinds(const Career *career);
const Material *goods_material(const Career *career, int material);
int goods_units(const Career *career, const int *goods);
double goods_mass(const Career *career, const int *goods);

// Where a click on a stack of the pack would send it.
typedef struct Store {
    Vessel *vessel;          // the craft that they are in or beside, if it has a cargo bay
    struct Outpost *outpost; // or the one whose storage is nearer
    bool warehouse;          // otherwise, if the depot is near
} Store;

Store goods_nearest_store(const Career *career);
// Moves as much of a stack as fits.
bool goods_stow(Career *career, int material, Error *error);
// Throws away so many units of a stack, or as many as there are.
void goods_drop(Career *career, int material, int units);
// What the nearest hold or storage has of a material, and taking as much of that as the pack holds.
int goods_stored(const Career *career, int material);
bool goods_fetch(Career *career, int material, Error *error);
// Adds what a craft's holds carry to `goods`, and gives the kilograms of room left in them.
double goods_in_holds(const Career *career, const Vessel *vessel, int *goods);

typedef enum DepotStep { DEPOT_NOTHING, DEPOT_UNLOAD, DEPOT_SELL } DepotStep;

// What the depot's one button would do next.
typedef struct Counter {
    DepotStep step;
    int units;
    double sum, bonus; // of a sale: for the goods, and for first discoveries
    int kept;          // units held back for the contract
} Counter;

Counter depot_counter(const Career *career);
void depot_press(Career *career);
double depot_price(const Career *career, int material);

// For this floor.
// How many of those units fit in `room` kilograms.
int goods_that_fit(const Career *career, int material, double room, int units);
bool goods_have_room(const Career *career, const Yield *yields, int count);
void goods_mine(Career *career);
void goods_empty_holds(Career *career, Vessel *vessel);
