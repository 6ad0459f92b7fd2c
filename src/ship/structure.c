// Which parts hold which: joints, the frame, its leaves, and the pieces that damage sets free.
#include "base/text.h"
#include "ship/assembler.h"

static const PartDamage UNHURT = {0};

static const PartDamage *damage_of(const Assembler *assembler, int part) {
    return assembler->damage ? &assembler->damage->parts.items[part] : &UNHURT;
}

// Marks the cells of a hurt part that broken cells have cut off from its root.
static void mark_cut_off(Assembler *assembler, int part, bool *cut_off) {
    const Assembly *ship = assembler->ship;
    const Placement *placement = &ship->parts.items[part].placement;
    const PartDamage *damage = damage_of(assembler, part);
    Indices cells = assembler->cells_of[part];
    bool any_broken = false;
    list_each (index, cells) {
        Spot spot = placement_spot_in_part(placement, assembly_spot(ship, *index));
        any_broken |= damage_broke_cell(damage, placement->part, spot);
    }
    if (!any_broken)
        return;
    list_each (index, cells)
        cut_off[*index] = true;
    Indices reached = {ARENA_NEW(&assembler->scratch, int, cells.count + 1), 1};
    reached.items[0] = assembly_index(ship, placement_spot(placement, placement->part->root));
    cut_off[reached.items[0]] = false;
    for (int i = 0; i < reached.count; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int next = assembly_beside(ship, reached.items[i], side);
            if (ship->cells[next].part != part || !cut_off[next] ||
                damage_broke_cell(damage, placement->part,
                                  placement_spot_in_part(placement, assembly_spot(ship, next))))
                continue;
            cut_off[next] = false;
            reached.items[reached.count++] = next;
        }
    }
}

// Damage turns the load-bearing edges that it has broken or cut off into plain ones.
static void weaken_part(Assembler *assembler, int part, bool *cut_off) {
    Assembly *ship = assembler->ship;
    const Placement *placement = &ship->parts.items[part].placement;
    mark_cut_off(assembler, part, cut_off);
    list_each (index, assembler->cells_of[part]) {
        Spot spot = placement_spot_in_part(placement, assembly_spot(ship, *index));
        const CellWear *wear =
            &damage_of(assembler, part)->wear[spot.y * placement->part->width + spot.x];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            uint8_t *edge = &ship->cells[*index].edges[placement_side(placement, side)];
            if (*edge == EDGE_BEARING &&
                (cut_off[*index] || wear->edges[side] >= ship->rules.wall_hit_points))
                *edge = EDGE_WALL;
        }
    }
}

static void find_contacts(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    int count = ship->parts.count;
    // Each holds one more than the last part that listed this one.
    int *touched_by = ARENA_NEW(&assembler->scratch, int, count);
    int *joined_by = ARENA_NEW(&assembler->scratch, int, count);
    Indices touching = {ARENA_NEW(&assembler->scratch, int, count)};
    for (int part = 0; part < count; part++) {
        touching.count = 0;
        list_each (index, assembler->cells_of[part]) {
            for (Side side = 0; side < SIDE_COUNT; side++) {
                const ShipCell *other = &ship->cells[assembly_beside(ship, *index, side)];
                if (other->part == SHIP_NONE || other->part == part)
                    continue;
                if (touched_by[other->part] != part + 1)
                    touching.items[touching.count++] = other->part;
                touched_by[other->part] = part + 1;
                if (ship->cells[*index].edges[side] == EDGE_BEARING &&
                    other->edges[side_opposite(side)] == EDGE_BEARING)
                    joined_by[other->part] = part + 1;
            }
        }
        ShipPart *own = &ship->parts.items[part];
        own->touching.items = ARENA_NEW(assembler->arena, int, 2 * touching.count);
        own->joined.items = own->touching.items + touching.count;
        list_each (other, touching) {
            own->touching.items[own->touching.count++] = *other;
            if (joined_by[*other] == part + 1)
                own->joined.items[own->joined.count++] = *other;
        }
    }
}

// The first bridge of the frame. Debris makes do with any part of it, or else with a lone leaf.
static int choose_root(const Assembler *assembler) {
    int best = SHIP_NONE, best_rank = assembler->damage && assembler->damage->debris ? 0 : 2;
    for (int part = 0; part < assembler->ship->parts.count; part++) {
        bool is_bridge = assembler_part(assembler, part)->kind == PART_BRIDGE;
        int rank = damage_of(assembler, part)->leaf ? 1 : 2 + is_bridge;
        if (assembler->ship->parts.items[part].placed && rank > best_rank) {
            best = part;
            best_rank = rank;
        }
    }
    return best;
}

