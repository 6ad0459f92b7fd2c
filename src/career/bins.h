// The places that goods are kept in away from the colony, all alike: the pack, an outpost's storage
// and a craft's cargo bays. A list of them is an stb_ds array, good until anything is built or
// lost.
#pragma once

#include "career/career.h"
#include "world/structures/outposts.h"

typedef struct Bin {
    int **goods;     // units by material; a bay's may be NULL while it is empty
    double capacity; // kilograms
    Vessel *vessel;  // of a bay, with its state
    PartState *bay;
} Bin;

Bin bin_of_pack(Career *career);
Bin bin_of_outpost(Outpost *outpost);
void bins_add_holds(Bin **bins, Vessel *vessel);
// Metres from the astronaut to a craft's hull, near enough.
double bins_distance_to(const World *world, const Vessel *vessel);

int bin_count(Bin bin, int material);
// Kilograms.
double bin_room(const Career *career, Bin bin);
// As much of a material as fits. Says how many units that was.
int bin_move(const Career *career, Bin from, Bin to, int material);

// For WorldHooks: these draw on the pack, and then on the storage and holds within reach.
int bins_stock(const World *world, int material);
bool bins_settle(World *world, const int *bill, bool for_real);
