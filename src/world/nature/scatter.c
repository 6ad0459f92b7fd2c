// Through each cell of the ground's lattice runs one line, upright and at a random place. Where the
// surface crosses it there is a spot, which is exactly on the ground, in a cave or out of it.
#include "world/nature/scatter.h"

#include "base/random.h"
#include "field/cell.h"
#include "field/planet.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = TILE_CELLS + 1 };

static const double LEAST_CELL_METRES = 0.9;
static const double SPACING_METRES[TIER_COUNT] = {6, 7.5, 3, 1.5};
static const double GROVE_METRES[TIER_COUNT] = {24, 20, 11, 7};
// How far the ground at its root may fall, and rise, before a growth is lost.
static const double UNDERMINED_METRES = 0.3, BURIED_METRES = 0.5;
static const double CLEARING_DEPTH = 14; // caves deeper than this under a clearing are left alone

typedef struct Spot {
    Int3 cell;
    int axis; // of the lattice, that is nearest to upright
    Vec3 point, up, normal;
    uint16_t paint;
    Random random;
} Spot;

// Finer ground is scattered on a coarser level, so that a tile is never tiny.
static int scatter_level(const Ground *ground) {
    int level = 0;
    while (ground_source(ground)->voxel * (1 << level) < LEAST_CELL_METRES)
        level++;
    return level;
}

static double cell_metres(const Ground *ground) {
    return ground_source(ground)->voxel * (1 << scatter_level(ground));
}

double scatter_tile_metres(const Ground *ground) {
    return cell_metres(ground) * TILE_CELLS;
}

static Grid tile_grid(const Ground *ground, Int3 tile) {
    return (Grid){int3_scale(tile, TILE_CELLS, 0), SIDE, scatter_level(ground)};
}

static Cell cell_at(const Samples *samples, int index) {
    Cell cell;
    for (int n = 0; n < 8; n++)
        cell.corners[n] = samples->distance[index + cell_corner_offset(n, SIDE)];
    return cell;
}

static int upright_axis(Int3 cell) {
    int x = abs(cell.x), y = abs(cell.y), z = abs(cell.z);
    return x >= y && x >= z ? 0 : y >= z ? 1 : 2;
}

static bool find_spot(const Samples *samples, int index, double metres, Spot *spot) {
    Vec3 corner = vec3_of_int3(spot->cell);
    int axis = spot->axis;
    Cell cell = cell_at(samples, index);
    Vec3 at;
    for (int i = 0; i < 3; i++)
        at.at[i] = i == axis ? 0 : random_between(&spot->random, 0.05, 0.95);
    double low = cell_value(&cell, at);
    at.at[axis] = 1;
    double high = cell_value(&cell, at);
    if ((low < 0) == (high < 0))
        return false;
    at.at[axis] = low / (low - high);
    spot->point = vec3_scale(vec3_add(corner, at), metres);
    spot->up = vec3_unit(spot->point);
    spot->normal = vec3_unit(cell_gradient(&cell, at));
    int nearest = (at.x > 0.5) + 2 * (at.y > 0.5) + 4 * (at.z > 0.5);
    spot->paint = samples->paint[index + cell_corner_offset(nearest, SIDE)];
    return true;
}

// In each square of a tier's spacing, one line is that tier's. It is never on two of the square's
// edges, which keeps trees from standing in each other.
static bool is_place_of(const Flora *flora, const Spot *spot, Tier tier, double metres) {
    int side = (int)(SPACING_METRES[tier] / metres + 0.5);
    if (side < 2)
        return true;
    int u = spot->cell.at[(spot->axis + 1) % 3] + MAX_EXTENT;
    int v = spot->cell.at[(spot->axis + 2) % 3] + MAX_EXTENT;
    uint64_t bits =
        hash_word(flora->seed + tier, (uint64_t)(u / side) << 32 | (uint64_t)(v / side));
    int choices = side > 2 ? side - 1 : side;
    return u % side == (int)(bits & 0xFFFF) % choices &&
           v % side == (int)(bits >> 16 & 0xFFFF) % choices;
}