// Gives `group` to the frame parts that are joined to `first` and have none yet. Group 0 is the
// ship, which released decouplers have let go of.
static void gather(const Assembler *assembler, int first, int group, int *groups, int *queue) {
    int count = 1;
    queue[0] = first;
    groups[first] = group;
    for (int i = 0; i < count; i++) {
        list_each (other, assembler->ship->parts.items[queue[i]].joined) {
            const PartDamage *damage = damage_of(assembler, *other);
            if (groups[*other] != SHIP_NONE || damage->leaf || (group == 0 && damage->released))
                continue;
            groups[*other] = group;
            queue[count++] = *other;
        }
    }
}

// The first of the groups whose frame a leaf touches, or SHIP_NONE.
static int holder_of(const Assembler *assembler, int leaf, const int *groups) {
    int best = SHIP_NONE;
    list_each (other, assembler->ship->parts.items[leaf].touching)
        if (groups[*other] != SHIP_NONE && (best == SHIP_NONE || groups[*other] < best))
            best = groups[*other];
    return best;
}

static void settle_draft(Assembler *assembler, const int *groups) {
    Assembly *ship = assembler->ship;
    for (int i = 0; i < ship->parts.count; i++) {
        ShipPart *part = &ship->parts.items[i];
        part->leaf = groups[i] == SHIP_NONE && holder_of(assembler, i, groups) == 0;
        part->attached = groups[i] == 0 || part->leaf;
    }
    for (int i = 0; i < ship->parts.count && ship->root != SHIP_NONE; i++) {
        if (ship->parts.items[i].attached || assembler->overlaps[i])
            continue;
        const char *reason = "is not attached to the bridge or its frame";
        list_each (other, ship->parts.items[i].touching)
            if (ship->parts.items[*other].leaf)
                reason = "hangs from a part that has no load-bearing joint to the frame";
        assembler_report(
            assembler, FAULT_LOOSE, i, assembler->cells_of[i],
            text_format(assembler->arena, "%s %s.", assembler_name(assembler, i), reason));
    }
}

static void keep_placed(const Assembly *ship, const ShipPart *own, Indices *others) {
    int kept = 0;
    list_each (other, *others)
        if (own->placed && ship->parts.items[*other].placed)
            others->items[kept++] = *other;
    others->count = kept;
}

static void settle_wreck(Assembler *assembler, int *groups, int *queue) {
    Assembly *ship = assembler->ship;
    for (int i = 0; i < ship->parts.count; i++)
        if (ship->parts.items[i].placed && groups[i] == SHIP_NONE && !damage_of(assembler, i)->leaf)
            gather(assembler, i, ++ship->piece_count, groups, queue);
    for (int i = 0; i < ship->parts.count; i++) {
        ShipPart *part = &ship->parts.items[i];
        if (!part->placed)
            continue;
        int group = groups[i];
        if (group == SHIP_NONE && !damage_of(assembler, i)->released)
            group = holder_of(assembler, i, groups);
        part->piece = group == SHIP_NONE ? ++ship->piece_count : group;
        part->placed = part->attached = part->piece == 0;
        part->leaf = part->attached && groups[i] == SHIP_NONE;
    }
    list_each (part, ship->parts) {
        keep_placed(ship, part, &part->touching);
        keep_placed(ship, part, &part->joined);
    }
}

void assemble_structure(Assembler *assembler) {
    Assembly *ship = assembler->ship;
    int count = ship->parts.count;
    if (assembler->damage) {
        bool *cut_off = ARENA_NEW(&assembler->scratch, bool, ship->width * ship->height);
        for (int part = 0; part < count; part++)
            if (ship->parts.items[part].placed && damage_of(assembler, part)->wear)
                weaken_part(assembler, part, cut_off);
    }
    find_contacts(assembler);
    int *groups = ARENA_NEW(&assembler->scratch, int, count);
    int *queue = ARENA_NEW(&assembler->scratch, int, count);
    EACH_OF (group, groups, count)
        *group = SHIP_NONE;
    ship->root = choose_root(assembler);
    if (ship->root != SHIP_NONE)
        gather(assembler, ship->root, 0, groups, queue);
    else if (!assembler->damage)
        assembler_report(assembler, FAULT_NO_BRIDGE, SHIP_NONE, (Indices){0},
                         "The ship has no bridge. Add one: everything else attaches to it.");
    if (assembler->damage)
        settle_wreck(assembler, groups, queue);
    else
        settle_draft(assembler, groups);
}
