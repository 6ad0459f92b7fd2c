#include "base/text.h"
#include "ship/assembler.h"

static const ShipCell EMPTY_CELL = {SHIP_NONE, SHIP_NONE, SHIP_NONE};

const ShipCell *assembly_cell(const Assembly *assembly, Spot spot) {
    bool inside = spot.x >= assembly->low.x && spot.x < assembly->low.x + assembly->width &&
                  spot.y >= assembly->low.y && spot.y < assembly->low.y + assembly->height;
    return inside ? &assembly->cells[assembly_index(assembly, spot)] : &EMPTY_CELL;
}

Vec3 assembly_core(const Assembly *assembly, int part) {
    const Placement *placement = &assembly->parts.items[part].placement;
    return vec3_scale(placement_point(placement, placement->part->core_centre),
                      assembly->rules.cell_size);
}

void assembler_report(Assembler *assembler, ShipFault fault, int part, Indices cells,
                      const char *message) {
    bool flies = fault >= FAULT_AIRLESS;
    ShipProblem problem = {fault, flies ? PROBLEM_WARNING : PROBLEM_ERROR, part,
                           .message = message};
    problem.spots.items = ARENA_NEW(assembler->arena, Spot, cells.count);
    list_each (cell, cells)
        problem.spots.items[problem.spots.count++] = assembly_spot(assembler->ship, *cell);
    assembler->ship->valid &= flies;
    arrput(assembler->problems, problem);
}

const char *assembler_name(Assembler *assembler, int part) {
    return text_format(&assembler->scratch, "%.80s", assembler_part(assembler, part)->name);
}

const char *ship_problem_in_file(Arena *arena, const Assembly *ship, const ShipProblem *problem) {
    if (problem->part == SHIP_NONE)
        return problem->message;
    const Placement *placement = &ship->parts.items[problem->part].placement;
    return text_format(arena, "parts[%d], at column %d, row %d: %s", problem->part, placement->x,
                       placement->y, problem->message);
}

Groups assembler_group(Assembler *assembler,
                       bool (*holds)(const Assembler *assembler, const ShipCell *cell),
                       unsigned barriers) {
    const Assembly *ship = assembler->ship;
    bool *waiting = ARENA_NEW(&assembler->scratch, bool, ship->width * ship->height);
    int count = 0;
    list_each (index, assembler->filled) {
        waiting[*index] = holds(assembler, &ship->cells[*index]);
        count += waiting[*index];
    }
    int *cells = ARENA_NEW(assembler->arena, int, count);
    Indices *found = NULL;
    list_each (first, assembler->filled) {
        if (!waiting[*first])
            continue;
        Indices group = {cells, 1};
        cells[0] = *first;
        waiting[*first] = false;
        for (int i = 0; i < group.count; i++) {
            for (Side side = 0; side < SIDE_COUNT; side++) {
                int next = assembly_beside(ship, cells[i], side);
                if (waiting[next] && !(barriers >> ship->cells[cells[i]].edges[side] & 1)) {
                    waiting[next] = false;
                    cells[group.count++] = next;
                }
            }
        }
        cells += group.count;
        arrput(found, group);
    }
    Groups groups = {ARENA_NEW(assembler->arena, Indices, array_count(found))};
    array_each (group, found)
        groups.items[groups.count++] = *group;
    arrfree(found);
    return groups;
}

// Sizes the grid for the placed parts, or places none if they are past the limits.
static void make_grid(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    IntBox box = BOX_EMPTY;
    int64_t cells = 0;
    list_each (part, ship->parts) {
        if (!part->placed)
            continue;
        Spot size = placement_size(&part->placement);
        Int3 low = int3(part->placement.x, part->placement.y, 0);
        box = box_union(box, (IntBox){low, int3_add(low, int3(size.x - 1, size.y - 1, 0))});
        cells += part->placement.part->cell_count;
    }
    Int3 size = int3_scale(int3_sub(box.high, box.low), 1, 1);
    if ((int64_t)size.x * size.y > BLUEPRINT_MAX_AREA || cells > BLUEPRINT_MAX_AREA) {
        assembler_report(assembler, FAULT_TOO_LARGE, SHIP_NONE, (Indices){0},
                         text_format(assembler->arena,
                                     "The ship has %.0f cells in a box of %d by %d. Neither may "
                                     "pass the limit of %d cells.",
                                     (double)cells, size.x, size.y, BLUEPRINT_MAX_AREA));
        list_each (part, ship->parts)
            part->placed = false;
        size = int3(0, 0, 0);
        cells = 0;
    }
    ship->low = (Spot){box.low.x - 1, box.low.y - 1};
    ship->width = size.x + 2;
    ship->height = size.y + 2;
    int area = ship->width * ship->height;
    ship->cells = ARENA_NEW(assembler->arena, ShipCell, area);
    EACH_OF (cell, ship->cells, area)
        *cell = EMPTY_CELL;
    assembler->drawn = ARENA_NEW(&assembler->scratch, const PartCell *, area);
    assembler->filled.items = ARENA_NEW(&assembler->scratch, int, cells);
}

