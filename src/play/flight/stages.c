// The card at the bottom left: the stages to come, with the next one lowest, and what is aboard.
#include "play/flight/parts.h"

#include "play/battle/sights.h"
#include "ui/widgets.h"

enum { REFRESH_TICKS = 6, MOST_ROWS = 5, NAME_WIDTH = 48, FIGURE_WIDTH = 40 };

static const char *const STAGE_NAMES[] = {
    [STAGE_STACK] = "Drop stage", [STAGE_SIDE] = "Drop boosters", [STAGE_CHUTES] = "Parachutes"};

static const ShipStats *stats_of(const Deck *deck) {
    StageList *list = &deck->shell->stage_list;
    const Module *module = deck->vessel->modules[0];
    double ticks = deck->world->ticks, fuel = module_sum(module, module->fuel);
    // A big ship costs more to work out, so it is asked less often.
    int patience = REFRESH_TICKS + module->assembly->parts.count / 20;
    if (list->serial != module->serial || list->fired != module->fired ||
        (list->fuel != fuel && fabs(ticks - list->tick) >= patience)) {
        arena_reset(&list->arena);
        list->stats = instruments_stages(&list->arena, deck->vessel);
        list->serial = module->serial;
        list->fired = module->fired;
        list->fuel = fuel;
        list->tick = ticks;
    }
    return &list->stats;
}

// Stats are of the flown module alone, and whatever is docked to it has to be pushed too.
static double delta_v_of(const Deck *deck, const ShipStats *stats, const Burn *burn) {
    if (array_count(deck->vessel->modules) == 1 || burn->delta_v <= 0)
        return burn->delta_v;
    double towed = maths_max(deck->vessel->body.mass - stats->burns.items[0].start.mass, 0);
    return burn->delta_v * log((burn->start.mass + towed) / (burn->end_mass + towed)) /
           log(burn->start.mass / burn->end_mass);
}

static void describe_row(const Deck *deck, const char *name, double delta_v, bool next) {
    Ui *ui = deck->ui;
    ui_box (ui, .row = true, .gap = SPACE_TINY) {
        ui_text(ui, name, .size = SIZE_CAPTION, .strong = next, .ink = next ? INK_TEXT : INK_MUTED,
                .grow = 1);
        if (delta_v >= 0.5)
            ui_text(ui, ui_format(ui, "%.0f m/s", delta_v), .size = SIZE_CAPTION, .ink = INK_MUTED,
                    .figures = true);
        if (!next)
            continue;
        if (ui_open_pressable(ui, ACTIONS[ACTION_STAGE].label,
                              (UiBox){.radius = RADIUS_SMALL, .loose = true})
                .pressed)
            shell_press(deck->shell, ACTION_STAGE);
        ui_key_cap(ui, shell_key_for(deck->shell, ACTION_STAGE));
        ui_close(ui);
    }
}

static void describe_list(const Deck *deck, const ShipStats *stats) {
    const Module *module = deck->vessel->modules[0];
    const Staging *staging = &module->design->staging;
    int left = staging->stages.count - module->fired;
    int rows = int_min(left, deck->cramped ? !deck->vessel->clamped : MOST_ROWS);
    if (left > rows && !deck->cramped)
        describe_row(deck, ui_format(deck->ui, "%d more", left - rows), 0, false);
    for (int i = rows - 1; i >= 0; i--)
        describe_row(
            deck, STAGE_NAMES[staging->stages.items[module->fired + i].kind],
            i + 1 < stats->burns.count ? delta_v_of(deck, stats, &stats->burns.items[i + 1]) : 0,
            i == 0 && !deck->vessel->clamped);
    if (deck->vessel->clamped)
        describe_row(deck, "Lift off", 0, true);
    if (left > 0 || deck->vessel->clamped)
        ui_shape(deck->ui, .height = 1, .fill = INK_LINE);
}

static void describe_gauge(Ui *ui, const char *name, double share, bool worrying) {
    UiInk ink = worrying ? INK_WARNING : INK_INSTRUMENT;
    ui_box (ui, .row = true, .gap = SPACE_TINY) {
        ui_text(ui, name, .size = SIZE_CAPTION, .ink = INK_MUTED, .width = NAME_WIDTH);
        ui_box (ui, .grow = 1)
            ui_bar(ui, share, 0, ink);
        ui_text(ui, ui_format(ui, "%.0f%%", share * 100), .size = SIZE_CAPTION, .strong = true,
                .figures = true, .width = FIGURE_WIDTH, .align = ALIGN_END,
                .ink = worrying ? ink : INK_TEXT);
    }
}

void stages_describe(const Deck *deck) {
    Ui *ui = deck->ui;
    const Instruments *now = &deck->now;
    const ShipStats *stats = stats_of(deck);
    double total = 0, present = delta_v_of(deck, stats, &stats->burns.items[0]);
    list_each (burn, stats->burns)
        total += delta_v_of(deck, stats, burn);
    deck_card (deck, "stages") {
        describe_list(deck, stats);
        if (now->fuel_capacity > 0)
            describe_gauge(ui, "Fuel", now->fuel / now->fuel_capacity,
                           now->fuel < 0.1 * now->fuel_capacity);
        if (now->charge_capacity > 0)
            describe_gauge(ui, "Charge", now->charge / now->charge_capacity,
                           now->charge < 0.1 * now->charge_capacity);
        if (now->health < 0.995 && !sights_show_weapons(deck))
            describe_gauge(ui, "Hull", now->health, true);
        if (deck->vessel->heat > 0.02)
            describe_gauge(ui, "Heat", deck->vessel->heat, true);
        deck_reading(
            ui, "Delta-v",
            ui_format(ui, total - present < 0.5 ? "%.0f m/s" : "%.0f of %.0f m/s", present, total),
            INK_TEXT);
        if (now->near_ground && now->thrust > 0 && !deck->cramped) {
            double ratio = now->thrust / (deck->vessel->body.mass * now->gravity);
            deck_reading(ui, "Thrust to weight", ui_format(ui, "%.1f", ratio),
                         ratio < 1 ? INK_WARNING : INK_TEXT);
        }
    }
}
