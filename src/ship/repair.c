#include "ship/repair.h"

// A cell of the grid, as its part knows it.
typedef struct Worn {
    const Placement *placement;
    PartDamage *damage;
    Spot in_part;
    CellWear *wear; // NULL if its part is unhurt, or there is none
} Worn;

static Worn worn_at(const Damage *damage, const Assembly *assembly, Spot spot) {
    int part = assembly_cell(assembly, spot)->part;
    if (part == SHIP_NONE || !damage->parts.items[part].wear)
        return (Worn){0};
    Worn worn = {&assembly->parts.items[part].placement, &damage->parts.items[part]};
    worn.in_part = placement_spot_in_part(worn.placement, spot);
    worn.wear = &worn.damage->wear[worn.in_part.y * worn.placement->part->width + worn.in_part.x];
    return worn;
}

// By a side of the grid.
static double *edge_of(const Worn *worn, Side side) {
    Side own = 0;
    while (placement_side(worn->placement, own) != side)
        own++;
    return &worn->wear->edges[own];
}

double cell_wear_total(const CellWear *wear) {
    return wear->cell + wear->edges[0] + wear->edges[1] + wear->edges[2] + wear->edges[3];
}

double repair_cost(const Damage *damage, const Assembly *assembly, Spot spot) {
    Worn worn = worn_at(damage, assembly, spot);
    return worn.wear ? cell_wear_total(worn.wear) : 0;
}

void repair_list_worn(const Damage *damage, const Assembly *assembly, Spot **spots) {
    for (int part = 0; part < damage->parts.count; part++) {
        const CellWear *wear = damage->parts.items[part].wear;
        const Placement *placement = &assembly->parts.items[part].placement;
        if (!wear || !assembly->parts.items[part].placed)
            continue;
        int width = placement->part->width;
        for (int i = 0; i < width * placement->part->height; i++)
            if (cell_wear_total(&wear[i]) > 0)
                arrput(*spots, placement_spot(placement, (Spot){i % width, i / width}));
    }
}

bool repair_is_breach(const Damage *damage, const Assembly *assembly, Spot spot) {
    const ShipCell *cell = assembly_cell(assembly, spot);
    Worn worn = worn_at(damage, assembly, spot);
    if (!worn.wear || cell->room == SHIP_NONE)
        return false;
    bool open = damage_broke_cell(worn.damage, worn.placement->part, worn.in_part);
    for (Side side = 0; side < SIDE_COUNT; side++)
        open |= assembly_cell(assembly, spot_beside(spot, side))->part == SHIP_NONE &&
                *edge_of(&worn, side) >= edge_hit_points(&assembly->rules, cell->edges[side]);
    return open;
}

static void forget_if_whole(const Worn *worn) {
    const Part *part = worn->placement->part;
    int area = part->width * part->height;
    EACH_OF (wear, worn->damage->wear, area)
        if (cell_wear_total(wear) > 0)
            return;
    memory_free(worn->damage->wear);
    worn->damage->wear = NULL;
}

void repair_cell(Damage *damage, const Assembly *assembly, Spot spot) {
    Worn worn = worn_at(damage, assembly, spot);
    if (!worn.wear)
        return;
    damage->loosened |= damage_broke_cell(worn.damage, worn.placement->part, worn.in_part);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        damage->loosened |= *edge_of(&worn, side) >= assembly->rules.wall_hit_points;
        // Both cells of an edge keep its wear.
        Worn beyond = worn_at(damage, assembly, spot_beside(spot, side));
        if (beyond.wear)
            *edge_of(&beyond, side_opposite(side)) = 0;
        if (beyond.wear && beyond.damage != worn.damage)
            forget_if_whole(&beyond);
    }
    *worn.wear = (CellWear){0};
    forget_if_whole(&worn);
}
