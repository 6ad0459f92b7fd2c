// Finds a ship to test-fly a part on: a ready-made one that has it, or else one that it can stand
// in for a part of, or else one that it can be fixed to.
#include "editor/parts/parts.h"

typedef bool Fitting(const ShipRules *rules, const Part *part, Blueprint *ship);

// Its parts must be attached, and its engines fed.
static bool flies(const ShipRules *rules, const Blueprint *ship) {
    Arena scratch = {0};
    const Assembly *assembly = ship_assemble(&scratch, rules, ship, NULL);
    bool sound = assembly->valid;
    list_each (problem, assembly->problems)
        sound &= problem->fault != FAULT_UNFUELED;
    arena_free(&scratch);
    return sound;
}

static bool has_already(const ShipRules *rules, const Part *part, Blueprint *ship) {
    list_each (placement, ship->parts)
        if (placement->part == part)
            return flies(rules, ship);
    return false;
}

// A larger or a smaller part lines up with one end of the old one's place, and with its middle.
static bool stand_in(const ShipRules *rules, const Part *part, Blueprint *ship) {
    list_each (placement, ship->parts) {
        Placement old = *placement;
        for (int top = 0; top < 2 && text_equal(old.part->type, part->type); top++) {
            placement->part = part;
            Spot before = placement_size(&old), now = placement_size(placement);
            placement->x = old.x + (before.x - now.x) / 2;
            placement->y = old.y + top * (before.y - now.y);
            if (flies(rules, ship))
                return true;
        }
        *placement = old;
    }
    return false;
}

// As near the axis as it will go, and then as high.
static bool fix_on(const ShipRules *rules, const Part *part, Blueprint *ship) {
    IntBox box = BOX_EMPTY;
    list_each (placement, ship->parts) {
        Spot size = placement_size(placement);
        box = box_union(box, (IntBox){int3(placement->x, placement->y, 0),
                                      int3(placement->x + size.x, placement->y + size.y, 0)});
    }
    Placement *added = &ship->parts.items[ship->parts.count++];
    int middle = (int)floor((box.low.x + box.high.x - part->width) / 2.0);
    for (int i = 0; i <= box.high.x - box.low.x + part->width + 1; i++)
        for (int y = box.high.y; y >= box.low.y - part->height; y--) {
            *added = (Placement){part, middle + (i % 2 ? (i + 1) / 2 : -i / 2), y};
            if (flies(rules, ship))
                return true;
        }
    return false;
}

bool part_trial_ship(Arena *arena, const ShipCatalogue *catalogue, const Part *part,
                     Blueprint *ship) {
    static Fitting *const WAYS[] = {has_already, stand_in, fix_on};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        bool found = false;
        list_each (ready, catalogue->ships) {
            int count = ready->blueprint.parts.count;
            if (found && count >= ship->parts.count)
                continue;
            Blueprint trial = ready->blueprint;
            trial.name = part->name;
            trial.parts.items = ARENA_NEW(arena, Placement, count + 1);
            for (int i = 0; i < count; i++)
                trial.parts.items[i] = ready->blueprint.parts.items[i];
            if (WAYS[way](&catalogue->rules, part, &trial)) {
                *ship = trial;
                found = true;
            }
        }
        if (found)
            return true;
    }
    return false;
}
