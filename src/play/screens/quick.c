// The quick menu: every action that is live now, from the action table. It is how a gamepad
// reaches those that have no button.
#include "play/screens/screens.h"

enum { COLUMN_WIDTH = 250, MOST_COLUMNS = 4, MARGINS = 80 };

static bool is_listed(const Shell *shell, Action action) {
    InputMode modes = pad_live_modes(shell);
    const StickUse *use = &STICK_USES[action];
    // On the map, the left stick moves the pointer instead.
    bool on_stick = use->is_used && (use->right || !(modes & MODE_ANY_MAP));
    return (ACTIONS[action].modes & modes) && !on_stick && action != ACTION_QUICK_MENU &&
           action != ACTION_ESCAPE;
}

static const char *name_of(Ui *ui, Action action) {
    return ui_format(ui, "%s: %s", ACTIONS[action].group, ACTIONS[action].label);
}

void quick_open(Shell *shell) {
    shell_open_panel(shell, PANEL_QUICK);
    shell_describe(shell);
    double x, y;
    ui_locate(shell->ui, &(NearMatch){name_of(shell->ui, shell->pad.chosen)}, 1, &x, &y);
}

static void describe_action(Shell *shell, Action action) {
    Ui *ui = shell->ui;
    UiBox box = {.row = true,
                 .gap = SPACE_SMALL,
                 .pad = SPACE_TINY,
                 .pad_x = SPACE_SMALL,
                 .radius = RADIUS_SMALL};
    if (ui_open_pressable(ui, name_of(ui, action), box).pressed) {
        shell->pad.chosen = action;
        shell->pad.has_chosen = true;
    }
    if (action == shell->pad.chosen)
        ui_prefer_focus(ui);
    ui_text(ui, ACTIONS[action].label, .size = SIZE_CAPTION, .grow = 1);
    if (shell->pad.in_use ? shell->keyboard.bindings.keys[action][SLOT_PAD] != KEY_NONE
                          : !shell->touch.in_use && ACTIONS[action].modes != MODE_SHIPYARD_CTRL)
        ui_text(ui, shell_key_for(shell, action), .size = SIZE_CAPTION, .ink = INK_MUTED);
    ui_close(ui);
}

static void describe_column(Shell *shell, const Action *actions, int count) {
    Ui *ui = shell->ui;
    ui_box (ui, .width = COLUMN_WIDTH, .pad = SPACE_TINY) {
        for (int i = 0; i < count; i++) {
            const char *group = ACTIONS[actions[i]].group;
            if (i == 0 || !text_equal(group, ACTIONS[actions[i - 1]].group))
                ui_box (ui, .pad = SPACE_TINY, .pad_x = SPACE_SMALL)
                    ui_text(ui, group, .size = SIZE_CAPTION, .strong = true, .ink = INK_ACCENT);
            describe_action(shell, actions[i]);
        }
    }
}

void quick_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Action listed[ACTION_COUNT];
    int count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (is_listed(shell, action))
            listed[count++] = action;
    int columns = int_clamp((int)(ui_width(ui) - MARGINS) / COLUMN_WIDTH, 1,
                            int_min(1 + count / 10, MOST_COLUMNS));
    int rows = (count + columns - 1) / columns;
    ui_panel (ui, "Quick menu", 0) {
        ui_box (ui, .key = "list", .scroll = true)
            ui_box (ui, .row = true, .align = ALIGN_START)
                for (int first = 0; first < count; first += rows)
                    describe_column(shell, listed + first, int_min(rows, count - first));
        if (shell->touch.in_use)
            screen_back_button(shell, "Back");
        else
            ui_text(ui,
                    shell->pad.in_use
                        ? "A chooses, and holds it for as long as you do. B goes back."
                        : "Enter chooses. Esc goes back.",
                    .size = SIZE_CAPTION, .ink = INK_MUTED);
    }
    if (shell->pad.has_chosen)
        shell_close_panel(shell);
}
