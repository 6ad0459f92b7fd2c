// A ship put together: everything that is derived from a blueprint, on its central layer of cells.
// Axes are x right, y to the nose and z toward the viewer of the grid. An invalid draft assembles
// too, so that it can be drawn and explained. An assembly lives in one arena, keeps its own copy of
// the placements, and never changes: assemble again after an edit or after damage.
#pragma once

#include "ship/catalogue.h"

// In place of the index of a part, a room or a network.
enum { SHIP_NONE = -1 };

typedef LIST(int) Indices;

typedef struct ShipCell {
    int part, room, network;   // or SHIP_NONE; only a cell with utilities has a network
    uint8_t kind;              // CellKind
    uint8_t edges[SIDE_COUNT]; // EdgeKind, by Side; both cells of an edge agree, even outside
    uint8_t joints;            // bit `1 << side`: load-bearing edges met there
    uint8_t route;             // bit `1 << side`: a route leaves that way; up or down is a ladder
    uint8_t depth;
    bool core, utilities, console;
    bool filler; // in a large volume with no function
} ShipCell;

typedef struct ShipPart {
    Placement placement;
    bool placed;   // has cells in the grid: it is attached, or is a loose part of a draft
    bool attached; // frame or leaf
    bool leaf, hermetic, lit;
    int piece;          // from 1: the piece that it has just snapped off in; else 0
    Indices joined;     // parts that it shares a sound joint with
    Indices touching;   // parts that it shares an edge with, those included
    Indices networks;   // that it is on
    Indices fuel_lines; // likewise
} ShipPart;

typedef struct Room {
    const char *type;
    bool corridor;
    bool air;      // a live corridor, a room with a door onto one, or a room of the bridge
    Indices cells; // in the grid
} Room;

typedef struct Door {
    Spot spot;
    Side side;    // of that cell; up or down is a hatch
    int rooms[2]; // that cell's, and the one beyond
} Door;

typedef struct Network {
    Indices parts; // ascending
} Network;

typedef LIST(Network) Networks;

// Where the crew step out. Its edge stays a wall, and it is not among the doors.
typedef struct OuterHatch {
    bool exists;
    Spot spot;
    Side side;
    bool front; // no wall would do, so it faces +z and `side` means nothing
} OuterHatch;

typedef enum ShipFault {
    FAULT_TOO_LARGE,
    FAULT_NO_BRIDGE,
    FAULT_OVERLAP,
    FAULT_LOOSE,
    FAULT_AIRLESS,  // a warning: a corridor that is not live
    FAULT_UNFUELED, // a warning: an engine that no tank feeds
    FAULT_UNARMED,  // a warning: a weapon that no magazine feeds
} ShipFault;

typedef struct ShipProblem {
    ShipFault fault;
    ProblemLevel level;
    int part; // or SHIP_NONE
    LIST(Spot) spots;
    const char *message; // a sentence for a player, who is shown the place
} ShipProblem;

typedef struct Assembly {
    ShipRules rules;
    bool valid; // no problem is an error
    int root;   // the part that holds the rest: the bridge, except in debris; or SHIP_NONE

    // The grid has a border of empty cells, so every cell of a part has four neighbours.
    Spot low; // of cells[0]
    int width, height;
    ShipCell *cells; // bottom row first

    LIST(ShipPart) parts; // in the blueprint's order
    LIST(Room) rooms;
    LIST(Door) doors;
    Networks networks;
    Networks fuel_lines;   // the networks again, cut at decouplers
    LIST(Indices) fillers; // the cells of each piece of filler
    OuterHatch hatch;
    int piece_count;            // see ship/damage.h
    LIST(ShipProblem) problems; // errors first
} Assembly;

struct Damage;

// `damage` may be NULL. With it, the grid holds only what is still attached.
const Assembly *ship_assemble(Arena *arena, const ShipRules *rules, const Blueprint *blueprint,
                              const struct Damage *damage);

// The message with the part's index, column and row, for someone who has only the blueprint's file.
const char *ship_problem_in_file(Arena *arena, const Assembly *ship, const ShipProblem *problem);

// Anywhere: beyond the grid it is an empty cell.
const ShipCell *assembly_cell(const Assembly *assembly, Spot spot);

static inline int assembly_index(const Assembly *assembly, Spot spot) {
    return (spot.y - assembly->low.y) * assembly->width + spot.x - assembly->low.x;
}

static inline Spot assembly_spot(const Assembly *assembly, int index) {
    return (Spot){assembly->low.x + index % assembly->width,
                  assembly->low.y + index / assembly->width};
}

// The index of a cell's neighbour.
static inline int assembly_beside(const Assembly *assembly, int index, Side side) {
    int step = side & 1 ? assembly->width : 1;
    return side & 2 ? index - step : index + step;
}

// The centre of a part's core, in metres in the ship's frame.
Vec3 assembly_core(const Assembly *assembly, int part);

static inline bool cell_has_ladder(const ShipCell *cell) {
    return cell->route & (1 << SIDE_UP | 1 << SIDE_DOWN);
}
