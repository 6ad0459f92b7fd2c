// What is shown over the world once the game has been won or lost.
#include "play/screens/screens.h"

#include "world/round.h"

enum { ENDING_WIDTH = 520 };
// The player sees what happened first, and a key that was down for the fight presses no button.
#define ENDING_DELAY_SECONDS 1.0
#define ENDING_FADE_SECONDS 0.5

static void describe_buttons(Shell *shell, bool won) {
    Ui *ui = shell->ui;
    bool restarts = false, loads = false, leaves = false;
    ui_box (ui, .key = "buttons", .row = true, .justify = ALIGN_CENTRE, .gap = SPACE_SMALL) {
        restarts = !won && ui_button(ui, "Try again", .tone = BUTTON_PRIMARY);
        loads = !won && game_has_quicksave(shell->game) &&
                ui_button(ui, "Quickload", .tone = BUTTON_USUAL);
        leaves = ui_button(ui, "Leave", .tone = won ? BUTTON_PRIMARY : BUTTON_USUAL);
    }
    if (restarts || loads)
        sortie_rewind(shell, loads ? REWIND_TO_QUICKSAVE : REWIND_TO_ARRIVAL);
    else if (leaves)
        shell_leave(shell, EXIT_TO_SLOTS);
}

static void describe_round(Shell *shell) {
    Ui *ui = shell->ui;
    const Journey *journey = shell->game->journey;
    int score = round_score(journey), best = round_best(journey, journey->round.map->name);
    if (score > best)
        ui_text(ui, "A new high score!", .size = SIZE_HEADING, .strong = true, .ink = INK_WARNING,
                .align = ALIGN_CENTRE);
    else if (best > 0)
        ui_text(ui, ui_format(ui, "The high score is %d.", best), .align = ALIGN_CENTRE);
    bool again = false, leaves = false;
    ui_box (ui, .key = "buttons", .row = true, .justify = ALIGN_CENTRE, .gap = SPACE_SMALL) {
        again = ui_button(ui, "Play again", .tone = BUTTON_PRIMARY);
        leaves = ui_button(ui, "Step away", .tone = BUTTON_USUAL);
    }
    if (again || leaves)
        shell_end_round(shell, again);
}

void ending_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const Journey *journey = shell->game->journey;
    double shown = (journey->ticks - journey->ended_at) * TICK_SECONDS - ENDING_DELAY_SECONDS;
    if (!journey->outcome || shown < 0)
        return;
    bool won = journey->outcome == OUTCOME_WON;
    ui_box (ui, .key = "ending", .modal = true, .anchor = ANCHOR_FILL, .fill = INK_SHADE,
            .pad = SPACE_LARGE, .faded = 1 - maths_smoothstep(0, ENDING_FADE_SECONDS, shown)) {
        ui_box (ui, .anchor = ANCHOR_CENTRE, .width = ENDING_WIDTH, .gap = SPACE_LARGE) {
            ui_text(ui, won ? journey->round.map ? "You win" : "The end" : "Game over",
                    .size = SIZE_TITLE, .strong = true, .ink = won ? INK_ACCENT : INK_DANGER,
                    .align = ALIGN_CENTRE);
            ui_box (ui, .key = "words", .scroll = true)
                ui_text(ui, journey->ending, .wrap = true, .align = ALIGN_CENTRE);
            ui_text(ui,
                    ui_format(ui, "Played for %s",
                              screen_duration(ui, (journey->ended_at - journey->round.began_at) *
                                                      TICK_SECONDS)),
                    .size = SIZE_CAPTION, .ink = INK_MUTED, .align = ALIGN_CENTRE);
            if (journey->round.map)
                describe_round(shell);
            else
                describe_buttons(shell, won);
        }
    }
}
