// config/fauna.json: the forms that animals may take. Each world rolls its own breed of each. It
// lives in the ROM's arena. See docs/reference/fauna.md.
#pragma once

#include "rom/model.h"
#include "world/content.h"

enum { FAUNA_MAX_FORMS = 64, HERD_MAX = 8 };

typedef enum Diet { DIET_GRAZER, DIET_HUNTER } Diet;

typedef struct CreatureForm {
    const char *id;
    LIST(const char *) names;
    const char *model, *faction;
    Diet diet;
    double odds;
    bool needs_air, hops;
    double biomes[BIOME_COUNT];
    Range herd, scale;
    double height, radius; // at a scale of 1
    double walk_speed, run_speed, sight, health, bite;
    Color coat, markings;
    double return_seconds;

    // Worked out on reading.
    Model figure;
    int faction_index;
} CreatureForm;

typedef struct FaunaRules {
    LIST(CreatureForm) forms;
} FaunaRules;

extern const Schema CREATURE_FORM_SCHEMA;

// A ROM without the file has no animals. Read the blocks' content first, for its factions.
const FaunaRules *fauna_rules_read(const WorldContent *content);
