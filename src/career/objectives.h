// The next step to take. It is worked out from the ledger, the contract, the pack and the craft,
// and keeps no state.
#pragma once

#include "career/career.h"

typedef enum Task {
    TASK_SIGN,
    TASK_BUILD,
    TASK_BOARD,
    TASK_FLY,
    TASK_END_FLIGHT,
    TASK_MINE,
    TASK_UNLOAD,
    TASK_SELL,
    TASK_RESEARCH,
    TASK_PICKUP,
    TASK_FIGHT,
    TASK_SALVAGE,
    TASK_EXPLORE,
} Task;

typedef struct Objective {
    Task task;
    const char *title, *detail; // they name no keys, which the HUD adds
    Building building;          // where to go, or BUILDING_COUNT
    int vessel;                 // or the id of the craft to go to, or 0
    const struct Goal *ore;     // the delivery to mine for, or NULL
} Objective;

// Text lives in `arena`.
Objective objective_next(Arena *arena, const Career *career);
