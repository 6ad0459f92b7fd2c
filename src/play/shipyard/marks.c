// Flat marks over the ship: the grid, outlines, the overlays' cells, and the cells that are wrong.
#include "play/shipyard/yard.h"

#include "base/color.h"

// Points to a cell, below which single cells are too small to mark.
#define FINE_ZOOM 7.0
enum { MAJOR_CELLS = 5 };

typedef struct Marker {
    Shipyard *yard;
    double scale; // pixels to a point
    Extent seen;
    Color color;
} Marker;

Color yard_ink(const Shipyard *yard, UiInk ink, double alpha) {
    Color color = yard->shell->content->style.color.at[ink];
    color.a = (float)alpha;
    return color;
}

UiInk landing_ink(GhostLanding landing) {
    return landing == LANDING_BLOCKED ? INK_DANGER
           : landing == LANDING_LOOSE ? INK_WARNING
           : landing == LANDING_LEAF  ? INK_INSTRUMENT
                                      : INK_ACCENT;
}

static void use_ink(Marker *marker, UiInk ink, double alpha) {
    marker->color = yard_ink(marker->yard, ink, alpha);
}

static void add(const Marker *marker, OverlayQuad quad) {
    Color color = marker->color;
    double channels[] = {color_to_srgb(color.r), color_to_srgb(color.g), color_to_srgb(color.b),
                         color.a};
    for (int i = 0; i < 4; i++)
        quad.color[i] = (uint8_t)lround(channels[i] * 255);
    quad.clip[2] = quad.clip[3] = 1e6F;
    arrput(marker->yard->marks, quad);
}

static Vec3 to_pixels(const Marker *marker, Vec3 point) {
    return vec3_scale(camera_to_screen(&marker->yard->camera, point), marker->scale);
}

// An upright box between two points of the grid, and at least `thick` points each way. It lands on
// whole pixels, so that lines are even.
static void box(const Marker *marker, Vec3 low, Vec3 high, double thick) {
    Vec3 a = to_pixels(marker, low), b = to_pixels(marker, high);
    double pixels = thick > 0 ? maths_max(round(thick * marker->scale), 1) : 0;
    double left = round(maths_min(a.x, b.x)), top = round(maths_min(a.y, b.y));
    add(marker, (OverlayQuad){(float)(left - floor(pixels / 2)), (float)(top - floor(pixels / 2)),
                              (float)(round(maths_max(a.x, b.x)) - left + pixels),
                              (float)(round(maths_max(a.y, b.y)) - top + pixels),
                              .radius = (float)(pixels > 2 ? pixels / 2 : 0)});
}

static void fill(const Marker *marker, Spot spot) {
    box(marker, vec3(spot.x, spot.y, 0), vec3(spot.x + 1, spot.y + 1, 0), 0);
}

// `inset` is the share of the edge left bare at each end.
static void edge(const Marker *marker, Spot spot, Side side, double inset, double thick) {
    Vec3 from = vec3(spot.x + (side == SIDE_RIGHT), spot.y + (side == SIDE_UP), 0);
    Vec3 along = side & 1 ? vec3(1, 0, 0) : vec3(0, 1, 0);
    box(marker, vec3_along(from, along, inset), vec3_along(from, along, 1 - inset), thick);
}

static bool is_empty(const Marker *marker, Spot spot) {
    return assembly_cell(marker->yard->assembly, spot)->part == SHIP_NONE;
}

// It breaks off wherever the ship is, and so seems to pass behind it.
static void grid_line(const Marker *marker, Spot from, Side along, int length) {
    Side across = along == SIDE_UP ? SIDE_LEFT : SIDE_DOWN;
    Spot start = from, at = from;
    for (int i = 0; i <= length; i++, at = spot_beside(at, along)) {
        if (i < length && is_empty(marker, at) && is_empty(marker, spot_beside(at, across)))
            continue;
        if (start.x != at.x || start.y != at.y)
            box(marker, vec3(start.x, start.y, 0), vec3(at.x, at.y, 0), 0.5);
        start = spot_beside(at, along);
    }
}

