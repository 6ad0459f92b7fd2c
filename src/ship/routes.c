// How the crew get about: the outer hatch, and the paths and ladders within each room.
#include "ship/assembler.h"

#include <limits.h>
#include <stdlib.h>

// By cell: whether it is open space, and not the ship or a yard that the ship encloses.
static const bool *find_open_space(Assembler *assembler) {
    const Assembly *ship = assembler->ship;
    int area = ship->width * ship->height, count = 1;
    bool *open = ARENA_NEW(&assembler->scratch, bool, area);
    int *queue = ARENA_NEW(&assembler->scratch, int, area);
    open[0] = true;
    for (int i = 0; i < count; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            // A step off the end of a row lands on the border again, which is open anyway.
            int next = assembly_beside(ship, queue[i], side);
            if (next >= 0 && next < area && !open[next] && !assembler->drawn[next]) {
                open[next] = true;
                queue[count++] = next;
            }
        }
    }
    return open;
}

// The wall of the bridge or of a live corridor that is nearest the bridge's root and faces open
// space. Side walls come first, since the ship stands upright.
void assemble_outer_hatch(Assembler *assembler) {
    enum { CORE_COST = 2, FLOOR_COST = 8 };
    Assembly *ship = assembler->ship;
    if (!assembler_has_bridge(assembler))
        return;
    const Placement *bridge = &ship->parts.items[ship->root].placement;
    Spot root = placement_spot(bridge, bridge->part->root);
    ship->hatch = (OuterHatch){true, root, .front = true};
    const bool *open = find_open_space(assembler);
    int best = INT_MAX;
    list_each (index, assembler->filled) {
        const ShipCell *cell = &ship->cells[*index];
        if (cell->room == SHIP_NONE || !ship->rooms.items[cell->room].air ||
            (cell->kind != CELL_CORRIDOR && cell->part != ship->root))
            continue;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (cell->edges[side] != EDGE_WALL || !open[assembly_beside(ship, *index, side)])
                continue;
            Spot spot = assembly_spot(ship, *index);
            int cost = abs(spot.x - root.x) + abs(spot.y - root.y) + cell->core * CORE_COST +
                       (side & 1 ? FLOOR_COST : 0);
            if (cost < best) {
                best = cost;
                ship->hatch = (OuterHatch){true, spot, side};
            }
        }
    }
}

typedef struct Router {
    Assembly *ship;
    bool *on_route;  // by cell
    int *seen_from;  // by cell: the cell whose search last saw it; 0 is on the border, so none
    uint8_t *toward; // by cell: the side that leads back to that one
    int *queue;
} Router;

static void link_cells(Assembly *ship, int index, Side side) {
    ship->cells[index].route |= 1 << side;
    ship->cells[assembly_beside(ship, index, side)].route |= 1 << side_opposite(side);
}

// Takes the shortest way to the routes that the room already has, which is what merges paths.
static void join_routes(Router *router, int goal) {
    static const Side WALK_FIRST[] = {SIDE_LEFT, SIDE_RIGHT, SIDE_DOWN, SIDE_UP};
    Assembly *ship = router->ship;
    int count = 1, at = goal;
    router->seen_from[goal] = router->queue[0] = goal;
    for (int i = 0; !router->on_route[at]; at = router->queue[++i]) {
        EACH_OF (side, WALK_FIRST, SIDE_COUNT) {
            int next = assembly_beside(ship, at, *side);
            if (ship->cells[at].edges[*side] != EDGE_NONE || router->seen_from[next] == goal)
                continue;
            router->seen_from[next] = goal;
            router->toward[next] = side_opposite(*side);
            router->queue[count++] = next;
        }
    }
    while (at != goal) {
        link_cells(ship, at, router->toward[at]);
        at = assembly_beside(ship, at, router->toward[at]);
        router->on_route[at] = true;
    }
}

void assemble_routes(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    int area = ship->width * ship->height;
    Arena *scratch = &assembler->scratch;
    Router router = {ship, ARENA_NEW(scratch, bool, area), ARENA_NEW(scratch, int, area),
                     ARENA_NEW(scratch, uint8_t, area),
                     ARENA_NEW(scratch, int, assembler->filled.count)};
    list_each (door, ship->doors)
        link_cells(ship, assembly_index(ship, door->spot), door->side);
    int hatch = ship->hatch.exists ? assembly_index(ship, ship->hatch.spot) : SHIP_NONE;
    list_each (room, ship->rooms) {
        bool started = false;
        // The cells are in order of distance, so each search ends near where it starts.
        list_each (index, room->cells) {
            const ShipCell *cell = &ship->cells[*index];
            if (!cell->console && !cell->route && *index != hatch)
                continue;
            if (started)
                join_routes(&router, *index);
            started = router.on_route[*index] = true;
        }
    }
}
