// What the keys and the buttons do to the draft, and where the ghost would land.
#include "play/shipyard/yard.h"

#include "base/random.h"

Vec3 yard_point(const Shipyard *yard) {
    return camera_to_grid(&yard->camera, yard->shell->pointer_x, yard->shell->pointer_y);
}

bool yard_points_at_grid(const Shipyard *yard) {
    return !yard->camera.orbits && yard->shell->pointer_x >= 0 &&
           !ui_takes_pointer(yard->shell->ui);
}

int yard_pointed_part(const Shipyard *yard) {
    return yard_points_at_grid(yard) ? draft_part_at(&yard->draft, spot_at(yard_point(yard)))
                                     : SHIP_NONE;
}

// The rules themselves decide, on the ship as it would be. The worst of the ghosts counts.
static GhostLanding judge(const Shipyard *yard, Ghost *ghost) {
    const Proposal *proposal = &ghost->proposal;
    if (proposal->blocked)
        return LANDING_BLOCKED;
    Blueprint blueprint = {"", "", {proposal->parts, array_count(proposal->parts)}};
    const Assembly *trial = ship_assemble(&ghost->arena, &yard->catalogue->rules, &blueprint, NULL);
    GhostLanding worst = LANDING_ROOT;
    array_each (index, proposal->ghosts) {
        const ShipPart *part = &trial->parts.items[*index];
        GhostLanding landing = *index == trial->root ? LANDING_ROOT
                               : !part->attached     ? LANDING_LOOSE
                               : part->leaf          ? LANDING_LEAF
                                                     : LANDING_JOINS;
        worst = landing > worst ? landing : worst;
    }
    return worst;
}

static void show_ghost(const Shipyard *yard, Ghost *ghost) {
    int count = array_count(ghost->proposal.ghosts);
    Blueprint alone = {"", "", {ARENA_NEW(&ghost->arena, Placement, count), count}};
    for (int i = 0; i < count; i++)
        alone.parts.items[i] = ghost->proposal.parts[ghost->proposal.ghosts[i]];
    shipview_set(ghost->view, ship_assemble(&ghost->arena, &yard->catalogue->rules, &alone, NULL));
}

void yard_aim(Shipyard *yard) {
    Ghost *ghost = &yard->ghost;
    if (!yard_holds(yard) || !yard_points_at_grid(yard) ||
        (yard->gesture && yard->gesture != GESTURE_MOVE)) {
        ghost->landing = LANDING_NONE;
        ghost->key = 0;
        return;
    }
    Spot corner = hand_corner(&yard->hand, yard_point(yard));
    int facts[] = {corner.x, corner.y, yard->mirrored, yard->draft.version};
    uint64_t key = hash_bytes(0, facts, sizeof facts);
    if (key == ghost->key)
        return;
    ghost->key = key;
    arena_reset(&ghost->arena);
    hand_propose(&yard->hand, &yard->draft, corner, yard->mirrored, &ghost->proposal);
    ghost->landing = judge(yard, ghost);
    ghost->resting &= ghost->landing == LANDING_BLOCKED;
    if (ghost->resting)
        ghost->landing = LANDING_NONE;
    else
        show_ghost(yard, ghost);
}

bool yard_place(Shipyard *yard, Spot corner) {
    Proposal proposal = {0};
    hand_propose(&yard->hand, &yard->draft, corner, yard->mirrored, &proposal);
    bool fits = !proposal.blocked;
    if (fits) {
        placements_copy(&yard->draft.parts, proposal.parts, array_count(proposal.parts));
        draft_touch(&yard->draft);
    }
    yard->ghost.resting = fits || (yard->gesture && yard->ghost.resting);
    yard->ghost.key = 0;
    proposal_free(&proposal);
    return fits;
}

void yard_erase(Shipyard *yard, const int *parts, int count) {
    Draft *draft = &yard->draft;
    bool *doomed = MEMORY_NEW(bool, array_count(draft->parts) + 1);
    EACH_OF (part, parts, count) {
        int twin = yard->mirrored ? draft_twin(draft, *part) : SHIP_NONE;
        doomed[*part] = doomed[twin == SHIP_NONE ? *part : twin] = true;
    }
    int kept = 0;
    for (int i = 0; i < array_count(draft->parts); i++)
        if (!doomed[i])
            draft->parts[kept++] = draft->parts[i];
    while (array_count(draft->parts) > kept)
        (void)arrpop(draft->parts);
    memory_free(doomed);
    array_clear(yard->selection);
    draft_touch(draft);
}

void yard_use_tool(Shipyard *yard, YardTool tool) {
    array_clear(yard->hand.held);
    yard->ghost.key = 0;
    yard->ghost.resting = yard->faces_out = yard->faces_left = false;
    yard->gesture = GESTURE_NONE;
    draft_commit(&yard->draft);
    yard->tool = tool;
}

void yard_show(Shipyard *yard, YardView view) {
    yard_end_gesture(yard);
    yard->view_mode = (int)view;
    yard->camera.orbits = view == VIEW_ORBIT;
}

static void return_to_grid(Shipyard *yard) {
    if (yard->camera.orbits)
        yard_show(yard, VIEW_OUTSIDE);
}

