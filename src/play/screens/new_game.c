// The form for a new save: its seed and the options of its star system.
#include "play/screens/screens.h"

#include "space/generator.h"

#include <stdlib.h>
#include <string.h>

enum { FORM_WIDTH = 560, READING_WIDTH = 84, LONGEST_SEED = 24 };

// Where a list starts with 0, that leaves the choice to the seed.
static const double RADII[] = {0,
                               50,
                               100,
                               150,
                               200,
                               300,
                               500,
                               1e3,
                               2e3,
                               5e3,
                               1e4,
                               2e4,
                               5e4,
                               1e5,
                               3e5,
                               6e5,
                               1737e3,
                               3390e3,
                               LAND_MAX_RADIUS};
static const double GRAVITIES[] = {0, 2, 3, 4, 5, 6, 7, 8, 9.8, 12, 14, 16};
static const double PLANETS[] = {0, 2, 3, 4, 5, 6, 7, 8};
static const double ODDS[] = {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1};
static const double CAVES[] = {0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2};
static const double SPACINGS[] = {1.6, 1.8, 2, 2.2, 2.4, 2.6, 2.8, 3, 3.2};
static const double STARS[] = {0.5, 0.75, 1, 1.25, 1.5, 1.75, 2};

typedef enum Unit { UNIT_METRES, UNIT_GRAVITY, UNIT_COUNT, UNIT_PERCENT, UNIT_TIMES } Unit;

static const char *reading(Ui *ui, double value, Unit unit) {
    if (unit == UNIT_PERCENT)
        return ui_format(ui, "%.0f%%", value * 100);
    if (value == 0)
        return "By seed";
    if (unit == UNIT_METRES)
        return screen_distance(ui, value);
    return ui_format(ui,
                     unit == UNIT_GRAVITY ? "%g m/s²"
                     : unit == UNIT_TIMES ? "× %g"
                                          : "%g",
                     value);
}

static void describe_option(Ui *ui, const char *label, const char *field, double *value, Unit unit,
                            const double *stops, int count) {
    screen_open_row(ui, label, &SYSTEM_OPTIONS_SCHEMA, field);
    ui_slider(ui, label, value, stops, count);
    ui_text(ui, reading(ui, *value, unit), .width = READING_WIDTH, .align = ALIGN_END,
            .ink = *value == 0 && unit != UNIT_PERCENT ? INK_MUTED : INK_TEXT);
    ui_close(ui);
}

static void describe_options(Ui *ui, SystemOptions *options) {
    double planets = options->planets;
#define OPTION(label, field, value, unit, stops) \
    describe_option(ui, label, field, value, unit, stops, COUNT_OF(stops))
    OPTION("Planet radius", "radius", &options->radius, UNIT_METRES, RADII);
    OPTION("Gravity", "gravity", &options->gravity, UNIT_GRAVITY, GRAVITIES);
    OPTION("Cave depth", "caves", &options->caves, UNIT_TIMES, CAVES);
    OPTION("Planets", "planets", &planets, UNIT_COUNT, PLANETS);
    OPTION("Chance of moons", "moon_odds", &options->moon_odds, UNIT_PERCENT, ODDS);
    OPTION("Chance of air", "air_odds", &options->air_odds, UNIT_PERCENT, ODDS);
    OPTION("Orbit spacing", "spacing", &options->spacing, UNIT_TIMES, SPACINGS);
    OPTION("Star size", "star", &options->star, UNIT_TIMES, STARS);
#undef OPTION
    options->planets = (int)planets;
}

// The number typed, or -1 if it is not a seed. Spaces around it, as from a paste, do not count.
static int typed_seed(const Buffer *typed) {
    char *end;
    long long seed = strtoll(typed->data, &end, 10);
    bool whole = end != typed->data && !end[strspn(end, " ")];
    return whole && seed >= 0 && seed <= SEED_MAX ? (int)seed : -1;
}

static void describe_seed(Shell *shell) {
    Ui *ui = shell->ui;
    screen_open_row(ui, "Seed", &SYSTEM_OPTIONS_SCHEMA, "");
    ui_field(ui, "Seed", &shell->new_seed, LONGEST_SEED, "Up to nine digits");
    if (ui_button(ui, "Another seed", .icon = ICON_DICE, .icon_only = true)) {
        shell->new_seed.size = 0;
        buffer_print(&shell->new_seed, "%d", game_random_seed());
    }
    ui_close(ui);
}

static void describe_kind(Shell *shell) {
    static const char *const KINDS[] = {"Career", "Sandbox"};
    static const char *const ABOUT[] = {
        "Run a space company: sign contracts, mine, and research better parts.",
        "Every part is free, and there is nothing that you have to do."};
    Ui *ui = shell->ui;
    ui_box (ui, .key = "kind", .row = true)
        ui_choice(ui, &shell->new_is_sandbox, KINDS, COUNT_OF(KINDS));
    ui_box (ui, .key = "about", .pad = SPACE_TINY)
        ui_text(ui, ABOUT[shell->new_is_sandbox], .size = SIZE_CAPTION, .ink = INK_MUTED,
                .wrap = true, .align = ALIGN_CENTRE);
}

// 0 if the map leaves the seed and the options to the player.
static int fixed_seed(const Shell *shell) {
    const MapEntry *entry = world_content_system(&shell->content->world, NULL, &(Error){0});
    return entry ? ((const SystemMap *)entry->checked)->seed : 0;
}

static void start(Shell *shell) {
    GameDesc desc = {.seed = fixed_seed(shell) ? fixed_seed(shell) : typed_seed(&shell->new_seed),
                     .options = shell->new_options,
                     .career = !shell->new_is_sandbox};
    shell_start_saved_game(shell, desc, &shell->trouble);
}

void new_game_describe(Shell *shell) {
    Ui *ui = shell->ui;
    ui_panel (ui, "New game", FORM_WIDTH) {
        ui_box (ui, .key = "form", .scroll = true, .gap = SPACE_TINY) {
            if (career_content(&shell->content->world))
                describe_kind(shell);
            if (!fixed_seed(shell)) {
                describe_seed(shell);
                describe_options(ui, &shell->new_options);
            }
        }
        screen_error(ui, &shell->trouble);
        bool valid = typed_seed(&shell->new_seed) >= 0;
        ui_box (ui, .key = "buttons", .row = true, .gap = SPACE_MEDIUM) {
            screen_back_button(shell, "Back");
            ui_text(ui, valid ? "" : "A seed is a number of up to nine digits.", .grow = 1,
                    .size = SIZE_CAPTION, .ink = INK_WARNING, .align = ALIGN_END);
            if (ui_button(ui, "Start", .tone = BUTTON_PRIMARY, .disabled = !valid))
                start(shell);
        }
    }
}
