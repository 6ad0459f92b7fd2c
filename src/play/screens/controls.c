// The controls page, made from the action table, where the bindings are shown and changed.
#include "play/screens/screens.h"

#include "play/input/offers.h"
#include "play/scripted/scripted.h"
#include "script/scripts.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 720, CELL_WIDTH = 106, CELL_HEIGHT = 26 };

typedef enum Section {
    SECTION_ON_FOOT,
    SECTION_FLIGHT,
    SECTION_MAP,
    SECTION_BLOCKS,
    SECTION_BLOCKS_EDIT,
    SECTION_DRAWING,
    SECTION_SHIPYARD,
    SECTION_EDITOR,
    SECTION_COUNT
} Section;

static const struct {
    const char *title;
    InputMode modes;
} SECTIONS[] = {
    [SECTION_ON_FOOT] = {"On foot", MODE_ON_FOOT},
    [SECTION_FLIGHT] = {"In flight", MODE_FLIGHT},
    [SECTION_MAP] = {"On the map", MODE_ANY_MAP},
    [SECTION_BLOCKS] = {"In a block world", MODE_BLOCKS},
    [SECTION_BLOCKS_EDIT] = {"In its edit mode", MODE_BLOCKS_EDIT},
    [SECTION_DRAWING] = {"In a drawn world", MODE_DRAWING},
    [SECTION_SHIPYARD] = {"In the shipyard", MODE_SHIPYARD | MODE_SHIPYARD_CTRL},
    [SECTION_EDITOR] = {"In the editor", MODE_EDITOR | MODE_EDITOR_CTRL},
};

static bool is_shortcut(Action action, int slot) {
    return action != ACTION_COUNT && action_is_shortcut(action) && slot != SLOT_PAD;
}

static const char *label_of(const Shell *shell, Action action, int slot, Key key) {
    return is_shortcut(action, slot) ? ui_format(shell->ui, "Ctrl+%s", key_label(key))
                                     : shell->desc.key_label(key);
}

static const char *name_of(Ui *ui, Action action) {
    return ui_format(ui, "“%s” (%s)", ACTIONS[action].label, ACTIONS[action].group);
}

// Says what came of it.
static const char *rebind(Shell *shell, Action action, int slot, Key key) {
    Ui *ui = shell->ui;
    Bindings *bindings = &shell->keyboard.bindings;
    const char *why = bindings_refusal(action, slot, key);
    Action other = bindings_clash(bindings, action, key);
    Key old = bindings->keys[action][slot];
    shell->rebinding.refused = why || !bindings_swap(bindings, action, slot, key);
    if (why)
        return why;
    const char *label = label_of(shell, action, slot, key);
    if (shell->rebinding.refused)
        return ui_format(ui, "%s is in use for %s. Change that first.", label, name_of(ui, other));
    shell->settings_changed = true;
    if (other == ACTION_COUNT)
        return ui_format(ui, "%s is now %s.", name_of(ui, action), label);
    return old ? ui_format(ui, "Swapped: %s had %s, and now has %s.", name_of(ui, other), label,
                           label_of(shell, action, slot, old))
               : ui_format(ui, "%s was taken from %s.", label, name_of(ui, other));
}

static const char *script_action_id(Shell *shell, const ScriptAction *action) {
    return ui_format(shell->ui, "%s/%s", shell->rom->info.id, action->name);
}

// Another of the script's actions that has the key gets this slot's old one.
static const char *rebind_script_action(Shell *shell, int index, int slot, Key key) {
    Ui *ui = shell->ui;
    ScriptAction *actions = scripted_actions(shell), *action = &actions[index];
    ScriptBindings next = shell->keyboard.bindings.scripts;
    const char *why = bindings_refusal(ACTION_COUNT, slot, key);
    const char *note = ui_format(ui, "“%s” is now %s.", action->label, shell->desc.key_label(key));
    bool fits = true;
    array_each (other, actions)
        for (int theirs = 0; theirs < BINDING_SLOTS; theirs++) {
            if (other->keys[theirs] != key)
                continue;
            fits &= script_bindings_set(&next, script_action_id(shell, other), theirs,
                                        action->keys[slot]);
            if (other != action)
                note = ui_format(ui, "%s It was taken from “%s”.", note, other->label);
        }
    fits &= script_bindings_set(&next, script_action_id(shell, action), slot, key);
    shell->rebinding.refused = why || !fits;
    if (shell->rebinding.refused)
        return why ? why : SCRIPT_BINDINGS_FULL;
    shell->keyboard.bindings.scripts = next;
    shell->settings_changed = true;
    return note;
}

