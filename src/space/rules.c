// config/materials.json and config/archetypes.json.
#include "space/rules.h"

static const char MATERIALS_FILE[] = "config/materials.json";
static const char ARCHETYPES_FILE[] = "config/archetypes.json";

static const SchemaField MATERIAL_FIELDS[] = {
    {FIELD(Material, name, TEXT), .help = "What the player sees it called."},
    {FIELD(Material, color, COLOR), .help = "Its colour in the ground."},
    {FIELD(Material, glow, NUMBER), WITHIN(0, 1), DEFAULT(0), .help = "How much light it gives."},
    {FIELD(Material, shine, NUMBER), WITHIN(0, 1), DEFAULT(0), .help = "0 is matt, 1 is glassy."},
    {FIELD(Material, tier, INT), WITHIN(0, 9), DEFAULT(0), .help = "How rare it is; 0 is dirt."},
    {FIELD(Material, grown, BOOL), DEFAULT(false), .help = "It comes from plants, and is no ore."},
    {FIELD(Material, mass, NUMBER), WITHIN(0.01, 1000), DEFAULT(1), .help = "Kilograms a unit."},
    {FIELD(Material, price, NUMBER), WITHIN(0, 1e6), DEFAULT(1), .help = "Dollars a unit."},
};
const Schema MATERIAL_SCHEMA = SCHEMA_OF(Material, MATERIAL_FIELDS);

static const SchemaField ORE_FIELDS[] = {
    {FIELD(Ore, material, REFERENCE), .refers = "materials", .help = "What the vein is made of."},
    {FIELD(Ore, depth, NUMBER), WITHIN(0, 1000), DEFAULT(0),
     .help = "It lies at least this many metres down."},
    {FIELD(Ore, weight, NUMBER), WITHIN(0.01, 100), DEFAULT(1),
     .help = "How common it is beside this world's other ores."},
};
static const Schema ORE_SCHEMA = SCHEMA_OF(Ore, ORE_FIELDS);

static const SchemaField PALETTE_FIELDS[] = {
    {FIELD(Palette, ground, COLOR), .help = "Most level ground."},
    {FIELD(Palette, patches, COLOR), .help = "Patches in that ground."},
    {FIELD(Palette, lowland, COLOR), .help = "Shores and hollows."},
    {FIELD(Palette, peaks, COLOR), .help = "The highest ground."},
    {FIELD(Palette, cliffs, COLOR), .help = "Steep ground."},
    {FIELD(Palette, strata, COLOR), .help = "The bands in cliffs and tunnels."},
    {FIELD(Palette, sky, COLOR), DEFAULT("#6fa8ff"), .help = "The sky at noon, if there is air."},
    {FIELD(Palette, sea, COLOR), DEFAULT("#1b7f9e"), .help = "The sea, if there is one."},
    {FIELD(Palette, lush, COLOR), DEFAULT("#00000000"),
     .help = "The floor of forests. Like the next two, it is left out if it is transparent."},
    {FIELD(Palette, arid, COLOR), DEFAULT("#00000000"), .help = "The driest ground."},
    {FIELD(Palette, snow, COLOR), DEFAULT("#00000000"), .help = "The coldest."},
    {FIELD(Palette, bark, COLOR), DEFAULT("#7a5240"), .help = "Trunks."},
    {FIELD(Palette, foliage, COLOR), .shape = SCHEMA_LIST, DEFAULT([]),
     .help = "Leaves. Each species takes one."},
    {FIELD(Palette, blooms, COLOR), .shape = SCHEMA_LIST, DEFAULT([]),
     .help = "Flowers, fruit, caps and crystals, likewise."},
};
static const Schema PALETTE_SCHEMA = SCHEMA_OF(Palette, PALETTE_FIELDS);

