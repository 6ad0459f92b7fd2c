// The pause menu, and the question that is asked when a game cannot be saved on the way out.
#include "play/screens/screens.h"

enum { PAUSE_WIDTH = 340, STATUS_WIDTH = 560 };

static const char *save_status(Ui *ui, const Game *game) {
    if (!game->saver)
        return "This game is not being saved";
    if (game->saving)
        return "Saving…";
    return game->saved_tick == game->world->ticks && !game->save_error.code
               ? ui_format(ui, "Saved in slot %d", game->slot)
               : "Not saved";
}

void pause_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const Game *game = shell->game;
    bool saves = game->saver != NULL;
    // Outside the panel, so that the buttons are in the same place when a tape is replayed.
    if (game->save_error.code)
        ui_box (ui, .key = "failure", .anchor = ANCHOR_BOTTOM, .width = STATUS_WIDTH,
                .pad = SPACE_MEDIUM, .fill = INK_PANEL, .radius = RADIUS_MEDIUM)
            screen_error(ui, &game->save_error);
    ui_panel (ui, "Paused", PAUSE_WIDTH) {
        ui_text(ui, ui_format(ui, "%s · seed %d", save_status(ui, game), game->world->system.seed),
                .size = SIZE_CAPTION, .ink = game->save_error.code ? INK_DANGER : INK_MUTED);
        ui_box (ui, .key = "buttons", .scroll = true, .gap = SPACE_SMALL) {
            if (ui_button(ui, "Resume", .tone = BUTTON_PRIMARY))
                shell_close_panel(shell);
            if (ui_button(ui, "Settings", .tone = BUTTON_USUAL))
                shell_open_panel(shell, PANEL_SETTINGS);
            if (ui_button(ui, "Controls", .tone = BUTTON_USUAL))
                shell_open_panel(shell, PANEL_CONTROLS);
            if (ui_button(ui, saves ? "Save and leave" : "Leave", .name = "Leave"))
                shell_leave(shell, EXIT_TO_SLOTS);
            if (ui_button(ui, saves ? "Save and quit" : "Quit", .name = "Quit"))
                shell_leave(shell, EXIT_PROGRAM);
        }
    }
}

void unsaved_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const Error *error = &shell->game->save_error;
    const char *detail =
        ui_format(ui,
                  "%s: %s\n\nPut that right and try again, or lose what you have done since "
                  "the last save.",
                  error->file, error->message);
    UiAnswer answer =
        ui_confirm(ui, "The game could not be saved", detail, "Go back",
                   shell->exit == EXIT_PROGRAM ? "Quit without saving" : "Leave without saving");
    if (answer == ANSWER_NO)
        shell_close_panel(shell);
    else if (answer == ANSWER_YES)
        shell_leave_unsaved(shell);
}
