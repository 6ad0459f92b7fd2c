// Saving and opening by name, and the questions that are asked before work would be lost.
#include "play/shipyard/yard.h"

#include "base/text.h"
#include "host/file.h"
#include "world/battle/rules.h"

#include <stdlib.h>
#include <string.h>

enum { SAVE_WIDTH = 440, OPEN_WIDTH = 620 };

void yard_open_dialog(Shipyard *yard, Dialog dialog) {
    if (dialog == DIALOG_OPEN && yard->desc.path)
        return;
    yard_end_gesture(yard);
    if (dialog == DIALOG_SAVE && yard->dialog != DIALOG_OVERWRITE) {
        yard->typed_name.size = 0;
        buffer_print(&yard->typed_name, "%s", yard->draft.origin.name);
    }
    if (dialog == DIALOG_OPEN)
        store_list(&yard->stored, yard->shell->rom, yard->catalogue);
    yard->trouble = (Error){0};
    yard->dialog = dialog;
}

// Without the spaces round it.
static const char *typed_name(const Shipyard *yard) {
    const char *name = yard->typed_name.data + strspn(yard->typed_name.data, " ");
    size_t length = strlen(name);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    return ui_format(yard->shell->ui, "%.*s", (int)length, name);
}

static void save(Shipyard *yard) {
    yard->dialog = yard_save(yard, typed_name(yard), &yard->trouble) ? DIALOG_NONE : DIALOG_SAVE;
    if (!yard->dialog)
        shell_notify(yard->shell, INK_TEXT, "Saved “%s”.", yard->draft.origin.name);
}

// It asks before replacing any file but the ship's own, and never replaces one that it cannot read.
static void ask_to_save(Shipyard *yard) {
    Arena scratch = {0};
    const char *path = yard_save_path(yard, &scratch, typed_name(yard));
    bool exists = file_info(path).kind != FILE_ABSENT;
    Blueprint there;
    Error why;
    if (exists && !store_read(&scratch, yard->catalogue, path, &there, &why))
        error_set(
            &yard->trouble, why.code, path, 0,
            "is there already and cannot be read, so it was left alone. Choose another name.");
    else if (exists && !(yard->file.size && text_equal(path, yard->file.data)))
        yard->dialog = DIALOG_OVERWRITE;
    else
        save(yard);
    arena_free(&scratch);
}

// So that a ship can be kept beside its namesake without a keyboard.
static void offer_free_name(Shipyard *yard) {
    Arena scratch = {0};
    const Rom *rom = yard->shell->rom;
    if (file_info(store_path(&scratch, rom, typed_name(yard))).kind != FILE_ABSENT) {
        const char *name = store_free_name(&scratch, rom, typed_name(yard));
        Ui *ui = yard->shell->ui;
        if (ui_button(ui, ui_format(ui, "Save as “%s”", name), .tone = BUTTON_USUAL)) {
            yard->typed_name.size = 0;
            buffer_print(&yard->typed_name, "%s", name);
            ask_to_save(yard);
        }
    }
    arena_free(&scratch);
}

static void describe_save(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    ui_panel (ui, "Save the ship", SAVE_WIDTH) {
        ui_box (ui, .key = "name", .row = true)
            ui_field(ui, "Name", &yard->typed_name, SHIP_LONGEST_NAME, "Its name");
        bool entered = ui_entered(ui), named = *typed_name(yard);
        if (yard->desc.path)
            ui_text(ui, ui_format(ui, "It is saved to %s.", yard->desc.path), .size = SIZE_CAPTION,
                    .ink = INK_MUTED, .wrap = true);
        else if (named)
            offer_free_name(yard);
        screen_error(ui, &yard->trouble);
        ui_box (ui, .key = "buttons", .row = true, .gap = SPACE_SMALL, .justify = ALIGN_END) {
            if (ui_button(ui, "Cancel", .tone = BUTTON_USUAL))
                shipyard_escape(yard);
            if (ui_button(ui, "Save", .chosen = true, .disabled = !named) || (entered && named))
                ask_to_save(yard);
        }
    }
}

static void load(Shipyard *yard) {
    Error error;
    yard->dialog = DIALOG_NONE;
    if (!yard_load(yard, yard->opening, &error))
        shell_notify(yard->shell, INK_DANGER, "%s: %s", error.file, error.message);
}

void yard_ask_to_load(Shipyard *yard, Opening opening) {
    yard->opening = opening;
    if (yard->unsaved && array_count(yard->draft.parts) > 0)
        yard_open_dialog(yard, DIALOG_DISCARD);
    else
        load(yard);
}

static void describe_ship(Shipyard *yard, const char *name, const char *about, Opening opening) {
    Ui *ui = yard->shell->ui;
    UiBox box = {.grow = 1,
                 .width = 1,
                 .pad = SPACE_SMALL,
                 .pad_x = SPACE_MEDIUM,
                 .fill = INK_RAISED,
                 .radius = RADIUS_MEDIUM};
    bool pressed = ui_open_pressable(ui, name, box).pressed;
    ui_text(ui, name, .strong = true);
    ui_text(ui, about, .size = SIZE_CAPTION, .ink = INK_MUTED, .wrap = true);
    ui_close(ui);
    if (pressed)
        yard_ask_to_load(yard, opening);
}

