// A game's saves: continue one, start one, restore one or delete one.
#include "play/screens/screens.h"

#include "base/value_plain.h"
#include "career/glimpse.h"
#include "host/clock.h"
#include "host/file.h"

enum { SLOTS_WIDTH = 600 };

static const char *duration(Ui *ui, double seconds) {
    long minutes = (long)(seconds / 60), hours = minutes / 60, days = hours / 24;
    if (minutes < 1)
        return "under a minute";
    if (hours < 1)
        return ui_format(ui, "%ld min", minutes);
    return days < 2 ? ui_format(ui, "%ld h %ld min", hours, minutes % 60)
                    : ui_format(ui, "%ld days", days);
}

static const char *age(Ui *ui, int64_t date) {
    double seconds = (double)clock_date() - (double)date;
    return seconds < 60 ? "just now" : ui_format(ui, "%s ago", duration(ui, seconds));
}

static void describe_kind(const Shell *shell, const SlotInfo *info) {
    Ui *ui = shell->ui;
    if (!info->is_system || !career_content(&shell->content->world))
        return;
    Glimpse company = career_glimpse(info->hooked);
    ui_text(ui,
            info->hooked ? ui_format(ui, "Career · %s", card_money(ui, company.balance))
                         : "Sandbox",
            .size = SIZE_CAPTION, .strong = true, .ink = info->hooked ? INK_ACCENT : INK_TEXT);
    if (company.cheated)
        company_describe_cheat_badge(shell);
}

// A map that has a title goes by that, and not by its file's name.
static const char *place_of(const Shell *shell, const SlotInfo *info) {
    const MapList *maps = &shell->content->world.maps;
    const MapEntry *map =
        info->is_system ? NULL : maps_require(shell->rom, maps, info->place, &(Error){0});
    const char *title = value_text_at(map ? map->value : NULL, "title", "");
    return title[0] ? title : info->place;
}

static void describe_details(const Shell *shell, const SlotEntry *entry) {
    Ui *ui = shell->ui;
    const SlotInfo *info = &entry->info;
    bool good = info->state == SLOT_GOOD;
    ui_box (ui, .row = true, .gap = SPACE_SMALL) {
        ui_text(ui, good ? place_of(shell, info) : "Cannot be opened", .strong = true);
        if (good)
            describe_kind(shell, info);
        ui_text(ui,
                info->is_system ? ui_format(ui, "Slot %d · seed %d", entry->slot, info->seed)
                                : ui_format(ui, "Slot %d", entry->slot),
                .size = SIZE_CAPTION, .ink = INK_MUTED, .grow = 1);
    }
    if (good)
        ui_text(ui,
                ui_format(ui, "Played for %s · saved %s", duration(ui, info->seconds_played),
                          age(ui, info->date)),
                .size = SIZE_CAPTION, .ink = INK_MUTED, .wrap = true);
    else
        screen_error(ui, &info->error);
}

// What the player chose. It is done after the list has been described, since it changes the list.
typedef struct Chosen {
    int to_continue, to_restore;
    bool new_game;
} Chosen;

static void download(Shell *shell, int slot) {
    const char *path =
        ui_format(shell->ui, "%s/%s-%d.save", folder_of_downloads(), shell->rom->info.id, slot);
    save_copy_out(shell->rom, slot, path, &shell->trouble);
}

void slots_take_file(Shell *shell, const char *path) {
    int slot = game_free_slot(shell->rom);
    shell->trouble = (Error){0};
    if (!slot)
        shell_notify(shell, INK_WARNING, "Every slot is in use. Delete a game first.");
    else if (save_copy_in(&shell->content->world, slot, path, &shell->trouble))
        shell_notify(shell, INK_TEXT, "That save is now in slot %d.", slot);
    slot_list_free(&shell->slots);
}

