// What events.c, which follows the pointer, shares with keys.c.
#pragma once

#include "ui/tree.h"

// The nodes that can be used now: the top modal box's, or all.
#define each_in_scope(node, ui) \
    EACH_OF (node, (ui)->nodes + (ui)->modal, (ui)->nodes[(ui)->modal].end - (ui)->modal)

static inline double ui_middle(const UiNode *node, int axis) {
    return (node->rect.low[axis] + node->rect.high[axis]) / 2;
}

void ui_set_focus(Ui *ui, UiId id);
void ui_deliver(Ui *ui, const UiNode *node, Event event);
void ui_scroll_into_view(Ui *ui, const UiNode *node);
// Scrolls the list under the pointer, or else a modal box's last one.
void ui_scroll_nearest(Ui *ui, double points, double pages);

// Within a modal box.
void ui_press_key(Ui *ui, const Event *event);
// With no modal box, only a field holds the keyboard, until a key that would leave it.
bool ui_press_key_in_field(Ui *ui, Key key);
