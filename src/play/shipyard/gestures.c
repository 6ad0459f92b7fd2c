// From events to actions, and the strokes of the pointer on the grid. A stroke is one step to undo.
#include "play/shipyard/yard.h"

#include <string.h>

#define ZOOM_PER_NOTCH 1.18
enum { DRAG_POINTS = 5, PAN_POINTS_PER_STEP = 10, MOST_STROKE_SAMPLES = 4096 };

static bool holds(const Shipyard *yard, Action action) {
    return keyboard_holds(&yard->shell->keyboard, action);
}

// The cells that a box selection covers so far.
static Extent yard_box(const Shipyard *yard) {
    Spot a = spot_at(yard->pressed_at), b = spot_at(yard->last_point);
    return (Extent){{int_min(a.x, b.x), int_min(a.y, b.y)},
                    {int_max(a.x, b.x) + 1, int_max(a.y, b.y) + 1}};
}

static bool is_selected(const Shipyard *yard, int part) {
    array_each (selected, yard->selection)
        if (*selected == part)
            return true;
    return false;
}

static void toggle_selected(Shipyard *yard, int part) {
    int at = 0;
    while (at < array_count(yard->selection) && yard->selection[at] < part)
        at++;
    if (at < array_count(yard->selection) && yard->selection[at] == part)
        arrdel(yard->selection, at);
    else
        arrins(yard->selection, at, part);
}

static void select_box(Shipyard *yard) {
    for (int i = 0; i < array_count(yard->draft.parts); i++) {
        const Placement *part = &yard->draft.parts[i];
        Extent shared = extent_shared(yard_box(yard), placements_extent(part, 1));
        bool inside = false;
        extent_each (spot, shared)
            inside |= placement_cell(part, spot) != NULL;
        if (inside && !is_selected(yard, i))
            toggle_selected(yard, i);
    }
}

// A stroke lays parts edge to edge from where it began, however unsteady the hand.
static Spot tile_at(const Shipyard *yard, Vec3 point) {
    Spot first = hand_corner(&yard->hand, yard->pressed_at), size = yard->hand.size;
    int across = (int)floor((point.x - first.x) / size.x);
    int up = (int)floor((point.y - first.y) / size.y);
    return (Spot){first.x + across * size.x, first.y + up * size.y};
}

static void erase_at(Shipyard *yard, Vec3 point) {
    int part = draft_part_at(&yard->draft, spot_at(point));
    if (part != SHIP_NONE)
        yard_erase(yard, &part, 1);
}

// It never steps from corner to corner, so that each part has an edge on the last.
static void paint_between(Shipyard *yard, Vec3 from, Vec3 to) {
    Spot last = tile_at(yard, from), next = tile_at(yard, to);
    if (last.x != next.x && last.y != next.y)
        yard_place(yard, (Spot){next.x, last.y});
    if (last.x != next.x || last.y != next.y)
        yard_place(yard, next);
}

// A fast pointer skips cells, so the line between its reports is walked.
static void continue_stroke(Shipyard *yard, Vec3 to) {
    Vec3 from = yard->last_point;
    int samples = (int)maths_min(ceil(2 * vec3_distance(from, to)), MOST_STROKE_SAMPLES);
    for (int i = 1; i <= samples; i++) {
        Vec3 point = vec3_lerp(from, to, (double)i / samples);
        if (yard->gesture == GESTURE_ERASE)
            erase_at(yard, point);
        else
            paint_between(yard, vec3_lerp(from, to, (i - 1.0) / samples), point);
    }
}

// Fins and legs are drawn for a ship's right side, and would point inward on its left.
static void face_outward(Shipyard *yard, Vec3 point) {
    Hand *hand = &yard->hand;
    int axis = placements_axis(yard->draft.parts, array_count(yard->draft.parts));
    bool left = 2 * (hand_corner(hand, point).x + hand->size.x) <= axis;
    if (left != yard->faces_left)
        hand_flip(hand);
    yard->faces_left = left;
}

static void follow_pointer(Shipyard *yard) {
    const Shell *shell = yard->shell;
    double right = shell->pointer_x - yard->last_x, down = shell->pointer_y - yard->last_y;
    Vec3 point = yard_point(yard);
    bool strokes = yard->gesture == GESTURE_PAINT || yard->gesture == GESTURE_ERASE;
    if (yard->gesture == GESTURE_PAN) {
        camera_pan(&yard->camera, right, down);
    } else if (yard->gesture == GESTURE_ORBIT) {
        camera_orbit(&yard->camera, right, down);
    } else if (!yard->gesture && yard->faces_out) {
        face_outward(yard, point);
    } else if (strokes && yard_points_at_grid(yard)) {
        continue_stroke(yard, point);
    } else if (yard->gesture == GESTURE_PRESS &&
               vec3_distance(point, yard->pressed_at) * yard->camera.zoom > DRAG_POINTS) {
        hand_lift(&yard->hand, &yard->draft, yard->selection, yard->mirrored, yard->pressed_at);
        yard->gesture = GESTURE_MOVE;
    }
    yard->last_x = shell->pointer_x;
    yard->last_y = shell->pointer_y;
    yard->last_point = point;
}

static Gesture press_to_select(Shipyard *yard) {
    int part = yard_pointed_part(yard);
    bool adds = holds(yard, ACTION_YARD_ADD);
    if (!adds && !is_selected(yard, part))
        array_clear(yard->selection);
    if (part == SHIP_NONE)
        return GESTURE_BOX;
    if (adds || !is_selected(yard, part))
        toggle_selected(yard, part);
    return adds ? GESTURE_NONE : GESTURE_PRESS;
}

