// A blueprint: parts placed on a grid, with x right and the nose up along y. One that is read lives
// in the arena given, and points at the catalogue's parts and into the value that it came from. An
// editor may aim `parts` at an array of its own. See docs/reference/ships.md.
#pragma once

#include "ship/part.h"

enum {
    BLUEPRINT_FORMAT = 1,
    BLUEPRINT_MAX_MB = 16,
    BLUEPRINT_MAX_PARTS = 20000,
    BLUEPRINT_MAX_OWN_PARTS = 2000,
    BLUEPRINT_MAX_OWN_SHAPES = 20000, // in their models
    BLUEPRINT_MAX_COORDINATE = 100000,
    BLUEPRINT_MAX_AREA = 1 << 20, // cells in the box round the ship
    BLUEPRINT_MAX_STAGE = 99,
};

// The part is mirrored left to right, then turned anticlockwise; (x, y) is the bottom-left cell of
// the result.
typedef struct Placement {
    const Part *part;
    int x, y;
    int turns; // quarter turns, 0 to 3; `rotation` in files, in degrees
    bool mirror;
    int stage; // a decoupler's or a parachute's place in the order, from 1; 0 is automatic
    const Value *source; // what it was read from, for its unknown fields; may be NULL
} Placement;

typedef struct Blueprint {
    const char *name, *description;
    LIST(Placement) parts;
    LIST(Part) own_parts; // its `catalogue`, which wins over the ROM's
    const Value *source;  // what it was read from, for that and for unknown fields; may be NULL
} Blueprint;

struct ShipCatalogue;

// Says whether that added no error. A draft that would not assemble is no error here.
bool blueprint_read(const SchemaContext *context, const struct ShipCatalogue *catalogue,
                    const Value *value, Blueprint *blueprint);
// The same, from a file.
bool blueprint_load(Arena *arena, const struct ShipCatalogue *catalogue, const char *path,
                    Problems *problems, Blueprint *blueprint);
Value *blueprint_write(Arena *arena, const Blueprint *blueprint);
bool blueprint_save(const Blueprint *blueprint, const char *path, Error *error);

// Columns and rows, once turned.
Spot placement_size(const Placement *placement);
// Where a cell of the part's picture lands on the grid.
Spot placement_spot(const Placement *placement, Spot in_part);
// The reverse. The result may lie beyond the picture.
Spot placement_spot_in_part(const Placement *placement, Spot on_grid);
// The part's cell at a place on the grid, or NULL if it has none there.
const PartCell *placement_cell(const Placement *placement, Spot on_grid);
Side placement_side(const Placement *placement, Side in_part);
// A direction or an offset in the picture, along the ship's axes.
Vec3 placement_direction(const Placement *placement, Vec3 in_part);
// A point in cells from the picture's bottom-left corner, in cells from the grid's origin. The cell
// (x, y) spans x to x + 1 and y to y + 1, and the central layer -0.5 to 0.5. Times the cell's size,
// that is the ship's frame in metres.
Vec3 placement_point(const Placement *placement, Vec3 in_part);
// The placement's reflection in the upright line at x = `twice_axis` / 2.
Placement placement_mirrored(Placement placement, int twice_axis);
// The placement after a quarter turn of the whole grid, anticlockwise about its origin.
Placement placement_turned(Placement placement);

double blueprint_cost(const Blueprint *blueprint);

extern const Schema BLUEPRINT_SCHEMA;
