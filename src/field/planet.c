#include "base/random.h"
#include "field/cell.h"
#include "field/planet_shape.h"

// Each use of the seed has its own stream, so that adding one moves no other.
typedef enum Stream {
    CRATERS = 32, // the octaves come first
    TUNNELS,
    HALLS = TUNNELS + 2,
    VEINS,
    ORES = VEINS + 2,
    CONTINENTS,
    LANDMARKS = CONTINENTS + MAX_CONTINENT_OCTAVES,
} Stream;

enum { PROBE_SIDE = 10 };

static const double TALLEST_TERRACE_METRES = 14;
// A world with a larger radius has more landmarks, not broader ones.
static const double VAST_METRES = 100000;

// Noise with cells of a size in metres, but never so small that the lattice cannot show it.
static Noise make_noise(const Landform *land, int stream, double metres, double least_cells,
                        double gain) {
    return (Noise){hash_word((uint64_t)land->seed, (uint64_t)stream),
                   maths_max(metres / land->voxel, least_cells), (float)gain};
}

// On a large world even the broadest hills are specks, so a few much broader octaves make its
// continents. Returns the sum of their heights' squares.
static double add_continents(Planet *planet, const Landform *land) {
    double power = 0, metres = land->radius * 0.45, height = 1;
    for (; planet->octave_count < MAX_CONTINENT_OCTAVES && metres > land->hill_size * 2;
         metres /= 2.7, height *= 0.6) {
        planet->octaves[planet->octave_count] =
            make_noise(land, CONTINENTS + planet->octave_count, metres, 1, height);
        planet->octave_count++;
        power += height * height;
    }
    return power;
}

static void shape_hills(Planet *planet, const Landform *land) {
    double power = add_continents(planet, land), metres = land->hill_size * 0.7, height = 1;
    for (int i = 0; i < land->octaves; i++, height *= land->roughness, metres /= 2) {
        double ridges = i == 1 || i == 2 ? land->ridges : i ? land->ridges / 2 : 0;
        Noise *octave = &planet->octaves[planet->octave_count++];
        *octave = make_noise(land, i, metres, 1, height * (1 - ridges));
        octave->fold = (float)(-1.5 * height * ridges);
        power += height * height;
    }
    // Scaled so that the sum's deviation is a little under half of the relief.
    float scale = (float)(0.45 / (NOISE_DEVIATION * sqrt(maths_max(power, 1))));
    EACH_OF (octave, planet->octaves, planet->octave_count) {
        octave->gain *= scale;
        octave->fold *= scale;
    }
    double terrace = maths_clamp(land->relief / 3, land->voxel, TALLEST_TERRACE_METRES);
    planet->relief = (float)(land->relief / land->voxel);
    planet->terrace_height = (float)(maths_max(terrace, land->relief / 1000) / land->voxel);
    planet->terraces = (float)land->terraces;
    planet->highest = planet->relief;
    planet->lowest = -planet->relief;
}

static Wave make_wave(Random *random, Vec3 way, double turns) {
    return (Wave){{(float)(way.x * turns), (float)(way.y * turns), (float)(way.z * turns)},
                  (float)random_unit(random)};
}

static void shape_landmarks(Planet *planet, const Landform *land) {
    // In turns along the radius. Each runs across the last, so that no side of the world is bare.
    static const double TURNS[LANDMARK_WAVES] = {0.7, 0.62, 0.95, 0.55, 0.8, 2.6};
    static const double DUNE_LENGTH = 7.5, MOST_DUNES = 40; // in heights, and along the radius
    Landmarks *marks = &planet->landmarks;
    marks->any = land->mountains + land->rivers + land->ravines + land->dunes > 0;
    if (!marks->any)
        return;
    Random random = {hash_word((uint64_t)land->seed, LANDMARKS)};
    Vec3 way = vec3(0, 1, 0);
    for (int i = 0; i < LANDMARK_WAVES; i++) {
        way = vec3_tangent(random_direction(&random), way);
        marks->waves[i] = make_wave(&random, way, TURNS[i]);
    }
    marks->repeats = maths_max(land->radius / VAST_METRES, 1);
    double dunes =
        maths_min(land->radius / marks->repeats / (land->dunes * DUNE_LENGTH + 1e-9), MOST_DUNES);
    // Their crests run north and south, so that the sun rakes across them.
    marks->waves[DUNE_WAVE] = make_wave(&random, vec3_tangent(way, vec3(0, 1, 0)), dunes);
    marks->span = (float)(planet->radius / marks->repeats / 5);
    marks->mountains = (float)(land->mountains / land->voxel);
    marks->dunes = (float)(land->dunes / land->voxel);
    marks->river_width = land->sea == SEA_NONE ? 0 : (float)(land->rivers / land->voxel / 2);
    marks->river_depth = marks->river_width * 0.45F;
    marks->river_bed = (float)(land->sea_level / land->voxel) - marks->river_depth;
    marks->ravines = (float)(land->ravines / land->voxel);
    marks->ravine_wall = fmaxf(marks->ravines * 0.5F, 1.5F);
    marks->slope = 2 * (marks->mountains / marks->span + (marks->river_width > 0) * RIVER_BANK +
                        (marks->dunes > 0) * 0.3);
    planet->highest += marks->mountains + marks->dunes;
    planet->lowest = fminf(planet->lowest, marks->river_bed) - marks->ravines;
}

