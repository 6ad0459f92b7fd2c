// What a ROM says about its star systems: the materials, the kinds of world, and the generator's
// ranges. It all lives in the ROM's arena.
#pragma once

#include "rom/rom.h"
#include "space/system.h"

enum { ARCHETYPE_MAX_ORES = 12 };

// config/materials.json
typedef struct Material {
    const char *id, *name;
    Color color;
    double glow;  // 0 to 1
    double shine; // 0 to 1
} Material;

typedef struct Ore {
    int material;
    double depth;  // it lies no nearer the surface than this
    double weight; // how common it is beside the others
} Ore;

// How a kind of world is coloured.
typedef struct Palette {
    Color ground, patches, lowland, peaks, cliffs, strata, sky, sea;
} Palette;

// config/archetypes.json
typedef struct Archetype {
    const char *id, *name;
    int soil, core; // materials
    LIST(Ore) ores;
    Palette palette;
} Archetype;

// What a player may choose for a new save.
typedef struct SystemOptions {
    int planets; // 0 leaves it to the seed
    double moon_odds, air_odds;
    double caves;   // times the usual depth
    double spacing; // from each orbit to the next
    double radius;  // of home, in metres; 0 leaves it to the seed
    double gravity; // at home, in m/s^2; 0 leaves it to the seed
    double star;    // times the usual size
} SystemOptions;

// A map of the kind "system", such as maps/default.json.
typedef struct SystemMap {
    SystemOptions options; // the defaults
    double voxel;
    double site_latitude; // degrees; the search for the starting site spreads from here
} SystemMap;

typedef struct SystemRules {
    LIST(Material) materials;
    LIST(Archetype) archetypes;
} SystemRules;

extern const Schema SYSTEM_OPTIONS_SCHEMA;

// Both say whether they added no error to the ROM's problems. Read the rules first.
bool system_rules_read(Rom *rom, SystemRules *rules);
bool system_map_read(Rom *rom, const SystemRules *rules, const char *file, SystemMap *map);
