// Aiming events at nodes: hover, presses, drags and scrolling.
#include "ui/events.h"

enum { THUMB_REACH = 8 };

static bool rect_holds(UiRect rect, const double point[2], double margin) {
    return point[AXIS_X] >= rect.low[AXIS_X] - margin &&
           point[AXIS_X] < rect.high[AXIS_X] + margin &&
           point[AXIS_Y] >= rect.low[AXIS_Y] - margin && point[AXIS_Y] < rect.high[AXIS_Y] + margin;
}

static bool is_pointed_at(const Ui *ui, const UiNode *node) {
    double point[2] = {ui->pointer[AXIS_X], ui->pointer[AXIS_Y]};
    ui_from_screen(ui, node, point);
    return rect_holds(node->rect, point, 0) &&
           rect_holds(node->turned ? ui->nodes[node->turned].clip : node->clip, ui->pointer, 0);
}

static void find_hovered(Ui *ui) {
    UiId tipped = 0;
    ui->hovered = 0;
    ui->over_solid = false;
    each_in_scope (node, ui) {
        if (!is_pointed_at(ui, node))
            continue;
        ui->over_solid |= node->box.solid;
        ui->hovered = node->role ? node->id : node->box.solid ? 0 : ui->hovered;
        tipped = node->box.tip ? node->id : tipped;
    }
    if (tipped != ui->tipped)
        ui->tipped_since = ui->frame.seconds;
    // What has been pressed needs no explaining, and its tip would hide what came of that.
    if (ui->held)
        ui->tipped_since = INFINITY;
    ui->tipped = tipped;
}

void ui_set_focus(Ui *ui, UiId id) {
    ui->focused = id;
    if (ui->edited != id)
        ui->edited = 0;
    if (ui->modal)
        ui_memory(ui, ui->nodes[ui->modal].id)->focus = id;
}

static void scroll_by(Ui *ui, const UiNode *list, double points) {
    ui_memory(ui, list->id)->scroll += points;
    ui_layout(ui);
}

void ui_scroll_into_view(Ui *ui, const UiNode *node) {
    double margin = ui->style.spacing.large;
    for (int up = node->parent; up; up = ui->nodes[up].parent) {
        const UiNode *list = &ui->nodes[up];
        double above = list->rect.low[AXIS_Y] + margin - node->rect.low[AXIS_Y];
        double below = node->rect.high[AXIS_Y] + margin - list->rect.high[AXIS_Y];
        if (list->overflow > 0)
            scroll_by(ui, list, above > 0 ? -above : maths_max(below, 0));
    }
}

void ui_reconcile(Ui *ui) {
    if (ui->revealed)
        ui_scroll_into_view(ui, &ui->nodes[ui->revealed]);
    for (int i = ui->nodes[ui->entered].end - 1; ui->entered && i >= ui->entered; i--)
        if (ui->nodes[i].role == ROLE_FIELD)
            ui_set_focus(ui, ui->nodes[i].id);
    find_hovered(ui);
    if (!ui->modal && ui_takes_text(ui))
        return;
    UiId wanted = ui->modal ? ui_memory(ui, ui->nodes[ui->modal].id)->focus : 0;
    const UiNode *best = NULL;
    each_in_scope (node, ui) {
        if (!ui->modal || !node->role || (best && best->id == wanted))
            continue;
        if (!best || node->id == wanted || (node->first_focus && !best->first_focus))
            best = node;
    }
    ui_set_focus(ui, best ? best->id : 0);
}

void ui_scroll_nearest(Ui *ui, double points, double pages) {
    const UiNode *list = NULL;
    each_in_scope (node, ui)
        if (node->overflow > 0 &&
            (is_pointed_at(ui, node) || (ui->modal && (!list || !is_pointed_at(ui, list)))))
            list = node;
    if (list)
        scroll_by(ui, list, points + pages * list->size[AXIS_Y]);
}

void ui_deliver(Ui *ui, const UiNode *node, Event event) {
    ui->presses += node->role == ROLE_BUTTON && event.key == KEY_ENTER;
    double point[2] = {ui->pointer[AXIS_X], ui->pointer[AXIS_Y]};
    ui_from_screen(ui, node, point);
    ui->delivery = (UiDelivery){node->id, event, point[AXIS_X] - node->rect.low[AXIS_X],
                                node->size[AXIS_X], point[AXIS_Y] - node->rect.low[AXIS_Y]};
}

static bool move_pointer(Ui *ui, const Event *event) {
    double down = event->y / ui->frame.zoom - ui->pointer[AXIS_Y];
    ui->pointer[AXIS_X] = event->x / ui->frame.zoom;
    ui->pointer[AXIS_Y] = event->y / ui->frame.zoom;
    find_hovered(ui);
    const UiNode *list = ui_find(ui, ui->dragged_bar), *held = ui_find(ui, ui->held);
    if (list && list->overflow > 0) {
        UiRect thumb = ui_scroll_thumb(ui, list);
        double travel = list->size[AXIS_Y] - (thumb.high[AXIS_Y] - thumb.low[AXIS_Y]);
        scroll_by(ui, list, down * list->overflow / maths_max(travel, 1));
    }
    if (held && held->role != ROLE_BUTTON)
        ui_deliver(ui, held, *event);
    return list || held;
}

