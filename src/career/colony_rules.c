// Reads the buildings, and makes their colliders from their models.
#include "base/text.h"
#include "career/colony.h"

static const char COLONY_FILE[] = "config/colony.json";

static const SchemaField BUILDING_FIELDS[] = {
    {FIELD(BuildingRule, name, TEXT), .help = "What players call it."},
    {FIELD(BuildingRule, file, TEXT), .help = "Its model, such as models/depot.json."},
};
static const Schema BUILDING_SCHEMA = SCHEMA_OF(BuildingRule, BUILDING_FIELDS);

#define BUILDING_ROW(key, building)                                                           \
    .name = key, .offset = offsetof(ColonyRules, buildings[building]), .type = SCHEMA_RECORD, \
    .record = &BUILDING_SCHEMA

static const SchemaField RULES_FIELDS[] = {
    {BUILDING_ROW("command", BUILDING_COMMAND), .help = "Where contracts are signed."},
    {BUILDING_ROW("assembly", BUILDING_ASSEMBLY), .help = "Where ships are built."},
    {BUILDING_ROW("depot", BUILDING_DEPOT), .help = "Where goods are sold."},
    {BUILDING_ROW("tracking", BUILDING_TRACKING), .help = "Where craft are listed."},
    {BUILDING_ROW("power", BUILDING_POWER), .help = "Scenery."},
};
static const Schema RULES_SCHEMA = SCHEMA_OF(ColonyRules, RULES_FIELDS);

const ColonyRules *colony_rules_read(Rom *rom, const Suit *suit) {
    (void)suit;
    ColonyRules *rules = ARENA_NEW(&rom->arena, ColonyRules, 1);
    if (!rom_read(rom, COLONY_FILE, &RULES_SCHEMA, rules))
        return NULL;
    bool ok = true;
    EACH_OF (rule, rules->buildings, BUILDING_COUNT)
        ok &= model_read(rom, rule->file, &rule->model);
    return ok ? rules : NULL;
}
