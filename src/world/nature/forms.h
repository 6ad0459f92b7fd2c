// config/flora.json: the forms that plants and rocks may take. Each world rolls its own species
// from them. It lives in the ROM's arena. See docs/reference/flora.md.
#pragma once

#include "space/rules.h"

enum { FORM_MAX_YIELDS = 3, FORM_MAX_SPECIES = 3 };

// How its mesh is grown.
typedef enum Habit {
    HABIT_TREE,
    HABIT_CONIFER,
    HABIT_PALM,
    HABIT_FUNGUS,
    HABIT_CORAL,
    HABIT_CACTUS,
    HABIT_SHRUB,
    HABIT_FERN,
    HABIT_REED,
    HABIT_GRASS,
    HABIT_FLOWER,
    HABIT_KELP,
    HABIT_TENDRIL,
    HABIT_CRYSTAL,
    HABIT_BOULDER,
    HABIT_NODULE,
    HABIT_COUNT,
} Habit;

// Each tier has its own spacing and its own reach. Where two want one spot, the earlier has it.
typedef enum Tier { TIER_CANOPY, TIER_ROCKS, TIER_BRUSH, TIER_COVER, TIER_COUNT } Tier;
extern const char *const TIER_IDS[];

// A colour of the world's palette.
typedef enum Dye {
    DYE_FOLIAGE,
    DYE_BRUSH,
    DYE_BLOOM,
    DYE_BARK,
    DYE_PALE,
    DYE_GROUND,
    DYE_LUSH,
    DYE_ARID,
    DYE_CLIFFS,
    DYE_STONE,
} Dye;

typedef struct Yield {
    int material, units;
} Yield;

typedef struct YieldRule {
    int material;
    Range units;
} YieldRule;

typedef struct NatureForm {
    const char *id;
    LIST(const char *) names;
    Habit habit;
    Tier tier;
    double odds;
    int species;
    bool rock, ore, needs_air, hangs;
    double biomes[BIOME_COUNT];
    double steepest; // degrees
    Range height, girth, spread, limbs, droop;
    Dye stem, crown;
    double sway, glow_odds, solid;
    double cut_seconds, regrow_seconds;
    LIST(YieldRule) yields, glow_yields;
} NatureForm;

typedef LIST(NatureForm) Forms;

extern const Schema FORM_SCHEMA, BIOMES_SCHEMA;

// A ROM without the file has bare worlds. Read the materials first.
void forms_read(Rom *rom, Forms *forms);