static void describe_stored(Shipyard *yard, const StoredShip *ship) {
    Ui *ui = yard->shell->ui;
    if (ship->trouble) {
        ui_box (ui, .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .outline = INK_LINE,
                .radius = RADIUS_MEDIUM, .tip = ship->path) {
            ui_text(ui, ui_format(ui, "%s cannot be opened", ship->name), .strong = true);
            ui_text(ui, ship->trouble, .size = SIZE_CAPTION, .ink = INK_DANGER, .wrap = true);
        }
        return;
    }
    ui_box (ui, .key = ship->path, .row = true, .gap = SPACE_TINY) {
        describe_ship(
            yard, ship->name,
            ui_format(ui, "%d part%s", ship->part_count, ship->part_count == 1 ? "" : "s"),
            (Opening){ship->path});
        if (ui_button(ui, "Delete", BUTTON_QUIET, ICON_BIN, .icon_only = true)) {
            yard->opening = (Opening){ship->path};
            yard->dialog = DIALOG_DELETE;
        }
    }
}

static bool is_a_raiders(const Shipyard *yard, const ReadyShip *ship) {
    const BattleRules *rules = yard->shell->content->world.battle;
    for (int i = 0; rules && i < rules->raiders.count; i++)
        if (text_equal(rules->raiders.items[i].ship, ship->id))
            return true;
    return false;
}

static int compare_costs(const void *a, const void *b) {
    const ReadyShip *left = a, *right = b;
    double more = blueprint_cost(&left->blueprint) - blueprint_cost(&right->blueprint);
    return more != 0 ? (more > 0) - (more < 0) : strcmp(left->id, right->id);
}

// The cheapest first, which is about the order that a career needs them in.
static void describe_ready_made(Shipyard *yard, const char *title, bool raiders) {
    Ui *ui = yard->shell->ui;
    ReadyShip *ships = NULL;
    list_each (ship, yard->catalogue->ships)
        if (is_a_raiders(yard, ship) == raiders)
            arrput(ships, *ship);
    if (!ships)
        return;
    qsort(ships, arrlenu(ships), sizeof *ships, compare_costs);
    ui_text(ui, title, .strong = true, .ink = INK_ACCENT);
    array_each (ship, ships)
        ui_box (ui, .key = ship->id, .row = true)
            describe_ship(yard, ship->blueprint.name, ship->blueprint.description,
                          (Opening){.ready = ship_catalogue_ship(yard->catalogue, ship->id)});
    arrfree(ships);
}

static void describe_open(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    ui_panel (ui, "Open a ship", OPEN_WIDTH) {
        screen_error(ui, &yard->trouble);
        ui_box (ui, .key = "ships", .scroll = true, .gap = SPACE_SMALL) {
            if (array_count(yard->stored.ships) > 0)
                ui_text(ui, "Yours", .strong = true, .ink = INK_ACCENT);
            array_each (ship, yard->stored.ships)
                describe_stored(yard, ship);
            describe_ready_made(yard, "Ready-made", false);
            describe_ready_made(yard, "Raiders", true);
        }
        ui_box (ui, .key = "buttons", .row = true)
            screen_back_button(yard->shell, "Back");
    }
}

static void delete_ship(Shipyard *yard) {
    Error error = {0};
    bool own = yard->file.size && text_equal(yard->file.data, yard->opening.path);
    if (!yard->shell->desc.read_only && file_remove(yard->opening.path, &error) && own) {
        yard->clean_hash = 0;
        draft_touch(&yard->draft);
    }
    yard_open_dialog(yard, DIALOG_OPEN);
    yard->trouble = error;
}

static void ask(Shipyard *yard, const char *question, const char *detail, const char *yes,
                void (*act)(Shipyard *)) {
    UiAnswer answer = ui_confirm(yard->shell->ui, question, detail, "Keep it", yes);
    if (answer == ANSWER_YES)
        act(yard);
    else if (answer == ANSWER_NO)
        shipyard_escape(yard);
}

void yard_describe_dialog(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    if (yard->dialog == DIALOG_OVERWRITE) {
        ask(yard, ui_format(ui, "Replace “%s”?", typed_name(yard)),
            "A saved ship is there already. It will be gone for good.", "Replace", save);
    } else if (yard->dialog == DIALOG_DISCARD) {
        ask(yard, "Discard this draft?",
            ui_format(ui, "“%s” has changes that are not saved.", yard->draft.origin.name),
            "Discard", load);
    } else if (yard->dialog == DIALOG_DELETE) {
        ask(yard, "Delete this ship?", yard->opening.path, "Delete", delete_ship);
    } else if (yard->dialog) {
        ui_box (ui, .key = "dialog", .anchor = ANCHOR_FILL, .fill = INK_SHADE, .pad = SPACE_LARGE)
            (yard->dialog == DIALOG_SAVE ? describe_save : describe_open)(yard);
    }
}
