// The quick menu: every action that is live now, from the action table and the ROM's scripts. It is
// how a gamepad reaches those that have no button.
#include "play/screens/screens.h"

#include "play/input/offers.h"
#include "play/scripted/scripted.h"
#include "script/scripts.h"

enum { COLUMN_WIDTH = 250, MOST_COLUMNS = 4, MARGINS = 80 };

static bool is_listed(const Shell *shell, Action action) {
    InputMode modes = pad_live_modes(shell);
    const StickUse *use = &STICK_USES[action];
    // On the map, the left stick moves the pointer instead.
    bool on_stick = use->is_used && (use->right || !(modes & MODE_ANY_MAP));
    return (ACTIONS[action].modes & modes) && !on_stick && action != ACTION_QUICK_MENU &&
           action != ACTION_ESCAPE && action_is_offered(shell, action);
}

typedef struct Entry {
    const char *group, *label;
    const char *input; // what else does it; may be NULL
    Action action;
    Key key; // instead, for a script's action
} Entry;

static const char *input_for(const Shell *shell, Action action) {
    bool has_one = shell->pad.in_use
                       ? shell->keyboard.bindings.keys[action][SLOT_PAD] != KEY_NONE
                       : !shell->touch.in_use && ACTIONS[action].modes != MODE_SHIPYARD_CTRL;
    return has_one ? shell_key_for(shell, action) : NULL;
}

// An stb_ds array.
static Entry *list_entries(Shell *shell) {
    Entry *entries = NULL;
    const ScriptAction *scripts = shell->screen == SCREEN_WORLD ? scripted_actions(shell) : NULL;
    array_each (script, scripts) {
        Key key = KEY_NONE;
        for (int slot = 0; slot < SCRIPT_KEY_ROOM && !key; slot++)
            key = script->keys[slot];
        if (key)
            arrput(entries, ((Entry){shell->rom->info.name, script->label, .key = key}));
    }
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (is_listed(shell, action))
            arrput(entries, ((Entry){ACTIONS[action].group, ACTIONS[action].label,
                                     input_for(shell, action), action}));
    return entries;
}

static const char *name_of(Ui *ui, const Entry *entry) {
    return ui_format(ui, "%s: %s", entry->group, entry->label);
}

static bool was_chosen(const Pad *pad, const Entry *entry) {
    return entry->action == pad->chosen && entry->key == pad->chosen_key;
}

void quick_open(Shell *shell) {
    shell_open_panel(shell, PANEL_QUICK);
    shell_describe(shell);
    Entry *entries = list_entries(shell);
    double x, y;
    array_each (entry, entries)
        if (was_chosen(&shell->pad, entry))
            ui_locate(shell->ui, &(NearMatch){name_of(shell->ui, entry)}, 1, &x, &y);
    arrfree(entries);
}

static void describe_entry(Shell *shell, const Entry *entry) {
    Ui *ui = shell->ui;
    UiBox box = {.row = true,
                 .gap = SPACE_SMALL,
                 .pad = SPACE_TINY,
                 .pad_x = SPACE_SMALL,
                 .radius = RADIUS_SMALL};
    if (ui_open_pressable(ui, name_of(ui, entry), box).pressed) {
        shell->pad.chosen = entry->action;
        shell->pad.chosen_key = entry->key;
        shell->pad.has_chosen = true;
    }
    if (was_chosen(&shell->pad, entry))
        ui_prefer_focus(ui);
    ui_text(ui, entry->label, .size = SIZE_CAPTION, .grow = 1);
    if (entry->input)
        ui_text(ui, entry->input, .size = SIZE_CAPTION, .ink = INK_MUTED);
    ui_close(ui);
}

static void describe_column(Shell *shell, const Entry *entries, int count) {
    Ui *ui = shell->ui;
    ui_box (ui, .width = COLUMN_WIDTH, .pad = SPACE_TINY) {
        EACH_OF (entry, entries, count) {
            if (entry == entries || !text_equal(entry->group, entry[-1].group))
                ui_box (ui, .pad = SPACE_TINY, .pad_x = SPACE_SMALL)
                    ui_text(ui, entry->group, .size = SIZE_CAPTION, .strong = true,
                            .ink = INK_ACCENT);
            describe_entry(shell, entry);
        }
    }
}

void quick_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Entry *listed = list_entries(shell);
    int count = array_count(listed);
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
    arrfree(listed);
    if (shell->pad.has_chosen)
        shell_close_panel(shell);
}