bool controls_capture(Shell *shell, const Event *event) {
    Rebinding *asked = &shell->rebinding;
    Key key = event->kind != EVENT_WHEEL ? event->key
              : event->y > 0             ? KEY_WHEEL_UP
                                         : KEY_WHEEL_DOWN;
    if (!asked->listening || !key || event->kind == EVENT_KEY_UP || key == KEY_ESCAPE ||
        key == KEY_PAD_START)
        return false;
    if (event->kind == EVENT_KEY_REPEAT)
        return true;
    // A shortcut follows the letter on its key.
    const char *letter = shell->desc.key_label(key);
    if (is_shortcut(asked->action, asked->slot) && key < KEY_ENTER && strlen(letter) == 1 &&
        *letter >= 'A' && *letter <= 'Z')
        key = KEY_LETTER(*letter);
    asked->listening = false;
    snprintf(asked->note, sizeof asked->note, "%s",
             asked->action == ACTION_COUNT
                 ? rebind_script_action(shell, asked->script_action, asked->slot, key)
                 : rebind(shell, asked->action, asked->slot, key));
    return true;
}

// Its width is fixed, so that a recorded click lands the same whatever the keyboard's layout.
static void describe_slot(Shell *shell, Rebinding own, const char *id, Key key) {
    Ui *ui = shell->ui;
    Rebinding *asked = &shell->rebinding;
    bool fixed = bindings_is_fixed(own.action, own.slot);
    bool waits = asked->listening && asked->action == own.action && asked->slot == own.slot &&
                 asked->script_action == own.script_action;
    const char *label = own.slot == SLOT_PAD && own.action != ACTION_COUNT
                            ? pad_label(shell, own.action)
                        : key ? label_of(shell, own.action, own.slot, key)
                              : "";
    UiBox box = {.row = true,
                 .justify = ALIGN_CENTRE,
                 .width = CELL_WIDTH,
                 .height = CELL_HEIGHT,
                 .loose = true,
                 .radius = RADIUS_SMALL,
                 .fill = waits           ? INK_ACCENT
                         : key && !fixed ? INK_RAISED
                                         : INK_NONE,
                 .outline = fixed ? INK_NONE : INK_LINE};
    if (fixed)
        ui_open(ui, box);
    else if (ui_open_pressable(ui, ui_format(ui, "%s %d", id, own.slot + 1), box).pressed)
        *asked = own;
    ui_text(ui, waits ? "Press…" : label, .size = SIZE_CAPTION, .strong = key != KEY_NONE,
            .ink = waits           ? INK_BACKDROP
                   : key && !fixed ? INK_TEXT
                                   : INK_MUTED);
    ui_close(ui);
}

// The editor is not worked by a gamepad.
static int count_slots(const Shell *shell) {
    return shell->screen == SCREEN_EDITOR ? KEYS_PER_ACTION : BINDING_SLOTS;
}

// An action that is live in several sections is listed in the first.
static bool is_listed(const Shell *shell, Action action, Section section, InputMode listed) {
    InputMode modes = ACTIONS[action].modes;
    return (modes & SECTIONS[section].modes) && !(modes & listed) &&
           action_is_offered(shell, action);
}

static void describe_section(Shell *shell, Section section, InputMode listed) {
    Ui *ui = shell->ui;
    const char *group = "";
    Action first = 0;
    while (first < ACTION_COUNT && !is_listed(shell, first, section, listed))
        first++;
    if (first == ACTION_COUNT)
        return;
    ui_box (ui, .key = SECTIONS[section].title, .gap = SPACE_TINY, .pad = SPACE_TINY,
            .pad_x = SPACE_MEDIUM) {
        ui_text(ui, SECTIONS[section].title, .strong = true, .ink = INK_ACCENT);
        for (Action action = first; action < ACTION_COUNT; action++) {
            const ActionInfo *info = &ACTIONS[action];
            if (!is_listed(shell, action, section, listed))
                continue;
            if (!text_equal(info->group, group))
                ui_text(ui, group = info->group, .size = SIZE_CAPTION, .strong = true,
                        .ink = INK_MUTED);
            ui_box (ui, .key = ACTION_IDS[action], .row = true, .gap = SPACE_TINY) {
                ui_text(ui, info->label, .grow = 1);
                for (int slot = 0; slot < count_slots(shell); slot++)
                    describe_slot(shell, (Rebinding){true, action, slot}, ACTION_IDS[action],
                                  shell->keyboard.bindings.keys[action][slot]);
            }
        }
    }
}

