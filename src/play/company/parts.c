#include "play/company/parts.h"

#include "career/objectives.h"

#include <string.h>

enum { ROOMY_WIDTH = 1000, ROOMY_HEIGHT = 540, TAB_WIDTH = 84, FIGURE_WIDTH = 84 };
enum { SWATCH_SIZE = 12, TICK_SIZE = 16 };

static const UiStroke ICON_TICK[] = {ICON_LINE(4, 13, 9.5, 18.5), ICON_LINE(9.5, 18.5, 20, 6), {0}};
static const UiStroke ICON_UNTICKED[] = {ICON_RING(12, 12, 7), {0}};

const char *office_money(Ui *ui, double amount) {
    return ui_format(ui, "%s%s", amount <= -0.5 ? "−" : "", card_money(ui, fabs(amount)));
}

const char *office_units(Ui *ui, int units) {
    return ui_format(ui, "%s unit%s", card_count(ui, units), units == 1 ? "" : "s");
}

const char *office_building_name(const Career *career, Building building) {
    return career->content->colony->buildings[building].name;
}

Vec3 office_door(const Career *career, Building building) {
    Vec3 step = colony_doorstep(&career->colony, building);
    return vec3_along(step, vec3_unit(step), career->world->content->suit.height);
}

bool office_is_cramped(const Ui *ui) {
    return ui_width(ui) < ROOMY_WIDTH || ui_height(ui) < ROOMY_HEIGHT;
}

void office_open_panel(Shell *shell, const char *title, const char *const *tabs, int *tab) {
    Ui *ui = shell->ui;
    bool cramped = office_is_cramped(ui);
    int tab_count = 0;
    while (tabs && tabs[tab_count])
        tab_count++;
    ui_open(ui, (UiBox){.key = title,
                        .modal = true,
                        .anchor = ANCHOR_CENTRE,
                        .width = OFFICE_WIDTH,
                        .pad = cramped ? SPACE_MEDIUM : SPACE_HUGE,
                        .pad_x = cramped ? SPACE_LARGE : SPACE_HUGE,
                        .gap = cramped ? SPACE_SMALL : SPACE_LARGE,
                        .fill = INK_PANEL,
                        .outline = INK_ACCENT,
                        .radius = RADIUS_LARGE,
                        .shadow = true});
    ui_box (ui, .key = "head", .row = true, .gap = SPACE_MEDIUM) {
        ui_text(ui, title, .size = SIZE_HEADING, .strong = true, .grow = 1);
        // On a roomy screen it is still at the top left.
        if (cramped)
            ui_text(ui, office_money(ui, career_balance(company_career(shell))), .strong = true,
                    .ink = INK_ACCENT, .figures = true);
        if (tabs)
            ui_box (ui, .key = "tabs", .row = true, .width = tab_count * TAB_WIDTH)
                ui_choice(ui, tab, tabs, tab_count);
        if (ui_button(ui, "Close", .tone = BUTTON_USUAL))
            shell_escape(shell);
    }
}

void office_describe_empty(Ui *ui, const char *text) {
    ui_box (ui, .pad = SPACE_HUGE, .outline = INK_LINE, .radius = RADIUS_MEDIUM)
        ui_text(ui, text, .ink = INK_MUTED, .wrap = true, .align = ALIGN_CENTRE);
}

void office_describe_next(const Shell *shell) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    Arena scratch = {0};
    Objective next = objective_next(&scratch, career);
    bool elsewhere = next.building != BUILDING_COUNT &&
                     next.building != colony_nearby(&career->colony, career->world);
    ui_box (ui, .key = "next", .row = true, .grow = 1, .gap = SPACE_SMALL) {
        ui_icon(ui, ICON_POINTER, TICK_SIZE, INK_ACCENT, 0);
        ui_text(ui,
                elsewhere ? ui_format(ui, "Next: %s, at the %s", next.title,
                                      office_building_name(career, next.building))
                          : ui_format(ui, "Next: %s", next.title),
                .size = SIZE_CAPTION, .ink = INK_ACCENT, .wrap = true, .grow = 1);
    }
    arena_free(&scratch);
}

