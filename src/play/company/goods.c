// The two panels that list materials: the depot and the suit pack.
#include "play/company/parts.h"

#include "career/bins.h"
#include "career/goods.h"

enum { LOAD_BAR_WIDTH = 160, UNITS_A_DROP = 10 };

static void describe_stock(Ui *ui, const Career *career, int material) {
    int kept = contract_reserves(career, material), carried = career->pack[material];
    office_open_stack(ui, goods_material(career, material));
    if (kept > 0)
        ui_text(ui, ui_format(ui, "%d kept back", kept), .size = SIZE_CAPTION, .ink = INK_WARNING);
    else if (!career->discovered[material])
        ui_text(ui, "New", .size = SIZE_CAPTION, .strong = true, .ink = INK_ACCENT);
    office_describe_figure(ui, carried ? card_count(ui, carried) : "–", INK_MUTED);
    office_describe_figure(ui, card_count(ui, career->warehouse[material]), INK_TEXT);
    office_describe_figure(ui, ui_format(ui, "$%.2f", depot_price(career, material)), INK_ACCENT);
    ui_close(ui);
}

// What the company has comes first, and then the prices of the rest.
static void describe_stocks(Ui *ui, const Career *career) {
    for (int pass = 0; pass < 2; pass++)
        for (int material = 0; material < goods_kinds(career); material++)
            if ((career->pack[material] + career->warehouse[material] == 0) == pass)
                ui_box (ui, .key = goods_material(career, material)->id, .faded = pass * 0.4)
                    describe_stock(ui, career, material);
}

static const char *counter_label(Ui *ui, Counter counter) {
    if (counter.step == DEPOT_UNLOAD)
        return ui_format(ui, "Unload %s", office_units(ui, counter.units));
    if (counter.step == DEPOT_SELL)
        return ui_format(ui, "Sell for %s", office_money(ui, counter.sum + counter.bonus));
    return "Nothing to sell";
}

static const char *counter_note(Ui *ui, const Career *career, Counter counter) {
    if (counter.step == DEPOT_UNLOAD)
        return ui_format(ui, "From your pack and every craft within %s. Unloading does not sell.",
                         screen_distance(ui, career->content->company.depot_reach));
    const char *kept = counter.kept > 0 ? ui_format(ui, " The contract keeps back %s.",
                                                    office_units(ui, counter.kept))
                                        : "";
    if (counter.step == DEPOT_NOTHING)
        return ui_format(ui, "Bring ore here to sell it.%s", kept);
    return ui_format(ui, "%s for %s%s.%s", office_units(ui, counter.units),
                     office_money(ui, counter.sum),
                     counter.bonus > 0 ? ui_format(ui, ", and %s for what is new",
                                                   office_money(ui, counter.bonus))
                                       : "",
                     kept);
}

static void describe_discoveries(Ui *ui, const Career *career) {
    Career after = *career;
    after.discovered = MEMORY_NEW(bool, goods_kinds(career));
    for (int material = 0; material < goods_kinds(career); material++) {
        // Counting the pack keeps the button still between its two presses. A contract may want it.
        int coming = career->job.contract < 0 ? career->pack[material] : 0;
        bool sold = career->warehouse[material] + coming > contract_reserves(career, material);
        after.discovered[material] = career->discovered[material] || sold;
        career_add_standing(&after, sold && !career->discovered[material]);
    }
    office_describe_opened(ui, career, &after);
    memory_free(after.discovered);
}

void depot_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Career *career = company_career(shell);
    Counter counter = depot_counter(career);
    office_panel(shell, office_building_name(career, BUILDING_DEPOT), NULL, NULL) {
        ui_box (ui, .key = "columns", .row = true, .pad_x = SPACE_MEDIUM, .gap = SPACE_SMALL) {
            ui_text(ui, "Material", .ink = INK_MUTED, .grow = 1);
            office_describe_figure(ui, "In pack", INK_MUTED);
            office_describe_figure(ui, "Stored", INK_MUTED);
            office_describe_figure(ui, "Price", INK_MUTED);
        }
        ui_box (ui, .key = "stocks", .scroll = true, .gap = SPACE_TINY)
            describe_stocks(ui, career);
        describe_discoveries(ui, career);
        ui_box (ui, .key = "counter", .row = true, .gap = SPACE_MEDIUM) {
            ui_text(ui, counter_note(ui, career, counter), .size = SIZE_CAPTION, .ink = INK_MUTED,
                    .wrap = true, .grow = 1);
            if (ui_button(ui, counter_label(ui, counter), .tone = BUTTON_PRIMARY, .name = "Trade",
                          .disabled = counter.step == DEPOT_NOTHING)) {
                depot_press(career);
                company_settle(shell);
            }
        }
        if (!office_is_cramped(ui))
            ui_box (ui, .key = "foot", .row = true)
                office_describe_next(shell);
    }
}

