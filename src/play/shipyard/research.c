// What a career adds to the shipyard: locked parts, the balance and the objective.
#include "play/shipyard/yard.h"

#include "career/contracts.h"
#include "career/flights.h"
#include "career/objectives.h"

bool yard_is_locked(const Shipyard *yard, const Part *part) {
    const Career *career = company_career(yard->shell);
    return career && !research_is_known(career, part);
}

// The easiest destination that meets the goal, or -1.
static int destination_for(Shipyard *yard, const System *system, const Goal *goal) {
    GoalKind kind = goal->rule->kind;
    if (kind == GOAL_REACH) {
        const char *name = goal_height_text(&yard->system_arena, goal->height);
        yard->destinations[yard->destination_count] = destination_hop(system, name, goal->height);
        return yard->destination_count++;
    }
    if (kind == GOAL_DOCK || (kind == GOAL_ORBIT && goal->body == BODY_HOME))
        return 0;
    if (kind != GOAL_ORBIT && kind != GOAL_ENTER && kind != GOAL_LAND)
        return -1;
    int best = -1;
    for (int i = 1; i < yard->destination_count; i++) {
        const Destination *trip = &yard->destinations[i];
        if (goal_takes_body(system, goal, trip->body) &&
            (best < 0 || trip->delta_v < yard->destinations[best].delta_v))
            best = i;
    }
    return best;
}

// Goals are met in order, so the first that asks for other than low orbit is the way out.
static int contract_destination(Shipyard *yard, const Career *career, int contract) {
    Offer offer = contract_offer(NULL, career, contract);
    int found = -1;
    for (int i = 0; i < offer.goal_count && found <= 0; i++)
        found = int_max(found, destination_for(yard, &career->world->system, &offer.goals[i]));
    return found;
}

void yard_rate_for_contract(Shipyard *yard) {
    const Career *career = company_career(yard->shell);
    if (!career)
        return;
    int own = career->job.contract, found = own < 0 ? -1 : contract_destination(yard, career, own);
    for (int i = 0; i < career->content->contracts.count && found < 0; i++)
        if (contract_is_open(career, i))
            found = contract_destination(yard, career, i);
    if (found >= 0)
        yard->destination = found;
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
        if (!yard_is_folded(yard))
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
                .size = SIZE_CAPTION, .strong = true, .wrap = true,
                .ink = refused ? INK_WARNING : INK_ACCENT);
    arena_free(&scratch);
}
