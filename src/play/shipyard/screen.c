// The shipyard's screen as a whole, with its top bar, tools and hints.
#include "play/shipyard/yard.h"

enum { CHOICE_WIDTH = 74, SWATCH_SIZE = 10, DIVIDER_HEIGHT = 22, WELCOME_WIDTH = 380 };

// clang-format off
static const UiStroke ICON_SELECT[] = {
    ICON_LINE(6, 4, 6, 19), ICON_LINE(6, 4, 18, 14), ICON_LINE(18, 14, 11, 14.5),
    ICON_LINE(11, 14.5, 6, 19), {0}};
static const UiStroke ICON_ERASE[] = {
    ICON_LINE(14, 4, 21, 11), ICON_LINE(21, 11, 12, 20), ICON_LINE(14, 4, 3.5, 14.5),
    ICON_LINE(3.5, 14.5, 9, 20), ICON_LINE(9, 20, 20, 20), ICON_LINE(9, 9, 16, 16), {0}};
static const UiStroke ICON_PICK[] = {
    ICON_LINE(4, 20, 5, 15.5), ICON_LINE(4, 20, 8.5, 19), ICON_LINE(5, 15.5, 13, 7.5),
    ICON_LINE(8.5, 19, 16.5, 11), ICON_LINE(11, 5.5, 18.5, 13), ICON_DISC(17.3, 6.7, 3.6), {0}};
static const UiStroke ICON_ROTATE[] = {
    ICON_LINE(5, 9, 8, 5.5), ICON_LINE(8, 5.5, 12, 4), ICON_LINE(12, 4, 17.5, 6.5),
    ICON_LINE(17.5, 6.5, 20, 12), ICON_LINE(20, 12, 17.5, 17.5), ICON_LINE(17.5, 17.5, 12, 20),
    ICON_LINE(12, 20, 6.5, 17.5), ICON_LINE(4, 4, 4, 9.5), ICON_LINE(4, 9.5, 9.5, 9.5), {0}};
static const UiStroke ICON_FLIP[] = {
    ICON_LINE(3, 12, 21, 12), ICON_LINE(3, 12, 8, 7), ICON_LINE(3, 12, 8, 17),
    ICON_LINE(21, 12, 16, 7), ICON_LINE(21, 12, 16, 17), {0}};
static const UiStroke ICON_MIRROR[] = {
    ICON_LINE(12, 3, 12, 21), ICON_LINE(8, 7, 8, 18), ICON_LINE(8, 7, 2.5, 18),
    ICON_LINE(2.5, 18, 8, 18), ICON_LINE(16, 7, 16, 18), ICON_LINE(16, 7, 21.5, 18),
    ICON_LINE(21.5, 18, 16, 18), {0}};
static const UiStroke ICON_COPY[] = {
    ICON_LINE(9, 9, 20, 9), ICON_LINE(20, 9, 20, 20), ICON_LINE(20, 20, 9, 20),
    ICON_LINE(9, 20, 9, 9), ICON_LINE(4, 15, 4, 4), ICON_LINE(4, 4, 15, 4), {0}};
static const UiStroke ICON_PASTE[] = {
    ICON_LINE(5, 5, 19, 5), ICON_LINE(19, 5, 19, 21), ICON_LINE(19, 21, 5, 21),
    ICON_LINE(5, 21, 5, 5), ICON_LINE(10, 3.3, 14, 3.3), ICON_LINE(9, 11, 15, 11),
    ICON_LINE(9, 16, 13, 16), {0}};
static const UiStroke ICON_UNDO[] = {
    ICON_LINE(4, 9, 16, 9), ICON_LINE(4, 9, 8.5, 4.5), ICON_LINE(4, 9, 8.5, 13.5),
    ICON_LINE(16, 9, 20, 12), ICON_LINE(20, 12, 20, 16), ICON_LINE(20, 16, 16, 19),
    ICON_LINE(16, 19, 10, 19), {0}};
static const UiStroke ICON_REDO[] = {
    ICON_LINE(20, 9, 8, 9), ICON_LINE(20, 9, 15.5, 4.5), ICON_LINE(20, 9, 15.5, 13.5),
    ICON_LINE(8, 9, 4, 12), ICON_LINE(4, 12, 4, 16), ICON_LINE(4, 16, 8, 19),
    ICON_LINE(8, 19, 14, 19), {0}};
