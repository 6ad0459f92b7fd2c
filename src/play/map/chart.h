// All that the map shows of one moment: its lines, and the marks that may be given labels. It is
// worked out from the world alone, by the same functions that move the craft.
#pragma once

#include "play/map/camera.h"
#include "play/map/sketch.h"
#include "world/vessel/instruments.h"

typedef enum Layer { LAYER_ORBITS, LAYER_SPHERES, LAYER_MARKERS, LAYER_COUNT } Layer;

// Where there is not room for every label, the earlier kinds keep theirs.
typedef enum MarkKind {
    MARK_BODY,
    MARK_PLAYER,
    MARK_CRAFT,
    MARK_NODE,
    MARK_IMPACT,
    MARK_PERIAPSIS,
    MARK_APOAPSIS,
    MARK_ENTRY,
    MARK_EXIT,
    MARK_REJOIN, // the same moment as an exit, on the leg after it
    MARK_APPROACH,
    MARK_TARGET_THEN, // where the target is at the closest approach
    MARK_GHOST,       // where a body is when the path meets it
    MARK_RUIN,        // one that is yet to be looted
    MARK_OUTPOST,
    MARK_KINDS,
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    Subject subject; // itself, or the body that it is about
    Point at;
    Rgb color;
    double radius; // of a globe, in points
    double time;
    double metres;    // a height, or the gap at an approach
    bool hidden;      // behind a globe
    bool averted;     // it comes after the planned burn, on the path that the burn leaves
    const char *name; // of a ruin or an outpost
} Mark;

// Each axis of a burn, forward and then backward: prograde, normal and radial.
enum { HANDLE_COUNT = 6, HANDLE_RADIUS = 10 };

typedef struct Handle {
    Point at, direction;
} Handle;

extern const Rgb AXIS_COLORS[3];

typedef struct ChartDesc {
    const MapCamera *camera;
    double width, height;
    const bool *hides; // by Layer
    bool handles;
} ChartDesc;

// All-zero is empty. It owns its arrays.
typedef struct Chart {
    Sketch sketch;
    Mark *marks; // stb_ds array; only those on the screen
    bool has_path;
    Plan plan;         // of the craft that is flown
    Approach approach; // to its target, after any burn; for a body, it is a height
    bool has_handles;
    Handle handles[HANDLE_COUNT];
} Chart;

void chart_make(Chart *chart, const World *world, ChartDesc desc);
void chart_free(Chart *chart);
// The first mark of that kind, or NULL.
const Mark *chart_find(const Chart *chart, MarkKind kind);
// The mark of a body or a craft, or NULL if it is not on the screen.
const Mark *chart_find_subject(const Chart *chart, Subject subject);
// Whether it is a body or a craft.
bool mark_is_subject(const Mark *mark);
// Whether it is off the ground, and so has a path.
bool chart_is_aloft(const World *world, const Vessel *vessel);

// For chart_make: draws the marks' symbols and the handles.
void chart_draw_symbols(Chart *chart);
