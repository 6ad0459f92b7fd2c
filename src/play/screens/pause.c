// The pause menu, and the question that is asked when a game cannot be saved on the way out.
#include "play/screens/screens.h"

#include "career/flights.h"

enum { PAUSE_WIDTH = 440, STATUS_WIDTH = 560 };

static const char *save_status(Ui *ui, const Game *game) {
    if (!game->saver)
        return "This game is not being saved";
    if (game->saving)
        return "Saving…";
    return game->saved_tick == game->journey->ticks && !game->save_error.code
               ? ui_format(ui, "Saved in slot %d", game->slot)
               : "Not saved";
}

static void describe_rewind(Shell *shell, const char *label, Rewind rewind) {
    if (ui_button(shell->ui, label, .disabled = !sortie_can_rewind(shell, rewind)))
        sortie_rewind(shell, rewind);
}

static void describe_pickup(Shell *shell, double fee) {
    Ui *ui = shell->ui;
    if (ui_button(ui, ui_format(ui, "Pickup: %s", fee > 0 ? card_money(ui, fee) : "free"),
                  .name = "Pickup", .tip = "Be brought back to the colony"))
        shell_open_panel(shell, PANEL_PICKUP);
}

static void describe_flight(Shell *shell) {
    Ui *ui = shell->ui;
    ui_box (ui, .key = "flight", .grow = 1, .width = 1, .gap = SPACE_SMALL) {
        if (ui_button(ui, "Quicksave", .tone = BUTTON_USUAL))
            sortie_quicksave(shell);
        describe_rewind(shell, "Quickload", REWIND_TO_QUICKSAVE);
        if (shell->game->journey->round.map) {
            bool again = ui_button(ui, "Play again", .tone = BUTTON_USUAL);
            if (ui_button(ui, "Step away", .tone = BUTTON_USUAL) || again)
                shell_end_round(shell, again);
            continue;
        }
        if (!shell->game->world) {
            describe_rewind(shell, "Restart this map", REWIND_TO_ARRIVAL);
            continue;
        }
        if (shell->content->world.ships.parts.count == 0)
            continue;
        describe_rewind(shell, "Revert to launch", REWIND_TO_LAUNCH);
        if (shell->game->is_test)
            continue;
        describe_rewind(shell, "Revert to shipyard", REWIND_TO_SHIPYARD);
        if (!company_career(shell) && ui_button(ui, "Shipyard", .tone = BUTTON_USUAL))
            sortie_open_shipyard(shell);
    }
}

// Leaving frees the game, so this comes last.
static void describe_game(Shell *shell) {
    Ui *ui = shell->ui;
    bool saves = shell->game->saver != NULL;
    const char *leave = shell->game->is_test ? "Back to shipyard"
                        : shell->editor      ? "Back to editor"
                        : saves              ? "Save and leave"
                                             : "Leave";
    ui_box (ui, .key = "game", .grow = 1, .width = 1, .gap = SPACE_SMALL) {
        if (ui_button(ui, "Settings", .tone = BUTTON_USUAL))
            shell_open_panel(shell, PANEL_SETTINGS);
        if (ui_button(ui, "Controls", .tone = BUTTON_USUAL))
            shell_open_panel(shell, PANEL_CONTROLS);
        if (ui_button(ui, leave, .name = "Leave"))
            shell_leave(shell, EXIT_TO_SLOTS);
        if (!shell->editor && ui_button(ui, saves ? "Save and quit" : "Quit", .name = "Quit"))
            shell_leave(shell, EXIT_PROGRAM);
    }
}

void pause_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const Game *game = shell->game;
    // Outside the panel, so that the buttons are in the same place when a tape is replayed.
    if (game->save_error.code)
        ui_box (ui, .key = "failure", .anchor = ANCHOR_BOTTOM, .width = STATUS_WIDTH,
                .pad = SPACE_MEDIUM, .fill = INK_PANEL, .radius = RADIUS_MEDIUM)
            screen_error(ui, &game->save_error);
    ui_panel (ui, "Paused", PAUSE_WIDTH) {
        ui_text(ui,
                game->world
                    ? ui_format(ui, "%s · seed %d", save_status(ui, game), game->journey->seed)
                    : save_status(ui, game),
                .size = SIZE_CAPTION, .ink = game->save_error.code ? INK_DANGER : INK_MUTED);
        ui_box (ui, .key = "buttons", .scroll = true, .gap = SPACE_SMALL) {
            ui_box (ui, .key = "ways on", .row = true, .gap = SPACE_SMALL) {
                ui_box (ui, .key = "resume", .grow = 1, .width = 1)
                    if (ui_button(ui, "Resume", .tone = BUTTON_PRIMARY))
                        shell_close_panel(shell);
                if (company_career(shell))
                    ui_box (ui, .key = "pickup", .grow = 1, .width = 1)
                        describe_pickup(shell, pickup_fee(company_career(shell)));
            }
            ui_box (ui, .key = "columns", .row = true, .align = ALIGN_START, .gap = SPACE_SMALL) {
                describe_flight(shell);
                describe_game(shell);
            }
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
