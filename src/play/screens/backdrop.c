// Behind the menus: stars, and dawn on the rim of a planet.
#include "play/screens/screens.h"

#include "base/random.h"

enum { STARS = 140, LAUNCHER_CLEARANCE = 250 };

static void describe_stars(Ui *ui) {
    Random random = {7};
    for (int i = 0; i < STARS; i++) {
        double x = random_unit(&random), y = random_unit(&random);
        double brightness = random_unit(&random);
        double size = brightness > 0.9 ? 3 : 2;
        ui_shape(ui, .anchor = ANCHOR_TOP_LEFT, .x = x * ui_width(ui), .y = y * ui_height(ui),
                 .width = size, .height = size, .radius = RADIUS_ROUND, .fill = INK_TEXT,
                 .faded = 0.92 - 0.7 * brightness * brightness);
    }
}

// A disc whose top is `rise` above the planet's.
static void describe_layer(Ui *ui, double rise, double blur, UiInk ink, double faded) {
    double across = ui_width(ui) * 2.2;
    double top = maths_max(ui_height(ui) * 0.8, ui_height(ui) / 2 + LAUNCHER_CLEARANCE);
    ui_shape(ui, .anchor = ANCHOR_TOP, .x = ui_width(ui) * 0.08, .y = top - rise, .loose = true,
             .width = across + 2 * rise, .height = across + 2 * rise, .radius = RADIUS_ROUND,
             .blur = blur, .fill = ink, .faded = faded);
}

void backdrop_describe(Ui *ui) {
    double height = ui_height(ui);
    ui_box (ui, .key = "backdrop", .anchor = ANCHOR_FILL, .fill = INK_BACKDROP) {
        describe_stars(ui);
        describe_layer(ui, 0, height * 0.9, INK_INSTRUMENT, 0.65);
        describe_layer(ui, 0, height * 0.16, INK_ACCENT, 0.35);
        describe_layer(ui, 1, 8, INK_INSTRUMENT, 0);
        describe_layer(ui, 1, 2, INK_TEXT, 0.1);
        describe_layer(ui, 0, 0, INK_INSTRUMENT, 0);
        describe_layer(ui, 0, 0, INK_BACKDROP, 0.25);
        describe_layer(ui, -height * 0.04, height * 0.2, INK_BACKDROP, 0);
    }
}
