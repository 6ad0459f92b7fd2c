// The Ops Board: the contracts on offer, and the ledger.
#include "play/company/parts.h"

#include "ui/list.h"

static void describe_signing(Shell *shell, const Offer *offer, bool is_first) {
    Ui *ui = shell->ui;
    Career *career = company_career(shell);
    bool busy = career->job.contract >= 0;
    if (career->job.contract == offer->contract) {
        if (ui_button(ui, "Abandon", .tone = BUTTON_QUIET))
            shell_open_panel(shell, PANEL_ABANDON);
    } else if (ui_button(ui, "Sign", .tone = is_first && !busy ? BUTTON_PRIMARY : BUTTON_USUAL,
                         .name = ui_format(ui, "Sign %s", offer->rule->name)) &&
               contract_sign(career, offer->contract, &shell->trouble)) {
        company_settle(shell);
    }
}

static void describe_offer(Shell *shell, int contract, bool is_first) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    bool is_signed = career->job.contract == contract;
    Arena scratch = {0};
    Offer offer = contract_offer(&scratch, career, contract);
    ui_box (ui, .key = offer.rule->id, .pad = SPACE_MEDIUM, .gap = SPACE_TINY, .fill = INK_RAISED,
            .outline = is_signed ? INK_ACCENT : INK_NONE, .radius = RADIUS_MEDIUM) {
        ui_box (ui, .key = "head", .row = true, .gap = SPACE_MEDIUM) {
            ui_text(ui, offer.rule->name, .strong = true);
            ui_text(ui, is_signed ? "Signed" : "", .size = SIZE_CAPTION, .strong = true,
                    .ink = INK_ACCENT, .grow = 1);
            if (offer.rule->standing != 0)
                ui_text(ui, ui_format(ui, "%+d standing", offer.rule->standing),
                        .size = SIZE_CAPTION, .ink = INK_MUTED);
            ui_text(ui, office_money(ui, offer.pay), .strong = true, .ink = INK_ACCENT,
                    .figures = true);
            describe_signing(shell, &offer, is_first);
        }
        office_describe_goals(ui, &offer, is_signed ? career->job.met : 0);
        ui_text(ui, offer.rule->brief, .size = SIZE_CAPTION, .ink = INK_MUTED, .wrap = true);
        Career after = *career;
        career_add_standing(&after, offer.rule->standing);
        office_describe_opened(ui, career, &after);
    }
    arena_free(&scratch);
}

static void describe_contracts(Shell *shell) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    int own = career->job.contract, shown = own >= 0, to_come = 0, enough = ui_rows_enough(ui);
    if (own >= 0)
        describe_offer(shell, own, true);
    for (int contract = 0; contract < career->content->contracts.count; contract++) {
        if (!contract_is_open(career, contract))
            to_come += career->times_done[contract] == 0;
        else if (contract != own && shown < enough)
            describe_offer(shell, contract, shown++ == 0);
    }
    if (shown == 0)
        office_describe_empty(ui, "Nobody has work for you just now. The depot still buys ore.");
    else if (to_come > 0)
        ui_text(ui, ui_format(ui, "%d more to come, as you finish these.", to_come),
                .size = SIZE_CAPTION, .ink = INK_MUTED, .align = ALIGN_CENTRE);
}

static void describe_entry(Ui *ui, const char *when, const char *text, double amount) {
    ui_box (ui, .row = true, .gap = SPACE_MEDIUM, .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM,
            .fill = INK_RAISED, .radius = RADIUS_SMALL) {
        ui_text(ui, text, .wrap = true, .grow = 1);
        ui_text(ui, when, .size = SIZE_CAPTION, .ink = INK_MUTED, .figures = true);
        office_describe_figure(ui, office_money(ui, amount), amount > 0 ? INK_ACCENT : INK_TEXT);
    }
}

// Newest first. The last row stands for all that is no longer kept, so the column adds up.
static void describe_ledger(Ui *ui, const Career *career) {
    const Ledger *ledger = &career->ledger;
    double rest = career_balance(career);
    for (int i = array_count(ledger->entries) - 1; i >= 0; i--) {
        const LedgerEntry *entry = &ledger->entries[i];
        double ago = maths_max(career->world->time - entry->time, 0);
        describe_entry(ui,
                       ago < 10 ? "just now" : ui_format(ui, "%s ago", screen_duration(ui, ago)),
                       entry->text, entry->amount);
        rest -= entry->amount;
    }
    describe_entry(ui, "", rest == ledger->opening ? "Opening funds" : "All other dealings", rest);
}

void board_describe(Shell *shell) {
    static const char *const TABS[] = {"Contracts", "Ledger", NULL};
    Ui *ui = shell->ui;
    int *tab = &shell->office.board_tab;
    office_panel(shell, "Ops Board", TABS, tab) {
        // A contract that has just been signed moves to the top, so the list goes there too.
        ui_box (ui, .key = ui_format(ui, "%d %d", *tab, company_career(shell)->job.contract),
                .scroll = true, .gap = *tab ? SPACE_TINY : SPACE_SMALL) {
            if (*tab)
                describe_ledger(ui, company_career(shell));
            else
                describe_contracts(shell);
        }
        screen_error(ui, &shell->trouble);
        ui_box (ui, .key = "foot", .row = true)
            office_describe_next(shell);
    }
}

void abandon_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Career *career = company_career(shell);
    const char *name = career->content->contracts.items[career->job.contract].name;
    UiAnswer answer =
        ui_confirm(ui, ui_format(ui, "Abandon %s?", name),
                   "It costs one standing. You can sign it again later.", "Keep it", "Abandon");
    if (answer)
        shell_close_panel(shell);
    if (answer == ANSWER_YES) {
        contract_abandon(career);
        company_settle(shell);
    }
}
