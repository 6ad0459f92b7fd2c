// The inside of any contours, holes and crossings included, as pieces that do not overlap.
#pragma once

#include "rom/svg/path.h"

// Its corners turn as +x does to +y. The sides from 0 to 1 and from 2 to 3 lie on the outline; the
// other two are cuts, and may have no length.
typedef struct Trapezoid {
    Vec2 corners[4];
} Trapezoid;

// Adds to an stb_ds array. Every contour is taken as closed. All the shapes of a drawing share one
// `*work`, from zero: once their crossings have used up about a second, the rest stay unfilled.
void contours_trapezoids(const Contours *contours, bool even_odd, double *work, Trapezoid **out);
