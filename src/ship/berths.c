#include "ship/berths.h"

enum { AT_CONSOLE, IN_ROOM, IN_CORRIDOR, NO_BERTH };

static int rank_of(const ShipCell *cell) {
    if (cell->room == SHIP_NONE || (!cell->console && cell->edges[SIDE_DOWN] == EDGE_NONE))
        return NO_BERTH;
    return cell->console ? AT_CONSOLE : cell->kind == CELL_ROOM ? IN_ROOM : IN_CORRIDOR;
}

int berths_find(const Assembly *ship, int part, Spot *berths, int most) {
    const Placement *placement = &ship->parts.items[part].placement;
    Spot size = placement_size(placement);
    int count = 0;
    for (int rank = AT_CONSOLE; rank < NO_BERTH; rank++) {
        for (int i = 0; i < size.x * size.y && count < most; i++) {
            Spot spot = {placement->x + i % size.x, placement->y + i / size.x};
            const ShipCell *cell = assembly_cell(ship, spot);
            if (cell->part == part && rank_of(cell) == rank)
                berths[count++] = spot;
        }
    }
    return count;
}