static void describe_slot(Shell *shell, const SlotEntry *entry, bool is_latest, Chosen *chosen) {
    Ui *ui = shell->ui;
    bool locked = shell->desc.read_only;
    ui_box (ui, .key = ui_format(ui, "%d", entry->slot), .row = true, .pad = SPACE_MEDIUM,
            .gap = SPACE_SMALL, .fill = INK_RAISED, .radius = RADIUS_MEDIUM) {
        ui_box (ui, .grow = 1, .gap = SPACE_TINY, .pad_x = SPACE_TINY)
            describe_details(shell, entry);
        if (entry->info.state == SLOT_GOOD &&
            ui_button(ui, "Continue", .tone = is_latest ? BUTTON_PRIMARY : BUTTON_USUAL))
            chosen->to_continue = entry->slot;
        if (entry->info.can_restore &&
            ui_button(ui, "Restore",
                      .tip = "Go back to the save before. The broken one is kept.") &&
            !locked)
            chosen->to_restore = entry->slot;
        if (folder_of_downloads() && ui_button(ui, "Download", .tone = BUTTON_QUIET,
                                               .icon = ICON_DOWNLOAD, .icon_only = true))
            download(shell, entry->slot);
        if (ui_button(ui, "Delete", .tone = BUTTON_QUIET, .icon = ICON_BIN, .icon_only = true)) {
            shell->slot_to_delete = entry->slot;
            shell_open_panel(shell, PANEL_DELETE);
        }
    }
}

static void describe_list(Shell *shell, Chosen *chosen) {
    Ui *ui = shell->ui;
    const SlotEntry *entries = shell->slots.entries;
    array_each (entry, entries)
        describe_slot(shell, entry, entry == entries, chosen);
    if (!entries)
        ui_box (ui, .pad = SPACE_HUGE, .outline = INK_LINE, .radius = RADIUS_MEDIUM)
            ui_text(ui, "No saved games yet. A new game saves itself as you play.",
                    .ink = INK_MUTED, .wrap = true, .align = ALIGN_CENTRE);
}

void slots_describe(Shell *shell) {
    Ui *ui = shell->ui;
    slot_list_read(&shell->slots, shell->rom);
    int count = array_count(shell->slots.entries);
    Chosen chosen = {0};
    ui_panel (ui, shell->rom->info.name, SLOTS_WIDTH) {
        screen_error(ui, &shell->trouble);
        ui_box (ui, .key = "slots", .scroll = true, .gap = SPACE_SMALL)
            describe_list(shell, &chosen);
        ui_box (ui, .key = "buttons", .row = true, .gap = SPACE_SMALL) {
            screen_back_button(shell, "Games");
            ui_shape(ui, .grow = 1);
            if (folder_of_downloads() && ui_button(ui, "Upload a save", .icon = ICON_UPLOAD))
                file_ask_upload(".save");
            if (ui_button(ui, count < SAVE_SLOTS ? "New game" : "Every slot is in use",
                          .icon = ICON_PLUS, .disabled = count == SAVE_SLOTS,
                          .tone = count ? BUTTON_USUAL : BUTTON_PRIMARY))
                chosen.new_game = true;
        }
    }
    if (chosen.new_game)
        shell_new_game(shell, &shell->trouble);
    if (chosen.to_continue)
        shell_start_game(shell, &(GameDesc){chosen.to_continue, .continues = true},
                         &shell->trouble);
    if (chosen.to_restore) {
        shell->trouble = (Error){0};
        save_restore(shell->rom, chosen.to_restore, &shell->trouble);
    }
    if (chosen.to_continue || chosen.to_restore)
        slot_list_free(&shell->slots);
}

void delete_describe(Shell *shell) {
    Ui *ui = shell->ui;
    int slot = shell->slot_to_delete;
    UiAnswer answer = ui_confirm(
        ui, ui_format(ui, "Delete the game in slot %d?", slot),
        "Its world and all that you have done in it will be gone for good.", "Keep it", "Delete");
    if (answer)
        shell_close_panel(shell);
    if (answer == ANSWER_YES && !shell->desc.read_only) {
        save_delete(shell->rom, slot, &shell->trouble);
        slot_list_free(&shell->slots);
    }
}