static void shape_craters(Planet *planet, const Landform *land) {
    Random random = {hash_word((uint64_t)land->seed, CRATERS)};
    planet->crater_count = land->craters;
    double deepest = 0;
    EACH_OF (crater, planet->craters, planet->crater_count) {
        crater->centre = vec3_scale(random_direction(&random), planet->radius);
        double size = random_unit(&random);
        crater->radius = planet->radius * maths_lerp(0.13, 0.36, size * size);
        crater->depth = maths_min(crater->radius * 0.3, planet->relief * 1.5);
        deepest = maths_max(deepest, crater->depth);
    }
    planet->lowest -= (float)(deepest * 1.5);
    planet->highest += (float)(deepest * 0.5);
}

static void shape_caves(Planet *planet, const Landform *land) {
    planet->caverns = (float)land->caverns;
    planet->cave_depth = (float)(land->cave_depth / land->voxel);
    for (int i = 0; i < 2; i++) {
        planet->tunnels[i] = make_noise(land, TUNNELS + i, 24, 12, 0);
        // Makes a value about the distance to the nearest zero.
        planet->tunnels[i].gain = (float)(planet->tunnels[i].cell * 1.45);
    }
    planet->halls = make_noise(land, HALLS, 48, 24, planet->tunnels[0].cell * 0.36);
}

// An ore is likelier the deeper it lies past its least depth, up to three times.
static double ore_weight(const Ore *ore, double depth) {
    if (depth < ore->depth)
        return 0;
    return ore->weight * (ore->depth > 0 ? maths_min(depth / ore->depth, 3) : 1);
}

// Shares out each depth's kinds among the ores that may lie there.
static void shape_ores(Planet *planet, const Landform *land, const Ore *ores, int count) {
    planet->veins[0] = make_noise(land, VEINS, 29, 4, 1);
    planet->veins[1] = make_noise(land, VEINS + 1, 5, 2, 0.4);
    planet->ore_kind = make_noise(land, ORES, 60, 8, ORE_KINDS * 2.5);
    double step = 2;
    EACH_OF (ore, ores, count)
        step = maths_max(step, ore->depth * 2 / ORE_DEPTHS);
    planet->ore_depth_step = (float)(step / land->voxel);
    for (int row = 0; row < ORE_DEPTHS; row++) {
        double total = 0, sum = 0;
        EACH_OF (ore, ores, count)
            total += ore_weight(ore, row * step);
        for (int i = 0, kind = 0; i < count && total > 0; i++) {
            sum += ore_weight(&ores[i], row * step);
            for (; kind < ORE_KINDS && kind + 0.5 < sum / total * ORE_KINDS; kind++)
                planet->ore_slots[row][kind] = (uint8_t)(SLOT_FIRST_ORE + i);
        }
    }
}

static void fill(const Source *source, Grid grid, Samples *out) {
    KERNEL_CALL(planet_fill)((const Planet *)source, grid, out);
}

// How far the depth at any point, at this level or a finer one, can be from that at the level's
// nearest point.
static double probe_margin(const Planet *planet, int level) {
    double reach = sqrt(3) / 2 * (1 << level), share = 0, crater_slope = 0;
    for (int i = 0, shown = planet_octaves_at(planet, level); i < planet->octave_count; i++) {
        const Noise *octave = &planet->octaves[i];
        share += (fabsf(octave->gain) + fabsf(octave->fold)) *
                 (i < shown ? NOISE_SLOPE * reach / octave->cell : 1);
    }
    EACH_OF (crater, planet->craters, planet->crater_count)
        crater_slope = maths_max(crater_slope, 6 * crater->depth / crater->radius);
    const Landmarks *marks = &planet->landmarks;
    return share * (planet->relief + 0.3 * marks->mountains) +
           planet->terraces * planet->terrace_height + reach * (1 + crater_slope + marks->slope) +
           maths_min(marks->ravines, reach * 6);
}

static Range altitudes_in(const Planet *planet, IntBox box) {
    Vec3 nearest, farthest;
    for (int axis = 0; axis < 3; axis++) {
        nearest.at[axis] = int_clamp(0, box.low.at[axis], box.high.at[axis]);
        farthest.at[axis] = int_max(-box.low.at[axis], box.high.at[axis]);
    }
    return (Range){vec3_length(nearest) - planet->radius, vec3_length(farthest) - planet->radius};
}

