// Contracts. An offer is worked out from its rule, the seed and the times that it has been done, so
// the board keeps no state. One is signed at a time, and paid when its last goal is met.
#pragma once

#include "career/career.h"

enum { CONTRACT_MAX_GOALS = 8 };

typedef struct Goal {
    const GoalRule *rule;
    int body;      // or -1 if any of its place will do
    double height; // metres above the radius, for reaching and orbiting
    int material;  // or -1 for any ore
    const char *text;
    int quarry[GOAL_MOST_QUARRY], quarry_count; // kinds of raider
    struct Ruin *ruin;                          // to loot; NULL if none is left
} Goal;

typedef struct Offer {
    int contract;
    const ContractRule *rule;
    double pay;
    Goal goals[CONTRACT_MAX_GOALS];
    int goal_count;
} Offer;

// Text lives in `arena`. If that is NULL, the goals have none.
Offer contract_offer(Arena *arena, const Career *career, int contract);
// "360 m", or "12 km". It lives in `arena`.
const char *goal_height_text(Arena *arena, double metres);
// Whether the body is one of the goal's place.
bool goal_takes_body(const System *system, const Goal *goal, int index);
// Its turn has come, and it is not done for good.
bool contract_is_open(const Career *career, int contract);
int contracts_done(const Career *career);

bool contract_sign(Career *career, int contract, Error *error);
// Costs one standing.
void contract_abandon(Career *career);
// The units of a material in the warehouse that the signed contract is counting on.
int contract_reserves(const Career *career, int material);
// The ruin that the signed contract is waiting on, or NULL.
const struct Ruin *contract_ruin(const Career *career);
// How many units toward a delivery there are in some goods.
int goal_units_in(const Career *career, const Goal *goal, const int *goods);

// For this floor: ticks off what is now true, and pays. `recovered` is a craft being recovered.
void contract_follow(Career *career, const Vessel *recovered);
void contract_complete(Career *career);
// Whether a material counts toward a delivery.
bool goal_accepts(const Career *career, const Goal *goal, int material);
