// config/battle.json: the figures of fights between ships that belong to no one part, and the kinds
// of raider. A ROM may leave it out. Metres and seconds.
#pragma once

#include "world/content.h"

typedef enum Tactic {
    TACTIC_FIGHT, // keeps its range and shoots
    TACTIC_BOARD, // closes to dock, or to lie alongside
    TACTIC_DRIFT, // only coasts, to be shot at
} Tactic;

typedef struct RaiderKind {
    const char *id;
    const char *ship, *faction; // by id
    Tactic tactic;
    double range, closing_speed;
    double scatter, focus;

    // Worked out on reading.
    const Blueprint *blueprint;
    int side; // the faction, in the blocks' table
} RaiderKind;

typedef struct BattleRules {
    double sight;
    double focus, aim_seconds;
    double clearance;
    double give_up_health;
    LIST(RaiderKind) raiders;
} BattleRules;

extern const Schema BATTLE_RULES_SCHEMA;

// After the ships and the factions. Other content may then refer to "raiders".
void battle_rules_read(WorldContent *content);
// NULL if there is none.
const RaiderKind *raider_kind(const WorldContent *content, const char *id);