static bool may_have_surface(const Source *source, IntBox box, int level) {
    const Planet *planet = (const Planet *)source;
    // A sample rounds to zero, which is air, up to this deep.
    double rounding = (double)(box.high.x - box.low.x) / CELL_UNITS + 0.01;
    double floor = (level < CAVE_LEVELS ? planet->cave_depth : 0) + rounding;
    Range altitudes = altitudes_in(planet, box);
    if (altitudes.low > planet->highest || altitudes.high < planet->lowest - floor)
        return false;
    if (altitudes.high - altitudes.low > 2 * (planet->highest - planet->lowest))
        return true;

    // The box is small beside the hills, so ask a few points how high they are just here.
    Grid probe = {.side = PROBE_SIDE};
    for (;; probe.level++) {
        probe.first = int3_shift(box.low, probe.level);
        if (box_contains(grid_box(probe), int3_scale(int3_shift(box.high, probe.level), 1, 1)))
            break;
    }
    float depths[PROBE_SIDE * PROBE_SIDE * PROBE_SIDE + SIMD_SLACK];
    KERNEL_CALL(planet_depths)(planet, probe, depths);
    Range found = {INFINITY, -INFINITY};
    for (int i = 0; i < grid_count(probe); i++)
        found = (Range){maths_min(found.low, depths[i]), maths_max(found.high, depths[i])};
    double margin = probe_margin(planet, probe.level);
    return found.high + margin > 0 && found.low - margin < floor;
}

static void destroy(Source *source) {
    memory_free(source);
}

int planet_material(const Archetype *kind, int slot) {
    if (slot >= SLOT_FIRST_ORE && slot - SLOT_FIRST_ORE < kind->ores.count)
        return kind->ores.items[slot - SLOT_FIRST_ORE].material;
    return slot == SLOT_CORE ? kind->core : slot == SLOT_SEA_ICE ? kind->sea_ice : kind->soil;
}

Landform planet_plain_landform(int seed, double radius, double relief, double cave_depth) {
    return (Landform){.seed = seed,
                      .radius = radius,
                      .voxel = 1.5,
                      .relief = relief,
                      .hill_size = radius * 0.6,
                      .octaves = 5,
                      .roughness = 0.5,
                      .ridges = 0.3,
                      .cave_depth = cave_depth,
                      .core = radius * 0.07};
}

Source *planet_create(const Landform *land, const Ore *ores, int ore_count) {
    Planet *planet = MEMORY_NEW(Planet, 1);
    planet->radius = land->radius / land->voxel;
    shape_hills(planet, land);
    shape_landmarks(planet, land);
    shape_craters(planet, land);
    shape_caves(planet, land);
    shape_ores(planet, land, ores, ore_count);
    planet->core_altitude = (float)((land->core - land->radius) / land->voxel);
    planet->sea = land->sea;
    planet->sea_level = land->sea == SEA_NONE ? -INFINITY : (float)(land->sea_level / land->voxel);
    planet->highest = fmaxf(planet->highest, planet->sea_level);
    // Twice the ground's own reach leaves room to pile more on.
    int extent = (int)maths_min(2 * (planet->radius + planet->highest), MAX_EXTENT);
    planet->source = (Source){land->voxel, extent, fill, may_have_surface, destroy};
    return &planet->source;
}

double planet_depth(const Source *planet, Vec3 point) {
    Vec3 at = vec3_scale(point, 1 / planet->voxel);
    if (vec3_length(at) > planet->extent)
        return (((const Planet *)planet)->radius - vec3_length(at)) * planet->voxel;
    Grid around = {int3_floor(at), 2, 0};
    float depths[8 + SIMD_SLACK];
    KERNEL_CALL(planet_depths)((const Planet *)planet, around, depths);
    Cell cell;
    for (int n = 0; n < 8; n++)
        cell.corners[n] = depths[n];
    return cell_value(&cell, vec3_sub(at, vec3_of_int3(around.first))) * planet->voxel;
}

bool planet_vein_is_rich(const Source *planet, Vec3 point) {
    Grid nearest = {int3_floor(vec3_along(vec3(0.5, 0.5, 0.5), point, 1 / planet->voxel)), 1, 0};
    float value[1 + SIMD_SLACK];
    noise_fill(&((const Planet *)planet)->veins[0], nearest, NOISE_SET, value);
    return value[0] > 1.6 * NOISE_DEVIATION;
}

Range planet_radii(const Source *planet) {
    const Planet *shape = (const Planet *)planet;
    return (Range){(shape->radius + shape->lowest - 1) * planet->voxel,
                   (shape->radius + shape->highest + 1) * planet->voxel};
}

Vec3 planet_surface(const Source *planet, Vec3 direction) {
    // Comes down in steps too short to pass an overhang, then closes in on the last of them.
    Range radii = planet_radii(planet);
    double air = radii.high, rock = air, air_depth = -1, rock_depth;
    while ((rock_depth = planet_depth(planet, vec3_scale(direction, rock))) < 0 &&
           rock > radii.low) {
        air = rock;
        air_depth = rock_depth;
        rock -= maths_max(-air_depth * 0.7, planet->voxel / 2);
    }
    for (double close = planet->voxel / 256; rock_depth > close && air - rock > close;) {
        double guess =
            maths_lerp(rock, air, maths_clamp(rock_depth / (rock_depth - air_depth), 0.02, 0.98));
        double depth = planet_depth(planet, vec3_scale(direction, guess));
        *(depth < -close ? &air : &rock) = guess;
        *(depth < -close ? &air_depth : &rock_depth) = depth;
    }
    return vec3_scale(direction, rock);
}
