// What a ROM says about its star systems: the materials, the kinds of world, and the generator's
// ranges. It all lives in the ROM's arena.
#pragma once

#include "rom/link.h"
#include "rom/rom.h"
#include "space/climate.h"

enum {
    RULES_MAX_KINDS = 256,
    ARCHETYPE_MAX_ORES = 12,
    SYSTEM_MAX_PLANETS = 8,
    PLANET_MAX_MOONS = 2
};
enum { OPTION_MIN_GRAVITY = 2, OPTION_MAX_GRAVITY = 16, SYLLABLE_MAX_BYTES = 12 };

// config/materials.json
typedef struct Material {
    const char *id, *name;
    Color color;
    double glow;  // 0 to 1
    double shine; // 0 to 1
    int tier;
    bool grown;         // it comes from plants, and is no ore
    double mass, price; // of one unit, in kg and dollars
} Material;

typedef struct Ore {
    int material;
    double depth;  // it lies no nearer the surface than this
    double weight; // how common it is beside the others
} Ore;

// How a kind of world is coloured.
typedef struct Palette {
    Color ground, patches, lowland, peaks, cliffs, strata, sky, sea;
    Color lush, arid, snow, bark;
    LIST(Color) foliage, blooms;
} Palette;

// The ranges that a Landform is drawn from. Lengths are shares of the radius or the relief.
typedef struct TerrainRanges {
    Range relief, hill_size, roughness, ridges, terraces, craters, caves;
    double core;
    Range mountains, rivers, ravines, dunes, caverns;
} TerrainRanges;

typedef struct SeaRanges {
    double odds; // on a world that has air
    bool frozen;
    Range level; // as a share of the relief
} SeaRanges;

// config/archetypes.json
typedef struct Archetype {
    const char *id, *name;
    int soil, core, sea_ice; // materials
    LIST(Ore) ores;
    Palette palette;
    LIST(Palette) other_palettes;
    ClimateRanges climate;
    TerrainRanges terrain;
    SeaRanges sea;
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

typedef struct StarRanges {
    LIST(Color) colors;
    Range radius, mu;
} StarRanges;

// What planets, moons and home each have their own ranges for.
typedef struct BodyRanges {
    LIST(int) archetypes;
    Range radius, gravity;
    double eccentricity, inclination; // the most; degrees
} BodyRanges;

// Where the orbits go. Spheres of influence are kept apart by widening them further.
typedef struct LayoutRanges {
    Range planets;
    double home_orbit, spacing_spread;
    Range first_moon, moon_spacing;
    double moon_size, moon_reach;
    double influence_radii, influence_share;
} LayoutRanges;

typedef struct SpinRanges {
    Range day;
    double low_orbits;
    Range tilt; // degrees
} SpinRanges;

typedef struct AirRanges {
    Range height, density, cloud;
    double home_height;
} AirRanges;

typedef struct Syllables {
    LIST(const char *) first, middle, last;
} Syllables;

typedef enum SystemMapKind { MAP_SYSTEM } SystemMapKind;

// A model that stands fixed on a world.
typedef struct MapProp {
    const char *model;
    int body;
    Vec3 at; // in that world's ground frame
    double heading, scale;
    bool solid;
    MapLink link;
} MapProp;

typedef LIST(MapProp) PropList;

// A map of the kind "system", such as maps/default.json. Its lengths describe a system of the usual
// size, and the option `radius` scales them all.
typedef struct SystemMap {
    SystemMapKind kind;
    SystemOptions options; // the defaults
    double voxel;
    double site_latitude; // degrees; the search for the starting site spreads from here
    StarRanges star;
    BodyRanges home, planets, moons;
    Range home_sea_level;
    LayoutRanges layout;
    SpinRanges spin;
    AirRanges air;
    Syllables names;

    int seed; // unless it is 0, every game has this seed and the options above
    const char *ground;
    PropList props;
    Span sculpted; // that file's bytes; see world/landscape.h
} SystemMap;

typedef struct SystemRules {
    LIST(Material) materials;
    LIST(Archetype) archetypes;
} SystemRules;

extern const Schema MATERIAL_SCHEMA, ARCHETYPE_SCHEMA, SYSTEM_MAP_SCHEMA, SYSTEM_OPTIONS_SCHEMA,
    PROP_SCHEMA;

// The one of its palettes that a world with this Landform's seed has.
const Palette *archetype_palette(const Archetype *kind, int seed);

// What the schema cannot say: a radius or a gravity is either 0 or within its own range.
bool system_options_check(const SchemaContext *context, const SystemOptions *options);

// Both say whether they added no error to the ROM's problems. Read the rules first.
bool system_rules_read(Rom *rom, SystemRules *rules);
bool system_map_read(Rom *rom, const SystemRules *rules, const char *file, SystemMap *map);
