#include "space/climate.h"

#include "base/random.h"

#define BIOME_ID(NAME, name) #name,
const char *const BIOME_IDS[] = {EACH_BIOME(BIOME_ID) NULL};

static const double POLAR_CHILL = 0.42, PEAK_CHILL = 0.22, PEAK_DRYING = 0.2;
static const double FREEZING = 0.2, COLD = 0.33, HOT = 0.66;
static const double ARID = 0.27, DRY = 0.38, LUSH = 0.56, SODDEN = 0.7;
static const double PEAK = 0.72;       // of the relief
static const double LOCAL_METRES = 52; // a short walk crosses a biome, however large the world
static const double SHALLOW_METRES = 3.5;
static const uint64_t CLIMATE_STREAM = 2000;

Climate climate_of(const System *system, int index, const ClimateRanges *ranges) {
    const Body *bodies = system->bodies.items, *body = &bodies[index];
    const Body *planet = body->kind == BODY_KIND_MOON ? &bodies[body->parent] : body;
    const Landform *land = &body->land;
    Random random = {hash_word((uint64_t)land->seed, CLIMATE_STREAM)};
    Climate climate = {
        .seed = (uint32_t)random_bits(&random),
        .radius = land->radius,
        .relief = land->relief,
        .shore = land->sea == SEA_NONE ? -0.4 * land->relief : land->sea_level,
        .beach = maths_clamp(land->relief * 0.07, 0.3, 12),
        .air = body->air.height > 0,
        .sea = land->sea == SEA_LIQUID,
        .waste = ranges->waste,
    };
    double nearness = bodies[BODY_HOME].orbit.semi_major / planet->orbit.semi_major;
    climate.temperature =
        random_in(&random, ranges->temperature) + 0.15 * (maths_min(sqrt(nearness), 2) - 1);
    climate.moisture = random_in(&random, ranges->moisture) - (climate.sea ? 0 : 0.06);
    return climate;
}

Swell climate_swell(uint32_t seed, Vec3 point, double metres) {
    static const uint32_t SPREAD[3] = {0x8DA6B343, 0xD8163841, 0xCB1AB31F};
    // Askew, so that the lattice does not line up with the equator.
    Vec3 at = vec3_scale(vec3(0.8 * point.x + 0.6 * point.y,
                              0.64 * point.y - 0.48 * point.x + 0.6 * point.z,
                              0.36 * point.x - 0.48 * point.y + 0.8 * point.z),
                         1 / metres);
    uint32_t cells[3][2];
    double weights[3][2];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        double place = at.at[axis] + 0x1p24;
        uint32_t cell = (uint32_t)place;
        double t = place - cell;
        cells[axis][0] = cell * SPREAD[axis];
        cells[axis][1] = (cell + 1) * SPREAD[axis];
        weights[axis][1] = t * t * (3 - 2 * t);
        weights[axis][0] = 1 - weights[axis][1];
    }
    Swell sum = {0};
#pragma GCC unroll 8
    for (int n = 0; n < 8; n++) {
        uint32_t bits = seed ^ cells[0][n & 1] ^ cells[1][n >> 1 & 1] ^ cells[2][n >> 2];
        bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
        bits = (bits ^ bits >> 13) * 0x297A2D39U;
        double weight = weights[0][n & 1] * weights[1][n >> 1 & 1] * weights[2][n >> 2];
        sum.first += weight * (bits >> 20);
        sum.second += weight * (bits >> 8 & 0xFFF);
    }
    return (Swell){sum.first / 2047.5 - 1, sum.second / 2047.5 - 1};
}

static Biome biome_of(const Climate *climate, const Locale *here, double over_shore) {
    if (!climate->air)
        return climate->waste == BIOME_DESERT ? BIOME_BARREN : climate->waste;
    if (here->sea_depth > 0)
        return here->sea_depth < SHALLOW_METRES ? BIOME_SHALLOWS : BIOME_OCEAN;
    if (here->coats.snow > 0)
        return BIOME_SNOW;
    if (climate->sea && over_shore < climate->beach)
        return here->moisture > SODDEN ? BIOME_WETLAND : BIOME_SHORE;
    if (here->coats.arid > 0)
        return climate->waste;
    if (here->coats.peak > 0)
        return BIOME_HIGHLAND;
    if (here->temperature < COLD)
        return BIOME_TUNDRA;
    if (here->coats.lush > 0)
        return here->temperature > HOT ? BIOME_JUNGLE : BIOME_FOREST;
    return here->moisture < DRY ? BIOME_STEPPE : BIOME_GRASSLAND;
}

Locale climate_at(const Climate *climate, Vec3 point) {
    double distance = maths_max(vec3_length(point), 1), altitude = distance - climate->radius;
    double north = point.y / distance, over_shore = altitude - climate->shore;
    double height = maths_clamp(over_shore / climate->relief, 0, 2);
    Swell local = climate_swell(climate->seed, point, LOCAL_METRES);
    Swell broad = climate_swell(~climate->seed, point, climate->radius * 0.6);
    double temperature = climate->temperature - POLAR_CHILL * north * north -
                         PEAK_CHILL * height * height * 0.6 + 0.05 * local.first +
                         0.1 * broad.first;
    double moisture = climate->moisture + PEAK_DRYING * (0.4 - maths_min(height, 1)) +
                      0.27 * local.second + 0.2 * broad.second;
    Locale here = {
        .temperature = maths_clamp(temperature, 0, 1),
        .moisture = climate->air ? maths_clamp(moisture, 0, 1) : 0,
        .elevation = climate->sea ? over_shore : altitude,
        .sea_depth = climate->sea ? maths_max(-over_shore, 0) : 0,
        .coats = {-1, 1, -1},
    };
    if (climate->air)
        here.coats = (Coats){maths_min(moisture - LUSH, temperature - COLD), ARID - moisture,
                             maths_min(FREEZING - temperature, climate->sea ? over_shore : 1)};
    here.coats.peak =
        ((altitude - maths_max(climate->shore, 0)) / climate->relief - PEAK + 0.15 * local.first) /
        3;
    here.biome = biome_of(climate, &here, over_shore);
    return here;
}
