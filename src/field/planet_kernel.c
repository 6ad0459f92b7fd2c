// A planet's samples, made in passes over a whole grid: altitude, the height of the natural
// surface, caves, then paint. Lengths are in level-0 cells.
#include "field/landmarks.h"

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

// Each point's coordinates, an axis to each of the spare arrays.
static void fill_places(Grid grid) {
    float along[3][GRID_MAX_SIDE + LANES];
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0; i < grid.side + LANES; i++)
            along[axis][i] = (float)((double)(grid.first.at[axis] + i) * (1 << grid.level));
    // A row's last vector spills into the next row, which then overwrites it.
    for (int row = 0; row < grid.side * grid.side; row++) {
        for (int x = 0, at = row * grid.side; x < grid.side; x += LANES) {
            FLOATS_AT(work.spare[0][at + x]) = FLOATS_AT(along[0][x]);
            FLOATS_AT(work.spare[1][at + x]) = floats_all(along[1][row % grid.side]);
            FLOATS_AT(work.spare[2][at + x]) = floats_all(along[2][row / grid.side]);
        }
    }
}

// `crags` is the height of the hills, as a share of the relief.
static inline Floats with_landmarks(const Planet *planet, int i, Floats crags) {
    const Landmarks *marks = &planet->landmarks;
    Floats x = FLOATS_AT(work.spare[0][i]), y = FLOATS_AT(work.spare[1][i]),
           z = FLOATS_AT(work.spare[2][i]);
    Floats turns[DUNE_WAVE + 1], waves[LANDMARK_WAVES], height = crags * planet->relief;
    if (marks->repeats > 1)
        fill_vast_turns(marks, x, y, z, turns);
    else
        fill_turns(marks, x, y, z, turns);
    fill_waves(turns, waves);
    Floats mountain = mountain_share(waves, crags);
    height += mountain * marks->mountains;
    if (marks->dunes > 0)
        height += dune_share(turns[DUNE_WAVE], waves) * marks->dunes;
    if (marks->ravines > 0)
        height -= ravine_share(marks, waves) * marks->ravines;
    return marks->river_width > 0 ? with_river(marks, waves, height, mountain) : height;
}

// Sums some octaves, and returns what must be added to bring their mean to zero.
static float fill_octaves(const Planet *planet, Grid grid, int first, int end, float *sum) {
    float bias = 0;
    if (first == end)
        memset(sum, 0, sizeof(float) * (size_t)(grid_count(grid) + LANES));
    for (int i = first; i < end; i++) {
        KERNEL(noise_fill)(&planet->octaves[i], grid, i > first ? NOISE_ADD : NOISE_SET, sum);
        bias -= planet->octaves[i].fold * (float)NOISE_MEAN_SIZE;
    }
    return bias;
}

// This cubic levels off at 1, so that no peak passes the relief and none is cut flat.
static inline Floats levelled(Floats share) {
    share = floats_clamp(share, -1.5F, 1.5F);
    return share - share * share * share * (4.0F / 27);
}

static inline Floats with_terraces(const Planet *planet, Floats hill) {
    return floats_lerp(hill, terraced(hill, planet->terrace_height), floats_all(planet->terraces));
}

static void fill_hills(const Planet *planet, Grid grid, float *height) {
    float bias = fill_octaves(planet, grid, 0, planet_octaves_at(planet, grid.level), height);
    for (int i = 0, count = grid_count(grid); i < count; i += LANES)
        FLOATS_AT(height[i]) =
            with_terraces(planet, levelled(FLOATS_AT(height[i]) + bias) * planet->relief);
}

// Along one axis, puts a row between each two rows. `odd` says whether the first is such a one.
static void double_rows(const float *from, float *to, int rows, int length, int odd) {
    for (int row = 0; row < rows; row++, to += length) {
        const float *low = &from[(size_t)((row + odd) / 2 * length)];
        const float *high = &from[(size_t)((row + odd + 1) / 2 * length)];
        for (int i = 0; i < length; i += LANES)
            FLOATS_AT(to[i]) = (FLOATS_AT(low[i]) + FLOATS_AT(high[i])) * 0.5F;
    }
}

// From the values at every other point of a grid, which are in `values`, to those at all of them.
static void refine(Grid coarse, Grid grid, float *values) {
    float *lines = work.spare[0], *planes = work.spare[1];
    int side = grid.side, odd = grid.first.x & 1;
    for (int row = 0; row < coarse.side * coarse.side; row++) {
        const float *from = &values[(size_t)(row * coarse.side)];
        float doubled[GRID_MAX_SIDE + 3];
        for (int x = 0; x < coarse.side; x++) {
            doubled[2 * x] = from[x];
            doubled[2 * x + 1] = (from[x] + from[x + 1]) * 0.5F;
        }
        memcpy(&lines[(size_t)(row * side)], &doubled[odd], sizeof(float) * (size_t)side);
    }
    for (size_t z = 0; z < (size_t)coarse.side; z++)
        double_rows(&lines[z * (size_t)(coarse.side * side)], &planes[z * (size_t)(side * side)],
                    side, side, grid.first.y & 1);
    double_rows(planes, values, side, side * side, grid.first.z & 1);
}

