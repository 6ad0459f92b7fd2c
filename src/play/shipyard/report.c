// The right panel: what is wrong with the ship, its figures, and how far they would take it.
#include "play/shipyard/yard.h"

#include "world/battle/rules.h"

enum { STATUS_ICON = 18 };
#define TIPPY_DEGREES 8.0

static const UiStroke ICON_TICK[] = {
    ICON_RING(12, 12, 9.5), ICON_LINE(7.5, 12.5, 10.5, 15.5), ICON_LINE(10.5, 15.5, 16.5, 9), {0}};
static const UiStroke ICON_NEXT[] = {ICON_LINE(9, 6, 15, 12), ICON_LINE(15, 12, 9, 18), {0}};

static void describe_status(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const Assembly *assembly = yard->assembly;
    int count = assembly->problems.count, parts = assembly->parts.count;
    UiInk ink = !assembly->valid ? INK_DANGER : count ? INK_WARNING : INK_ACCENT;
    const char *warnings = ui_format(ui, "%d warning%s", count, count == 1 ? "" : "s");
    ui_box (ui, .key = "status", .row = true, .gap = SPACE_SMALL) {
        ui_icon(ui, count ? ICON_ALERT : ICON_TICK, STATUS_ICON, ink, 0);
        ui_text(ui,
                !assembly->valid ? "Cannot fly yet"
                : count          ? warnings
                                 : "Sound ship",
                .strong = true, .ink = ink, .grow = 1);
        ui_text(ui, ui_format(ui, "%s part%s", card_count(ui, parts), parts == 1 ? "" : "s"),
                .size = SIZE_CAPTION, .ink = INK_MUTED);
    }
}

// One stands for all of its kind, since a single stroke can leave dozens of parts loose.
static void describe_problem(Shipyard *yard, const ShipProblem *problem) {
    Ui *ui = yard->shell->ui;
    UiTouch touch =
        ui_open_pressable(ui, ui_format(ui, "Problem %d", problem->fault + 1),
                          (UiBox){.pad = SPACE_SMALL, .fill = INK_RAISED, .radius = RADIUS_SMALL});
    int others = -1;
    list_each (other, yard->assembly->problems) {
        others += other->fault == problem->fault;
        if (touch.hovered && other->fault == problem->fault && other->part != SHIP_NONE)
            arrput(yard->spotlit, other->part);
    }
    ui_text(ui, problem->message, .size = SIZE_CAPTION, .wrap = true,
            .ink = problem->level == PROBLEM_ERROR ? INK_DANGER : INK_WARNING);
    if (others > 0)
        ui_text(ui, ui_format(ui, "And %s more like it", card_count(ui, others)),
                .size = SIZE_CAPTION, .ink = INK_MUTED);
    ui_close(ui);
    if (touch.pressed && problem->spots.count > 0)
        yard->camera.focus = vec3(problem->spots.items->x + 0.5, problem->spots.items->y + 0.5, 0);
    if (touch.pressed && problem->fault == FAULT_AIRLESS)
        yard->layer = LAYER_AIR;
}

static void describe_problems(Shipyard *yard) {
    if (yard->assembly->problems.count == 0)
        return;
    unsigned shown = 0;
    ui_box (yard->shell->ui, .key = "problems", .gap = SPACE_TINY) {
        list_each (problem, yard->assembly->problems) {
            if (!(shown & 1U << problem->fault))
                describe_problem(yard, problem);
            shown |= 1U << problem->fault;
        }
    }
}

static void describe_headline(Ui *ui, const char *label, const char *figure) {
    ui_box (ui, .grow = 1, .width = 1) {
        ui_text(ui, label, .size = SIZE_CAPTION, .ink = INK_MUTED);
        ui_text(ui, figure, .size = SIZE_HEADING, .strong = true, .figures = true);
    }
}

static void describe_figures(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const Burn *pad = &yard->stats.burns.items[0];
    double tip = pad->tip_angle / DEGREE;
    // At home it stands in clamps and comes down under parachutes.
    bool lands_away = yard->destinations[yard->destination].body != BODY_HOME;
    ui_box (ui, .key = "figures", .gap = SPACE_SMALL) {
        ui_box (ui, .row = true) {
            describe_headline(ui, "Mass", card_mass(ui, pad->start.mass));
            describe_headline(ui, "Cost", card_money(ui, yard->stats.cost));
        }
        ui_box (ui, .key = "small") {
            card_figure(ui, "Mass when empty", card_mass(ui, yard->stats.dry_mass), INK_TEXT, NULL);
            card_figure(ui, "Tips over at", ui_format(ui, "%.0f°", maths_max(tip, 0)),
                        tip < TIPPY_DEGREES && lands_away ? INK_WARNING : INK_TEXT,
                        "The steepest slope that it stands on, fuelled and with its gear down.");
        }
    }
}

const RaiderKind *shipyard_opponent(const Shipyard *yard) {
    return yard->opponent;
}

