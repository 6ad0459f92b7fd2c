// The order in which a ship comes apart, and which engines burn meanwhile. Plan it once, from the
// whole ship, and keep the plan through the flight. `fired` counts the stages fired so far, so it
// is 0 at lift-off. A plan lives in one arena.
#pragma once

#include "ship/damage.h"

typedef enum StageKind { STAGE_STACK, STAGE_SIDE, STAGE_CHUTES } StageKind;

typedef struct ShipStage {
    StageKind kind;  // of a mixed stage, the first of those that it holds
    Indices parts;   // the decouplers and parachutes that it fires
    Indices leaving; // all that falls away, those decouplers included
} ShipStage;

typedef struct Staging {
    LIST(ShipStage) stages;
    // By part. It is aboard while fired <= leaves_at, which is `stages.count` if it never leaves.
    int *leaves_at;
    int *lights_at; // by part: an engine burns once fired >= lights_at
} Staging;

Staging staging_plan(Arena *arena, const Assembly *assembly);

static inline bool staging_aboard(const Staging *staging, int part, int fired) {
    return fired <= staging->leaves_at[part];
}

// Only the lowest stage burns, together with its side boosters. False for all but engines.
static inline bool staging_burns(const Staging *staging, int part, int fired) {
    return fired >= staging->lights_at[part] && staging_aboard(staging, part, fired);
}

// Releases a stage's decouplers; assemble again for the pieces. The caller opens its parachutes.
void staging_fire(const Staging *staging, const Assembly *assembly, int stage, Damage *damage);
// The velocity, along the ship's axes, of what a decoupler drops, relative to what it leaves.
// Ask the assembly from before it fired.
Vec3 staging_separation(const Assembly *assembly, int decoupler);
// Moves a stage to another place in the list, by numbering `stage` in the blueprint's placements.
void staging_move(const Staging *staging, int from, int to, Blueprint *blueprint);