static const UiStroke ICON_FIT[] = {
    ICON_LINE(4, 9, 4, 4), ICON_LINE(4, 4, 9, 4), ICON_LINE(15, 4, 20, 4), ICON_LINE(20, 4, 20, 9),
    ICON_LINE(20, 15, 20, 20), ICON_LINE(20, 20, 15, 20), ICON_LINE(9, 20, 4, 20),
    ICON_LINE(4, 20, 4, 15), {0}};
// clang-format on

static const char *key_of(const Shipyard *yard, Action action) {
    const Shell *shell = yard->shell;
    if (ACTIONS[action].modes != MODE_SHIPYARD_CTRL || shell->pad.in_use)
        return shell_key_for(shell, action);
    return ui_format(shell->ui, "Ctrl+%s", key_label(shell->keyboard.bindings.keys[action][0]));
}

static void tool(Shipyard *yard, const char *label, Action action, UiButton button) {
    Ui *ui = yard->shell->ui;
    button.tone = BUTTON_QUIET;
    button.icon_only = button.icon != NULL;
    button.tip = ui_format(ui, "%s  (%s)", ACTIONS[action].label, key_of(yard, action));
    if (ui_add_button(ui, label, button))
        yard_act(yard, action);
}

static void divider(Ui *ui) {
    ui_shape(ui, .width = 1, .height = DIVIDER_HEIGHT, .fill = INK_LINE);
}

static void describe_tools(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const Draft *draft = &yard->draft;
    bool holds = yard_holds(yard), none = array_count(yard->selection) == 0;
    ui_box (ui, .key = "tools", .row = true, .solid = true, .loose = true, .pad = SPACE_TINY,
            .gap = SPACE_TINY, .fill = INK_PANEL, .outline = INK_LINE, .radius = RADIUS_MEDIUM) {
        tool(yard, "Select", ACTION_YARD_SELECT,
             (UiButton){.icon = ICON_SELECT, .chosen = yard->tool == YARD_SELECT && !holds});
        tool(yard, "Erase", ACTION_YARD_ERASER,
             (UiButton){.icon = ICON_ERASE, .chosen = yard->tool == YARD_ERASE});
        tool(yard, "Pick", ACTION_YARD_PICK,
             (UiButton){.icon = ICON_PICK, .chosen = yard->tool == YARD_PICK});
        divider(ui);
        tool(yard, "Rotate", ACTION_YARD_ROTATE,
             (UiButton){.icon = ICON_ROTATE, .disabled = none && !holds});
        tool(yard, "Flip", ACTION_YARD_FLIP,
             (UiButton){.icon = ICON_FLIP, .disabled = none && !holds});
        tool(yard, "Symmetry", ACTION_YARD_SYMMETRY,
             (UiButton){.icon = ICON_MIRROR, .chosen = yard->mirrored});
        divider(ui);
        if (!yard_is_cramped(yard)) {
            tool(yard, "Copy", ACTION_YARD_COPY, (UiButton){.icon = ICON_COPY, .disabled = none});
            tool(yard, "Paste", ACTION_YARD_PASTE,
                 (UiButton){.icon = ICON_PASTE, .disabled = array_count(yard->clipboard) == 0});
            divider(ui);
        }
        tool(yard, "Undo", ACTION_YARD_UNDO,
             (UiButton){.icon = ICON_UNDO, .disabled = draft->steps_done == 0});
        tool(yard, "Redo", ACTION_YARD_REDO,
             (UiButton){.icon = ICON_REDO,
                        .disabled = draft->steps_done == array_count(draft->steps)});
        divider(ui);
        tool(yard, "Fit", ACTION_YARD_FIT, (UiButton){.icon = ICON_FIT});
    }
}

static const char *hint(const Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const char *rotate = key_of(yard, ACTION_YARD_ROTATE), *flip = key_of(yard, ACTION_YARD_FLIP);
    const char *escape = key_of(yard, ACTION_ESCAPE);
    const char *zoom = key_of(yard, ACTION_YARD_ZOOM_IN);
    if (yard->camera.orbits)
        return ui_format(ui, "Drag to turn the ship · %s zooms in", zoom);
    if (hand_is_moving(&yard->hand))
        return ui_format(ui, "%s rotates · %s flips · %s puts it back", rotate, flip, escape);
    if (yard_holds(yard))
        return ui_format(ui, "Click or drag to paint · %s erases · %s rotates · %s stops",
                         key_of(yard, ACTION_YARD_ERASE), rotate, escape);
    if (yard->tool != YARD_SELECT)
        return yard->tool == YARD_ERASE ? "Click or drag over parts to erase them"
                                        : "Click a part to paint with more like it";
    if (array_count(yard->selection) > 0)
        return ui_format(ui, "%d selected · drag to move · %s rotates · %s erases",
                         array_count(yard->selection), rotate, key_of(yard, ACTION_YARD_DELETE));
    return ui_format(ui, "Choose a card to paint · drag a part to move it · %s pans",
                     key_of(yard, yard->shell->pad.in_use ? ACTION_YARD_UP : ACTION_YARD_PAN));
}