static const SchemaField TERRAIN_FIELDS[] = {
    {FIELD(TerrainRanges, relief, RANGE), WITHIN(0.01, 0.2), DEFAULT([ 0.05, 0.08 ]),
     .help = "The height of hills, as a share of the radius. At most 9 km."},
    {FIELD(TerrainRanges, hill_size, RANGE), WITHIN(0.1, 1), DEFAULT([ 0.5, 0.8 ]),
     .help =
         "The width of the broadest hills, as a share of the radius. At most 12 times the relief."},
    {FIELD(TerrainRanges, roughness, RANGE), WITHIN(0.2, 0.7), DEFAULT([ 0.45, 0.5 ]),
     .help = "How tall small bumps are beside ones twice as wide."},
    {FIELD(TerrainRanges, ridges, RANGE), WITHIN(0, 1), DEFAULT([ 0, 0 ]),
     .help = "0 gives rolling hills, 1 sharp crests."},
    {FIELD(TerrainRanges, terraces, RANGE), WITHIN(0, 1), DEFAULT([ 0, 0 ]),
     .help = "0 gives smooth slopes, 1 mesas and cliffs."},
    {FIELD(TerrainRanges, craters, RANGE), WITHIN(0, LAND_MAX_CRATERS), DEFAULT([ 0, 0 ]),
     .help = "How many craters."},
    {FIELD(TerrainRanges, caves, RANGE), WITHIN(0, 0.6), DEFAULT([ 0.25, 0.4 ]),
     .help = "How far down caves reach, as a share of the radius. At most 500 m."},
    {FIELD(TerrainRanges, core, NUMBER), WITHIN(0, 0.5), DEFAULT(0.07),
     .help = "The size of the core, as a share of the radius."},
    {FIELD(TerrainRanges, mountains, RANGE), WITHIN(0, 2.5), DEFAULT([ 0, 0 ]),
     .help = "How far they rise above the hills, as a share of the relief."},
    {FIELD(TerrainRanges, rivers, RANGE), WITHIN(0, 1), DEFAULT([ 0, 0 ]),
     .help = "Their width, as a share of the relief. Only a world with a sea has them."},
    {FIELD(TerrainRanges, ravines, RANGE), WITHIN(0, 1), DEFAULT([ 0, 0 ]),
     .help = "Their depth, as a share of the relief."},
    {FIELD(TerrainRanges, dunes, RANGE), WITHIN(0, 0.4), DEFAULT([ 0, 0 ]),
     .help = "Their height, as a share of the relief."},
    {FIELD(TerrainRanges, caverns, RANGE), WITHIN(0, 1), DEFAULT([ 0, 0 ]),
     .help = "How much the caves open into halls with level floors."},
};
static const Schema TERRAIN_SCHEMA = SCHEMA_OF(TerrainRanges, TERRAIN_FIELDS);

static const SchemaField SEA_FIELDS[] = {
    {FIELD(SeaRanges, odds, NUMBER), WITHIN(0, 1), DEFAULT(0),
     .help = "The chance of a sea, on a world that has air."},
    {FIELD(SeaRanges, frozen, BOOL), DEFAULT(false),
     .help = "Whether it is solid. Home's never is."},
    {FIELD(SeaRanges, level, RANGE), WITHIN(-0.9, 0.5), DEFAULT([ -0.55, 0.1 ]),
     .help = "Its height above the mean ground, as a share of the relief."},
};
static const Schema SEA_SCHEMA = SCHEMA_OF(SeaRanges, SEA_FIELDS);

static const SchemaField CLIMATE_FIELDS[] = {
    {FIELD(ClimateRanges, temperature, RANGE), WITHIN(0, 1), DEFAULT([ 0.55, 0.7 ]),
     .help =
         "Of low ground at the equator, as far from the star as home. 0 is -40 C, and 1 is 50."},
    {FIELD(ClimateRanges, moisture, RANGE), WITHIN(0, 1), DEFAULT([ 0.4, 0.55 ]),
     .help = "On average. Forests start at 0.56, and wastes at 0.27."},
    {FIELD(ClimateRanges, waste, CHOICE), .choices = BIOME_IDS, DEFAULT("desert"),
     .help = "The biome of its driest ground, and of all of it if it has no air."},
};
static const Schema CLIMATE_SCHEMA = SCHEMA_OF(ClimateRanges, CLIMATE_FIELDS);