static void mark_grid(Marker *marker) {
    Extent seen = marker->seen;
    double zoom = marker->yard->camera.zoom;
    int step = zoom >= FINE_ZOOM ? 1 : MAJOR_CELLS;
    for (int upright = 0; upright < 2; upright++) {
        int last = upright ? seen.high.x : seen.high.y;
        for (int at = upright ? seen.low.x : seen.low.y; at <= last; at++) {
            if (at % step)
                continue;
            use_ink(marker, INK_INSTRUMENT, at % (step * MAJOR_CELLS) ? 0.055 : 0.11);
            if (upright)
                grid_line(marker, (Spot){at, seen.low.y}, SIDE_UP, seen.high.y - seen.low.y);
            else
                grid_line(marker, (Spot){seen.low.x, at}, SIDE_RIGHT, seen.high.x - seen.low.x);
        }
    }
}

static void mark_axis(Marker *marker) {
    const Placement *parts = marker->yard->draft.parts;
    double x = placements_axis(parts, array_count(parts)) / 2.0;
    use_ink(marker, INK_ACCENT, 0.4);
    for (int y = marker->seen.low.y; y < marker->seen.high.y; y++)
        if (is_empty(marker, spot_at(vec3(x, y, 0))))
            box(marker, vec3(x, y + 0.25, 0), vec3(x, y + 0.75, 0), 1);
}

static void outline(const Marker *marker, const Placement *part, double thick) {
    Extent extent = extent_shared(placements_extent(part, 1), marker->seen);
    extent_each (spot, extent)
        for (Side side = 0; placement_cell(part, spot) && side < SIDE_COUNT; side++)
            if (!placement_cell(part, spot_beside(spot, side)))
                edge(marker, spot, side, 0, thick);
}

// Load-bearing edges that nothing has met yet. `alone` takes no notice of the ship.
static void mark_open_joints(const Marker *marker, const Placement *part, bool alone) {
    Extent extent = extent_shared(placements_extent(part, 1), marker->seen);
    extent_each (spot, extent) {
        const PartCell *cell = placement_cell(part, spot);
        for (Side own = 0; cell && own < SIDE_COUNT; own++) {
            Side side = placement_side(part, own);
            Spot beyond = spot_beside(spot, side);
            if (cell->edges[own] == EDGE_BEARING &&
                (alone ? !placement_cell(part, beyond) : is_empty(marker, beyond)))
                edge(marker, spot, side, 0.3, 4);
        }
    }
}

static void mark_pipes(Marker *marker, Spot spot, const ShipCell *cell) {
    static const UiInk INKS[] = {INK_WARNING, INK_ACCENT, INK_INSTRUMENT, INK_TEXT};
    double thick = maths_clamp(marker->yard->camera.zoom / 7, 1, 5);
    Vec3 middle = vec3(spot.x + 0.5, spot.y + 0.5, 0);
    use_ink(marker, INKS[cell->network % COUNT_OF(INKS)], 1);
    box(marker, middle, middle, thick * 1.8);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Spot beyond = spot_beside(spot, side);
        const ShipCell *other = assembly_cell(marker->yard->assembly, beyond);
        bool piped = side < SIDE_LEFT && other->network == cell->network;
        bool tapped = other->core && other->network == SHIP_NONE;
        if ((piped || tapped) && cell->edges[side] != EDGE_ARMOUR)
            box(marker, middle, vec3(beyond.x + 0.5, beyond.y + 0.5, 0), piped ? thick : thick / 3);
    }
}

static void mark_air(Marker *marker, Spot spot, const ShipCell *cell) {
    bool air = marker->yard->assembly->rooms.items[cell->room].air;
    use_ink(marker, air ? INK_INSTRUMENT : INK_MUTED, air ? 0.5 : 0.08);
    fill(marker, spot);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        bool door = cell->edges[side] == EDGE_DOOR || cell->edges[side] == EDGE_HATCH;
        use_ink(marker, door ? INK_TEXT : INK_BACKDROP, 1);
        if (cell->edges[side] != EDGE_NONE)
            edge(marker, spot, side, door ? 0.25 : 0, door ? 4 : 2);
    }
}

