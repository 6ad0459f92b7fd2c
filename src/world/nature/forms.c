#include "world/nature/forms.h"

static const char FLORA_FILE[] = "config/flora.json";

static const char *const HABITS[] = {"tree",    "conifer", "palm",    "fungus", "coral",  "cactus",
                                     "shrub",   "fern",    "reed",    "grass",  "flower", "kelp",
                                     "tendril", "crystal", "boulder", "nodule", NULL};
const char *const TIER_IDS[] = {"canopy", "rocks", "brush", "cover", NULL};
static const char *const DYES[] = {"foliage", "brush", "bloom",  "bark",  "pale", "ground",
                                   "lush",    "arid",  "cliffs", "stone", NULL};

#define BIOME_FIELD(NAME, id)                 \
    {.name = #id,                             \
     .offset = BIOME_##NAME * sizeof(double), \
     .type = SCHEMA_NUMBER,                   \
     WITHIN(0, 1),                            \
     DEFAULT(0),                              \
     .help = "The share of the places that it takes there."},
static const SchemaField BIOME_FIELDS[] = {EACH_BIOME(BIOME_FIELD)};
const Schema BIOMES_SCHEMA = SCHEMA_OF(double[BIOME_COUNT], BIOME_FIELDS);

static const SchemaField YIELD_FIELDS[] = {
    {FIELD(YieldRule, material, REFERENCE), .refers = "materials", .help = "What it gives."},
    {FIELD(YieldRule, units, RANGE), WITHIN(0, 20), DEFAULT([ 1, 1 ]),
     .help = "From the smallest of a species, and from the largest."},
};
static const Schema YIELD_SCHEMA = SCHEMA_OF(YieldRule, YIELD_FIELDS);
#define YIELDS .shape = SCHEMA_LIST, .record = &YIELD_SCHEMA, DEFAULT([])

static const SchemaField FORM_FIELDS[] = {
    {FIELD(NatureForm, names, TEXT), .shape = SCHEMA_LIST,
     .help = "Each species is called by one."},
    {FIELD(NatureForm, habit, CHOICE), .choices = HABITS, .help = "How its shape is grown."},
    {FIELD(NatureForm, tier, CHOICE), .choices = TIER_IDS, DEFAULT("brush"),
     .help = "Places are 6 m apart in the canopy, 7.5 for rocks, 3 in brush and 1.5 in cover."},
    {FIELD(NatureForm, odds, NUMBER), WITHIN(0, 1), DEFAULT(1),
     .help = "The chance that a world has it."},
    {FIELD(NatureForm, species, INT), WITHIN(1, FORM_MAX_SPECIES), DEFAULT(1),
     .help = "How many species of it such a world has."},
    {FIELD(NatureForm, rock, BOOL), DEFAULT(false),
     .help = "The laser breaks it, where the cutter takes plants. It needs no air."},
    {FIELD(NatureForm, ore, BOOL), DEFAULT(false),
     .help = "It has a species for each of a world's shallow ores, which is its first yield."},
    {FIELD(NatureForm, needs_air, BOOL), DEFAULT(true),
     .help = "It is missing from airless worlds."},
    {FIELD(NatureForm, hangs, BOOL), DEFAULT(false),
     .help = "It grows down from the roofs of caves."},
    {FIELD(NatureForm, biomes, RECORD), .record = &BIOMES_SCHEMA, .help = "Where it is found."},
    {FIELD(NatureForm, steepest, NUMBER), WITHIN(1, 60), DEFAULT(32),
     .help = "The steepest ground that holds it, in degrees."},
    {FIELD(NatureForm, height, RANGE), WITHIN(0.1, 20), .help = "Metres."},
    {FIELD(NatureForm, girth, RANGE), WITHIN(0.002, 0.6), DEFAULT([ 0.03, 0.05 ]),
     .help = "The radius of a stem, as a share of the height."},
    {FIELD(NatureForm, spread, RANGE), WITHIN(0.05, 2), DEFAULT([ 0.4, 0.6 ]),
     .help = "How far it reaches to the side, as a share of the height."},
    {FIELD(NatureForm, limbs, RANGE), WITHIN(1, 16), DEFAULT([ 3, 5 ]),
     .help = "How many branches, fronds, blades or shards."},
    {FIELD(NatureForm, droop, RANGE), WITHIN(0, 1), DEFAULT([ 0, 1 ]),
     .help = "0 is upright and round, 1 is bowed and flat."},
    {FIELD(NatureForm, stem, CHOICE), .choices = DYES, DEFAULT("bark"),
     .help = "The stem's colour."},
    {FIELD(NatureForm, crown, CHOICE), .choices = DYES, DEFAULT("foliage"),
     .help = "The colour of its leaves, cap or tips."},
    {FIELD(NatureForm, sway, NUMBER), WITHIN(0, 0.5), DEFAULT(0),
     .help = "How far wind moves its tip, as a share of the height."},
    {FIELD(NatureForm, glow_odds, NUMBER), WITHIN(0, 1), DEFAULT(0),
     .help = "The chance that a species glows. It is higher far from the star, unless it is 0."},
    {FIELD(NatureForm, solid, NUMBER), WITHIN(0, 1), DEFAULT(0),
     .help = "The share of its height that stops the astronaut."},
    {FIELD(NatureForm, cut_seconds, NUMBER), WITHIN(0.1, 60), DEFAULT(1.5),
     .help = "How long it takes to cut or break."},
    {FIELD(NatureForm, regrow_seconds, NUMBER), WITHIN(1, 1e7), DEFAULT(900),
     .help = "How long it then takes to return."},
    {FIELD(NatureForm, yields, RECORD), YIELDS, .help = "What it gives."},
    {FIELD(NatureForm, glow_yields, RECORD), YIELDS,
     .help = "What a glowing species gives as well."},
};
const Schema FORM_SCHEMA = SCHEMA_OF(NatureForm, FORM_FIELDS);

void forms_read(Rom *rom, Forms *forms) {
    *forms = (Forms){0};
    if (package_find(rom->package, FLORA_FILE) < 0)
        return;
    rom_read_catalogue(rom, FLORA_FILE, "forms", &FORM_SCHEMA, forms);
    const char *file = rom_context(rom, FLORA_FILE).file;
    list_each (form, *forms) {
        if (form->names.count == 0)
            problems_add(&rom->problems, PROBLEM_ERROR, file, "%s.names needs at least one name",
                         form->id);
        if (form->yields.count + form->glow_yields.count > FORM_MAX_YIELDS)
            problems_add(&rom->problems, PROBLEM_ERROR, file,
                         "%s has %d yields and glow_yields, but the limit is %d", form->id,
                         form->yields.count + form->glow_yields.count, FORM_MAX_YIELDS);
    }
}