static void describe_script_actions(Shell *shell) {
    Ui *ui = shell->ui;
    const ScriptAction *actions = scripted_actions(shell);
    if (!actions)
        return;
    ui_box (ui, .key = "script", .gap = SPACE_TINY, .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM) {
        ui_text(ui, shell->rom->info.name, .strong = true, .ink = INK_ACCENT);
        for (int i = 0; i < array_count(actions); i++)
            ui_box (ui, .key = actions[i].name, .row = true, .gap = SPACE_TINY) {
                ui_text(ui, actions[i].label, .grow = 1);
                for (int slot = 0; slot < BINDING_SLOTS; slot++)
                    describe_slot(shell, (Rebinding){true, ACTION_COUNT, slot, i},
                                  script_action_id(shell, &actions[i]), actions[i].keys[slot]);
            }
    }
}

static const char *label_asked_for(Shell *shell) {
    const Rebinding *asked = &shell->rebinding;
    return asked->action == ACTION_COUNT ? scripted_actions(shell)[asked->script_action].label
                                         : ACTIONS[asked->action].label;
}

static void describe_footer(Shell *shell) {
    Ui *ui = shell->ui;
    Rebinding *asked = &shell->rebinding;
    const char *note =
        asked->listening
            ? ui_format(ui, "Press %s for “%s”. %s cancels.",
                        asked->slot == SLOT_PAD ? "a gamepad button" : "a key or a mouse button",
                        label_asked_for(shell), shell_key_for(shell, ACTION_ESCAPE))
        : *asked->note ? asked->note
        : shell->screen == SCREEN_EDITOR
            ? "Pick a binding to change it."
            : "Pick a binding to change it. “View…” is in the quick menu.";
    ui_box (ui, .key = "buttons", .row = true, .gap = SPACE_MEDIUM, .height = 2 * CELL_HEIGHT,
            .loose = true) {
        screen_back_button(shell, "Back");
        ui_text(ui, note, .size = SIZE_CAPTION, .wrap = true, .grow = 1, .width = 1,
                .ink = asked->refused                     ? INK_WARNING
                       : asked->listening || *asked->note ? INK_TEXT
                                                          : INK_MUTED);
        if (ui_button(ui, "Reset all", .tone = BUTTON_USUAL)) {
            shell->keyboard.bindings = bindings_usual();
            shell->settings_changed = true;
            *asked = (Rebinding){.note = "Every binding is the usual one again."};
        }
    }
}

// In a game, its map's. Before one, those of each kind of map that could be played next.
static InputMode modes_on_offer(const Shell *shell) {
    if (shell->screen == SCREEN_EDITOR)
        return MODE_EDITOR;
    if (shell->game)
        return shell->game->presenter->modes;
    InputMode modes = 0;
    for (const Presenter *const *each = PRESENTERS; *each; each++)
        if (!shell->content || maps_have_kind(&shell->content->world.maps, (*each)->kind))
            modes |= (*each)->modes;
    return modes;
}

void controls_describe(Shell *shell) {
    static const char *const COLUMNS[] = {"Key", "Or", "Gamepad"};
    Ui *ui = shell->ui;
    ui_panel (ui, "Controls", PAGE_WIDTH) {
        ui_box (ui, .row = true, .justify = ALIGN_END, .gap = SPACE_TINY, .pad_x = SPACE_MEDIUM)
            EACH_OF (column, &COLUMNS[0], count_slots(shell))
                ui_text(ui, *column, .size = SIZE_CAPTION, .ink = INK_MUTED, .width = CELL_WIDTH,
                        .align = ALIGN_CENTRE);
        ui_box (ui, .key = "list", .scroll = true, .gap = SPACE_LARGE) {
            // From the shipyard, the page has the shipyard's keys alone.
            InputMode listed = 0, modes = modes_on_offer(shell);
            describe_script_actions(shell);
            for (Section section = shell->screen == SCREEN_SHIPYARD ? SECTION_SHIPYARD : 0;
                 section < SECTION_COUNT; section++) {
                if (!(modes & SECTIONS[section].modes))
                    continue;
                describe_section(shell, section, listed);
                listed |= SECTIONS[section].modes;
            }
        }
        describe_footer(shell);
    }
}