// Species gather in groves and drifts, each in its own.
static int pick_species(const Flora *flora, Spot *spot, Tier tier, Biome biome) {
    double level = vec3_dot(spot->normal, spot->up), roll = random_unit(&spot->random);
    list_each (species, flora->species) {
        const NatureForm *form = species->form;
        if (form->tier != tier || form->biomes[biome] == 0 ||
            (form->hangs ? -level : level) < species->least_level)
            continue;
        double grove =
            climate_swell((uint32_t)species->seed, spot->point, GROVE_METRES[tier]).first;
        roll -= form->biomes[biome] * species->share * maths_clamp(0.9 + 3.2 * grove, 0.03, 2.6);
        if (roll < 0)
            return (int)(species - flora->species.items);
    }
    return -1;
}

static bool is_cleared(const Scatter *scatter, const Spot *spot, const Species *species) {
    bool low = species->form->tier == TIER_COVER;
    EACH_OF (clearing, scatter->clearings, scatter->clearing_count) {
        Vec3 line = vec3_sub(clearing->to, clearing->from);
        Vec3 off = vec3_sub(spot->point, clearing->from);
        double along = maths_clamp(vec3_dot(off, line) / (vec3_dot(line, line) + 1e-9), 0, 1);
        off = vec3_along(off, line, -along);
        double reach = clearing->radius + (low ? 0 : species->height * species->spread);
        if ((clearing->bare || !low) && fabs(vec3_dot(off, spot->up)) < CLEARING_DEPTH &&
            vec3_length(vec3_flatten(off, spot->up)) < reach)
            return true;
    }
    return false;
}

static Growth sprout(const Species *species, Spot *spot, double sea_depth) {
    const NatureForm *form = species->form;
    double size = random_unit(&spot->random);
    Growth growth = {spot->cell, .root = spot->point, .size = size, .paint = spot->paint};
    growth.height = species->height * (form->rock ? 0.55 + 1.2 * size * size : 0.7 + 0.6 * size);
    if (sea_depth > 0 && form->habit == HABIT_KELP)
        growth.height = maths_min(growth.height, sea_depth);
    // What is tall grows toward the sky, and what is low lies with the slope.
    double lie = form->rock                 ? 0.8
                 : form->tier == TIER_COVER ? 0.7
                 : form->tier == TIER_BRUSH ? 0.3
                                            : 0.08;
    Vec3 axis = form->hangs ? vec3_scale(spot->up, -1) : vec3_lerp(spot->up, spot->normal, lie);
    for (int i = 0; i < 3 && !form->hangs; i++)
        axis.at[i] += random_between(&spot->random, -0.07, 0.07);
    growth.axis = vec3_unit(axis);
    growth.quirks = (uint32_t)random_bits(&spot->random);
    return growth;
}

static void plant(const Scatter *scatter, Spot *spot, double metres, Growth **growths) {
    const Flora *flora = scatter->flora;
    int slot = spot->paint & PAINT_SLOT_MASK;
    bool cave = growth_is_in_cave(&(Growth){.paint = spot->paint}), asked = cave;
    if (slot == SLOT_CORE || slot == SLOT_SEA_ICE || (cave && scatter->distant))
        return;
    Locale here = {.biome = BIOME_CAVE};
    for (Tier tier = 0; tier < (scatter->distant ? TIER_BRUSH : TIER_COUNT); tier++) {
        if (!is_place_of(flora, spot, tier, metres))
            continue;
        here = asked ? here : climate_at(&flora->climate, spot->point);
        asked = true;
        int index = pick_species(flora, spot, tier, here.biome);
        if (index < 0)
            continue;
        const Species *species = &flora->species.items[index];
        if (is_cleared(scatter, spot, species))
            continue;
        arrput(*growths, sprout(species, spot, here.sea_depth));
        arrlast(*growths).species = index;
        return;
    }
}