static void swatch(Ui *ui, const char *label, UiInk ink) {
    ui_box (ui, .row = true, .gap = SPACE_TINY) {
        ui_shape(ui, .width = SWATCH_SIZE, .height = SWATCH_SIZE, .fill = ink,
                 .radius = RADIUS_ROUND);
        ui_text(ui, label, .size = SIZE_CAPTION);
    }
}

static void describe_legend(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    ui_box (ui, .key = "legend", .row = true, .gap = SPACE_MEDIUM, .pad = SPACE_TINY,
            .pad_x = SPACE_MEDIUM, .fill = INK_GLASS, .radius = RADIUS_ROUND) {
        if (yard->layer == LAYER_STRUCTURE) {
            swatch(ui, "Frame", INK_ACCENT);
            swatch(ui, "Joint", INK_TEXT);
            swatch(ui, "Carries nothing", INK_INSTRUMENT);
            swatch(ui, "Loose", INK_DANGER);
        } else if (yard->layer == LAYER_AIR) {
            swatch(ui, "Air", INK_INSTRUMENT);
            swatch(ui, "Door", INK_TEXT);
            swatch(ui, "Corridor cut off", INK_WARNING);
        } else {
            int count = yard->assembly->networks.count;
            swatch(ui,
                   count == 1 ? "One network of fuel and power; dark parts are not on it"
                              : ui_format(ui, "%d networks; dark parts are on none", count),
                   INK_WARNING);
        }
    }
}

static void describe_views(Shipyard *yard) {
    static const char *const VIEWS[] = {"Outside", "Inside", "3D"};
    static const char *const LAYERS[] = {"Plain", "Structure", "Air", "Utilities"};
    Ui *ui = yard->shell->ui;
    int view = yard->view_mode;
    ui_box (ui, .key = "views", .row = !yard_is_cramped(yard), .align = ALIGN_CENTRE,
            .gap = yard_is_cramped(yard) ? SPACE_TINY : SPACE_MEDIUM) {
        ui_box (ui, .row = true, .width = VIEW_COUNT * CHOICE_WIDTH, .solid = true,
                .fill = INK_PANEL, .radius = RADIUS_MEDIUM)
            if (ui_choice(ui, &view, VIEWS, VIEW_COUNT))
                yard_show(yard, (YardView)view);
        ui_box (ui, .row = true, .width = YARD_LAYER_COUNT * CHOICE_WIDTH, .solid = true,
                .fill = INK_PANEL, .radius = RADIUS_MEDIUM)
            ui_choice(ui, &yard->layer, LAYERS, YARD_LAYER_COUNT);
    }
}

static void describe_canvas(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    double panel = yard_panel_width(yard);
    ui_box (ui, .key = "canvas", .anchor = ANCHOR_BOTTOM_LEFT, .x = panel,
            .height = ui_height(ui) - YARD_BAR_HEIGHT,
            .width = ui_width(ui) - (yard_is_folded(yard) ? 1 : 2) * panel, .pad = SPACE_MEDIUM,
            .gap = SPACE_SMALL, .align = ALIGN_CENTRE) {
        describe_views(yard);
        ui_box (ui, .key = "middle", .grow = 1, .width = WELCOME_WIDTH, .justify = ALIGN_CENTRE) {
            if (array_count(yard->draft.parts) == 0 && !yard_holds(yard)) {
                ui_text(ui, "Start with a capsule or a bridge", .size = SIZE_HEADING,
                        .strong = true, .align = ALIGN_CENTRE);
                ui_text(ui, "They are under Command, on the left. Everything else attaches to it.",
                        .ink = INK_MUTED, .wrap = true, .align = ALIGN_CENTRE);
            }
        }
        yard_describe_objective(yard);
        if (yard->layer)
            describe_legend(yard);
        else if (yard->shell->settings.key_hints && !yard_is_cramped(yard))
            ui_box (ui, .key = "hint", .pad_x = SPACE_SMALL, .fill = INK_GLASS,
                    .radius = RADIUS_SMALL)
                ui_text(ui, hint(yard), .size = SIZE_CAPTION, .ink = INK_MUTED);
        describe_tools(yard);
    }
}

