// The blueprint being edited, and its history. Change `parts` freely, call draft_touch, and call
// draft_commit when the stroke ends: all since the last commit becomes one step to undo.
#pragma once

#include "ship/assembly.h"

// From index `at`, the run `before` became the run `after`. Both are stb_ds arrays.
typedef struct DraftStep {
    int at;
    Placement *before, *after;
} DraftStep;

// All-zero is an empty draft.
typedef struct Draft {
    Arena arena;      // holds what was read
    Blueprint origin; // the name, and all else but the parts
    Placement *parts; // stb_ds array, like the two below
    Placement *committed;
    DraftStep *steps;
    int steps_done;
    int version; // counts changes
} Draft;

// The columns and rows that something covers; `high` is just beyond them.
typedef struct Extent {
    Spot low, high;
} Extent;

// Takes over `arena`, which may hold the blueprint, and forgets the history.
void draft_start(Draft *draft, Arena arena, const Blueprint *blueprint);
void draft_free(Draft *draft);
// It borrows the draft's parts.
Blueprint draft_blueprint(const Draft *draft);

void draft_touch(Draft *draft);
void draft_commit(Draft *draft);
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

// The last part that has this cell, or SHIP_NONE.
int draft_part_at(const Draft *draft, Spot spot);
// The part that reflects this one in the line of symmetry, or SHIP_NONE.
int draft_twin(const Draft *draft, int part);

// Covers the parts and how they lie, but not the name.
uint64_t placements_hash(const Placement *parts, int count);
// Twice the x of the line of symmetry, which runs through the middle of the first bridge.
int placements_axis(const Placement *parts, int count);
Extent placements_extent(const Placement *parts, int count);
bool placements_overlap(const Placement *a, const Placement *b);
void placements_copy(Placement **array, const Placement *parts, int count);

#define extent_each(spot, extent)                                         \
    for (Spot spot = (extent).low; spot.y < (extent).high.y;              \
         spot = spot.x + 1 < (extent).high.x ? (Spot){spot.x + 1, spot.y} \
                                             : (Spot){(extent).low.x, spot.y + 1})

static inline Extent extent_shared(Extent a, Extent b) {
    Extent both = {{int_max(a.low.x, b.low.x), int_max(a.low.y, b.low.y)},
                   {int_min(a.high.x, b.high.x), int_min(a.high.y, b.high.y)}};
    return both.low.x < both.high.x && both.low.y < both.high.y ? both : (Extent){0};
}
