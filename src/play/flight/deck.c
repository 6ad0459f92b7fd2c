// Where the instruments go. The middle of the screen is left to the craft.
#include "play/flight/parts.h"

#include "play/battle/sights.h"
#include "ui/widgets.h"

enum { ROOMY_WIDTH = 1000, ROOMY_HEIGHT = 540, BALL_SIZE = 156, SMALL_BALL_SIZE = 104 };
enum { THROTTLE_WIDTH = 10, MODES_WIDTH = 136, ROOM_FOR_MODES = 780, SMALL_CARD_WIDTH = 180 };
enum { KEYS_HEIGHT = 215 };

static const char *const SITUATIONS[] = {
    [SITUATION_CLAMPED] = "On the pad at",      [SITUATION_LANDED] = "Landed on",
    [SITUATION_AFLOAT] = "Afloat on",           [SITUATION_FLYING] = "Flying over",
    [SITUATION_SUBORBITAL] = "Suborbital over", [SITUATION_ORBITING] = "Orbiting",
    [SITUATION_ESCAPING] = "Escaping",
};

const char *deck_situation(Ui *ui, const World *world, const Vessel *vessel) {
    Situation situation = vessel_situation(world, vessel);
    bool sunk = situation == SITUATION_AFLOAT && vessel->wetness > 0.99;
    return ui_format(ui, "%s %s", sunk ? "Sunk on" : SITUATIONS[situation],
                     world_body(world, vessel->frame.body)->name);
}

static bool is_cramped(const Ui *ui) {
    return ui_width(ui) < ROOMY_WIDTH || ui_height(ui) < ROOMY_HEIGHT;
}

double deck_card_width(const Ui *ui) {
    return is_cramped(ui) ? SMALL_CARD_WIDTH : DECK_CARD_WIDTH;
}

void deck_open_card(const Deck *deck, const char *key) {
    ui_open(deck->ui, (UiBox){.key = key,
                              .width = deck_card_width(deck->ui),
                              .pad = SPACE_SMALL,
                              .pad_x = SPACE_MEDIUM,
                              .gap = deck->cramped ? SPACE_NONE : SPACE_TINY,
                              .fill = INK_GLASS,
                              .radius = RADIUS_MEDIUM});
}

void deck_title(Ui *ui, const char *title, const char *figure, UiInk ink) {
    ui_box (ui, .row = true, .gap = SPACE_SMALL) {
        ui_text(ui, title, .size = SIZE_CAPTION, .strong = true, .grow = 1);
        ui_text(ui, figure, .size = SIZE_HEADING, .strong = true, .ink = ink, .figures = true);
    }
}

void deck_reading(Ui *ui, const char *name, const char *figure, UiInk ink) {
    ui_box (ui, .row = true, .gap = SPACE_SMALL) {
        ui_text(ui, name, .size = SIZE_CAPTION, .ink = INK_MUTED, .grow = 1);
        ui_text(ui, figure, .size = SIZE_CAPTION, .strong = true, .ink = ink, .figures = true);
    }
}

const char *deck_speed(Ui *ui, double speed) {
    return ui_format(ui, fabs(speed) < 100 ? "%.1f m/s" : "%.0f m/s",
                     fabs(speed) < 0.05 ? 0 : speed);
}

static void describe_situation(const Deck *deck) {
    Ui *ui = deck->ui;
    deck_card (deck, "situation") {
        if (map_is_open(deck->shell->map))
            map_describe_mode(deck->shell);
        ui_text(ui, vessel_name(deck->vessel), .strong = true);
        ui_text(ui, deck_situation(ui, deck->world, deck->vessel), .size = SIZE_CAPTION,
                .ink = INK_INSTRUMENT);
        panel_describe_warp(deck);
        if (deck->shell->game->save_error.code)
            ui_text(ui, "Not saved", .size = SIZE_CAPTION, .strong = true, .ink = INK_DANGER);
    }
}

static void describe_throttle(const Deck *deck, double height) {
    Ui *ui = deck->ui;
    double throttle = deck->vessel->helm.throttle;
    ui_box (ui, .key = "throttle", .width = 42, .height = height, .align = ALIGN_CENTRE,
            .pad = SPACE_SMALL, .pad_x = SPACE_TINY, .gap = SPACE_TINY, .fill = INK_GLASS,
            .radius = RADIUS_MEDIUM, .tip = "Throttle") {
        ui_box (ui, .grow = 1, .width = THROTTLE_WIDTH, .fill = INK_LINE, .radius = RADIUS_SMALL) {
            ui_shape(ui, .grow = 1 - throttle);
            ui_shape(ui, .grow = throttle, .fill = INK_INSTRUMENT, .radius = RADIUS_SMALL);
        }
        ui_text(ui, ui_format(ui, throttle > 0.995 ? "Full" : "%.0f%%", throttle * 100),
                .size = SIZE_CAPTION, .strong = true, .figures = true);
    }
}

