#include "ship/damage.h"

Damage damage_create(const Assembly *whole) {
    Damage damage = {{MEMORY_NEW(PartDamage, whole->parts.count), whole->parts.count}};
    for (int i = 0; i < whole->parts.count; i++)
        damage.parts.items[i].leaf = whole->parts.items[i].leaf;
    return damage;
}

void damage_free(Damage *damage) {
    list_each (part, damage->parts)
        memory_free(part->wear);
    memory_free(damage->parts.items);
    *damage = (Damage){0};
}

double cell_hit_points(const Part *part) {
    return part->specs.hit_points / part->cell_count;
}

double edge_hit_points(const ShipRules *rules, EdgeKind edge) {
    if (edge == EDGE_NONE)
        return 0;
    return edge == EDGE_ARMOUR ? rules->armour_hit_points : rules->wall_hit_points;
}

bool damage_broke_cell(const PartDamage *damage, const Part *part, Spot in_part) {
    return damage->wear &&
           damage->wear[in_part.y * part->width + in_part.x].cell >= cell_hit_points(part);
}

static CellWear *wear_of(PartDamage *damage, const Part *part) {
    if (!damage->wear)
        damage->wear = MEMORY_NEW(CellWear, part->width * part->height);
    return damage->wear;
}

// Wears something down, and returns what is left of the blow.
static double absorb(double *lost, double hit_points, double blow) {
    double left = maths_max(hit_points - *lost, 0);
    *lost = blow >= left ? maths_max(hit_points, *lost) : *lost + blow;
    return maths_max(blow - left, 0);
}

static bool breaks(double lost, double hit_points, double blow) {
    return lost < hit_points && lost + blow >= hit_points;
}

static double wear_cell(Damage *damage, CellWear *wear, const Part *part, double blow) {
    damage->loosened |= breaks(wear->cell, cell_hit_points(part), blow);
    return absorb(&wear->cell, cell_hit_points(part), blow);
}

static CellWear *wear_at(Damage *damage, const Assembly *assembly, Spot spot) {
    int index = assembly_cell(assembly, spot)->part;
    if (index == SHIP_NONE || damage->parts.items[index].gone)
        return NULL;
    const Placement *placement = &assembly->parts.items[index].placement;
    Spot in_part = placement_spot_in_part(placement, spot);
    return &wear_of(&damage->parts.items[index],
                    placement->part)[in_part.y * placement->part->width + in_part.x];
}

// The hit points that a cell's edge has lost, or NULL if there is no cell.
static double *edge_wear_at(Damage *damage, const Assembly *assembly, Spot spot, Side side) {
    CellWear *wear = wear_at(damage, assembly, spot);
    for (Side own = 0; wear && own < SIDE_COUNT; own++) {
        const ShipPart *part = &assembly->parts.items[assembly_cell(assembly, spot)->part];
        if (placement_side(&part->placement, own) == side)
            return &wear->edges[own];
    }
    return NULL;
}

double damage_cell(Damage *damage, const Assembly *assembly, Spot spot, Side through,
                   double hit_points) {
    double *edge = edge_wear_at(damage, assembly, spot, through);
    if (!edge)
        return hit_points;
    const ShipCell *cell = assembly_cell(assembly, spot);
    // A joint can break even where the rooms have merged and left no wall.
    EdgeKind kind = cell->joints >> through & 1 ? EDGE_BEARING : cell->edges[through];
    // Both cells of an edge keep its wear, so that it is one edge from either side.
    double *twin =
        edge_wear_at(damage, assembly, spot_beside(spot, through), side_opposite(through));
    *edge = twin ? maths_max(*edge, *twin) : *edge;
    double strength = edge_hit_points(&assembly->rules, kind);
    damage->loosened |= kind == EDGE_BEARING && breaks(*edge, strength, hit_points);
    hit_points = absorb(edge, strength, hit_points);
    if (twin)
        *twin = *edge;
    const Part *part = assembly->parts.items[cell->part].placement.part;
    PartDamage *own = &damage->parts.items[cell->part];
    hit_points = wear_cell(damage, wear_at(damage, assembly, spot), part, hit_points);
    own->gone = damage_broke_cell(own, part, part->root);
    return hit_points;
}

void damage_part(Damage *damage, const Assembly *assembly, int part, double hit_points) {
    const Part *drawn = assembly->parts.items[part].placement.part;
    PartDamage *own = &damage->parts.items[part];
    CellWear *wear = wear_of(own, drawn);
    int area = drawn->width * drawn->height;
    for (int i = 0; i < area; i++)
        for (Side side = 0; side < SIDE_COUNT; side++)
            if (drawn->cells[i].edges[side] == EDGE_ARMOUR)
                hit_points =
                    absorb(&wear[i].edges[side], assembly->rules.armour_hit_points, hit_points);
    for (int i = 0; i < area; i++)
        if (drawn->cells[i].kind != CELL_NONE)
            wear_cell(damage, &wear[i], drawn, hit_points / drawn->cell_count);
    own->gone |= damage_broke_cell(own, drawn, drawn->root);
}

double damage_health(const Damage *damage, const Assembly *assembly, int part) {
    const Part *drawn = assembly->parts.items[part].placement.part;
    const PartDamage *own = &damage->parts.items[part];
    double lost = 0;
    for (int i = 0; own->wear && i < drawn->width * drawn->height; i++)
        lost += own->wear[i].cell;
    return own->gone ? 0 : maths_max(1 - lost / drawn->specs.hit_points, 0);
}

Damage damage_take_piece(Damage *damage, const Assembly *assembly, int piece) {
    int count = damage->parts.count;
    Damage taken = {{MEMORY_NEW(PartDamage, count), count}, .debris = true};
    for (int i = 0; i < count; i++) {
        PartDamage *from = &damage->parts.items[i], *to = &taken.parts.items[i];
        *to = (PartDamage){.gone = true, .leaf = from->leaf};
        if (assembly->parts.items[i].piece != piece)
            continue;
        to->gone = from->gone;
        to->wear = from->wear;
        *from = (PartDamage){.gone = true, .leaf = from->leaf};
    }
    return taken;
}