static const SchemaField ARCHETYPE_FIELDS[] = {
    {FIELD(Archetype, name, TEXT), .help = "What the player sees this kind of world called."},
    {FIELD(Archetype, soil, REFERENCE), .refers = "materials",
     .help = "The material between the veins."},
    {FIELD(Archetype, core, REFERENCE), .refers = "materials", .help = "The core's material."},
    {FIELD(Archetype, sea_ice, REFERENCE), .refers = "materials",
     .help = "What its sea is made of, if that is frozen."},
    {FIELD(Archetype, ores, RECORD), .shape = SCHEMA_LIST, .record = &ORE_SCHEMA, DEFAULT([]),
     .help = "Up to 12 kinds of vein."},
    {FIELD(Archetype, palette, RECORD), .record = &PALETTE_SCHEMA, .help = "Its colours."},
    {FIELD(Archetype, other_palettes, RECORD), .shape = SCHEMA_LIST, .record = &PALETTE_SCHEMA,
     DEFAULT([]), .help = "Each world has that palette or one of these."},
    {FIELD(Archetype, climate, RECORD), .record = &CLIMATE_SCHEMA, DEFAULT({}),
     .help = "How warm and wet it is."},
    {FIELD(Archetype, terrain, RECORD), .record = &TERRAIN_SCHEMA, DEFAULT({}),
     .help = "The shape of its ground."},
    {FIELD(Archetype, sea, RECORD), .record = &SEA_SCHEMA, DEFAULT({}), .help = "Its sea."},
};
const Schema ARCHETYPE_SCHEMA = SCHEMA_OF(Archetype, ARCHETYPE_FIELDS);

const Palette *archetype_palette(const Archetype *kind, int seed) {
    int other = (int)((seed + 1U) % (unsigned)(kind->other_palettes.count + 1)) - 1;
    return other < 0 ? &kind->palette : &kind->other_palettes.items[other];
}

static bool check_count(Rom *rom, const char *file, int count) {
    if (count > RULES_MAX_KINDS)
        problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, file).file,
                     "has %d entries, but the limit is %d", count, RULES_MAX_KINDS);
    return count <= RULES_MAX_KINDS;
}

bool system_rules_read(Rom *rom, SystemRules *rules) {
    int errors_before = rom->problems.error_count;
    *rules = (SystemRules){0};
    bool read =
        rom_read_catalogue(rom, MATERIALS_FILE, "materials", &MATERIAL_SCHEMA, &rules->materials);
    // With the materials lost, every mention of one would be a further, false error.
    if ((!read && !rules->materials.count) ||
        !check_count(rom, MATERIALS_FILE, rules->materials.count))
        return false;
    read = rom_read_catalogue(rom, ARCHETYPES_FILE, "archetypes", &ARCHETYPE_SCHEMA,
                              &rules->archetypes);
    const char *file = rom_context(rom, ARCHETYPES_FILE).file;
    if (read && !rules->archetypes.count)
        problems_add(&rom->problems, PROBLEM_ERROR, file, "must hold at least one kind of world");
    list_each (archetype, rules->archetypes)
        if (archetype->ores.count > ARCHETYPE_MAX_ORES)
            problems_add(&rom->problems, PROBLEM_ERROR, file,
                         "%s.ores has %d entries, but the limit is %d", archetype->id,
                         archetype->ores.count, ARCHETYPE_MAX_ORES);
    if (!check_count(rom, ARCHETYPES_FILE, rules->archetypes.count))
        rules->archetypes.count = 0;
    return rom->problems.error_count == errors_before;
}
