// Temperature, moisture and biome, anywhere on any world. This is the only statement of the rule:
// plants are placed by it, and the ground's vertices carry its answers to the shader. Points are in
// metres in a body's ground frame. Any thread may ask.
#pragma once

#include "space/system.h"

#define EACH_BIOME(X)       \
    X(BARREN, barren)       \
    X(DESERT, desert)       \
    X(ASH, ash)             \
    X(CRYSTAL, crystal)     \
    X(SNOW, snow)           \
    X(TUNDRA, tundra)       \
    X(HIGHLAND, highland)   \
    X(STEPPE, steppe)       \
    X(GRASSLAND, grassland) \
    X(FOREST, forest)       \
    X(JUNGLE, jungle)       \
    X(WETLAND, wetland)     \
    X(SHORE, shore)         \
    X(SHALLOWS, shallows)   \
    X(OCEAN, ocean)         \
    X(CAVE, cave)

#define BIOME_CONSTANT(NAME, name) BIOME_##NAME,
// A cave has no climate of its own, so climate_at never answers BIOME_CAVE.
typedef enum Biome { EACH_BIOME(BIOME_CONSTANT) BIOME_COUNT } Biome;

// As files name them. Ends with NULL.
extern const char *const BIOME_IDS[];

// What a kind of world draws its climate from.
typedef struct ClimateRanges {
    Range temperature, moisture;
    Biome waste;
} ClimateRanges;

typedef struct Climate {
    uint32_t seed;
    double radius, relief;
    double shore, beach; // the altitude that the lowlands start from, and how far up they reach
    bool air, sea;
    double temperature, moisture; // of low ground at the equator, on average
    Biome waste;                  // where it is too dry for anything else
} Climate;

// What covers the ground. Each is positive where it does, and crosses zero at the biome's edge.
typedef struct Coats {
    double lush, arid, snow, peak;
} Coats;

typedef struct Locale {
    double temperature, moisture; // 0 to 1
    double elevation;             // above the sea, or the mean ground if there is none
    double sea_depth;             // 0 on land
    Coats coats;
    Biome biome;
} Locale;

Climate climate_of(const System *system, int index, const ClimateRanges *ranges);
// For a point on the surface.
Locale climate_at(const Climate *climate, Vec3 point);

static inline double climate_celsius(double temperature) {
    return maths_lerp(-40, 50, temperature);
}

// Two unrelated values from -1 to 1, which swell and fall over about `metres`.
typedef struct Swell {
    double first, second;
} Swell;

Swell climate_swell(uint32_t seed, Vec3 point, double metres);
