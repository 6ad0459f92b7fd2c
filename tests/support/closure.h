// Checks that triangles make a closed surface: each directed edge occurs as often as its reverse.
// Corners are matched by their exact positions.
#pragma once

#include "base/vec.h"

#include <stdint.h>

// All-zero is a surface with no triangles.
typedef struct Closure {
    uint64_t balance; // the sum of the edges' hashes, less that of their reverses
    int triangles;
    double volume;
} Closure;

void closure_add(Closure *closure, Vec3 a, Vec3 b, Vec3 c);

static inline bool closure_is_closed(const Closure *closure) {
    return closure->balance == 0;
}
