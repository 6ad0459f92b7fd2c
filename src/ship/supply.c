#include "ship/supply.h"

double supply_capacity(const Part *part, Supply supply) {
    static const PartKind STORES[] = {[SUPPLY_FUEL] = PART_FUEL_TANK,
                                      [SUPPLY_CHARGE] = PART_BATTERY,
                                      [SUPPLY_ROUNDS] = PART_MAGAZINE};
    if (part->kind == STORES[supply])
        return part->figures.capacity;
    return supply == SUPPLY_CHARGE ? part->figures.charge : 0;
}

void supply_fill(const Assembly *assembly, Supply supply, double *stored) {
    list_each (part, assembly->parts)
        *stored++ = part->placed ? supply_capacity(part->placement.part, supply) : 0;
}

static Indices networks_of(const Assembly *assembly, Supply supply, int part) {
    const ShipPart *own = &assembly->parts.items[part];
    return supply == SUPPLY_FUEL ? own->fuel_lines : own->networks;
}

typedef struct Draw {
    const Assembly *assembly;
    Supply supply;
    const double *wanted;
    double *stored, *got;
    bool evenly; // each user asks each of its networks for a share, and not for all that it lacks
} Draw;

static double asked_by(const Draw *draw, int part) {
    if (draw->wanted[part] <= draw->got[part])
        return 0;
    return draw->evenly ? draw->wanted[part] / networks_of(draw->assembly, draw->supply, part).count
                        : draw->wanted[part] - draw->got[part];
}

static void draw_from(const Draw *draw, Indices parts) {
    double stock = 0, demand = 0;
    list_each (part, parts) {
        stock += draw->stored[*part];
        demand += asked_by(draw, *part);
    }
    if (stock <= 0 || demand <= 0)
        return;
    double kept = maths_max(1 - demand / stock, 0), met = maths_min(stock / demand, 1);
    list_each (part, parts) {
        draw->stored[*part] *= kept;
        draw->got[*part] += asked_by(draw, *part) * met;
    }
}

void supply_draw(const Assembly *assembly, Supply supply, const double *wanted, double *stored,
                 double *got) {
    Draw draw = {assembly, supply, wanted, stored, got, .evenly = true};
    Networks networks = supply == SUPPLY_FUEL ? assembly->fuel_lines : assembly->networks;
    for (int part = 0; part < assembly->parts.count; part++) {
        got[part] = 0;
        if (wanted[part] > 0 && networks_of(assembly, supply, part).count == 0) {
            got[part] = maths_min(wanted[part], stored[part]);
            stored[part] -= got[part];
        }
    }
    // Even shares first, so that an engine between two lines keeps the ship in balance.
    list_each (network, networks)
        draw_from(&draw, network->parts);
    draw.evenly = false;
    list_each (network, networks)
        draw_from(&draw, network->parts);
}

bool supply_connects(const Assembly *assembly, Supply supply, int store, int user) {
    Indices ours = networks_of(assembly, supply, store),
            theirs = networks_of(assembly, supply, user);
    list_each (network, ours)
        list_each (other, theirs)
            if (*network == *other)
                return true;
    return store == user;
}