static void mark_layer(Marker *marker) {
    const Shipyard *yard = marker->yard;
    Extent extent = extent_shared(yard->extent, marker->seen);
    use_ink(marker, INK_BACKDROP, 0.7);
    if (yard->layer == LAYER_STRUCTURE)
        array_each (part, yard->draft.parts)
            outline(marker, part, 1);
    extent_each (spot, extent) {
        const ShipCell *cell = assembly_cell(yard->assembly, spot);
        if (yard->layer == LAYER_AIR && cell->room != SHIP_NONE)
            mark_air(marker, spot, cell);
        if (yard->layer == LAYER_UTILITIES && cell->network != SHIP_NONE)
            mark_pipes(marker, spot, cell);
        use_ink(marker, INK_TEXT, 1);
        for (Side side = 0; yard->layer == LAYER_STRUCTURE && side < SIDE_LEFT; side++)
            if (cell->joints & 1 << side)
                edge(marker, spot, side, 0.2, maths_min(yard->camera.zoom / 5, 5));
    }
}

// A part that merely lacks air is marked only where the player asks about air.
static void mark_problems(Marker *marker) {
    const Shipyard *yard = marker->yard;
    list_each (problem, yard->assembly->problems) {
        bool grave = problem->level == PROBLEM_ERROR;
        if (problem->fault == FAULT_AIRLESS && yard->layer != LAYER_AIR)
            continue;
        use_ink(marker, grave ? INK_DANGER : INK_WARNING,
                problem->fault == FAULT_OVERLAP ? 0.7 : 0.22);
        list_each (spot, problem->spots)
            fill(marker, *spot);
    }
}

static void mark_hand(Marker *marker) {
    const Shipyard *yard = marker->yard;
    const Ghost *ghost = &yard->ghost;
    bool fine = yard->camera.zoom >= FINE_ZOOM, moving = hand_is_moving(&yard->hand);
    use_ink(marker, INK_ACCENT, 0.9);
    if (fine && yard_holds(yard))
        list_each (part, yard->assembly->parts)
            if (part->attached && !part->leaf && !moving)
                mark_open_joints(marker, &part->placement, false);
    if (!ghost->landing)
        return;
    use_ink(marker, landing_ink(ghost->landing), 1);
    array_each (index, ghost->proposal.ghosts) {
        outline(marker, &ghost->proposal.parts[*index], 1);
        if (fine)
            mark_open_joints(marker, &ghost->proposal.parts[*index], true);
    }
}

static void mark_selection(Marker *marker) {
    const Shipyard *yard = marker->yard;
    use_ink(marker, INK_ACCENT, hand_is_moving(&yard->hand) ? 0.3 : 1);
    array_each (part, yard->selection)
        outline(marker, &yard->draft.parts[*part], 2);
    int pointed = yard_holds(yard) || yard->gesture ? SHIP_NONE : yard_pointed_part(yard);
    use_ink(marker, yard->tool == YARD_ERASE ? INK_DANGER : INK_TEXT, 0.8);
    if (pointed != SHIP_NONE)
        outline(marker, &yard->draft.parts[pointed], 1.5);
    if (yard->gesture == GESTURE_BOX) {
        use_ink(marker, INK_ACCENT, 0.16);
        box(marker, yard->pressed_at, yard->last_point, 0);
    }
}

void yard_mark(Shipyard *yard, double scale) {
    array_clear(yard->marks);
    if (yard->camera.orbits)
        return;
    Marker marker = {yard, scale, camera_extent(&yard->camera)};
    mark_grid(&marker);
    if (yard->mirrored)
        mark_axis(&marker);
    if (yard->layer)
        mark_layer(&marker);
    mark_problems(&marker);
    mark_selection(&marker);
    mark_hand(&marker);
}