void yard_take(Shipyard *yard, const Placement *parts, int count) {
    yard_use_tool(yard, YARD_SELECT);
    return_to_grid(yard);
    array_clear(yard->selection);
    hand_take(&yard->hand, parts, count);
}

// With nothing selected, a command is for the part under the pointer.
static bool has_subject(Shipyard *yard) {
    int pointed = yard_pointed_part(yard);
    if (array_count(yard->selection) == 0 && pointed != SHIP_NONE)
        arrput(yard->selection, pointed);
    if (array_count(yard->selection) == 0)
        shell_notify(yard->shell, INK_TEXT, "Select a part first.");
    return array_count(yard->selection) > 0;
}

// Parts that have no room to turn where they are stay in hand, to be put elsewhere.
static void reorient(Shipyard *yard, void (*change)(Hand *)) {
    Hand *hand = &yard->hand;
    yard->ghost.key = 0;
    if (yard_holds(yard)) {
        change(hand);
        return;
    }
    if (!has_subject(yard))
        return;
    hand_lift(hand, &yard->draft, yard->selection, yard->mirrored, vec3(0, 0, 0));
    Spot corner = hand_corner(hand, vec3(0, 0, 0)), before = hand->size;
    change(hand);
    corner.x += (before.x - hand->size.x) / 2;
    corner.y += (before.y - hand->size.y) / 2;
    if (yard_place(yard, corner))
        yard_use_tool(yard, yard->tool);
    else
        return_to_grid(yard);
}

static void copy_selection(Shipyard *yard) {
    array_clear(yard->clipboard);
    array_each (part, yard->selection)
        arrput(yard->clipboard, yard->draft.parts[*part]);
}

static void pick(Shipyard *yard) {
    int pointed = yard_pointed_part(yard);
    if (pointed == SHIP_NONE)
        yard_use_tool(yard, YARD_PICK);
    else
        yard_take(yard, &yard->draft.parts[pointed], 1);
}

// The commands that change the draft's list of parts, or hold on to places in it.
static void edit(Shipyard *yard, Action action) {
    Draft *draft = &yard->draft;
    yard_end_gesture(yard);
    if (hand_is_moving(&yard->hand) || action == ACTION_YARD_ALL)
        yard_use_tool(yard, YARD_SELECT);
    if (action == ACTION_YARD_UNDO || action == ACTION_YARD_REDO) {
        if ((action == ACTION_YARD_UNDO ? draft_undo : draft_redo)(draft))
            array_clear(yard->selection);
    } else if (action == ACTION_YARD_ALL) {
        array_clear(yard->selection);
        for (int i = 0; i < array_count(draft->parts); i++)
            arrput(yard->selection, i);
    } else if (action == ACTION_YARD_PASTE) {
        if (array_count(yard->clipboard) > 0)
            yard_take(yard, yard->clipboard, array_count(yard->clipboard));
        else
            shell_notify(yard->shell, INK_TEXT, "Copy some parts first.");
    } else if (has_subject(yard)) {
        if (action != ACTION_YARD_DELETE)
            copy_selection(yard);
        if (action != ACTION_YARD_COPY)
            yard_erase(yard, yard->selection, array_count(yard->selection));
        draft_commit(draft);
    }
}

void yard_act(Shipyard *yard, Action action) {
    switch (action) {
    case ACTION_YARD_SELECT:
    case ACTION_YARD_ERASER:
        yard_use_tool(yard, action == ACTION_YARD_ERASER ? YARD_ERASE : YARD_SELECT);
        return_to_grid(yard);
        break;
    case ACTION_YARD_PICK:
        pick(yard);
        return_to_grid(yard);
        break;
    case ACTION_YARD_ROTATE:
    case ACTION_YARD_FLIP:
        if (yard->gesture != GESTURE_MOVE)
            yard_end_gesture(yard);
        reorient(yard, action == ACTION_YARD_ROTATE ? hand_turn : hand_flip);
        break;
    case ACTION_YARD_SYMMETRY:
        yard->mirrored ^= true;
        break;
    case ACTION_YARD_DELETE:
    case ACTION_YARD_COPY:
    case ACTION_YARD_CUT:
    case ACTION_YARD_PASTE:
    case ACTION_YARD_ALL:
    case ACTION_YARD_UNDO:
    case ACTION_YARD_REDO:
        edit(yard, action);
        break;
    case ACTION_YARD_FIT:
        yard_fit(yard);
        break;
    case ACTION_YARD_VIEW:
        yard_show(yard, (YardView)((yard->view_mode + 1) % VIEW_COUNT));
        break;
    case ACTION_YARD_OVERLAY:
        yard->layer = (yard->layer + 1) % YARD_LAYER_COUNT;
        break;
    case ACTION_YARD_SEARCH:
        ui_focus_field(yard->shell->ui, "Search");
        break;
    case ACTION_YARD_SAVE:
    case ACTION_YARD_OPEN:
        if (!yard->desc.lent)
            yard_open_dialog(yard, action == ACTION_YARD_SAVE ? DIALOG_SAVE : DIALOG_OPEN);
        break;
    default:
        break;
    }
}