static void describe_duels(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const BattleRules *rules = yard->shell->content->world.battle;
    for (int i = 0; rules && yard->desc.duel.run && i < rules->raiders.count; i++) {
        const RaiderKind *kind = &rules->raiders.items[i];
        const char *label = kind->tactic == TACTIC_DRIFT
                                ? "Target practice"
                                : ui_format(ui, "Fight the %s", kind->blueprint->name);
        ui_box (ui, .key = kind->id) {
            if (ui_button(ui, label, .disabled = !yard->assembly->valid,
                          .tip = yard->desc.duel.tip)) {
                yard->opponent = kind;
                yard->launching = &yard->desc.duel;
            }
        }
    }
}

static void describe_firepower(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    double damage = 0, use = 0, rounds = 0;
    list_each (own, yard->assembly->parts) {
        const Part *part = own->placement.part;
        double rate = 1 / maths_max(part->figures.reload, TICK_SECONDS);
        damage += part->figures.damage * rate;
        use += part->figures.rounds * rate;
        rounds += supply_capacity(part, SUPPLY_ROUNDS);
    }
    if (use == 0)
        return;
    ui_box (ui, .key = "firepower", .gap = SPACE_TINY) {
        card_figure(ui, "Firepower", ui_format(ui, "%s a second", card_count(ui, damage)), INK_TEXT,
                    "The hit points that all its weapons take, if every shot lands.");
        card_figure(
            ui, "Rounds",
            ui_format(ui, "%s, for %s s", card_count(ui, rounds), card_count(ui, rounds / use)),
            rounds > 0 ? INK_TEXT : INK_WARNING,
            "What its magazines hold, and how long that lasts with everything firing.");
        describe_duels(yard);
    }
}

static void describe_need(Ui *ui, const char *label, double have, double need, const char *text,
                          const char *tip) {
    ui_box (ui, .gap = SPACE_TINY) {
        card_figure(ui, label, text, have >= need ? INK_TEXT : INK_WARNING, tip);
        ui_bar(ui, need > 0 ? have / need : 1, 0, have >= need ? INK_ACCENT : INK_WARNING);
    }
}

static void describe_delta_v(Ui *ui, const char *label, double have, double need) {
    describe_need(ui, label, have, need,
                  ui_format(ui, "%s m/s, needs %s", card_count(ui, have), card_count(ui, need)),
                  "Delta-v: all the change of speed that the fuel can give, and what the trip "
                  "needs.");
}

static void describe_lift(Ui *ui, const char *label, const Burn *burn, const Destination *from) {
    double ratio = burn_thrust_to_weight(burn, from->gravity);
    describe_need(ui, label, ratio, from->thrust_to_weight,
                  ui_format(ui, "%.2f, needs %.1f", ratio, from->thrust_to_weight),
                  "Thrust-to-weight, and the least that climbs well. Below 1 it stays on the "
                  "ground.");
}

static void describe_destination(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    int count = yard->destination_count;
    const Destination *goal = &yard->destinations[yard->destination];
    const Burn *last = yard->stats.burns.items;
    list_each (burn, yard->stats.burns)
        last = burn->engines > 0 ? burn : last;
    ui_box (ui, .key = "destination", .gap = SPACE_SMALL) {
        ui_box (ui, .key = "choice", .row = true, .fill = INK_RAISED, .radius = RADIUS_MEDIUM) {
            if (ui_button(ui, "Previous destination", BUTTON_QUIET, ICON_BACK, .icon_only = true))
                yard->destination = (yard->destination + count - 1) % count;
            ui_text(ui, ui_format(ui, "To %s", goal->name), .strong = true, .grow = 1,
                    .align = ALIGN_CENTRE);
            if (ui_button(ui, "Next destination", BUTTON_QUIET, ICON_NEXT, .icon_only = true))
                yard->destination = (yard->destination + 1) % count;
        }
        describe_lift(ui, "Lift-off thrust", yard->stats.burns.items, yard->destinations);
        describe_delta_v(ui, "Getting there", yard->stats.delta_v, goal->delta_v);
        if (goal->body != BODY_HOME)
            describe_lift(ui, "Landing thrust", last, goal);
        describe_delta_v(ui, "Round trip", yard->stats.delta_v,
                         goal->delta_v + goal->return_delta_v);
    }
}

void yard_describe_report(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    ui_box (ui, .key = "report",
            .anchor = yard_is_folded(yard) ? ANCHOR_TOP_LEFT : ANCHOR_TOP_RIGHT,
            .y = yard_panel_top(yard), .width = yard_panel_width(yard),
            .height = ui_height(ui) - yard_panel_top(yard), .solid = true, .fill = INK_PANEL,
            .pad = SPACE_LARGE, .gap = SPACE_MEDIUM) {
        if (yard->assembly->parts.count == 0) {
            ui_text(ui, "The ship's figures will appear here as you build.", .ink = INK_MUTED,
                    .wrap = true);
        } else {
            describe_status(yard);
            ui_box (ui, .key = "list", .scroll = true, .gap = SPACE_LARGE) {
                describe_problems(yard);
                describe_figures(yard);
                describe_firepower(yard);
                if (yard->destination_count > 0)
                    describe_destination(yard);
                yard_describe_stages(yard);
            }
        }
    }
}
