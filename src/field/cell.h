// The eight corners of one cell, and the trilinear function between them.
#pragma once

#include "base/vec.h"

// Corner x + 2y + 4z is at (x, y, z). Places inside run from 0 to 1 on each axis.
typedef struct Cell {
    double corners[8];
} Cell;

// How far corner `n` is from corner 0 in a grid's array.
static inline int cell_corner_offset(int n, int side) {
    return (n & 1) + (n >> 1 & 1) * side + (n >> 2) * side * side;
}

static inline double cell_value(const Cell *cell, Vec3 at) {
    const double *c = cell->corners;
    return maths_lerp(maths_lerp(maths_lerp(c[0], c[1], at.x), maths_lerp(c[2], c[3], at.x), at.y),
                      maths_lerp(maths_lerp(c[4], c[5], at.x), maths_lerp(c[6], c[7], at.x), at.y),
                      at.z);
}

static inline Vec3 cell_gradient(const Cell *cell, Vec3 at) {
    return vec3(cell_value(cell, vec3(1, at.y, at.z)) - cell_value(cell, vec3(0, at.y, at.z)),
                cell_value(cell, vec3(at.x, 1, at.z)) - cell_value(cell, vec3(at.x, 0, at.z)),
                cell_value(cell, vec3(at.x, at.y, 1)) - cell_value(cell, vec3(at.x, at.y, 0)));
}