static void report_overlap(Assembler *assembler, int part, Indices cells) {
    int other = assembler->ship->cells[cells.items[0]].part;
    assembler->overlaps[part] = true;
    assembler_report(assembler, FAULT_OVERLAP, part, cells,
                     text_format(assembler->arena, "%s overlaps %s.",
                                 assembler_name(assembler, part),
                                 assembler_name(assembler, other)));
}

// Where parts overlap, the earlier one keeps the cell.
static void lay_part(Assembler *assembler, int index) {
    Assembly *ship = assembler->ship;
    const Placement *placement = &ship->parts.items[index].placement;
    const Part *part = placement->part;
    Side sides[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++)
        sides[side] = placement_side(placement, side);
    int corner = assembly_index(ship, placement_spot(placement, (Spot){0}));
    int across = assembly_beside(ship, 0, sides[SIDE_RIGHT]);
    int up = assembly_beside(ship, 0, sides[SIDE_UP]);
    Indices own = {assembler->filled.items + assembler->filled.count};
    int *taken = NULL;
    for (int y = 0; y < part->height; y++) {
        for (int x = 0; x < part->width; x++) {
            const PartCell *drawn = part_cell(part, (Spot){x, y});
            int at = corner + x * across + y * up;
            if (drawn->kind == CELL_NONE)
                continue;
            if (assembler->drawn[at]) {
                arrput(taken, at);
                continue;
            }
            ShipCell *cell = &ship->cells[at];
            cell->part = index;
            cell->kind = drawn->kind;
            cell->depth = (uint8_t)part->specs.depth;
            cell->core = drawn->core;
            cell->utilities = drawn->utilities;
            cell->console = drawn->console;
            for (Side side = 0; side < SIDE_COUNT; side++)
                cell->edges[sides[side]] = drawn->edges[side];
            assembler->drawn[at] = drawn;
            own.items[own.count++] = at;
        }
    }
    assembler->cells_of[index] = own;
    assembler->filled.count += own.count;
    if (taken)
        report_overlap(assembler, index, (Indices){taken, array_count(taken)});
    arrfree(taken);
}

// Takes out the cells of parts that have snapped off.
static void clear_unplaced(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    Indices kept = {ARENA_NEW(&assembler->scratch, int, assembler->filled.count)};
    list_each (index, assembler->filled) {
        if (ship->parts.items[ship->cells[*index].part].placed) {
            kept.items[kept.count++] = *index;
        } else {
            ship->cells[*index] = EMPTY_CELL;
            assembler->drawn[*index] = NULL;
        }
    }
    assembler->filled = kept;
}

const Assembly *ship_assemble(Arena *arena, const ShipRules *rules, const Blueprint *blueprint,
                              const Damage *damage) {
    int count = blueprint->parts.count;
    Assembly *ship = ARENA_NEW(arena, Assembly, 1);
    *ship = (Assembly){*rules, .valid = true, .root = SHIP_NONE,
                       .parts = {ARENA_NEW(arena, ShipPart, count), count}};
    Assembler assembler = {ship, damage, arena};
    assembler.cells_of = ARENA_NEW(&assembler.scratch, Indices, count);
    assembler.overlaps = ARENA_NEW(&assembler.scratch, bool, count);
    for (int i = 0; i < count; i++)
        ship->parts.items[i] = (ShipPart){blueprint->parts.items[i],
                                          .placed = !damage || !damage->parts.items[i].gone};
    make_grid(&assembler);
    if (ship->valid) {
        for (int i = 0; i < count; i++)
            if (ship->parts.items[i].placed)
                lay_part(&assembler, i);
        assemble_structure(&assembler);
        if (damage)
            clear_unplaced(&assembler);
        assemble_walls(&assembler);
        assemble_rooms(&assembler);
        assemble_doors(&assembler);
        assemble_air(&assembler);
        assemble_outer_hatch(&assembler);
        assemble_routes(&assembler);
        assemble_utilities(&assembler);
        assemble_filler(&assembler);
    }
    ship->problems.items = ARENA_NEW(arena, ShipProblem, array_count(assembler.problems));
    array_each (problem, assembler.problems)
        ship->problems.items[ship->problems.count++] = *problem;
    arrfree(assembler.problems);
    arena_free(&assembler.scratch);
    return ship;
}
