// Networks of utility cells, and the parts that are on each.
#include "base/text.h"
#include "ship/assembler.h"
#include "ship/supply.h"

static bool carries_utilities(const Assembler *assembler, const ShipCell *cell) {
    (void)assembler;
    return cell->utilities;
}

static bool carries_fuel(const Assembler *assembler, const ShipCell *cell) {
    return cell->utilities && assembler_part(assembler, cell->part)->kind != PART_DECOUPLER;
}

typedef struct Wiring {
    Networks networks;
    int *at_cell;     // one more than a cell's network; 0 for none
    int *last_part;   // by network: one more than the last part found on it
    Indices *of_part; // the networks that each is on
} Wiring;

static void tap(Wiring *wiring, int part, int cell, Indices *found) {
    int network = wiring->at_cell[cell] - 1;
    if (network == SHIP_NONE || wiring->last_part[network] == part + 1)
        return;
    wiring->last_part[network] = part + 1;
    wiring->networks.items[network].parts.count++;
    found->items[found->count++] = network;
}

static void tap_part(Assembler *assembler, Wiring *wiring, int part, Indices found) {
    const Assembly *ship = assembler->ship;
    list_each (index, assembler->cells_of[part]) {
        const ShipCell *cell = &ship->cells[*index];
        tap(wiring, part, *index, &found);
        for (Side side = 0; cell->core && side < SIDE_COUNT; side++)
            if (cell->edges[side] != EDGE_ARMOUR)
                tap(wiring, part, assembly_beside(ship, *index, side), &found);
    }
    found.items = arena_copy(assembler->arena, found.items, sizeof(int) * (size_t)found.count);
    wiring->of_part[part] = found;
}

static Wiring wire(Assembler *assembler, bool (*carries)(const Assembler *, const ShipCell *)) {
    const Assembly *ship = assembler->ship;
    Arena *scratch = &assembler->scratch;
    Groups groups = assembler_group(assembler, carries, 1U << EDGE_ARMOUR);
    Wiring wiring = {{ARENA_NEW(assembler->arena, Network, groups.count), groups.count},
                     ARENA_NEW(scratch, int, ship->width * ship->height),
                     ARENA_NEW(scratch, int, groups.count),
                     ARENA_NEW(scratch, Indices, ship->parts.count)};
    for (int i = 0; i < groups.count; i++)
        list_each (index, groups.items[i])
            wiring.at_cell[*index] = i + 1;
    Indices found = {ARENA_NEW(scratch, int, groups.count)};
    for (int part = 0; part < ship->parts.count; part++)
        if (ship->parts.items[part].attached)
            tap_part(assembler, &wiring, part, found);
    list_each (network, wiring.networks)
        network->parts = (Indices){ARENA_NEW(assembler->arena, int, network->parts.count)};
    for (int part = 0; part < ship->parts.count; part++) {
        list_each (network, wiring.of_part[part]) {
            Indices *parts = &wiring.networks.items[*network].parts;
            parts->items[parts->count++] = part;
        }
    }
    return wiring;
}

// Warns of each part of a kind that no store of its supply reaches.
static void report_unfed(Assembler *assembler, Supply supply, PartKind user, ShipFault fault,
                         const char *advice) {
    const Assembly *ship = assembler->ship;
    bool fuel = supply == SUPPLY_FUEL;
    bool *stocked =
        ARENA_NEW(&assembler->scratch, bool, fuel ? ship->fuel_lines.count : ship->networks.count);
    list_each (part, ship->parts)
        list_each (line, fuel ? part->fuel_lines : part->networks)
            stocked[*line] |= part->placement.part->kind == (fuel ? PART_FUEL_TANK : PART_MAGAZINE);
    for (int i = 0; i < ship->parts.count; i++) {
        const ShipPart *part = &ship->parts.items[i];
        bool starved = part->attached && part->placement.part->kind == user;
        list_each (line, fuel ? part->fuel_lines : part->networks)
            starved &= !stocked[*line];
        if (starved)
            assembler_report(
                assembler, fault, i, assembler->cells_of[i],
                text_format(assembler->arena, "%s %s", assembler_name(assembler, i), advice));
    }
}

void assemble_utilities(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    Wiring all = wire(assembler, carries_utilities), fuel = wire(assembler, carries_fuel);
    ship->networks = all.networks;
    ship->fuel_lines = fuel.networks;
    list_each (index, assembler->filled)
        ship->cells[*index].network = all.at_cell[*index] - 1;
    for (int i = 0; i < ship->parts.count; i++) {
        ShipPart *part = &ship->parts.items[i];
        part->networks = all.of_part[i];
        part->fuel_lines = fuel.of_part[i];
        part->lit = part->networks.count > 0;
    }
    report_unfed(assembler, SUPPLY_FUEL, PART_ENGINE, FAULT_UNFUELED,
                 "gets no fuel. Connect its utilities to a tank, with no decoupler between.");
    for (PartKind weapon = PART_GUN; weapon <= PART_MISSILE; weapon++)
        report_unfed(assembler, SUPPLY_ROUNDS, weapon, FAULT_UNARMED,
                     "has no magazine on its network. Connect its utilities to one.");
}
