// A planet's samples, made in passes over a whole grid: altitude, the height of the natural
// surface, caves, then paint. Lengths are in level-0 cells.
#include "base/lanes.h"
#include "field/planet_shape.h"

enum { ROOM = CHUNK_VOLUME + SIMD_SLACK };

// Too large for a thread's stack on every host.
static _Thread_local struct { float altitude[ROOM], height[ROOM], spare[3][ROOM]; } work;

// (|point - centre|^2 - offset) * scale. Doubles hold the squares of lattice coordinates exactly,
// where floats would be half a metre out on a large world.
static void fill_squares(Grid grid, Vec3 centre, double offset, double scale, float *out) {
    double squares[3][GRID_MAX_SIDE];
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < grid.side; i++) {
            double apart = (double)(grid.first.at[axis] + i) * (1 << grid.level) - centre.at[axis];
            squares[axis][i] = apart * apart;
        }
    }
    for (int z = 0; z < grid.side; z++) {
        for (int y = 0; y < grid.side; y++, out += grid.side) {
            double rest = squares[2][z] + squares[1][y] - offset;
            for (int x = 0; x < grid.side; x++)
                out[x] = (float)((squares[0][x] + rest) * scale);
        }
    }
    FLOATS_AT(out[0]) = floats_all(0);
}

// r - R, as (r^2 - R^2) / (r + R), which subtracts no large floats.
static void fill_altitude(const Planet *planet, Grid grid, float *altitude) {
    float radius = (float)planet->radius;
    fill_squares(grid, vec3(0, 0, 0), planet->radius * planet->radius, 1, altitude);
    for (int i = 0, count = grid_count(grid); i < count; i += LANES) {
        Floats excess = FLOATS_AT(altitude[i]);
        Floats distance = floats_sqrt(floats_max(excess + radius * radius, floats_all(0)));
        FLOATS_AT(altitude[i]) = excess / (distance + radius);
    }
}

// Flat treads with a steep, rounded riser between each and the next.
static inline Floats terraced(Floats height, float step) {
    const float below_all = 1024;
    Floats steps = height * (1 / step);
    Floats tread = floats_of(ints_of(steps + below_all)) - below_all;
    Floats t = floats_clamp((steps - tread) * 2 - 0.5F, 0, 1);
    return (tread + t * t * (3 - 2 * t)) * step;
}

static void fill_hills(const Planet *planet, Grid grid, float *height) {
    int count = grid_count(grid), octaves = planet_octaves_at(planet, grid.level);
    float bias = 0;
    if (octaves == 0)
        memset(height, 0, sizeof(float) * (size_t)(count + LANES));
    for (int i = 0; i < octaves; i++) {
        KERNEL(noise_fill)(&planet->octaves[i], grid, i ? NOISE_ADD : NOISE_SET, height);
        bias -= planet->octaves[i].fold * (float)NOISE_MEAN_SIZE;
    }
    float relief = planet->relief, step = planet->terrace_height, terraces = planet->terraces;
    for (int i = 0; i < count; i += LANES) {
        // This cubic levels off at 1, so that no peak passes the relief and none is cut flat.
        Floats share = floats_clamp(FLOATS_AT(height[i]) + bias, -1.5F, 1.5F);
        Floats hill = (share - share * share * share * (4.0F / 27)) * relief;
        FLOATS_AT(height[i]) = floats_lerp(hill, terraced(hill, step), floats_all(terraces));
    }
}

static bool crater_reaches(const Crater *crater, Grid grid) {
    Vec3 gap;
    for (int axis = 0; axis < 3; axis++) {
        double low = (double)grid.first.at[axis] * (1 << grid.level);
        double high = low + (double)(grid.side - 1) * (1 << grid.level);
        gap.at[axis] = crater->centre.at[axis] - maths_clamp(crater->centre.at[axis], low, high);
    }
    return vec3_length(gap) < crater->radius * CRATER_REACH * 1.01;
}

// Adds exactly nothing beyond the crater's reach, so skipping it there changes no sample.
static void add_crater(const Crater *crater, Grid grid, float *height) {
    const float end = CRATER_REACH * CRATER_REACH;
    float *squares = work.spare[0], depth = (float)crater->depth;
    fill_squares(grid, crater->centre, 0, 1 / (crater->radius * crater->radius), squares);
    for (int i = 0, count = grid_count(grid); i < count; i += LANES) {
        Floats square = FLOATS_AT(squares[i]);
        Floats bowl = floats_min(square, floats_all(1)) * 1.3F - 1;
        Floats fade = floats_clamp((end - square) * (1 / (end - 1)), 0, 1);
        FLOATS_AT(height[i]) += bowl * fade * fade * depth;
    }
}

static void fill_surface(const Planet *planet, Grid grid) {
    fill_altitude(planet, grid, work.altitude);
    fill_hills(planet, grid, work.height);
    for (int i = 0; i < planet->crater_count; i++)
        if (crater_reaches(&planet->craters[i], grid))
            add_crater(&planet->craters[i], grid, work.height);
}

// The height of what can be stood on: rock, or the ice above it.
static inline Floats solid_height(const Planet *planet, Floats rock) {
    return floats_clamp(rock, planet->sea == SEA_FROZEN ? planet->sea_level : planet->lowest,
                        planet->highest);
}

