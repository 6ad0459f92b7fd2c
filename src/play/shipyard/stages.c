// The stage list: each burn's figures in the order flown, reordered by dragging or by buttons.
#include "play/shipyard/yard.h"

enum { BADGE_SIZE = 22, ARROW_SIZE = 16 };

static const UiStroke ICON_UP[] = {ICON_LINE(6, 15, 12, 9), ICON_LINE(12, 9, 18, 15), {0}};

// What the player did to the list. It is acted on after the list has been described.
typedef struct Reordering {
    int from, to;
    int hovered, held;
} Reordering;

static void describe_burn(Shipyard *yard, int fired, const char *title) {
    Ui *ui = yard->shell->ui;
    const Burn *burn = &yard->stats.burns.items[fired];
    ui_box (ui, .width = BADGE_SIZE, .height = BADGE_SIZE, .loose = true, .justify = ALIGN_CENTRE,
            .outline = INK_LINE, .radius = RADIUS_ROUND)
        ui_text(ui, ui_format(ui, "%d", fired), .size = SIZE_CAPTION, .ink = INK_INSTRUMENT,
                .strong = true, .align = ALIGN_CENTRE);
    ui_box (ui, .grow = 1) {
        ui_box (ui, .row = true, .gap = SPACE_SMALL) {
            ui_text(ui, title, .size = SIZE_CAPTION, .strong = true, .grow = 1);
            if (burn->engines > 0)
                ui_text(ui, ui_format(ui, "%s m/s", card_count(ui, burn->delta_v)),
                        .size = SIZE_CAPTION, .strong = true, .figures = true,
                        .ink = INK_INSTRUMENT);
        }
        const char *mass = card_mass(ui, burn->start.mass);
        double gravity = yard->destinations[0].gravity;
        ui_text(ui,
                burn->engines > 0 && gravity > 0
                    ? ui_format(ui, "%s · TWR %.2f · %.0f s", mass,
                                burn_thrust_to_weight(burn, gravity), burn->seconds)
                    : ui_format(ui, "%s · no thrust", mass),
                .size = SIZE_CAPTION, .ink = INK_MUTED);
    }
}

static bool arrow(Ui *ui, const char *label, double angle, bool enabled) {
    UiBox box = {.radius = RADIUS_SMALL, .faded = enabled ? 0 : 0.75, .tip = label, .loose = true};
    bool pressed = ui_open_pressable(ui, label, box).pressed;
    ui_icon(ui, ICON_UP, ARROW_SIZE, INK_MUTED, angle);
    ui_close(ui);
    return pressed && enabled;
}

static UiBox row_box(UiInk outline) {
    return (UiBox){.row = true,
                   .gap = SPACE_SMALL,
                   .pad = SPACE_TINY,
                   .pad_x = SPACE_SMALL,
                   .fill = INK_RAISED,
                   .outline = outline,
                   .radius = RADIUS_SMALL};
}

static void spotlight(Shipyard *yard, const ShipStage *stage) {
    list_each (part, stage->parts)
        arrput(yard->spotlit, *part);
    list_each (part, stage->leaving)
        arrput(yard->spotlit, *part);
}

static const char *title_of(Ui *ui, const ShipStage *stage) {
    if (stage->kind != STAGE_STACK)
        return stage->kind == STAGE_SIDE ? "Drop the sides" : "Parachutes";
    int count = stage->leaving.count;
    return ui_format(ui, "Drop %d part%s", count, count == 1 ? "" : "s");
}

static void describe_stage(Shipyard *yard, int index, Reordering *change) {
    Ui *ui = yard->shell->ui;
    const ShipStage *stage = &yard->stats.staging.stages.items[index];
    int count = yard->stats.staging.stages.count;
    bool dragging = yard->dragged_stage != SHIP_NONE;
    UiBox box = row_box(yard->dragged_stage == index ? INK_INSTRUMENT : INK_NONE);
    UiTouch touch = ui_open_pressable(ui, ui_format(ui, "Stage %d", index + 1), box);
    describe_burn(yard, index + 1, title_of(ui, stage));
    ui_box (ui, .key = "arrows", .loose = true) {
        if (arrow(ui, "Earlier", 0, index > 0))
            *change = (Reordering){index, index - 1, SHIP_NONE, SHIP_NONE};
        if (arrow(ui, "Later", 180 * DEGREE, index < count - 1))
            *change = (Reordering){index, index + 1, SHIP_NONE, SHIP_NONE};
    }
    if (dragging && touch.hovered && yard->dragged_stage != index)
        ui_shape(ui, .anchor = index < yard->dragged_stage ? ANCHOR_TOP : ANCHOR_BOTTOM,
                 .y = index < yard->dragged_stage ? -7 : 7, .width = ui_width(ui), .height = 2,
                 .fill = INK_INSTRUMENT);
    ui_close(ui);
    change->hovered = touch.hovered ? index : change->hovered;
    change->held = touch.held ? index : change->held;
    if (touch.held || (touch.hovered && !dragging))
        spotlight(yard, stage);
}

static void describe_lift_off(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    bool hovered = ui_open_pressable(ui, "Lift-off", row_box(INK_NONE)).hovered;
    describe_burn(yard, 0, "Lift-off");
    ui_shape(ui, .width = ARROW_SIZE, .loose = true);
    ui_close(ui);
    for (int i = 0; hovered && i < yard->assembly->parts.count; i++)
        if (staging_burns(&yard->stats.staging, i, 0))
            arrput(yard->spotlit, i);
}

void yard_describe_stages(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const Staging *staging = &yard->stats.staging;
    Reordering change = {0, 0, SHIP_NONE, SHIP_NONE};
    ui_box (ui, .key = "stages", .gap = SPACE_TINY) {
        ui_box (ui, .tip = "In the order flown; drag to change it. TWR is thrust over weight at "
                           "home.")
            ui_text(ui, "Stages", .size = SIZE_CAPTION, .ink = INK_MUTED, .strong = true);
        describe_lift_off(yard);
        for (int i = 0; i < staging->stages.count; i++)
            describe_stage(yard, i, &change);
    }
    bool dropped = yard->dragged_stage != SHIP_NONE && change.held == SHIP_NONE;
    if (dropped && change.hovered != SHIP_NONE && yard->dragged_stage < staging->stages.count) {
        change.from = yard->dragged_stage;
        change.to = change.hovered;
    }
    yard->dragged_stage = change.held;
    if (change.from != change.to) {
        Blueprint blueprint = draft_blueprint(&yard->draft);
        staging_move(staging, change.from, change.to, &blueprint);
        draft_touch(&yard->draft);
        draft_commit(&yard->draft);
    }
}