static Gesture press(Shipyard *yard, Action action) {
    Vec3 point = yard_point(yard);
    if (action == ACTION_YARD_PAN || holds(yard, ACTION_YARD_PAN))
        return GESTURE_PAN;
    if (yard->camera.orbits)
        return GESTURE_ORBIT;
    if (hand_is_moving(&yard->hand))
        return action == ACTION_YARD_USE ? GESTURE_MOVE : GESTURE_NONE;
    if (action == ACTION_YARD_ERASE || yard->tool == YARD_ERASE) {
        erase_at(yard, point);
        return GESTURE_ERASE;
    }
    if (yard_holds(yard)) {
        yard_place(yard, hand_corner(&yard->hand, point));
        return GESTURE_PAINT;
    }
    if (yard->tool != YARD_PICK)
        return press_to_select(yard);
    yard_act(yard, ACTION_YARD_PICK);
    return GESTURE_NONE;
}

static void begin_gesture(Shipyard *yard, Action action) {
    if (yard->gesture)
        return;
    yard->pressed_at = yard->last_point = yard_point(yard);
    yard->gesture = press(yard, action);
    yard->gesture_action = action;
}

void yard_end_gesture(Shipyard *yard) {
    if (yard->gesture == GESTURE_BOX &&
        vec3_distance(yard->pressed_at, yard->last_point) * yard->camera.zoom > DRAG_POINTS) {
        select_box(yard);
    } else if (yard->gesture == GESTURE_PRESS) {
        int part = draft_part_at(&yard->draft, spot_at(yard->pressed_at));
        array_clear(yard->selection);
        arrput(yard->selection, part);
    } else if (yard->gesture == GESTURE_MOVE) {
        if (yard_points_at_grid(yard) &&
            !yard_place(yard, hand_corner(&yard->hand, yard_point(yard))))
            shell_notify(yard->shell, INK_WARNING, "There is no room there.");
        yard_use_tool(yard, YARD_SELECT);
    }
    yard->gesture = GESTURE_NONE;
    draft_commit(&yard->draft);
}

void yard_steer(Shipyard *yard) {
    double right = keyboard_axis(&yard->shell->keyboard, ACTION_YARD_LEFT, ACTION_YARD_RIGHT);
    double down = keyboard_axis(&yard->shell->keyboard, ACTION_YARD_UP, ACTION_YARD_DOWN);
    if (right != 0 || down != 0) {
        camera_pan(&yard->camera, right * PAN_POINTS_PER_STEP, down * PAN_POINTS_PER_STEP);
        follow_pointer(yard);
    }
}

static void zoom(Shipyard *yard) {
    Shell *shell = yard->shell;
    int *presses = shell->keyboard.presses;
    int notches = presses[ACTION_YARD_ZOOM_IN] - presses[ACTION_YARD_ZOOM_OUT];
    presses[ACTION_YARD_ZOOM_IN] = presses[ACTION_YARD_ZOOM_OUT] = 0;
    bool aimed = yard_points_at_grid(yard);
    if (notches)
        camera_zoom(&yard->camera, pow(ZOOM_PER_NOTCH, notches),
                    aimed ? shell->pointer_x : shell->width / 2,
                    aimed ? shell->pointer_y : shell->height / 2);
}

static Action read_shortcut(const Shipyard *yard, const Event *event) {
    Action action = shell_shortcut(yard->shell, MODE_SHIPYARD_CTRL, event->key);
    if (action == ACTION_YARD_UNDO && holds(yard, ACTION_YARD_ADD))
        action = ACTION_YARD_REDO;
    bool repeats = action == ACTION_YARD_UNDO || action == ACTION_YARD_REDO;
    return event->kind == EVENT_KEY_DOWN || repeats ? action : ACTION_COUNT;
}

static Action read_action(Shipyard *yard, const Event *event, bool for_ui) {
    bool is_press = event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_REPEAT;
    if (event->key == KEY_CTRL || event->key == KEY_RIGHT_CTRL)
        yard->ctrl = is_press;
    else if (event->key == KEY_ALTGR || event->kind == EVENT_BLUR)
        yard->ctrl = false;
    if (!for_ui && yard->ctrl && is_press && event->key < KEY_ENTER)
        return read_shortcut(yard, event);
    return keyboard_event(&yard->shell->keyboard, for_ui ? MODE_MENU : MODE_SHIPYARD, event);
}

// A card may be dragged onto the grid, which puts down one part and leaves the hand empty.
static void drop_card(Shipyard *yard) {
    yard->drags_card = false;
    if (yard_holds(yard) && yard_points_at_grid(yard) &&
        yard_place(yard, hand_corner(&yard->hand, yard_point(yard))))
        yard_use_tool(yard, YARD_SELECT);
}

Action shipyard_event(Shipyard *yard, const Event *event, bool for_ui) {
    Action action = read_action(yard, event, for_ui);
    if (event->kind == EVENT_RESIZE)
        yard_fit(yard);
    else if (event->kind == EVENT_POINTER)
        follow_pointer(yard);
    else if (yard->drags_card && event->kind == EVENT_KEY_UP && event->key == KEY_MOUSE_LEFT)
        drop_card(yard);
    else if (action == ACTION_YARD_USE || action == ACTION_YARD_ERASE || action == ACTION_YARD_PAN)
        begin_gesture(yard, action);
    else
        yard_act(yard, action);
    zoom(yard);
    if (yard->gesture && !holds(yard, yard->gesture_action))
        yard_end_gesture(yard);
    return action;
}
