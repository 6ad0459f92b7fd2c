// Three-dimensional gradient noise, a cube of lattice points at a time. A point's place in the
// noise is an integer cell and a fraction, so it is as sharp a million cells out as at the origin,
// and its value does not depend on which cube it is asked in.
#pragma once

#include "base/simd.h"
#include "base/vec.h"

#include <stdint.h>

enum { GRID_MAX_SIDE = 35 };

// Values stay within about 1 of zero, and change by at most about NOISE_SLOPE across a cell.
#define NOISE_DEVIATION 0.2
#define NOISE_MEAN_SIZE 0.16
#define NOISE_SLOPE 2.6

// A cube of lattice points, x fastest. `first` is counted in its own level's steps of 2^level.
typedef struct Grid {
    Int3 first;
    int side;
    int level;
} Grid;

typedef struct Noise {
    uint64_t seed;
    double cell; // its size, in level-0 lattice steps; at least 1
    float gain;  // times the value
    float fold;  // times the value's size, which makes creases
} Noise;

typedef enum NoiseMode { NOISE_SET, NOISE_ADD } NoiseMode;

KERNEL_DECLARE(void, noise_fill, (const Noise *noise, Grid grid, NoiseMode mode, float *out));

// `out` has a float for each point, and SIMD_SLACK more that get scribbled on.
static inline void noise_fill(const Noise *noise, Grid grid, NoiseMode mode, float *out) {
    KERNEL_CALL(noise_fill)(noise, grid, mode, out);
}

static inline int grid_count(Grid grid) {
    return grid.side * grid.side * grid.side;
}

static inline IntBox grid_box(Grid grid) {
    return (IntBox){grid.first, int3_scale(grid.first, 1, grid.side - 1)};
}

static inline int grid_index(Grid grid, Int3 point) {
    Int3 p = int3_sub(point, grid.first);
    return (p.z * grid.side + p.y) * grid.side + p.x;
}