void KERNEL(planet_depths)(const Planet *planet, Grid grid, float *depths) {
    fill_surface(planet, grid);
    for (int i = 0, count = grid_count(grid); i < count; i += LANES)
        FLOATS_AT(depths[i]) =
            solid_height(planet, FLOATS_AT(work.height[i])) - FLOATS_AT(work.altitude[i]);
}

// How far inside a cave each point is. Caves narrow toward their floor and toward the surface, so
// that only the widest open as mouths, and none opens under the sea.
static inline Floats cave_room(const Planet *planet, int i, Floats depth) {
    float unit = (float)planet->tunnels[0].cell / 15;
    Floats a = FLOATS_AT(work.spare[0][i]), b = FLOATS_AT(work.spare[1][i]);
    Floats radius = floats_min(FLOATS_AT(work.spare[2][i]) + 2.3F * unit, floats_all(6 * unit));
    Floats roof = floats_all(5 * unit);
    if (planet->sea != SEA_NONE)
        roof += floats_clamp((planet->sea_level + 3 * unit - FLOATS_AT(work.height[i])) * 3, 0,
                             7 * unit);
    radius -= floats_max(roof - depth, floats_all(0)) * 0.55F;
    return floats_min(radius - floats_sqrt(a * a + b * b), planet->cave_depth - depth);
}

static void fill_distances(const Planet *planet, Grid grid, int16_t *distances) {
    bool caves = planet->cave_depth > 0 && grid.level < CAVE_LEVELS;
    if (caves) {
        KERNEL(noise_fill)(&planet->tunnels[0], grid, NOISE_SET, work.spare[0]);
        KERNEL(noise_fill)(&planet->tunnels[1], grid, NOISE_SET, work.spare[1]);
        KERNEL(noise_fill)(&planet->halls, grid, NOISE_SET, work.spare[2]);
    }
    float units = (float)CELL_UNITS / (float)(1 << grid.level);
    for (int i = 0, count = grid_count(grid); i < count; i += LANES) {
        Floats depth =
            solid_height(planet, FLOATS_AT(work.height[i])) - FLOATS_AT(work.altitude[i]);
        Floats distance = caves ? floats_max(-depth, cave_room(planet, i, depth)) : -depth;
        Ints sample = ints_of(floats_clamp(distance * units, -SAMPLE_MAX, SAMPLE_MAX));
        LANES_AT(Shorts, distances[i]) = __builtin_convertvector(sample, Shorts);
    }
}

// Ore lies where the vein noise is high, and is rare at the surface.
static inline Ints ore_slots(const Planet *planet, int i, Floats depth) {
    Floats lean = floats_clamp(1 - depth * (float)planet->source.voxel * 0.4F, 0, 1);
    Ints in_vein = FLOATS_AT(work.spare[0][i]) > lean * 0.3F + 0.12F;
    Ints row = ints_of(floats_clamp(depth * (1 / planet->ore_depth_step), 0, ORE_DEPTHS - 1));
    Ints entry = row * ORE_KINDS + (ints_of(FLOATS_AT(work.spare[1][i]) + 1024) & (ORE_KINDS - 1));
    const uint8_t *table = (const uint8_t *)planet->ore_slots;
    Ints slots;
    for (int lane = 0; lane < LANES; lane++)
        slots[lane] = table[entry[lane]];
    return slots & in_vein;
}

static void fill_paint(const Planet *planet, Grid grid, uint16_t *paints) {
    bool ores = grid.level < CAVE_LEVELS;
    if (ores) {
        KERNEL(noise_fill)(&planet->veins[0], grid, NOISE_SET, work.spare[0]);
        KERNEL(noise_fill)(&planet->veins[1], grid, NOISE_ADD, work.spare[0]);
        KERNEL(noise_fill)(&planet->ore_kind, grid, NOISE_SET, work.spare[1]);
    }
    float cell = (float)(1 << grid.level), voxel = (float)planet->source.voxel;
    for (int i = 0, count = grid_count(grid); i < count; i += LANES) {
        Floats rock = FLOATS_AT(work.height[i]), altitude = FLOATS_AT(work.altitude[i]);
        Floats depth = solid_height(planet, rock) - altitude;
        Ints slot = ores ? ore_slots(planet, i, depth) : (Ints){0} + SLOT_SOIL;
        slot = ints_pick(altitude < planet->core_altitude, (Ints){0} + SLOT_CORE, slot);
        if (planet->sea == SEA_FROZEN)
            slot = ints_pick((rock < planet->sea_level) & (altitude > rock - cell),
                             (Ints){0} + SLOT_SEA_ICE, slot);
        // A vertex takes its nearest sample's paint, and that may be a cell under open ground.
        // Coarser levels have no caves, and on their steep sides it may be many cells under.
        Floats buried = (depth - cell * 1.2F) * (grid.level < CAVE_LEVELS ? voxel : 0);
        Ints cover = ints_of(floats_clamp(buried * ((float)PAINT_COVER_MAX / PAINT_COVER_METRES), 0,
                                          PAINT_COVER_MAX));
        Ints dry = (rock > planet->sea_level + cell) | (buried > 3);
        Ints paint = slot | cover << PAINT_COVER_SHIFT | (dry & PAINT_DRY);
        LANES_AT(Shorts, paints[i]) = __builtin_convertvector(paint, Shorts);
    }
}

void KERNEL(planet_fill)(const Planet *planet, Grid grid, Samples *out) {
    fill_surface(planet, grid);
    fill_distances(planet, grid, out->distance);
    fill_paint(planet, grid, out->paint);
}