static bool press_pointer(Ui *ui, const Event *event) {
    ui->focus_shown = false;
    each_in_scope (node, ui)
        if (node->overflow > 0 && rect_holds(ui_scroll_thumb(ui, node), ui->pointer, THUMB_REACH))
            ui->dragged_bar = node->id;
    const UiNode *node = ui_find(ui, ui->hovered);
    if (!node && !ui->modal)
        ui_set_focus(ui, 0);
    if (!node)
        return ui->dragged_bar || ui->over_solid;
    ui->held = node->id;
    ui_set_focus(ui, node->id);
    if (node->role != ROLE_BUTTON)
        ui_deliver(ui, node, *event);
    return true;
}

static bool release_pointer(Ui *ui) {
    const UiNode *node = ui_find(ui, ui->held);
    if (node && node->role == ROLE_BUTTON && ui->hovered == node->id)
        ui_deliver(ui, node, (Event){EVENT_KEY_DOWN, KEY_ENTER});
    ui->held = ui->dragged_bar = 0;
    return node != NULL;
}

static bool aim_event(Ui *ui, const Event *event) {
    switch (event->kind) {
    case EVENT_POINTER:
        return move_pointer(ui, event);
    case EVENT_KEY_DOWN:
    case EVENT_KEY_REPEAT:
        if (event->key == KEY_MOUSE_LEFT)
            return press_pointer(ui, event);
        if (event->key < KEY_MOUSE_LEFT && ui->modal)
            ui_press_key(ui, event);
        else if (event->key < KEY_MOUSE_LEFT && ui_takes_text(ui))
            return ui_press_key_in_field(ui, event->key);
        return event->key >= KEY_MOUSE_LEFT && ui->over_solid;
    case EVENT_KEY_UP:
        return event->key == KEY_MOUSE_LEFT && release_pointer(ui);
    case EVENT_TEXT:
        if (ui_takes_text(ui))
            ui_deliver(ui, ui_find(ui, ui->focused), *event);
        return ui_takes_text(ui);
    case EVENT_WHEEL:
        if (ui->modal || ui->over_solid)
            ui_scroll_nearest(ui, -event->y * UI_WHEEL_POINTS, 0);
        return ui->over_solid;
    case EVENT_BLUR:
        ui->held = ui->dragged_bar = 0;
        ui->shift = ui->ctrl = false;
        return false;
    default:
        return false;
    }
}

bool ui_event(Ui *ui, const Event *event) {
    if (event->key == KEY_SHIFT || event->key == KEY_RIGHT_SHIFT)
        ui->shift = event->kind != EVENT_KEY_UP;
    if (event->key == KEY_CTRL || event->key == KEY_RIGHT_CTRL)
        ui->ctrl = event->kind != EVENT_KEY_UP;
    return ui->nodes && (aim_event(ui, event) || ui->modal);
}

UiTouches ui_touches(const Ui *ui) {
    return (UiTouches){ui->hovered, ui->presses};
}

bool ui_takes_text(const Ui *ui) {
    const UiNode *node = ui_find(ui, ui->focused);
    return node && node->role == ROLE_FIELD;
}

bool ui_takes_pointer(const Ui *ui) {
    return ui->modal || ui->hovered || ui->over_solid;
}

bool ui_is_modal(const Ui *ui) {
    return ui->modal;
}

void ui_show_focus(Ui *ui) {
    ui->focus_shown = true;
}

void ui_prefer_focus(Ui *ui) {
    ui->nodes[ui->open].first_focus = true;
}

void ui_focus_field(Ui *ui, const char *label) {
    ui_set_focus(ui, 0);
    each_in_scope (node, ui)
        if (label && node->role == ROLE_FIELD && text_equal(node->label, label))
            ui_set_focus(ui, node->id);
}

const char *ui_take_copied(Ui *ui) {
    const char *text = ui->has_copied ? ui->copied.data : NULL;
    ui->has_copied = false;
    return text;
}

bool ui_locate(Ui *ui, NearMatch *label, int nth, double *x, double *y) {
    each_in_scope (node, ui) {
        if (!node->role)
            continue;
        if (!text_equal(node->label, label->typed) &&
            !(node->name && text_equal(node->name, label->typed))) {
            near_match_offer(label, node->label);
        } else if (--nth == 0) {
            ui_scroll_into_view(ui, node);
            double point[2] = {ui_middle(node, AXIS_X), ui_middle(node, AXIS_Y)};
            ui_to_screen(ui, node, point);
            *x = point[AXIS_X] * ui->frame.zoom;
            *y = point[AXIS_Y] * ui->frame.zoom;
            return true;
        }
    }
    return false;
}
