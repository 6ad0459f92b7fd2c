#include "world/structures/rules.h"

#include "world/blocks/content.h"

static const char RULES_FILE[] = "config/building.json";

static const SchemaField COST_FIELDS[] = {
    {FIELD(Yield, material, REFERENCE), .refers = "materials", .help = "What it is made of."},
    {FIELD(Yield, units, INT), WITHIN(1, 1000), DEFAULT(1), .help = "How many."},
};
static const Schema COST_SCHEMA = SCHEMA_OF(Yield, COST_FIELDS);

static const char *const LAYINGS[] = {"block", "floor", "wall", "roof", "inset", NULL};

static const SchemaField BUILDABLE_FIELDS[] = {
    {FIELD(Buildable, block, REFERENCE), .refers = "blocks",
     .help = "Its type. One with a `glow` is a lamp, and one whose `onUse` is \"door_toggle\" is a "
             "door."},
    {FIELD(Buildable, laying, CHOICE), .choices = LAYINGS, DEFAULT("block"),
     .help = "Against what is aimed at; sunk in the ground; as an outline; over the wall aimed at; "
             "or in place of part of a wall."},
    {FIELD(Buildable, height, INT), WITHIN(1, 8), DEFAULT(1), .help = "Blocks, laid at once."},
    {FIELD(Buildable, side, INT), WITHIN(1, 8), DEFAULT(1), .help = "Of the square laid at once."},
    {FIELD(Buildable, cost, RECORD), .shape = SCHEMA_LIST, .record = &COST_SCHEMA, DEFAULT([]),
     .help = "Of one batch."},
    {FIELD(Buildable, makes, INT), WITHIN(1, 100), DEFAULT(1),
     .help = "Blocks in a batch. The builder keeps those left over."},
    {FIELD(Buildable, storage, NUMBER), WITHIN(0, 1e5), DEFAULT(0),
     .help = "Kilograms that each block adds to its outpost's storage."},
    {FIELD(Buildable, pad, BOOL), DEFAULT(false), .help = "It refuels craft."},
};
static const Schema BUILDABLE_SCHEMA = SCHEMA_OF(Buildable, BUILDABLE_FIELDS);

static const SchemaField FUEL_FIELDS[] = {
    {FIELD(FuelRecipe, material, REFERENCE), .refers = "materials", .help = "What is used up."},
    {FIELD(FuelRecipe, fuel, NUMBER), WITHIN(0.1, 1e4), DEFAULT(5),
     .help = "Fuel from one unit, as tanks count it."},
};
static const Schema FUEL_SCHEMA = SCHEMA_OF(FuelRecipe, FUEL_FIELDS);

static const SchemaField RULES_FIELDS[] = {
    {FIELD(BuildRules, reach, NUMBER), WITHIN(2, 40), DEFAULT(16),
     .help = "Of the builder, in metres from the astronaut."},
    {FIELD(BuildRules, longest, INT), WITHIN(1, 32), DEFAULT(16),
     .help = "The most blocks that a drag adds to a side."},
    {FIELD(BuildRules, supply_reach, NUMBER), WITHIN(0, 1000), DEFAULT(40),
     .help = "The builder and the pads draw on storage and holds within so many metres."},
    {FIELD(BuildRules, pad_reach, NUMBER), WITHIN(1, 200), DEFAULT(20),
     .help = "A pad refuels a craft that has landed within so many metres."},
    {FIELD(BuildRules, pump_rate, NUMBER), WITHIN(1, 1e4), DEFAULT(60), .help = "Fuel a second."},
    {FIELD(BuildRules, blocks, RECORD), .shape = SCHEMA_KEYED, .record = &BUILDABLE_SCHEMA,
     DEFAULT({}), .help = "The builder's palette, by id."},
    {FIELD(BuildRules, fuels, RECORD), .shape = SCHEMA_LIST, .record = &FUEL_SCHEMA, DEFAULT([]),
     .help = "What a pad makes fuel from. It uses the first that is at hand."},
};
const Schema BUILD_RULES_SCHEMA = SCHEMA_OF(BuildRules, RULES_FIELDS);

const Buildable *buildable_of(const BuildRules *rules, int block) {
    list_each (buildable, rules->blocks)
        if (buildable->block == block)
            return buildable;
    return NULL;
}

void build_rules_read(WorldContent *content) {
    Rom *rom = content->rom;
    BuildRules *rules = ARENA_NEW(&rom->arena, BuildRules, 1);
    if (package_find(rom->package, RULES_FILE) < 0 ||
        !rom_read(rom, RULES_FILE, &BUILD_RULES_SCHEMA, rules) || rules->blocks.count == 0)
        return;
    content->building = rules;
    list_each (buildable, rules->blocks) {
        const Buildable *first = buildable_of(rules, buildable->block);
        if (first != buildable)
            problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, RULES_FILE).file,
                         "blocks.%s and blocks.%s both make %s, so its refund would be in doubt",
                         first->id, buildable->id,
                         content->blocks->blocks.items[buildable->block].key);
    }
}
