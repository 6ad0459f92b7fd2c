// The inside of any contours, holes and crossings included, as pieces that do not overlap.
#pragma once

#include "rom/svg/svg.h"

// Its corners turn as +x does to +y. The sides from 0 to 1 and from 2 to 3 lie on the outline; the
// other two are cuts, and may have no length.
typedef struct Trapezoid {
    Vec2 corners[4];
} Trapezoid;

// Adds to an stb_ds array. Every contour is taken as closed. The shapes of a drawing may share one
// `*work`, from zero: once their crossings have used up about a second, it gives up and says false.
// With NULL it always finishes, so give that only for what has passed the check below.
bool contours_trapezoids(const Contours *contours, bool even_odd, double *work, Trapezoid **out);
// Reports the first of a drawing's geos that would use up its `*work`.
void svg_check_tangle(Problems *problems, const Svg *svg, const SvgNode *geo, bool strokes_too,
                      double *work);
