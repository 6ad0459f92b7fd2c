// Aiming events at nodes: hover, presses, drags, scrolling and the keyboard's focus.
#include "ui/tree.h"

enum { THUMB_REACH = 8 };

static bool rect_holds(UiRect rect, const double point[2], double margin) {
    return point[AXIS_X] >= rect.low[AXIS_X] - margin &&
           point[AXIS_X] < rect.high[AXIS_X] + margin &&
           point[AXIS_Y] >= rect.low[AXIS_Y] - margin && point[AXIS_Y] < rect.high[AXIS_Y] + margin;
}

static double middle(const UiNode *node, int axis) {
    return (node->rect.low[axis] + node->rect.high[axis]) / 2;
}

// The nodes that can be used now: the top modal box's, or all.
#define each_in_scope(node, ui) \
    EACH_OF (node, (ui)->nodes + (ui)->modal, (ui)->nodes[(ui)->modal].end - (ui)->modal)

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

static void set_focus(Ui *ui, UiId id) {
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

static void scroll_into_view(Ui *ui, const UiNode *node) {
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
        scroll_into_view(ui, &ui->nodes[ui->revealed]);
    for (int i = ui->nodes[ui->entered].end - 1; ui->entered && i >= ui->entered; i--)
        if (ui->nodes[i].role == ROLE_FIELD)
            set_focus(ui, ui->nodes[i].id);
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
    set_focus(ui, best ? best->id : 0);
}

// Scrolls the list under the pointer, or else a modal box's last one.
static void scroll_nearest(Ui *ui, double points, double pages) {
    const UiNode *list = NULL;
    each_in_scope (node, ui)
        if (node->overflow > 0 &&
            (is_pointed_at(ui, node) || (ui->modal && (!list || !is_pointed_at(ui, list)))))
            list = node;
    if (list)
        scroll_by(ui, list, points + pages * list->size[AXIS_Y]);
}

static void deliver(Ui *ui, const UiNode *node, Event event) {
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
        deliver(ui, held, *event);
    return list || held;
}

static bool press_pointer(Ui *ui, const Event *event) {
    ui->focus_shown = false;
    each_in_scope (node, ui)
        if (node->overflow > 0 && rect_holds(ui_scroll_thumb(ui, node), ui->pointer, THUMB_REACH))
            ui->dragged_bar = node->id;
    const UiNode *node = ui_find(ui, ui->hovered);
    if (!node && !ui->modal)
        set_focus(ui, 0);
    if (!node)
        return ui->dragged_bar || ui->over_solid;
    ui->held = node->id;
    set_focus(ui, node->id);
    if (node->role != ROLE_BUTTON)
        deliver(ui, node, *event);
    return true;
}

static bool release_pointer(Ui *ui) {
    const UiNode *node = ui_find(ui, ui->held);
    if (node && node->role == ROLE_BUTTON && ui->hovered == node->id)
        deliver(ui, node, (Event){EVENT_KEY_DOWN, KEY_ENTER});
    ui->held = ui->dragged_bar = 0;
    return node != NULL;
}

// The next control in the order described, round and round.
static const UiNode *next_control(const Ui *ui, const UiNode *from, int step) {
    int count = ui->nodes[ui->modal].end - ui->modal, at = (int)(from - ui->nodes) - ui->modal;
    do
        at = (at + step + count) % count;
    while (!ui->nodes[ui->modal + at].role);
    return &ui->nodes[ui->modal + at];
}

static bool is_within_clip(const UiNode *node, double y) {
    return y >= node->clip.low[AXIS_Y] && y <= node->clip.high[AXIS_Y];
}

// The nearest control that lies wholly to one side, preferring those in line. A list that scrolls
// is left only at its ends.
static const UiNode *control_toward(const Ui *ui, const UiNode *from, int axis, int sign) {
    static const double LEAVING_COST = 1e9;
    const UiNode *best = NULL, *list = from;
    while (list != ui->nodes && list->overflow <= 0)
        list = &ui->nodes[list->parent];
    double least = INFINITY;
    each_in_scope (node, ui) {
        double gap = sign > 0 ? node->rect.low[axis] - from->rect.high[axis]
                              : from->rect.low[axis] - node->rect.high[axis];
        double aside = fabs(middle(node, !axis) - middle(from, !axis));
        bool in_line = aside < (node->size[!axis] + from->size[!axis]) / 2;
        // What has been scrolled out of a list may lie level with the buttons below that.
        double level = middle(from, AXIS_Y);
        in_line &= is_within_clip(node, level) || !is_within_clip(from, level);
        bool leaves_list = axis == AXIS_Y && (node < list || node >= ui->nodes + list->end);
        double cost = gap + aside / 6 + (leaves_list ? LEAVING_COST : 0);
        if (node->role && gap > -1 && (in_line || axis == AXIS_Y) && cost < least) {
            least = cost;
            best = node;
        }
    }
    return best;
}

static void move_focus(Ui *ui, const UiNode *from, Key key) {
    int axis = key == KEY_UP || key == KEY_DOWN ? AXIS_Y : AXIS_X;
    int sign = key == KEY_DOWN || key == KEY_RIGHT ? 1 : -1;
    const UiNode *to = key == KEY_TAB ? next_control(ui, from, ui->shift ? -1 : 1)
                                      : control_toward(ui, from, axis, sign);
    ui->focus_shown = true;
    if (to) {
        set_focus(ui, to->id);
        scroll_into_view(ui, to);
    } else if (axis == AXIS_Y) {
        scroll_nearest(ui, sign * UI_WHEEL_POINTS, 0);
    }
}

// A field passes a sideways key on once its cursor can go no farther that way.
static bool has_use_for(Ui *ui, const UiNode *node, Key sideways) {
    if (node->role != ROLE_FIELD)
        return node->role != ROLE_BUTTON;
    if (ui->edited != node->id)
        return false;
    int start, end;
    edit_selection(&ui->edit, &start, &end);
    return ui->shift || start < end ||
           start != (sideways == KEY_LEFT ? 0 : array_count(ui->edit.codes));
}

static void press_key(Ui *ui, const Event *event) {
    const UiNode *node = ui_find(ui, ui->focused);
    Key key = event->key;
    if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        scroll_nearest(ui, 0, key == KEY_PAGE_UP ? -0.8 : 0.8);
    if (!node)
        return;
    bool sideways = key == KEY_LEFT || key == KEY_RIGHT;
    if (!node->has_lines && (key == KEY_TAB || key == KEY_UP || key == KEY_DOWN ||
                             (sideways && !has_use_for(ui, node, key))))
        move_focus(ui, node, key);
    else if (node->role != ROLE_BUTTON)
        deliver(ui, node, (Event){EVENT_KEY_DOWN, key});
    else if (event->kind == EVENT_KEY_DOWN && (key == KEY_ENTER || key == KEY_SPACE))
        deliver(ui, node, (Event){EVENT_KEY_DOWN, KEY_ENTER});
}

// With no modal box, only a field holds the keyboard, until a key that would leave it.
static bool press_key_in_field(Ui *ui, Key key) {
    const UiNode *node = ui_find(ui, ui->focused), *next = node;
    deliver(ui, node, (Event){EVENT_KEY_DOWN, key});
    if (key != KEY_ESCAPE && (node->has_lines || (key != KEY_ENTER && key != KEY_TAB)))
        return true;
    do
        next = key == KEY_TAB ? next_control(ui, next, ui->shift ? -1 : 1) : node;
    while (next->role != ROLE_FIELD);
    set_focus(ui, next == node ? 0 : next->id);
    scroll_into_view(ui, next);
    return true;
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
            press_key(ui, event);
        else if (event->key < KEY_MOUSE_LEFT && ui_takes_text(ui))
            return press_key_in_field(ui, event->key);
        return event->key >= KEY_MOUSE_LEFT && ui->over_solid;
    case EVENT_KEY_UP:
        return event->key == KEY_MOUSE_LEFT && release_pointer(ui);
    case EVENT_TEXT:
        if (ui_takes_text(ui))
            deliver(ui, ui_find(ui, ui->focused), *event);
        return ui_takes_text(ui);
    case EVENT_WHEEL:
        if (ui->modal || ui->over_solid)
            scroll_nearest(ui, -event->y * UI_WHEEL_POINTS, 0);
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
    set_focus(ui, 0);
    each_in_scope (node, ui)
        if (label && node->role == ROLE_FIELD && text_equal(node->label, label))
            set_focus(ui, node->id);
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
            scroll_into_view(ui, node);
            double point[2] = {middle(node, AXIS_X), middle(node, AXIS_Y)};
            ui_to_screen(ui, node, point);
            *x = point[AXIS_X] * ui->frame.zoom;
            *y = point[AXIS_Y] * ui->frame.zoom;
            return true;
        }
    }
    return false;
}