// A stack of the pack or, if it is `stored`, of the hold or storage nearby.
static void describe_stack(Shell *shell, int index, bool stored) {
    Ui *ui = shell->ui;
    Career *career = company_career(shell);
    const Material *material = goods_material(career, index);
    int units = stored ? goods_stored(career, index) : career->pack[index];
    UiTouch touch =
        ui_open_pressable(ui, stored ? ui_format(ui, "Take %s", material->name) : material->name,
                          (UiBox){.grow = !stored, .radius = RADIUS_MEDIUM});
    office_open_stack(ui, material);
    office_describe_figure(ui, office_units(ui, units), INK_TEXT);
    office_describe_figure(ui, ui_format(ui, "%.1f kg", units * material->mass), INK_MUTED);
    office_describe_figure(ui, office_money(ui, units * depot_price(career, index)), INK_ACCENT);
    ui_close(ui);
    ui_close(ui);
    if (!touch.pressed)
        return;
    shell->trouble = (Error){0};
    if ((stored ? goods_fetch : goods_stow)(career, index, &shell->trouble))
        company_settle(shell);
}

// What is dropped is gone for good, so the first press only asks.
static void describe_drop(Shell *shell, int index) {
    Ui *ui = shell->ui;
    Career *career = company_career(shell);
    bool asked = shell->office.dropping == index + 1;
    if (!ui_button(ui, "Drop", .tone = asked ? BUTTON_DANGER : BUTTON_QUIET,
                   .tip = "Throw some away for good, to make room",
                   .name = ui_format(ui, "Drop %s", goods_material(career, index)->name)))
        return;
    shell->office.dropping = index + 1;
    if (asked) {
        goods_drop(career, index, UNITS_A_DROP);
        company_settle(shell);
    }
}

// The button comes first, so that the focus goes down from Close by the rows and not by those.
static void describe_carried(Shell *shell, int index) {
    Ui *ui = shell->ui;
    ui_box (ui, .key = goods_material(company_career(shell), index)->id, .row = true,
            .gap = SPACE_TINY) {
        describe_drop(shell, index);
        describe_stack(shell, index, false);
    }
}

static void describe_stored(Shell *shell) {
    const Career *career = company_career(shell);
    bool titled = false;
    for (int material = 0; material < goods_kinds(career); material++) {
        if (goods_stored(career, material) == 0)
            continue;
        if (!titled)
            ui_text(shell->ui, "Stored nearby. Click a row to take it.", .size = SIZE_CAPTION,
                    .ink = INK_MUTED);
        titled = true;
        describe_stack(shell, material, true);
    }
}

static const char *store_note(Ui *ui, const Career *career) {
    Store store = goods_nearest_store(career);
    if (store.vessel)
        return ui_format(ui, "Click a row to move it to the hold of %s, which has room for %s.",
                         vessel_name(store.vessel),
                         card_mass(ui, goods_in_holds(career, store.vessel, NULL)));
    if (store.outpost)
        return ui_format(ui, "Click a row to move it to the storage of %s, which has room for %s.",
                         store.outpost->name,
                         card_mass(ui, bin_room(career, bin_of_outpost(store.outpost))));
    return store.warehouse ? "Click a row to move it to the warehouse."
                           : "Near the depot, a cargo bay or storage, a click moves a row there.";
}

static void describe_note(const Shell *shell) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    int index = shell->office.dropping - 1;
    int units = index < 0 ? 0 : int_min(career->pack[index], UNITS_A_DROP);
    ui_text(ui,
            units > 0 ? ui_format(ui, "Press Drop again to lose %d %s for good.", units,
                                  goods_material(career, index)->name)
                      : store_note(ui, career),
            .size = SIZE_CAPTION, .ink = units > 0 ? INK_WARNING : INK_MUTED, .wrap = true,
            .grow = 1);
}

void pack_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    double mass = goods_mass(career, career->pack), most = career->content->company.pack_mass;
    office_panel(shell, "Suit pack", NULL, NULL) {
        ui_box (ui, .key = "stacks", .scroll = true, .gap = SPACE_TINY) {
            if (goods_units(career, career->pack) == 0)
                office_describe_empty(ui, "It is empty. What the laser cuts goes in here.");
            for (int material = 0; material < goods_kinds(career); material++)
                if (career->pack[material] > 0)
                    describe_carried(shell, material);
            ui_box (ui, .key = "stored", .gap = SPACE_TINY)
                describe_stored(shell);
        }
        screen_error(ui, &shell->trouble);
        ui_box (ui, .key = "foot", .row = true, .gap = SPACE_LARGE) {
            describe_note(shell);
            ui_box (ui, .width = LOAD_BAR_WIDTH, .gap = SPACE_TINY) {
                card_figure(ui, "Load", ui_format(ui, "%.1f of %.0f kg", mass, most), INK_TEXT,
                            NULL);
                ui_bar(ui, mass / most, 0, INK_ACCENT);
            }
        }
    }
}
