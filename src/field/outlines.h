// Drawn shapes as a layer of a field: exact segments, endless along z. Pieces may overlap, and the
// edges that they bury are no surface. Once built they never change, and any thread may ask them.
#pragma once

#include "field/field.h"
#include "rom/svg/path.h"

// How far out the layer's distances are true.
#define OUTLINES_REACH 2.0

typedef struct Outlines Outlines;

typedef struct OutlineSegment {
    Vec2 from, to;
    int piece;
    uint16_t paint;
    bool even_odd;
} OutlineSegment;

// All-zero is empty.
typedef struct OutlinesDraft {
    OutlineSegment *segments; // stb_ds array
    int piece_count;
} OutlinesDraft;

// Adds one piece. Each contour is closed, and one with no area becomes a thin wall.
void outlines_add(OutlinesDraft *draft, const Contours *contours, bool even_odd, uint16_t paint);
// Frees the draft. The result lives in `arena`.
// With a `period`, copies will stand that far to each side along x, and may bury its edges.
Outlines *outlines_build(OutlinesDraft *draft, double period, Arena *arena);

Box2 outlines_bounds(const Outlines *outlines);
// The paint of the last piece that holds a point, or -1.
int outlines_paint_at(const Outlines *outlines, Vec2 point);
// Like field_distance, true as far as `reach`, among them and any copies to each side.
FieldHit outlines_nearest_copy(const Outlines *outlines, Vec2 point, double reach);

// For field_add_layer, with an Outlines as its matter.
extern const FieldQueries OUTLINE_QUERIES;
