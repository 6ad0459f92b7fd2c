// What a career adds to the shipyard: locked parts, the balance and the objective.
#include "play/shipyard/yard.h"

#include "career/flights.h"
#include "career/objectives.h"

bool yard_is_locked(const Shipyard *yard, const Part *part) {
    const Career *career = company_career(yard->shell);
    return career && !research_is_known(career, part);
}

UiTouch yard_describe_locked(Shipyard *yard, const Part *part, double width) {
    Shell *shell = yard->shell;
    Career *career = company_career(shell);
    Error error;
    bool open = research_is_open(career, part, &error);
    Arena scratch = {0};
    const char *needs = research_needs(&scratch, career, part);
    const char *caption = *needs ? ui_format(shell->ui, "Needs %s", needs) : "Research";
    arena_free(&scratch);
    UiTouch touch = card_describe(shell->ui, part,
                                  (Card){width, .dimmed = !open, .locked = true,
                                         .note = card_money(shell->ui, part->research.price),
                                         .caption = caption});
    if (touch.pressed && research_buy(career, part, &error))
        company_settle(shell);
    else if (touch.pressed)
        shell_notify(shell, INK_WARNING, "%s", error.message);
    return touch;
}

void yard_describe_needs(Shipyard *yard, const Part *part) {
    Ui *ui = yard->shell->ui;
    if (!yard_is_locked(yard, part))
        return;
    Error error;
    bool open = research_is_open(company_career(yard->shell), part, &error);
    ui_box (ui, .key = "needs", .pad = SPACE_SMALL, .fill = INK_RAISED, .radius = RADIUS_SMALL) {
        ui_text(ui, ui_format(ui, "Research for %s", card_money(ui, part->research.price)),
                .strong = true, .ink = INK_ACCENT);
        ui_text(ui, open ? "Click the card to buy it." : error.message, .size = SIZE_CAPTION,
                .ink = open ? INK_TEXT : INK_WARNING, .wrap = true);
    }
}

void yard_describe_funds(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const Career *career = company_career(yard->shell);
    if (!career)
        return;
    ui_box (ui, .key = "funds", .row = true, .gap = SPACE_SMALL, .loose = true) {
        ui_text(ui, "Balance", .size = SIZE_CAPTION, .ink = INK_MUTED);
        ui_text(ui, career->endless_funds ? "Endless" : card_money(ui, career_balance(career)),
                .strong = true, .ink = INK_ACCENT, .figures = true);
        if (career->cheated)
            company_describe_cheat_badge(yard->shell);
    }
}

void yard_describe_objective(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const Career *career = company_career(yard->shell);
    if (!career)
        return;
    Arena scratch = {0};
    Blueprint draft = shipyard_blueprint(yard);
    Error refusal;
    bool refused = !flight_can_launch(career, &draft, &refusal);
    Objective next = objective_next(&scratch, career);
    const char *text = next.task == TASK_BUILD ? "Next: press Launch, when the ship is ready."
                       : next.task == TASK_RESEARCH
                           ? ui_format(ui, "Next: %s", next.detail)
                           : ui_format(ui, "Next, outside: %s.", next.title);
    ui_box (ui, .key = "objective", .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM, .fill = INK_GLASS,
            .radius = RADIUS_ROUND)
        ui_text(ui, refused ? ui_format(ui, "It cannot be launched. %s", refusal.message) : text,
                .size = SIZE_CAPTION, .strong = true, .ink = refused ? INK_WARNING : INK_ACCENT);
    arena_free(&scratch);
}
