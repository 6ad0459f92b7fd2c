// The first screen: pick a game.
#include "play/screens/screens.h"

enum { LAUNCHER_WIDTH = 740, EMBLEM_SIZE = 56 };

static void describe_game(Shell *shell, const RomEntry *entry) {
    Ui *ui = shell->ui;
    ui_box (ui, .key = entry->path, .row = true, .pad = SPACE_LARGE, .gap = SPACE_LARGE,
            .fill = INK_PANEL, .outline = INK_LINE, .radius = RADIUS_LARGE) {
        ui_shape(ui, .width = EMBLEM_SIZE, .height = EMBLEM_SIZE, .loose = true,
                 .image = entry->rom ? rom_image(entry->rom, "images/emblem.svg") : NULL);
        ui_box (ui, .grow = 1) {
            ui_text(ui, entry->name, .size = SIZE_HEADING, .strong = true);
            ui_text(ui, entry->description, .size = SIZE_CAPTION, .ink = INK_MUTED, .wrap = true);
        }
        if (entry->has_parts && ui_button(ui, "Shipyard", .tone = BUTTON_USUAL) &&
            shell_open_rom(shell, entry->path, &shell->trouble))
            shell_open_shipyard(shell, NULL, &shell->trouble);
        if (shell->desc.editor &&
            ui_button(ui, "Edit", .name = ui_format(ui, "Edit %s", entry->name)))
            shell->desc.editor->open(shell, entry->path, &shell->trouble);
        if (ui_button(ui, "Play", .tone = BUTTON_PRIMARY, .name = entry->name))
            shell_play_rom(shell, entry->path, &shell->trouble);
    }
}

void launcher_describe(Shell *shell) {
    Ui *ui = shell->ui;
    rom_list_read(&shell->roms);
    ui_box (ui, .key = "launcher", .modal = true, .anchor = ANCHOR_CENTRE, .width = LAUNCHER_WIDTH,
            .y = -ui_height(ui) * 0.03, .gap = SPACE_LARGE) {
        ui_box (ui, .align = ALIGN_CENTRE) {
            ui_text(ui, "Apsis", .size = SIZE_TITLE, .strong = true);
            ui_text(ui, "Worlds you can dig", .ink = INK_ACCENT);
        }
        ui_box (ui, .key = "games", .scroll = true, .gap = SPACE_SMALL) {
            screen_error(ui, &shell->trouble);
            array_each (entry, shell->roms.entries)
                describe_game(shell, entry);
        }
        ui_text(ui, "To play another game, drop its zip or folder on this window.",
                .size = SIZE_CAPTION, .ink = INK_MUTED, .align = ALIGN_CENTRE, .wrap = true);
        ui_box (ui, .key = "more", .row = true, .justify = ALIGN_CENTRE, .gap = SPACE_SMALL) {
            if (shell->desc.editor &&
                ui_button(ui, "Make a game", .icon = ICON_PLUS, .name = "New"))
                shell->desc.editor->open(shell, NULL, &shell->trouble);
            if (ui_button(ui, "Settings", .tone = BUTTON_USUAL))
                shell_open_panel(shell, PANEL_SETTINGS);
            if (ui_button(ui, "Quit", .tone = BUTTON_USUAL))
                shell_leave(shell, EXIT_PROGRAM);
        }
    }
}
