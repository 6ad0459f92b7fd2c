// The buttons that mirror the keys. Each presses an action, and its tip names that action's key.
#include "play/flight/parts.h"

#include "play/screens/screens.h"

enum { SWITCH_HEIGHT = 29, MODE_SIZE = 40, MODE_SYMBOL = 26, WARP_BUTTON = 24 };
enum { RATE_WIDTH = 52 };

static void open_button(const Deck *deck, Action action, bool lit, UiBox box) {
    Ui *ui = deck->ui;
    const char *label = ACTIONS[action].label;
    box.row = true;
    box.justify = ALIGN_CENTRE;
    box.fill = lit ? INK_INSTRUMENT : INK_RAISED;
    box.radius = RADIUS_SMALL;
    box.tip = ui_format(ui, "%s  ·  %s", label, shell_key_for(deck->shell, action));
    if (ui_open_pressable(ui, label, box).pressed)
        shell_press(deck->shell, action);
}

static void describe_switch(const Deck *deck, Action action, const char *text, bool lit,
                            bool fitted) {
    Ui *ui = deck->ui;
    UiBox box = {.grow = 1, .width = 1, .height = SWITCH_HEIGHT, .faded = fitted ? 0 : 0.6};
    UI_WITHIN (ui, open_button(deck, action, lit, box))
        ui_text(ui, text, .size = SIZE_CAPTION, .strong = true,
                .ink = lit ? INK_BACKDROP : INK_TEXT);
}

void panel_describe_switches(const Deck *deck) {
    Ui *ui = deck->ui;
    const Helm *helm = &deck->vessel->helm;
    FlightView view = deck->shell->piloting.view;
    const struct {
        const char *text;
        Action action;
        bool lit, fitted;
    } switches[] = {
        {"SAS", ACTION_SAS, helm->sas != SAS_OFF, true},
        {"RCS", ACTION_RCS, helm->rcs, vessel_has(deck->vessel, PART_RCS)},
        {"Gear", ACTION_GEAR, helm->gear, vessel_has(deck->vessel, PART_GEAR)},
        {"Panels", ACTION_PANELS, helm->panels,
         vessel_has(deck->vessel, PART_SOLAR_PANEL) || vessel_has(deck->vessel, PART_DISH)},
        {"Cockpit", ACTION_COCKPIT, view == FLIGHT_VIEW_COCKPIT, true},
        {"Inside", ACTION_INSIDE, view == FLIGHT_VIEW_INSIDE, true},
        {"Target", ACTION_NEXT_TARGET, helm->target.body || helm->target.vessel, true},
        {"Exit", ACTION_BOARD, false, true},
    };
    ui_box (ui, .key = "switches", .grow = 1, .pad = SPACE_TINY, .gap = SPACE_TINY, .solid = true,
            .fill = INK_GLASS, .radius = RADIUS_MEDIUM)
        for (int row = 0; row < COUNT_OF(switches); row += 2)
            ui_box (ui, .row = true, .gap = SPACE_TINY)
                for (int i = row; i < row + 2; i++)
                    describe_switch(deck, switches[i].action, switches[i].text, switches[i].lit,
                                    switches[i].fitted);
}

void panel_describe_modes(const Deck *deck) {
    // Opposites stand one above the other.
    static const SasMode GRID[3][3] = {{SAS_HOLD, SAS_DOCK, SAS_NODE},
                                       {SAS_PROGRADE, SAS_NORMAL, SAS_RADIAL_OUT},
                                       {SAS_RETROGRADE, SAS_ANTI_NORMAL, SAS_RADIAL_IN}};
    Ui *ui = deck->ui;
    const Helm *helm = &deck->vessel->helm;
    ui_box (ui, .key = "modes", .pad = SPACE_TINY, .gap = SPACE_TINY, .solid = true,
            .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
        for (int row = 0; row < 3; row++) {
            ui_box (ui, .row = true, .gap = SPACE_TINY) {
                EACH_OF (mode, &GRID[row][0], 3) {
                    bool idle = (*mode == SAS_DOCK && !helm->target.vessel) ||
                                (*mode == SAS_NODE && !helm->node.planned);
                    UiBox box = {.width = MODE_SIZE, .height = MODE_SIZE, .faded = idle ? 0.6 : 0};
                    UI_WITHIN (ui, open_button(deck, sas_action(*mode), helm->sas == *mode, box))
                        navball_symbol(ui, *mode, MODE_SYMBOL, helm->sas == *mode);
                }
            }
        }
    }
}

