#include "ship/hull/cabin.h"

#include "ship/berths.h"

// Depths in the central layer. Things that overlap get different ones.
#define BACK (-0.45)
#define FRONT 0.5
#define WALL 0.05 // the thickness of a cell's half
#define OUTER_WALL 0.1
#define ARMOUR 0.17
#define PIPE_X 0.17
#define PIPE_Y 0.8

#define PAINT(r, g, b, shine, glow) \
    { {r##F, g##F, b##F, 1}, shine##F, glow##F }

static const Finish WALLS = PAINT(0.62, 0.64, 0.68, 0.1, 0.04);
static const Finish PLATE = PAINT(0.13, 0.16, 0.22, 0.5, 0.04);
static const Finish DOOR = PAINT(0.03, 0.62, 0.55, 0.3, 0.2);
static const Finish EXIT = PAINT(0.9, 0.17, 0.025, 0.3, 0.3);
static const Finish LADDER = PAINT(0.9, 0.58, 0.05, 0.2, 0.08);
static const Finish PIPE = PAINT(0.72, 0.24, 0.09, 0.6, 0.1);
static const Finish LAMP = PAINT(1.0, 0.9, 0.65, 0.0, 1.0);
static const Finish SCREEN = PAINT(0.06, 0.8, 0.7, 0.0, 0.6);
static const Finish CASING = PAINT(0.02, 0.025, 0.04, 0.4, 0.0);
static const Finish STRUCTURE = PAINT(0.16, 0.175, 0.21, 0.2, 0.03);
static const Finish CORRIDOR = PAINT(0.085, 0.11, 0.15, 0.0, 0.0);
static const Finish MACHINE_ROOM = PAINT(0.2, 0.17, 0.13, 0.0, 0.0);
static const Finish ROOMS[PART_KIND_COUNT] = {
    [PART_BRIDGE] = PAINT(0.07, 0.19, 0.36, 0.0, 0.0),
    [PART_QUARTERS] = PAINT(0.4, 0.27, 0.16, 0.0, 0.0),
    [PART_GENERATOR] = PAINT(0.08, 0.22, 0.16, 0.0, 0.0),
    [PART_MAGAZINE] = PAINT(0.28, 0.08, 0.07, 0.0, 0.0),
};

// The cell being drawn.
typedef struct Site {
    Sheet *sheet;
    const Assembly *assembly;
    const ShipCell *cell;
    const ShipPart *part;
    int index;
    Spot spot;
} Site;

static const ShipCell *beside(const Site *site, Side side) {
    return &site->assembly->cells[assembly_beside(site->assembly, site->index, side)];
}

// From the cell's own corner to the ship's.
static Plot placed(const Site *site, Plot plot) {
    return (Plot){plot.left + site->spot.x, plot.bottom + site->spot.y, plot.right + site->spot.x,
                  plot.top + site->spot.y};
}

static void add_box(const Site *site, Plot plot, double front, Finish finish) {
    sheet_add_box(site->sheet, placed(site, plot), BACK, front, finish);
}

static void add_face(const Site *site, Plot plot, double front, Finish finish) {
    sheet_add_face(site->sheet, placed(site, plot), front, finish);
}

// A stretch of one of the cell's edges.
static Plot along(Side side, double from, double to, double thickness) {
    double near = side & 2 ? 0 : 1 - thickness, far = near + thickness;
    return side & 1 ? (Plot){from, near, to, far} : (Plot){near, from, far, to};
}

static bool is_outer_hatch(const Site *site, Side side) {
    const OuterHatch *hatch = &site->assembly->hatch;
    return hatch->exists && !hatch->front && hatch->side == side &&
           assembly_index(site->assembly, hatch->spot) == site->index;
}

static void add_edge(const Site *site, Side side) {
    EdgeKind edge = site->cell->edges[side];
    double thickness = beside(site, side)->part == SHIP_NONE ? OUTER_WALL : WALL;
    double front = FRONT + (side & 1) * 0.004;
    bool exit = is_outer_hatch(site, side);
    if (edge == EDGE_ARMOUR) {
        add_box(site, along(side, 0, 1, ARMOUR), front + 0.03, PLATE);
    } else if (edge == EDGE_DOOR || edge == EDGE_HATCH || exit) {
        double from = side & 1 ? 0.28 : WALL, to = side & 1 ? 0.78 : 0.8;
        add_box(site, along(side, 0, from, thickness), front, WALLS);
        add_box(site, along(side, to, 1, thickness), front, WALLS);
        add_box(site, along(side, from, to, thickness + 0.015), FRONT - 0.04, exit ? EXIT : DOOR);
    } else if (edge == EDGE_WALL) {
        add_box(site, along(side, 0, 1, thickness), front, WALLS);
    }
}

static void add_ladder(const Site *site) {
    double top = site->cell->route & 1 << SIDE_UP ? 1 : 0.45;
    add_face(site, (Plot){0.37, 0, 0.405, top}, BACK + 0.14, LADDER);
    add_face(site, (Plot){0.655, 0, 0.69, top}, BACK + 0.14, LADDER);
    for (int rung = 0; rung < (int)(top * 5); rung++)
        add_face(site, (Plot){0.4, 0.085 + rung * 0.2, 0.66, 0.12 + rung * 0.2}, BACK + 0.12,
                 LADDER);
}

// In a wide corridor, a level pipe is left out where one below it makes the same link.
static bool is_doubled(const Site *site, Side side) {
    const ShipCell *below = beside(site, SIDE_DOWN), *other = beside(site, side);
    const ShipCell *corner = below + (other - site->cell);
    int network = site->cell->network;
    return !(side & 1) && below->network == network && corner->network == network &&
           below->edges[SIDE_UP] != EDGE_ARMOUR && below->edges[side] != EDGE_ARMOUR &&
           corner->edges[SIDE_UP] != EDGE_ARMOUR && other->network == network;
}

static bool pipe_leaves(const Site *site, Side side) {
    const ShipCell *other = beside(site, side);
    return site->cell->edges[side] != EDGE_ARMOUR && !is_doubled(site, side) &&
           (other->network == site->cell->network || (other->core && !other->utilities));
}

static void add_pipes(const Site *site) {
    const double r = 0.035, x = PIPE_X, y = PIPE_Y;
    const Plot runs[SIDE_COUNT] = {
        {x, y - r, 1, y + r}, {x - r, y, x + r, 1}, {0, y - r, x, y + r}, {x - r, 0, x + r, y}};
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (pipe_leaves(site, side))
            add_face(site, runs[side], BACK + 0.05, PIPE);
    add_face(site, (Plot){x - 1.6 * r, y - 1.6 * r, x + 1.6 * r, y + 1.6 * r}, BACK + 0.08, PIPE);
}

static void add_console(const Site *site) {
    double left = cell_has_ladder(site->cell) ? 0.72 : 0.5, right = 0.92;
    add_box(site, (Plot){left, 0.3, right, 0.68}, BACK + 0.16, CASING);
    add_face(site, (Plot){left + 0.03, 0.43, right - 0.03, 0.65}, BACK + 0.19,
             site->part->lit ? SCREEN : PLATE);
    add_face(site, (Plot){left + 0.03, 0.34, right - 0.03, 0.38}, BACK + 0.19, LADDER);
}

static Finish room_finish(const Site *site) {
    Finish finish = ROOMS[site->part->placement.part->kind];
    if (site->cell->kind == CELL_CORRIDOR)
        finish = CORRIDOR;
    else if (finish.color.a == 0)
        finish = MACHINE_ROOM;
    finish.glow = site->part->lit ? 0.16F : 0;
    return finish_shaded(finish, site->part->lit ? 1 : 0.4F);
}

static void add_room(const Site *site) {
    const ShipCell *cell = site->cell;
    Finish finish = room_finish(site);
    add_face(site, (Plot){0, 0, 1, 1}, BACK, finish);
    if (cell->edges[SIDE_DOWN] != EDGE_NONE)
        add_face(site, (Plot){0, 0, 1, 0.26}, BACK + 0.025, finish_shaded(finish, 0.6F));
    else if (cell->route & (1 << SIDE_LEFT | 1 << SIDE_RIGHT)) // a catwalk
        add_box(site, (Plot){0, 0, 1, 0.035}, 0.25, STRUCTURE);
    if (site->part->lit && cell->edges[SIDE_UP] == EDGE_WALL)
        add_box(site, (Plot){0.36, 0.86, 0.7, 0.95}, 0.3, LAMP);
    if (cell_has_ladder(cell))
        add_ladder(site);
    if (cell->console)
        add_console(site);
}

// Filler has a rim round the whole piece, where other structure has one round each cell.
static void add_structure(const Site *site) {
    double rims[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++)
        rims[side] = site->cell->filler && beside(site, side)->filler ? 0 : 0.14;
    add_box(site, (Plot){0, 0, 1, 1}, 0.3, STRUCTURE);
    add_face(site,
             (Plot){rims[SIDE_LEFT], rims[SIDE_DOWN], 1 - rims[SIDE_RIGHT], 1 - rims[SIDE_UP]},
             0.33, finish_shaded(STRUCTURE, 0.55F));
}

void cabin_add_cell(Sheet *sheet, const Assembly *assembly, int index) {
    const ShipCell *cell = &assembly->cells[index];
    Site site = {sheet, assembly,
                 cell,  &assembly->parts.items[cell->part],
                 index, assembly_spot(assembly, index)};
    if (cell->filler || cell->kind == CELL_SOLID)
        add_structure(&site);
    else
        add_room(&site);
    if (cell->network != SHIP_NONE)
        add_pipes(&site);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (!cell->filler || !beside(&site, side)->filler)
            add_edge(&site, side);
}

void cabin_add_crew(Sheet *sheet, const Assembly *assembly, int part, const Manikin *manikin) {
    double size = assembly->rules.cell_size;
    const ShipPart *own = &assembly->parts.items[part];
    Spot berths[MOST_BERTHS];
    int wanted = own->placed ? int_min(own->placement.part->figures.crew, MOST_BERTHS) : 0;
    int count = wanted > 0 ? berths_find(assembly, part, berths, wanted) : 0;
    EACH_OF (spot, &berths[0], count) {
        bool at_console = assembly_cell(assembly, *spot)->console;
        Pose poses[LIMB_COUNT],
            feet = {vec3_scale(vec3(spot->x + 0.33, spot->y + WALL, 0.28), size),
                    quat_around(vec3(0, 1, 0), (at_console ? 35 : -20) * DEGREE)};
        manikin_pose(&(ManikinPose){0}, feet, size, poses);
        for (ManikinLimb limb = 0; limb < LIMB_TOOL; limb++)
            sheet_add_mesh(sheet, &manikin->limbs[limb], poses[limb], size);
    }
}