void office_open_stack(Ui *ui, const Material *material) {
    static const Color TIERS[] = {{0.4F, 0.45F, 0.5F, 0.08F},
                                  {0.05F, 0.67F, 0.53F, 0.13F},
                                  {0.12F, 0.35F, 1, 0.2F},
                                  {0.45F, 0.18F, 1, 0.24F}};
    ui_open(ui, (UiBox){.key = material->id,
                        .row = true,
                        .pad = SPACE_SMALL,
                        .pad_x = SPACE_MEDIUM,
                        .gap = SPACE_SMALL,
                        .tint = &TIERS[int_clamp(material->tier, 0, COUNT_OF(TIERS) - 1)],
                        .radius = RADIUS_MEDIUM});
    ui_shape(ui, .width = SWATCH_SIZE, .height = SWATCH_SIZE, .loose = true, .radius = RADIUS_ROUND,
             .tint = &material->color, .outline = INK_LINE);
    ui_text(ui, material->name, .strong = true);
    ui_text(ui, ui_format(ui, "Tier %d", material->tier), .size = SIZE_CAPTION, .ink = INK_MUTED,
            .grow = 1);
}

void office_describe_figure(Ui *ui, const char *figure, UiInk ink) {
    ui_text(ui, figure, .ink = ink, .figures = true, .align = ALIGN_END,
            .width = maths_max(FIGURE_WIDTH, ui_text_width(ui, figure, (UiText){.figures = true})));
}

void office_describe_opened(Ui *ui, const Career *before, const Career *after) {
    enum { CARD_WIDTH = 76, MOST_CARDS = 6 };
    Arena scratch = {0};
    const Part *opened[MOST_CARDS];
    int count = 0;
    list_each (part, before->world->content->ships.parts)
        if (count < MOST_CARDS && !research_is_known(before, part) &&
            *research_needs(&scratch, before, part) && !*research_needs(&scratch, after, part))
            opened[count++] = part;
    arena_free(&scratch);
    if (count == 0 || office_is_cramped(ui))
        return;
    ui_box (ui, .key = "opened", .row = true, .gap = SPACE_TINY, .align = ALIGN_START) {
        ui_text(ui, "Opens for research", .size = SIZE_CAPTION, .strong = true, .ink = INK_ACCENT,
                .wrap = true, .width = CARD_WIDTH);
        for (int i = 0; i < count; i++)
            card_describe(ui, opened[i],
                          (Card){CARD_WIDTH, .locked = true, .inert = true,
                                 .note = office_money(ui, opened[i]->research.price)});
    }
}

void office_describe_goals(Ui *ui, const Offer *offer, int met) {
    for (int i = 0; i < offer->goal_count; i++) {
        ui_box (ui, .row = true, .gap = SPACE_SMALL, .align = ALIGN_START) {
            ui_icon(ui, i < met ? ICON_TICK : ICON_UNTICKED, TICK_SIZE,
                    i < met ? INK_ACCENT : INK_MUTED, 0);
            ui_text(ui, offer->goals[i].text, .size = SIZE_CAPTION, .wrap = true, .grow = 1,
                    .ink = i < met ? INK_ACCENT : INK_TEXT);
        }
    }
}

static void describe_contract(Ui *ui, const Career *career, int contract, int met) {
    Arena scratch = {0};
    Offer offer = contract_offer(&scratch, career, contract);
    const char *pay = office_money(ui, offer.pay);
    ui_box (ui, .key = "job", .gap = SPACE_TINY) {
        ui_shape(ui, .height = 1, .fill = INK_LINE);
        card_figure(ui, offer.rule->name,
                    met < offer.goal_count ? pay : ui_format(ui, "Paid %s", pay), INK_ACCENT, NULL);
        if (office_is_cramped(ui) && offer.goal_count > 2)
            card_figure(ui, "Goals met",
                        ui_format(ui, "%d of %d", int_min(met, offer.goal_count), offer.goal_count),
                        INK_TEXT, NULL);
        else
            office_describe_goals(ui, &offer, met);
    }
    arena_free(&scratch);
}

void office_describe_job(Ui *ui, const Career *career) {
    if (career->job.contract >= 0)
        describe_contract(ui, career, career->job.contract, career->job.met);
}

void office_describe_finished_job(Ui *ui, const Career *career) {
    const LedgerEntry *entries = career->ledger.entries;
    int count = career->content->contracts.count;
    if (career->job.contract >= 0 || array_count(entries) == 0 ||
        arrlast(entries).kind != DEALING_CONTRACT)
        return;
    // An offer changes each time that it is done, so ask for it as it stood before.
    Career before = *career;
    before.times_done =
        memcpy(MEMORY_NEW(int, count), career->times_done, (size_t)count * sizeof(int));
    for (int contract = 0; contract < count; contract++) {
        if (text_equal(career->content->contracts.items[contract].name, arrlast(entries).text) &&
            before.times_done[contract]-- > 0) {
            describe_contract(ui, &before, contract, CONTRACT_MAX_GOALS);
            break;
        }
    }
    memory_free(before.times_done);
}
