// The controls page, made from the action table and the bindings in use.
#include "play/screens/screens.h"

enum { COLUMN_WIDTH = 380 };

static bool starts_group(Action action) {
    return action == 0 || !text_equal(ACTIONS[action].group, ACTIONS[action - 1].group);
}

static void describe_action(Shell *shell, Action action) {
    Ui *ui = shell->ui;
    ui_box (ui, .row = true, .gap = SPACE_TINY) {
        ui_text(ui, ACTIONS[action].label, .grow = 1);
        bool shortcut = ACTIONS[action].modes == MODE_SHIPYARD_CTRL;
        if (shortcut)
            ui_key_cap(ui, key_label(KEY_CTRL));
        EACH_OF (key, &shell->keyboard.bindings.keys[action][0], KEYS_PER_ACTION)
            if (*key)
                ui_key_cap(ui, (shortcut ? key_label : shell->desc.key_label)(*key));
    }
}

// Describes whole groups from `action` on until `until` is reached, and returns where it stopped.
static Action describe_column(Shell *shell, Action action, int until) {
    Ui *ui = shell->ui;
    ui_box (ui, .width = COLUMN_WIDTH, .grow = 1, .gap = SPACE_LARGE) {
        while ((int)action < until) {
            ui_box (ui, .gap = SPACE_SMALL) {
                ui_text(ui, ACTIONS[action].group, .strong = true, .ink = INK_ACCENT);
                do
                    describe_action(shell, action++);
                while (action < ACTION_COUNT && !starts_group(action));
            }
        }
    }
    return action;
}

void controls_describe(Shell *shell) {
    Ui *ui = shell->ui;
    int columns = ui_width(ui) > 2.3 * COLUMN_WIDTH ? 2 : 1;
    ui_panel (ui, "Controls", 0) {
        ui_box (ui, .key = "list", .scroll = true) {
            ui_box (ui, .row = true, .align = ALIGN_START, .gap = SPACE_HUGE) {
                // From the shipyard, the page has the shipyard's keys alone.
                Action first = shell->screen == SCREEN_SHIPYARD ? ACTION_YARD_USE : 0, next = first;
                for (int column = 1; column <= columns; column++) {
                    if (column > 1)
                        ui_shape(ui, .width = 1);
                    next = describe_column(
                        shell, next, (int)first + (int)(ACTION_COUNT - first) * column / columns);
                }
            }
        }
        ui_box (ui, .key = "buttons", .row = true)
            screen_back_button(shell, "Back");
    }
}