// Landmarks are costly and broad, so they and the broader octaves are worked out at only every
// other point: an eighth of the work.
static void fill_landscape(const Planet *planet, Grid grid, float *height) {
    Grid coarse = {int3_shift(grid.first, 1), grid.side / 2 + 1 + (grid.side & 1), grid.level + 1};
    int broad = planet_octaves_at(planet, grid.level + 2);
    float bias = fill_octaves(planet, coarse, 0, broad, height);
    fill_places(coarse);
    for (int i = 0, count = grid_count(coarse); i < count; i += LANES)
        FLOATS_AT(height[i]) = with_landmarks(planet, i, levelled(FLOATS_AT(height[i]) + bias));
    refine(coarse, grid, height);
    float *fine = work.spare[0];
    bias = fill_octaves(planet, grid, broad, planet_octaves_at(planet, grid.level), fine);
    for (int i = 0, count = grid_count(grid); i < count; i += LANES)
        FLOATS_AT(height[i]) = with_terraces(
            planet, FLOATS_AT(height[i]) + (FLOATS_AT(fine[i]) + bias) * (planet->relief * 0.7F));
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
    (planet->landmarks.any ? fill_landscape : fill_hills)(planet, grid, work.height);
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

// Where tunnels are at their widest they open into domed halls, in storeys with level floors.
static inline Floats cavern_room(const Planet *planet, int i, Floats depth, float unit) {
    float storey = 15 * unit;
    Floats rise =
        floats_fraction(FLOATS_AT(work.altitude[i]) * (1 / storey)) * storey - 1.5F * unit;
    Floats walls = (FLOATS_AT(work.spare[2][i]) - (2.2F - 1.6F * planet->caverns) * unit) * 4.5F;
    Floats dome = floats_min(walls, floats_all(6 * unit)) - rise * rise * (0.045F / unit);
    return floats_min(floats_min(dome, rise), depth - 7 * unit);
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
    Floats room = radius - floats_sqrt(a * a + b * b);
    if (planet->caverns > 0)
        room = floats_max(room, cavern_room(planet, i, depth, unit));
    return floats_min(room, planet->cave_depth - depth);
}

// No cave changes a sample that is this far above the surface.
static float sky_height(const Planet *planet) {
    return (float)planet->tunnels[0].cell / 15 * 4;
}

// What lies past the grid's end can only make this false, which changes no sample.
static bool is_aloft(const Planet *planet, Grid grid) {
    float height = sky_height(planet);
    for (int i = 0, count = grid_count(grid); i < count; i += LANES) {
        int at = int_max(int_min(i, count - LANES), 0);
        if (ints_any(FLOATS_AT(work.altitude[at]) -
                         solid_height(planet, FLOATS_AT(work.height[at])) <
                     height))
            return false;
    }
    return true;
}

static void fill_distances(const Planet *planet, Grid grid, bool aloft, int16_t *distances) {
    bool caves = planet->cave_depth > 0 && grid.level < CAVE_LEVELS && !aloft;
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
    if (!ints_any(in_vein))
        return in_vein;
    Ints row = ints_of(floats_clamp(depth * (1 / planet->ore_depth_step), 0, ORE_DEPTHS - 1));
    Ints entry = row * ORE_KINDS + (ints_of(FLOATS_AT(work.spare[1][i]) + 1024) & (ORE_KINDS - 1));
    const uint8_t *table = (const uint8_t *)planet->ore_slots;
    Ints slots;
    for (int lane = 0; lane < LANES; lane++)
        slots[lane] = table[entry[lane]];
    return slots & in_vein;
}

static void fill_paint(const Planet *planet, Grid grid, bool aloft, uint16_t *paints) {
    // The first worlds have veins in the sky too, where nothing shows them.
    float ceiling = planet->landmarks.any ? -sky_height(planet) : -INFINITY;
    bool ores = grid.level < CAVE_LEVELS && !(aloft && planet->landmarks.any);
    if (ores) {
        KERNEL(noise_fill)(&planet->veins[0], grid, NOISE_SET, work.spare[0]);
        KERNEL(noise_fill)(&planet->veins[1], grid, NOISE_ADD, work.spare[0]);
        KERNEL(noise_fill)(&planet->ore_kind, grid, NOISE_SET, work.spare[1]);
    }
    float cell = (float)(1 << grid.level), voxel = (float)planet->source.voxel;
    for (int i = 0, count = grid_count(grid); i < count; i += LANES) {
        Floats rock = FLOATS_AT(work.height[i]), altitude = FLOATS_AT(work.altitude[i]);
        Floats depth = solid_height(planet, rock) - altitude;
        Ints slot = ores ? ore_slots(planet, i, depth) & (depth > ceiling) : (Ints){0} + SLOT_SOIL;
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
    bool aloft = is_aloft(planet, grid);
    fill_distances(planet, grid, aloft, out->distance);
    fill_paint(planet, grid, aloft, out->paint);
}
