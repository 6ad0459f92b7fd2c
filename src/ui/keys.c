// What keys do: move the focus, or go to the control that has it.
#include "ui/events.h"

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
        double aside = fabs(ui_middle(node, !axis) - ui_middle(from, !axis));
        bool in_line = aside < (node->size[!axis] + from->size[!axis]) / 2;
        // What has been scrolled out of a list may lie level with the buttons below that.
        double level = ui_middle(from, AXIS_Y);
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
        ui_set_focus(ui, to->id);
        ui_scroll_into_view(ui, to);
    } else if (axis == AXIS_Y) {
        ui_scroll_nearest(ui, sign * UI_WHEEL_POINTS, 0);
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

void ui_press_key(Ui *ui, const Event *event) {
    const UiNode *node = ui_find(ui, ui->focused);
    Key key = event->key;
    if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        ui_scroll_nearest(ui, 0, key == KEY_PAGE_UP ? -0.8 : 0.8);
    if (!node)
        return;
    bool sideways = key == KEY_LEFT || key == KEY_RIGHT;
    if (!node->has_lines && (key == KEY_TAB || key == KEY_UP || key == KEY_DOWN ||
                             (sideways && !has_use_for(ui, node, key))))
        move_focus(ui, node, key);
    else if (node->role != ROLE_BUTTON)
        ui_deliver(ui, node, (Event){EVENT_KEY_DOWN, key});
    else if (event->kind == EVENT_KEY_DOWN && (key == KEY_ENTER || key == KEY_SPACE))
        ui_deliver(ui, node, (Event){EVENT_KEY_DOWN, KEY_ENTER});
}

bool ui_press_key_in_field(Ui *ui, Key key) {
    const UiNode *node = ui_find(ui, ui->focused), *next = node;
    ui_deliver(ui, node, (Event){EVENT_KEY_DOWN, key});
    if (key != KEY_ESCAPE && (node->has_lines || (key != KEY_ENTER && key != KEY_TAB)))
        return true;
    do
        next = key == KEY_TAB ? next_control(ui, next, ui->shift ? -1 : 1) : node;
    while (next->role != ROLE_FIELD);
    ui_set_focus(ui, next == node ? 0 : next->id);
    ui_scroll_into_view(ui, next);
    return true;
}
