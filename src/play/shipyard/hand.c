#include "play/shipyard/hand.h"

// Brings the corner to the origin, and returns where it was.
static Spot settle(Hand *hand) {
    Placement *parts = NULL;
    array_each (held, hand->held)
        arrput(parts, held->placement);
    Extent extent = placements_extent(parts, array_count(parts));
    arrfree(parts);
    array_each (held, hand->held) {
        held->placement.x -= extent.low.x;
        held->placement.y -= extent.low.y;
    }
    hand->size = (Spot){extent.high.x - extent.low.x, extent.high.y - extent.low.y};
    hand->grip = vec3(hand->size.x / 2.0, hand->size.y / 2.0, 0);
    return extent.low;
}

void hand_take(Hand *hand, const Placement *parts, int count) {
    array_clear(hand->held);
    EACH_OF (part, parts, count) {
        Held held = {*part, SHIP_NONE, SHIP_NONE};
        held.placement.stage = 0;
        held.placement.source = NULL;
        arrput(hand->held, held);
    }
    settle(hand);
}

void hand_lift(Hand *hand, const Draft *draft, const int *parts, bool mirrored, Vec3 point) {
    bool *lifted = MEMORY_NEW(bool, array_count(draft->parts) + 1);
    array_each (part, parts)
        lifted[*part] = true;
    array_clear(hand->held);
    array_each (part, parts) {
        int twin = mirrored ? draft_twin(draft, *part) : SHIP_NONE;
        bool follows = twin != SHIP_NONE && !lifted[twin];
        arrput(hand->held, ((Held){draft->parts[*part], *part, follows ? twin : SHIP_NONE}));
    }
    memory_free(lifted);
    Spot corner = settle(hand);
    hand->grip = vec3(point.x - corner.x, point.y - corner.y, 0);
}

void hand_free(Hand *hand) {
    arrfree(hand->held);
}

bool hand_is_moving(const Hand *hand) {
    return array_count(hand->held) > 0 && hand->held[0].origin != SHIP_NONE;
}

void hand_turn(Hand *hand) {
    array_each (held, hand->held)
        held->placement = placement_turned(held->placement);
    settle(hand);
}

void hand_flip(Hand *hand) {
    array_each (held, hand->held)
        held->placement = placement_mirrored(held->placement, 0);
    settle(hand);
}

Spot hand_corner(const Hand *hand, Vec3 point) {
    return (Spot){(int)floor(point.x - hand->grip.x + 0.5),
                  (int)floor(point.y - hand->grip.y + 0.5)};
}

static void put(Proposal *proposal, int index, Placement placement) {
    if (index == SHIP_NONE) {
        index = array_count(proposal->parts);
        arrput(proposal->parts, placement);
    }
    proposal->parts[index] = placement;
    arrput(proposal->ghosts, index);
}

// `ignored` is by part, and may be NULL.
static bool hits_any(const Placement *placement, const Placement *parts, const bool *ignored) {
    for (int i = 0; i < array_count(parts); i++)
        if (!(ignored && ignored[i]) && placements_overlap(placement, &parts[i]))
            return true;
    return false;
}

static void add_reflections(const Hand *hand, int axis, bool mirrored, bool *moved,
                            Proposal *proposal) {
    for (int i = 0; i < array_count(hand->held); i++) {
        const Held *held = &hand->held[i];
        Placement image = placement_mirrored(proposal->parts[proposal->ghosts[i]], axis);
        if (held->twin != SHIP_NONE) {
            image.stage = proposal->parts[held->twin].stage;
            image.source = proposal->parts[held->twin].source;
            proposal->blocked |= hits_any(&image, proposal->parts, moved);
            put(proposal, held->twin, image);
            moved[held->twin] = false;
        } else if (mirrored && held->origin == SHIP_NONE &&
                   !hits_any(&image, proposal->parts, NULL)) {
            put(proposal, SHIP_NONE, image);
        }
    }
}

void hand_propose(const Hand *hand, const Draft *draft, Spot corner, bool mirrored,
                  Proposal *proposal) {
    int count = array_count(draft->parts);
    placements_copy(&proposal->parts, draft->parts, count);
    array_clear(proposal->ghosts);
    proposal->blocked = false;
    // A part that is on its way elsewhere is in nothing's way until it has landed.
    bool *moved = MEMORY_NEW(bool, count + 1);
    array_each (held, hand->held) {
        moved[held->origin == SHIP_NONE ? count : held->origin] = true;
        moved[held->twin == SHIP_NONE ? count : held->twin] = true;
    }
    array_each (held, hand->held) {
        Placement placement = held->placement;
        placement.x += corner.x;
        placement.y += corner.y;
        proposal->blocked = proposal->blocked || hits_any(&placement, draft->parts, moved);
        put(proposal, held->origin, placement);
    }
    array_each (held, hand->held)
        moved[held->origin == SHIP_NONE ? count : held->origin] = false;
    add_reflections(hand, placements_axis(proposal->parts, array_count(proposal->parts)), mirrored,
                    moved, proposal);
    proposal->blocked |= array_count(proposal->parts) > BLUEPRINT_MAX_PARTS;
    memory_free(moved);
}

void proposal_free(Proposal *proposal) {
    arrfree(proposal->parts);
    arrfree(proposal->ghosts);
}
