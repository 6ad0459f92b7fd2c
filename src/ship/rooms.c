// The inside of a ship: walls, rooms, doors, air and filler.
#include "base/text.h"
#include "ship/assembler.h"

static uint64_t room_type_at(const Assembler *assembler, int index) {
    // Impassable cells are a type of their own, unlike the outside. Rooms' hashes are odd.
    const PartCell *drawn = assembler->drawn[index];
    return !drawn ? 0 : drawn->kind == CELL_SOLID ? 2 : drawn->room_hash;
}

static void build_edge(Assembler *assembler, int index, Side side) {
    int beyond = assembly_beside(assembler->ship, index, side);
    Side back = side_opposite(side);
    ShipCell *here = &assembler->ship->cells[index], *there = &assembler->ship->cells[beyond];
    EdgeKind ours = here->edges[side], theirs = there->edges[back], built = EDGE_NONE;
    if (ours == EDGE_ARMOUR || theirs == EDGE_ARMOUR)
        built = EDGE_ARMOUR;
    else if (room_type_at(assembler, index) != room_type_at(assembler, beyond) ||
             (here->part == there->part && ours != EDGE_NONE))
        built = EDGE_WALL;
    if (here->part != there->part && ours == EDGE_BEARING && theirs == EDGE_BEARING) {
        here->joints |= 1 << side;
        there->joints |= 1 << back;
    }
    here->edges[side] = there->edges[back] = built;
}

void assemble_walls(Assembler *assembler) {
    list_each (index, assembler->filled)
        for (Side side = 0; side < SIDE_COUNT; side++)
            // An edge between two cells of the ship is built once, from its left or from below.
            if (side <= SIDE_UP ||
                !assembler->drawn[assembly_beside(assembler->ship, *index, side)])
                build_edge(assembler, *index, side);
}

static bool is_passable(const Assembler *assembler, const ShipCell *cell) {
    (void)assembler;
    return cell->kind != CELL_SOLID;
}

void assemble_rooms(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    Groups groups = assembler_group(assembler, is_passable, ~(1U << EDGE_NONE));
    ship->rooms.items = ARENA_NEW(assembler->arena, Room, groups.count);
    list_each (cells, groups) {
        const PartCell *drawn = assembler->drawn[cells->items[0]];
        list_each (index, *cells)
            ship->cells[*index].room = ship->rooms.count;
        ship->rooms.items[ship->rooms.count++] =
            (Room){drawn->room, drawn->kind == CELL_CORRIDOR, .cells = *cells};
    }
}

// Lower is better: where parts were made to meet, then a door before a hatch, then clear of the
// cores, and last the lowest, so that doors stand on the floor.
static int64_t door_cost(const Assembly *ship, int index, Side side) {
    const ShipCell *here = &ship->cells[index];
    const ShipCell *there = &ship->cells[assembly_beside(ship, index, side)];
    int rank = (here->joints >> side & 1 ? 0 : 8) + (side & 1 ? 4 : 0) + here->core + there->core;
    return (int64_t)rank << 32 | index;
}

// `door_to` has, by room, one more than the latest door that leads there.
static void choose_doors(const Assembly *ship, int room, int *door_to, Door **doors) {
    int first = array_count(*doors);
    list_each (index, ship->rooms.items[room].cells) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (ship->cells[*index].edges[side] != EDGE_WALL)
                continue;
            int other = ship->cells[assembly_beside(ship, *index, side)].room;
            if (other <= room)
                continue;
            Door door = {assembly_spot(ship, *index), side, {room, other}};
            if (door_to[other] <= first) {
                arrput(*doors, door);
                door_to[other] = array_count(*doors);
                continue;
            }
            Door *best = &(*doors)[door_to[other] - 1];
            if (door_cost(ship, *index, side) <
                door_cost(ship, assembly_index(ship, best->spot), best->side))
                *best = door;
        }
    }
}

void assemble_doors(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    int *door_to = ARENA_NEW(&assembler->scratch, int, ship->rooms.count);
    Door *doors = NULL;
    for (int room = 0; room < ship->rooms.count; room++)
        choose_doors(ship, room, door_to, &doors);
    ship->doors.items = ARENA_NEW(assembler->arena, Door, array_count(doors));
    array_each (door, doors) {
        int index = assembly_index(ship, door->spot);
        ShipCell *beyond = &ship->cells[assembly_beside(ship, index, door->side)];
        ship->cells[index].edges[door->side] = beyond->edges[side_opposite(door->side)] =
            door->side & 1 ? EDGE_HATCH : EDGE_DOOR;
        ship->doors.items[ship->doors.count++] = *door;
    }
    arrfree(doors);
}

// Spreads air from the bridge's rooms along the corridors. Marks in `served` the live corridors and
// the rooms with a door onto one.
static void spread_air(Assembler *assembler, bool *served) {
    Assembly *ship = assembler->ship;
    Room *rooms = ship->rooms.items;
    Indices queue = {ARENA_NEW(&assembler->scratch, int, ship->rooms.count)};
    list_each (index, assembler->cells_of[ship->root]) {
        int room = ship->cells[*index].room;
        if (room != SHIP_NONE && !rooms[room].air) {
            rooms[room].air = true;
            queue.items[queue.count++] = room;
        }
    }
    for (int i = 0; i < queue.count; i++) {
        const Room *from = &rooms[queue.items[i]];
        served[queue.items[i]] |= from->corridor;
        list_each (index, from->cells) {
            for (Side side = 0; side < SIDE_COUNT; side++) {
                if (ship->cells[*index].edges[side] < EDGE_DOOR)
                    continue;
                int next = ship->cells[assembly_beside(ship, *index, side)].room;
                if (rooms[next].corridor && !rooms[next].air)
                    queue.items[queue.count++] = next;
                rooms[next].air |= from->corridor || rooms[next].corridor;
                served[next] |= from->corridor;
            }
        }
    }
}

void assemble_air(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    if (!assembler_has_bridge(assembler))
        return;
    bool *served = ARENA_NEW(&assembler->scratch, bool, ship->rooms.count);
    spread_air(assembler, served);
    ship->parts.items[ship->root].hermetic = true;
    list_each (index, assembler->filled) {
        const ShipCell *cell = &ship->cells[*index];
        ShipPart *part = &ship->parts.items[cell->part];
        part->hermetic |= part->attached && cell->room != SHIP_NONE && served[cell->room];
    }
    list_each (room, ship->rooms) {
        int part = ship->cells[room->cells.items[0]].part;
        if (room->corridor && !room->air && ship->parts.items[part].attached)
            assembler_report(assembler, FAULT_AIRLESS, part, room->cells,
                             text_format(assembler->arena,
                                         "The corridor in %s has no air, because no corridor "
                                         "leads to it from the bridge.",
                                         assembler_name(assembler, part)));
    }
}

static bool is_solid(const Assembler *assembler, const ShipCell *cell) {
    return !is_passable(assembler, cell);
}

void assemble_filler(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    Groups groups = assembler_group(assembler, is_solid, 0);
    ship->fillers.items = groups.items;
    list_each (cells, groups) {
        if (cells->count <= ship->rules.filler_cells)
            continue;
        list_each (index, *cells)
            ship->cells[*index].filler = true;
        ship->fillers.items[ship->fillers.count++] = *cells;
    }
}