static void test_footing(Ground *ground, Int3 tile, Growth *growths) {
    Grid grid = tile_grid(ground, tile);
    if (!growths ||
        !ground_is_edited(ground, (ChunkKey){int3_shift(grid.first, CHUNK_BITS), grid.level}))
        return;
    double metres = cell_metres(ground);
    Samples *samples = memory_resize(NULL, sizeof *samples);
    ground_fill(ground, grid, samples);
    array_each (growth, growths) {
        Cell cell = cell_at(samples, grid_index(grid, growth->cell));
        Vec3 at = vec3_sub(vec3_scale(growth->root, 1 / metres), vec3_of_int3(growth->cell));
        double gap = cell_value(&cell, at) * metres / CELL_UNITS;
        growth->uprooted = gap > UNDERMINED_METRES || -gap > BURIED_METRES + growth->height * 0.1;
    }
    memory_free(samples);
}

// A bit for each sample of a row. The product gathers four samples' signs at once.
static uint32_t solid_bits(const int16_t *row) {
    uint32_t bits = (uint32_t)(row[TILE_CELLS] < 0) << TILE_CELLS;
    for (int x = 0; x < TILE_CELLS; x += 4) {
        uint64_t four;
        memcpy(&four, &row[x], sizeof four);
        bits |= (uint32_t)((four & 0x8000800080008000U) * 0x0000200040008001U >> 60) << x;
    }
    return bits;
}

// A bit for each cell of a row whose corners are neither all solid nor all air.
static uint32_t mixed_cells(const uint32_t *rows) {
    uint32_t any = rows[0] | rows[1] | rows[SIDE] | rows[SIDE + 1];
    uint32_t all = rows[0] & rows[1] & rows[SIDE] & rows[SIDE + 1];
    return (any | any >> 1) & ~(all & all >> 1) & ((1U << TILE_CELLS) - 1);
}

Growth *scatter_tile(const Scatter *scatter, Int3 tile) {
    if (scatter->flora->species.count == 0)
        return NULL;
    const Source *planet = ground_source(scatter->ground);
    Grid grid = tile_grid(scatter->ground, tile);
    double metres = cell_metres(scatter->ground);
    Samples *samples = memory_resize(NULL, sizeof *samples);
    planet->fill(planet, grid, samples);
    uint32_t solid[SIDE * SIDE] = {0};
    for (size_t row = 0; row < COUNT_OF(solid); row++)
        solid[row] = solid_bits(&samples->distance[row * SIDE]);
    Growth *growths = NULL;
    for (int i = 0; i < TILE_CELLS * TILE_CELLS; i++) {
        int y = i % TILE_CELLS, z = i / TILE_CELLS;
        for (uint32_t left = mixed_cells(&solid[z * SIDE + y]); left; left &= left - 1) {
            Spot spot = {int3_add(grid.first, int3(__builtin_ctz(left), y, z))};
            spot.axis = upright_axis(spot.cell);
            if (scatter->distant && !is_place_of(scatter->flora, &spot, TIER_CANOPY, metres) &&
                !is_place_of(scatter->flora, &spot, TIER_ROCKS, metres))
                continue;
            spot.random.state = hash_word(scatter->flora->seed, lattice_id(spot.cell));
            if (find_spot(samples, grid_index(grid, spot.cell), metres, &spot))
                plant(scatter, &spot, metres, &growths);
        }
    }
    memory_free(samples);
    test_footing(scatter->ground, tile, growths);
    return growths;
}

bool scatter_follow_edits(Ground *ground, Int3 tile, Growth *growths, uint64_t revision) {
    for (; growths && revision < ground_revision(ground); revision++) {
        Grid grid = tile_grid(ground, tile);
        IntBox changed = box_shift(ground_changed_after(ground, revision), grid.level);
        if (!box_is_empty(box_intersect(grid_box(grid), changed))) {
            test_footing(ground, tile, growths);
            return true;
        }
    }
    return false;
}
