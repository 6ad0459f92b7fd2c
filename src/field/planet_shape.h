// A Landform worked out into the figures that sampling uses. Lengths are in level-0 cells.
// Only planet.c and planet_kernel.c see it.
#pragma once

#include "field/planet.h"

enum {
    MAX_CONTINENT_OCTAVES = 4,
    CAVE_LEVELS = 2, // coarser levels have no caves or ore: they are too small to show
    ORE_DEPTHS = 32,
    ORE_KINDS = 16,
};

// A crater's rim is at 1 of its radius, and its slopes end at this.
#define CRATER_REACH 1.5F

typedef struct Crater {
    Vec3 centre;
    double radius, depth;
} Crater;

enum { LANDMARK_WAVES = 6, DUNE_WAVE = LANDMARK_WAVES };

#define WAVE_BEND 0.13  // turns that a wave is pushed along by the crest of another
#define RIVER_BANK 0.55 // its slope

typedef struct Wave {
    float way[3]; // turns for each unit of a direction from the centre
    float phase;
} Wave;

// See landmarks.h.
typedef struct Landmarks {
    bool any;
    Wave waves[DUNE_WAVE + 1];
    double repeats; // over 1 on a vast world, whose waves are this many times as dense
    float span;     // about how far it is from where a sum of waves is 0 to where it is 1
    float mountains, dunes;
    float river_width, river_depth, river_bed; // the first is from its middle; 0 for none
    float ravines, ravine_wall;
    double slope; // the steepest that they make the ground
} Landmarks;

typedef struct Planet {
    Source source;
    double radius;
    float relief, lowest, highest; // heights above the radius
    Noise octaves[MAX_CONTINENT_OCTAVES +
                  LAND_MAX_OCTAVES]; // broadest first; their sum is height as a share of relief
    int octave_count;
    float terraces, terrace_height;
    Landmarks landmarks;
    Crater craters[LAND_MAX_CRATERS];
    int crater_count;
    SeaKind sea;
    float sea_level;
    float cave_depth, core_altitude;
    Noise tunnels[2]; // a tunnel runs where both are zero
    Noise halls;      // its radius there
    float caverns;
    Noise veins[2], ore_kind;
    float ore_depth_step;
    uint8_t ore_slots[ORE_DEPTHS][ORE_KINDS];
} Planet;

// How many octaves a level's points are close enough together to show.
static inline int planet_octaves_at(const Planet *planet, int level) {
    int count = 0;
    while (count < planet->octave_count && planet->octaves[count].cell >= 1.4 * (1 << level))
        count++;
    return count;
}

// How far each point is under the natural surface. `depths` needs SIMD_SLACK.
KERNEL_DECLARE(void, planet_depths, (const Planet *planet, Grid grid, float *depths));
KERNEL_DECLARE(void, planet_fill, (const Planet *planet, Grid grid, Samples *out));
