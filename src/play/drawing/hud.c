// The HUD of a drawing.
#include "play/hud/hud.h"
#include "play/drawing/view.h"
#include "play/screens/screens.h"
#include "world/round.h"

enum {
    GAUGE_WIDTH = 150,
    GAUGE_LABEL = 36,
    MOST_SHIPS_DRAWN = 8,
    WIDEST_WORDS = 680,
    FROM_EDGE = 80
};

static const double TITLE_SECONDS = 4.5, HINT_SECONDS = 20, LOW_SHARE = 0.25;

static const Hint HINTS[] = {
    {ACTION_CRAFT_LEFT, ACTION_CRAFT_RIGHT, "Turn"},
    {ACTION_CRAFT_THRUST, ACTION_CRAFT_THRUST, "Thrust"},
    {ACTION_CRAFT_FIRE, ACTION_CRAFT_FIRE, "Fire"},
    {ACTION_CRAFT_ZOOM_IN, ACTION_CRAFT_ZOOM_IN, "Zoom"},
    {ACTION_ESCAPE, ACTION_ESCAPE, "Pause, or step away"}, // only in a round
};

static const UiStroke SHIP_ICON[] = {{STROKE_LINE, 12, 3, 19, 21},
                                     {STROKE_LINE, 19, 21, 12, 16},
                                     {STROKE_LINE, 12, 16, 5, 21},
                                     {STROKE_LINE, 5, 21, 12, 3},
                                     {STROKE_END}};

static void describe_gauge(Ui *ui, const char *label, double level, double most, UiInk ink) {
    if (most <= 0)
        return;
    bool low = level < LOW_SHARE * most;
    ui_box (ui, .key = label, .row = true, .gap = SPACE_SMALL) {
        ui_text(ui, label, .size = SIZE_CAPTION, .strong = true, .width = GAUGE_LABEL,
                .ink = low ? INK_DANGER : INK_MUTED, .shadow = true);
        ui_bar(ui, level / most, GAUGE_WIDTH, low ? INK_DANGER : ink);
    }
}

static void describe_ship(Ui *ui, const DrawingWorld *world) {
    const Thing *ship = drawing_ship(world);
    int lives = world->content->drawings->rules.lives, left = lives - world->kept.ships_lost;
    describe_gauge(ui, "Fuel", world->kept.fuel, ship->traits->fuel_max, INK_WARNING);
    describe_gauge(ui, "Hull", ship->hull, ship->traits->hull_max, INK_ACCENT);
    ui_box (ui, .key = "lives", .row = true) {
        for (int i = 0; i < (left > MOST_SHIPS_DRAWN ? 1 : left); i++)
            ui_icon(ui, SHIP_ICON, 18, INK_INSTRUMENT, 0);
        if (left > MOST_SHIPS_DRAWN)
            ui_text(ui, ui_format(ui, " %d", left), .figures = true, .ink = INK_INSTRUMENT);
    }
}

static void describe_score(Ui *ui, const DrawingWorld *world) {
    int goals = drawing_count_goals(world);
    const Journey *journey = world->realm.journey;
    if (goals > 0 || world->kept.score > 0)
        ui_text(ui, ui_format(ui, "%06d", world->kept.score), .points = 26, .strong = true,
                .figures = true, .shadow = true);
    if (journey->round.map)
        ui_text(
            ui,
            ui_format(ui, "Best %06d",
                      int_max(round_best(journey, journey->round.map->name), world->kept.score)),
            .size = SIZE_CAPTION, .ink = INK_MUTED, .figures = true, .shadow = true);
    if (goals > 1)
        ui_text(ui, ui_format(ui, "%d of %d reactors", drawing_count_cleared(world), goals),
                .size = SIZE_CAPTION, .ink = INK_MUTED, .shadow = true);
}

static void describe_title(Ui *ui, const DrawingView *view) {
    const DrawingMap *map = view->world->map;
    double left = TITLE_SECONDS - (view->world->ticks - view->opened) * TICK_SECONDS;
    if (left < 0 || drawing_is_cleared(view->world) ||
        view->world->kept.ships_lost > view->ships_lost ||
        (map->shape == MAP_OVERWORLD && array_count(view->world->realm.journey->realms) > 1))
        return;
    ui_box (ui, .key = "title", .anchor = ANCHOR_TOP, .y = FROM_EDGE, .width = WIDEST_WORDS,
            .gap = SPACE_TINY, .faded = 1 - maths_smoothstep(0, 1, left)) {
        ui_text(ui, map->title, .points = 30, .strong = true, .ink = INK_ACCENT,
                .align = ALIGN_CENTRE, .shadow = true);
        ui_text(ui, map->hint, .wrap = true, .align = ALIGN_CENTRE, .shadow = true);
    }
}

static double seconds_flown(const Journey *journey) {
    double ticks = 0;
    array_each (realm, journey->realms)
        if ((*realm)->map->kind == &DRAWING_KIND)
            ticks += ((const DrawingWorld *)*realm)->ticks;
    return ticks * TICK_SECONDS;
}

void drawing_hud_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const DrawingView *view = shell->game->view;
    const DrawingWorld *world = view->world;
    if (!shell->game->journey->outcome)
        drawing_hud_describe_markers(shell);
    ui_box (ui, .key = "hud", .anchor = ANCHOR_FILL, .pad = SPACE_LARGE) {
        ui_box (ui, .key = "ship", .anchor = ANCHOR_TOP_LEFT, .gap = SPACE_TINY)
            describe_ship(ui, world);
        ui_box (ui, .key = "score", .anchor = ANCHOR_TOP_RIGHT, .align = ALIGN_END)
            describe_score(ui, world);
        ui_box (ui, .key = "countdown", .anchor = ANCHOR_BOTTOM, .y = -FROM_EDGE)
            if (world->countdown > 0)
                ui_text(ui, ui_format(ui, "Escape: %.0f", ceil(world->countdown)),
                        .size = SIZE_TITLE, .strong = true, .figures = true, .ink = INK_DANGER,
                        .shadow = true);
        hud_describe_hints(shell, HINTS, COUNT_OF(HINTS) - !shell->game->journey->round.map,
                           ANCHOR_BOTTOM_LEFT, HINT_SECONDS - seconds_flown(shell->game->journey));
        if (!view->broken.code) {
            describe_title(ui, view);
        } else {
            ui_box (ui, .key = "broken", .anchor = ANCHOR_BOTTOM, .width = WIDEST_WORDS,
                    .pad = SPACE_MEDIUM, .gap = SPACE_SMALL, .fill = INK_PANEL,
                    .radius = RADIUS_MEDIUM) {
                ui_text(ui, "Still playing the last good drawing", .strong = true);
                screen_error(ui, &view->broken);
            }
        }
    }
}