static void describe_speed(const Deck *deck) {
    Ui *ui = deck->ui;
    ui_box (ui, .row = true, .gap = SPACE_SMALL, .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM,
            .loose = true, .fill = INK_GLASS, .radius = RADIUS_ROUND) {
        ui_text(ui, deck->now.near_ground ? "Surface" : "Orbit", .size = SIZE_CAPTION,
                .ink = INK_MUTED);
        ui_text(ui, deck_speed(ui, deck->now.speed), .strong = true, .figures = true);
    }
}

// The two wings are equally wide, so that the ball is in the very middle.
static void describe_console(const Deck *deck) {
    Ui *ui = deck->ui;
    double ball = deck->cramped ? SMALL_BALL_SIZE : BALL_SIZE, wing = deck->cramped ? 42 : 180;
    // The map takes the keys of the first modes, so there the panel stays for as long as it fits.
    bool on_map = map_is_open(deck->shell->map) && ui_width(ui) >= ROOM_FOR_MODES;
    wing = on_map ? maths_max(wing, MODES_WIDTH) : wing;
    ui_box (ui, .key = "console", .anchor = ANCHOR_BOTTOM, .align = ALIGN_CENTRE,
            .gap = SPACE_SMALL) {
        ui_box (ui, .key = "row", .row = true, .align = ALIGN_END, .gap = SPACE_SMALL) {
            ui_box (ui, .row = true, .width = wing, .align = ALIGN_END, .justify = ALIGN_END,
                    .gap = SPACE_SMALL) {
                room_take(&deck->shell->room, ui);
                if (!deck->cramped)
                    panel_describe_switches(deck);
                describe_throttle(deck, deck->cramped ? ball : 136);
            }
            ui_box (ui, .width = ball, .align = ALIGN_CENTRE, .gap = SPACE_TINY) {
                room_take(&deck->shell->room, ui);
                describe_speed(deck);
                navball_describe(deck, ball);
            }
            ui_box (ui, .row = true, .width = wing) {
                room_take(&deck->shell->room, ui);
                if (!deck->cramped || on_map)
                    panel_describe_modes(deck);
            }
        }
    }
}

// The keys take what room the cards above and below them leave.
static void describe_left_side(const Deck *deck) {
    Shell *shell = deck->shell;
    Ui *ui = deck->ui;
    UiPlace above = {0}, below = {0};
    // On a small screen, the cards of a fight run all the way down.
    bool yields = deck->cramped && sights_show_weapons(deck);
    ui_box (ui, .key = "stores", .anchor = ANCHOR_BOTTOM_LEFT, .gap = SPACE_SMALL) {
        below = ui_place(ui);
        room_take(&shell->room, ui);
        bool ending = company_describe_ending(shell, deck->cramped);
        if (!yields && (!ending || (!deck->cramped && deck->now.fuel > 0)))
            stages_describe(deck);
    }
    ui_box (ui, .key = "left", .anchor = ANCHOR_TOP_LEFT, .gap = SPACE_SMALL) {
        room_take(&shell->room, ui);
        bool busy = false;
        ui_box (ui, .key = "cards", .gap = SPACE_SMALL) {
            above = ui_place(ui);
            company_describe_status(shell);
            describe_situation(deck);
            busy = sights_describe_weapons(deck);
            busy |= crew_card_describe(deck);
        }
        if (!busy && (below.y == 0 || below.y - above.y - above.height >= KEYS_HEIGHT))
            coach_describe_keys(deck);
        if (map_is_open(shell->map))
            map_describe_view(shell);
    }
}

void deck_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    const Vessel *vessel = world_flown(world);
    Deck deck = {shell,
                 ui,
                 world,
                 vessel,
                 world_body(world, vessel->frame.body),
                 instruments_read(world, vessel),
                 is_cramped(ui)};
    describe_left_side(&deck);
    // On a small screen, the map's card of the burn takes their room.
    bool yields =
        ui_height(ui) < ROOMY_HEIGHT && map_is_open(shell->map) && vessel->helm.node.planned;
    ui_box (ui, .key = "readouts", .anchor = ANCHOR_BOTTOM_RIGHT, .gap = SPACE_SMALL) {
        room_take(&shell->room, ui);
        if (!yields)
            readouts_describe(&deck);
    }
    describe_console(&deck);
    coach_describe_next(&deck);
}
