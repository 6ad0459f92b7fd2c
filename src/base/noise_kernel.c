// Gradient noise blends eight corners' slopes, and the blend separates by axis. So corners are
// blended along x once for each lattice line, lines along y once for each lattice plane, and only
// the last blend, along z, is paid for at every point.
#include "base/lanes.h"
#include "base/noise.h"
#include "base/random.h"

enum { ROW = GRID_MAX_SIDE + LANES, PLANE = GRID_MAX_SIDE * GRID_MAX_SIDE + LANES };

// Large odd numbers that spread each axis's cells over all 32 bits.
static const uint32_t SPREAD[3] = {0x8DA6B343, 0xD8163841, 0xCB1AB31F};

// For each of a grid's points along one axis.
typedef struct Axis {
    uint32_t cell[ROW]; // times SPREAD
    float fraction[ROW], weight[ROW];
} Axis;

// The noise on a lattice line or plane, and how fast it changes on leaving it.
typedef struct Line {
    float value[ROW], slope_y[ROW], slope_z[ROW];
} Line;

typedef struct Plane {
    float value[PLANE], slope_z[PLANE];
} Plane;

typedef struct Sweep {
    Axis axes[3];
    uint32_t seed;
    int side;
} Sweep;

static void place_axis(const Noise *noise, Grid grid, int which, Axis *axis) {
    // Places are 32.32 fixed point. Unsigned sums wrap, which is right for negative coordinates.
    uint64_t step = (uint64_t)(0x1p32 / noise->cell) << grid.level;
    uint64_t place =
        hash_word(noise->seed, (uint64_t)which) + (uint64_t)grid.first.at[which] * step;
    for (int i = 0; i < (grid.side + LANES - 1) / LANES * LANES; i++, place += step) {
        float t = (float)(int32_t)((uint32_t)place >> 8) * 0x1p-24F;
        axis->cell[i] = (uint32_t)(place >> 32) * SPREAD[which];
        axis->fraction[i] = t;
        axis->weight[i] = t * t * t * (t * (t * 6 - 15) + 10);
    }
}

static inline Uints hash_corner(Uints corner) {
    corner = (corner ^ corner >> 15) * 0x2C1B3C6DU;
    return (corner ^ corner >> 13) * 0x297A2D39U;
}

// One part of a corner's gradient, from -1 to 1, out of ten bits of its hash.
static inline Floats gradient(Uints hash, int part) {
    return floats_of((Ints)(hash << (10 * part)) >> 22) * (1.0F / 512) + 1.0F / 1024;
}

static void blend_line(const Sweep *sweep, uint32_t cell_y, uint32_t cell_z, Line *line) {
    const Axis *x = &sweep->axes[0];
    uint32_t rest = sweep->seed ^ cell_y ^ cell_z;
    for (int i = 0; i < sweep->side; i += LANES) {
        Uints cell = LANES_AT(Uints, x->cell[i]);
        Uints near = hash_corner(cell ^ rest), far = hash_corner((cell + SPREAD[0]) ^ rest);
        Floats t = FLOATS_AT(x->fraction[i]), weight = FLOATS_AT(x->weight[i]);
        FLOATS_AT(line->value[i]) =
            floats_lerp(gradient(near, 0) * t, gradient(far, 0) * (t - 1), weight);
        FLOATS_AT(line->slope_y[i]) = floats_lerp(gradient(near, 1), gradient(far, 1), weight);
        FLOATS_AT(line->slope_z[i]) = floats_lerp(gradient(near, 2), gradient(far, 2), weight);
    }
}

// How many of the two lattice lines or planes around point `i` are new since the point before.
static int fresh_sides(const Axis *axis, int which, int i) {
    if (i > 0 && axis->cell[i] == axis->cell[i - 1])
        return 0;
    return i > 0 && axis->cell[i] == axis->cell[i - 1] + SPREAD[which] ? 1 : 2;
}

static void blend_plane(const Sweep *sweep, uint32_t cell_z, Plane *plane) {
    const Axis *y = &sweep->axes[1];
    Line lines[2];
    for (int j = 0, low = 0, side = sweep->side; j < side; j++) {
        for (int fresh = fresh_sides(y, 1, j); fresh > 0; fresh--, low ^= 1)
            blend_line(sweep, y->cell[j] + (fresh == 1 ? SPREAD[1] : 0), cell_z, &lines[low]);
        const Line *near = &lines[low], *far = &lines[low ^ 1];
        float t = y->fraction[j];
        Floats weight = floats_all(y->weight[j]);
        // A row's last vector spills into the next row, which then overwrites it.
        for (int i = 0; i < side; i += LANES) {
            FLOATS_AT(plane->value[j * side + i]) = floats_lerp(
                FLOATS_AT(near->value[i]) + FLOATS_AT(near->slope_y[i]) * t,
                FLOATS_AT(far->value[i]) + FLOATS_AT(far->slope_y[i]) * (t - 1), weight);
            FLOATS_AT(plane->slope_z[j * side + i]) =
                floats_lerp(FLOATS_AT(near->slope_z[i]), FLOATS_AT(far->slope_z[i]), weight);
        }
    }
    FLOATS_AT(plane->value[sweep->side * sweep->side]) = floats_all(0);
    FLOATS_AT(plane->slope_z[sweep->side * sweep->side]) = floats_all(0);
}

void KERNEL(noise_fill)(const Noise *noise, Grid grid, NoiseMode mode, float *out) {
    Sweep sweep;
    sweep.seed = (uint32_t)hash_word(noise->seed, 3);
    sweep.side = grid.side;
    for (int which = 0; which < 3; which++)
        place_axis(noise, grid, which, &sweep.axes[which]);
    const Axis *z = &sweep.axes[2];
    float gain = noise->gain, fold = noise->fold;
    Plane planes[2];
    for (int k = 0, low = 0, area = grid.side * grid.side; k < grid.side; k++, out += area) {
        for (int fresh = fresh_sides(z, 2, k); fresh > 0; fresh--, low ^= 1)
            blend_plane(&sweep, z->cell[k] + (fresh == 1 ? SPREAD[2] : 0), &planes[low]);
        const Plane *near = &planes[low], *far = &planes[low ^ 1];
        float t = z->fraction[k];
        Floats weight = floats_all(z->weight[k]);
        // The planes end in zeros, so what spills into the next layer adds nothing to it.
        for (int i = 0; i < area; i += LANES) {
            Floats value = floats_lerp(
                FLOATS_AT(near->value[i]) + FLOATS_AT(near->slope_z[i]) * t,
                FLOATS_AT(far->value[i]) + FLOATS_AT(far->slope_z[i]) * (t - 1), weight);
            value = fold == 0 ? value * gain : value * gain + floats_abs(value) * fold;
            FLOATS_AT(out[i]) = mode == NOISE_ADD ? FLOATS_AT(out[i]) + value : value;
        }
    }
}
