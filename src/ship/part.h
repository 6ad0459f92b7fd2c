// A part: a picture of cells and edges, with figures and a model of its core. It is defined once,
// upright, and works in every orientation. It lives in the arena that it was read into, and points
// into the value that it was read from. See docs/reference/ships.md.
#pragma once

#include "rom/model.h"
#include "ship/figures.h"
#include "ship/hull/look.h"

enum { PART_MAX_SIDE = 64, PART_MAX_DEPTH = 2 };

// A cell's place: x right and y up.
typedef struct Spot {
    int x, y;
} Spot;

typedef enum CellKind {
    CELL_NONE,     // not in the part, or outside the ship
    CELL_SOLID,    // impassable
    CELL_CORRIDOR, // with utilities or without
    CELL_ROOM,
} CellKind;

typedef enum EdgeKind {
    EDGE_NONE,
    EDGE_WALL, // also a floor or a ceiling
    EDGE_ARMOUR,
    EDGE_BEARING, // load-bearing; only in a part's picture
    EDGE_DOOR,    // only in an assembly: in a wall
    EDGE_HATCH,   // likewise, in a floor
} EdgeKind;

typedef struct PartCell {
    uint8_t kind;              // CellKind
    uint8_t edges[SIDE_COUNT]; // EdgeKind, by Side
    bool core, utilities;
    bool console;       // one of the part's `points`
    const char *room;   // its room's type; NULL unless it is a corridor or a room
    uint64_t room_hash; // of that type; 0 without one
} PartCell;

typedef struct PartSpecs {
    double mass; // kilograms, empty
    double cost;
    double hit_points;  // shared evenly by its cells
    double crash_speed; // the hardest knock that it survives, in metres a second
    int depth;          // 0, 1 or 2: three, five or nine layers
    double arc, speed;  // a turret's: degrees, and degrees a second
} PartSpecs;

typedef struct PartResearch {
    double price;                 // 0 if it is known from the start
    LIST(const char *) needs;     // parts to research first, by id
    LIST(const char *) materials; // to discover first, by id
    int standing;
} PartResearch;

typedef struct Part {
    const char *id; // its file's name without ".json", or its key in a blueprint's catalogue
    const char *type;
    const char *name, *description;
    const char *category; // its tab in the palette
    PartSpecs specs;
    PartResearch research;
    PartKind kind;
    PartFigures figures;
    Model model; // of the core, in metres about the core's centre; it may have no joints
    Look look;

    int width, height;
    PartCell *cells; // bottom row first
    int cell_count;  // those that are in the part
    Spot root;
    // In cells from the bottom-left corner: the middle of the box round the core's cells (round
    // the part if it has no core), and the mean of all its cells.
    Vec3 core_centre, centroid;
    Spot core_size; // of that box
} Part;

// Says whether that added no error. `path` names the part in messages, and may be "".
bool part_read(const SchemaContext *context, const char *id, const Value *value, const char *path,
               Part *part);

static inline const PartCell *part_cell(const Part *part, Spot spot) {
    return &part->cells[spot.y * part->width + spot.x];
}

static inline bool part_is_weapon(const Part *part) {
    return part->kind == PART_GUN || part->kind == PART_MISSILE;
}

static inline bool part_is_turret(const Part *part) {
    return part->kind == PART_GUN && part->specs.arc > 0;
}

static inline Side side_opposite(Side side) {
    return (Side)(side ^ 2);
}

static inline bool spot_equal(Spot a, Spot b) {
    return a.x == b.x && a.y == b.y;
}

static inline Spot spot_beside(Spot spot, Side side) {
    return (Spot){spot.x + (side == SIDE_RIGHT) - (side == SIDE_LEFT),
                  spot.y + (side == SIDE_UP) - (side == SIDE_DOWN)};
}

// How many layers stand in front of the central one, and as many behind it.
static inline int depth_layers(int depth) {
    return 1 << depth;
}

// The key of a part's figures is its type, so the table depends on its file's value. With none, it
// has the figures of every type.
const Schema *part_file_schema(Arena *arena, const Value *value);