static void describe_warp_button(const Deck *deck, Action action, double angle) {
    UI_WITHIN (deck->ui, open_button(deck, action, false,
                                     (UiBox){.width = WARP_BUTTON, .height = WARP_BUTTON}))
        ui_icon(deck->ui, ICON_BACK, 16, INK_TEXT, angle);
}

// As much of "3d 02:00:41" as there is room for, in whole units.
static void describe_clock(Ui *ui, double seconds, double room) {
    UiText look = {SIZE_CAPTION, INK_MUTED, .figures = true, .grow = 1};
    double minutes = floor(seconds / 60), hours = floor(minutes / 60), days = floor(hours / 24);
    const char *text = ui_format(ui, days > 0 ? "%.0fd" : "%.0f", days > 0 ? days : hours);
    const char *smaller[] = {
        days > 0 ? ui_format(ui, " %02.0f:%02.0f", fmod(hours, 24), fmod(minutes, 60))
                 : ui_format(ui, ":%02.0f", fmod(minutes, 60)),
        ui_format(ui, ":%02.0f", fmod(floor(seconds), 60)),
    };
    EACH_OF (unit, smaller, COUNT_OF(smaller)) {
        const char *longer = ui_format(ui, "%s%s", text, *unit);
        if (ui_text_width(ui, longer, look) > room)
            break;
        text = longer;
    }
    ui_add_text(ui, text, look);
}

void panel_describe_warp(const Deck *deck) {
    Ui *ui = deck->ui;
    int warp = deck->world->warp;
    const char *rate = ui_format(ui, "%d×", WARP_RATES[warp]);
    UiText look = {SIZE_CAPTION, warp ? INK_WARNING : INK_TEXT, .strong = true,
                   .align = ALIGN_CENTRE};
    look.width = deck->cramped ? ceil(ui_text_width(ui, rate, look)) : RATE_WIDTH;
    const UiStyle *style = &deck->shell->content->style;
    double gaps = 2 * style->spacing.medium + 3 * style->spacing.tiny;
    ui_box (ui, .key = "warp", .row = true, .gap = SPACE_TINY) {
        describe_clock(ui, deck->world->time,
                       deck_card_width(ui) - gaps - 2 * WARP_BUTTON - look.width);
        describe_warp_button(deck, ACTION_WARP_SLOWER, 0);
        ui_add_text(ui, rate, look);
        describe_warp_button(deck, ACTION_WARP_FASTER, PI);
    }
}

// A key pumps while it is held, but a button stays down until it is pressed again or
// the pump is refused.
static void describe_pump(const Deck *deck, const char *label, int way) {
    Ui *ui = deck->ui;
    int *pumping = &deck->shell->piloting.pumping;
    bool lit = *pumping == way;
    UiBox box = {.row = true,
                 .justify = ALIGN_CENTRE,
                 .grow = 1,
                 .width = 1,
                 .height = SWITCH_HEIGHT,
                 .fill = lit ? INK_INSTRUMENT : INK_RAISED,
                 .radius = RADIUS_SMALL};
    if (ui_open_pressable(ui, label, box).pressed)
        *pumping = lit ? 0 : way;
    ui_text(ui, label, .size = SIZE_CAPTION, .strong = true, .ink = lit ? INK_BACKDROP : INK_TEXT);
    ui_close(ui);
}

void panel_describe_docked(const Deck *deck) {
    Ui *ui = deck->ui;
    ui_box (ui, .key = "pumps", .row = true, .gap = SPACE_TINY) {
        describe_pump(deck, "Take fuel", 1);
        describe_pump(deck, "Give fuel", -1);
    }
    panel_describe_button(deck, ACTION_UNDOCK, false);
}

void panel_describe_button(const Deck *deck, Action action, bool lit) {
    ui_box (deck->ui, .key = ACTIONS[action].label, .row = true)
        describe_switch(deck, action, ACTIONS[action].label, lit, true);
}
