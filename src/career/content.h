// What a ROM says about running a company. A ROM with no config/company.json has no career. It all
// lives in the ROM's arena. Money is in dollars. See docs/reference/career.md.
#pragma once

#include "world/content.h"

typedef struct Rank {
    const char *name;
    int standing; // the least that holds it
} Rank;

// config/company.json
typedef struct CompanyRules {
    int funds;
    Range standing;
    LIST(Rank) ranks; // lowest first
    double pack_mass, unit_seconds, hold_reach;
    double depot_reach, standing_bonus, discovery_pay;
    double recovery_reach, refund;
    double pickup_reach, pickup_fee, pickup_per_km, pickup_most;
    const char *first_ship; // the ready-made one that the first draft starts from
    bool cheats;
    int cheat_funds;
} CompanyRules;

typedef enum GoalKind {
    GOAL_REACH, // climb `share` of the way from home's ground to the edge of its sphere
    GOAL_ORBIT, // keep the periapsis above `share` of that way, at `place`
    GOAL_ENTER, // the sphere of `place`
    GOAL_LAND,  // on `place`, or in its sea
    GOAL_DOCK,
    GOAL_RECOVER, // a craft that has flown
    GOAL_DELIVER, // `units` of `goods`, from the warehouse
    GOAL_TOUR,    // have landed on every world
    GOAL_BOUNTY,  // beat `raiders`, in orbit at `place`
    GOAL_SALVAGE, // board derelicts of those kinds there
    GOAL_LOOT,    // take the find of a ruin at `place` that no contract has paid for
} GoalKind;

// A moon is one of home's, and a planet is not home. The "chosen" one is picked for each offer.
typedef enum Place { PLACE_HOME, PLACE_MOON, PLACE_PLANET, PLACE_CHOSEN } Place;

typedef enum GoodsKind {
    GOODS_ANY_ORE,   // above tier 0, and not grown
    GOODS_NAMED,     // `material`
    GOODS_OF_HOME,   // an ore of home's, picked for each offer
    GOODS_OF_MOON,   // one that home's moon has and home lacks
    GOODS_ANY_PLANT, // whatever is grown
} GoodsKind;

enum { GOAL_MOST_QUARRY = 6 };

typedef struct GoalRule {
    GoalKind kind;
    double share;
    Place place;
    GoodsKind goods;
    const char *material;
    int units;
    LIST(int) raiders; // in BattleRules.raiders
    int picks;         // so many are drawn from those for each offer; 0 takes each once
    double distance;
} GoalRule;

// config/contracts.json
typedef struct ContractRule {
    const char *id, *name, *brief;
    int pay, standing;
    LIST(int) after; // contracts to finish first
    LIST(GoalRule) goals;
    bool repeats; // it comes back, with new choices
} ContractRule;

typedef struct CareerContent {
    CompanyRules company;
    LIST(ContractRule) contracts;
    const struct ColonyRules *colony;
} CareerContent;

// Reads it, if the ROM has a career, and hooks it into `world`. Says whether that added no error.
bool career_content_read(Rom *rom, WorldContent *world);
// NULL if the ROM has no career.
const CareerContent *career_content(const WorldContent *world);

extern const Schema COMPANY_RULES_SCHEMA, CONTRACT_RULE_SCHEMA, COLONY_RULES_SCHEMA;