static void describe_launch(Shipyard *yard, const ShipyardLaunch *launch, ButtonTone tone) {
    const Assembly *assembly = yard->assembly;
    if (launch->run &&
        ui_button(yard->shell->ui, launch->label, tone, .disabled = !assembly->valid,
                  .tip = assembly->valid ? launch->tip : assembly->problems.items[0].message))
        yard->launching = launch;
}

static void describe_filing(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    // A file that was opened by its path is the only ship there is.
    if (!yard->desc.path && ui_button(ui, "New", .tone = BUTTON_USUAL))
        yard_ask_to_load(yard, (Opening){0});
    if (!yard->desc.path && ui_button(ui, "Open", .tip = "Your ships, and ready-made ones."))
        yard_open_dialog(yard, DIALOG_OPEN);
    if (ui_button(ui, "Save", .tone = BUTTON_USUAL))
        yard_open_dialog(yard, DIALOG_SAVE);
}

static void describe_bar(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    bool folded = yard_is_folded(yard), cramped = yard_is_cramped(yard);
    ui_box (ui, .key = "bar", .anchor = ANCHOR_TOP, .row = true, .width = ui_width(ui),
            .height = YARD_BAR_HEIGHT, .solid = true, .fill = INK_PANEL,
            .pad_x = cramped ? SPACE_SMALL : SPACE_LARGE,
            .gap = cramped ? SPACE_TINY : SPACE_SMALL) {
        if (ui_button(ui, "Leave", .icon = ICON_BACK, .icon_only = folded,
                      .tip = "The draft is kept."))
            yard->leaving = true;
        ui_box (ui, .key = "title", .row = true, .grow = 1, .gap = SPACE_MEDIUM,
                .pad_x = SPACE_SMALL) {
            ui_text(ui, yard->draft.origin.name, .size = folded ? SIZE_BODY : SIZE_HEADING,
                    .strong = true);
            if (yard->unsaved && !cramped && !yard->desc.lent)
                ui_text(ui, "Not saved", .size = SIZE_CAPTION, .ink = INK_MUTED);
        }
        yard_describe_funds(yard);
        if (!cramped && ui_button(ui, folded ? "Keys" : "Controls", .tone = BUTTON_QUIET))
            shell_open_panel(yard->shell, PANEL_CONTROLS);
        if (!yard->desc.lent)
            describe_filing(yard);
        describe_launch(yard, &yard->desc.test, BUTTON_USUAL);
        describe_launch(yard, &yard->desc.launch, BUTTON_PRIMARY);
    }
    ui_shape(ui, .anchor = ANCHOR_TOP, .y = YARD_BAR_HEIGHT - 1, .width = ui_width(ui), .height = 1,
             .fill = INK_LINE);
}

static void describe_side_switch(Shipyard *yard) {
    static const char *const SIDES[] = {"Parts", "Figures"};
    Ui *ui = yard->shell->ui;
    if (yard_is_folded(yard))
        ui_box (ui, .key = "sides", .anchor = ANCHOR_TOP_LEFT, .y = YARD_BAR_HEIGHT, .row = true,
                .width = yard_panel_width(yard), .height = YARD_SWITCH_HEIGHT, .solid = true,
                .fill = INK_PANEL, .pad_x = SPACE_LARGE)
            ui_choice(ui, &yard->side, SIDES, COUNT_OF(SIDES));
}

static void describe_sides(Shipyard *yard) {
    if (!yard_is_folded(yard) || yard->side == 1)
        yard_describe_report(yard);
    yard_derive(yard);
    if (!yard_is_folded(yard) || yard->side == 0)
        yard_describe_palette(yard);
}

// A control may change the draft while it is being described, so each part derives anew.
void shipyard_describe(Shipyard *yard) {
    static void (*const PARTS[])(Shipyard *) = {
        yard_describe_callouts, describe_canvas, describe_bar,
        describe_side_switch,   describe_sides,  yard_describe_dialog,
    };
    Ui *ui = yard->shell->ui;
    array_clear(yard->spotlit);
    yard_aim(yard);
    ui_box (ui, .key = "shipyard", .anchor = ANCHOR_FILL) {
        for (int i = 0; i < COUNT_OF(PARTS); i++) {
            yard_derive(yard);
            PARTS[i](yard);
        }
    }
}
