#include "play/hud/hud.h"

#include "play/screens/screens.h"

// Nearer than this, in metres, a marker would only be in the way.
enum { TOO_NEAR = 8 };
// Markers stay this far inside the screen, clear of the instruments in its corners.
enum { SIDE_MARGIN = 100, END_MARGIN = 125 };

static const UiStroke ICON_SPOT[] = {ICON_RING(12, 12, 8), ICON_DISC(12, 12, 3.5), {0}};

void hud_describe_marker(const Shell *shell, const char *name, Vec3 point) {
    Ui *ui = shell->ui;
    const Game *game = shell->game;
    double distance = vec3_distance(point, game->world->astronaut.walker.position);
    if (!game->stage || game->world->astronaut.body != BODY_HOME || distance < TOO_NEAR)
        return;
    double x, y;
    bool ahead = stage_project(game->stage, point, &x, &y);
    x *= ui_width(ui) / 2;
    y *= -ui_height(ui) / 2;
    if (!ahead && x == 0 && y == 0)
        y = 1;
    double reach = maths_max(fabs(x) / maths_max(ui_width(ui) / 2 - SIDE_MARGIN, 1),
                             fabs(y) / maths_max(ui_height(ui) / 2 - END_MARGIN, 1));
    bool in_view = ahead && reach <= 1;
    ui_box (ui, .key = name, .anchor = ANCHOR_CENTRE, .x = in_view ? x : x / reach,
            .y = in_view ? y : y / reach, .row = true, .gap = SPACE_TINY, .pad = SPACE_TINY,
            .pad_x = SPACE_SMALL, .fill = INK_GLASS, .radius = RADIUS_ROUND,
            .faded = 1 - maths_smoothstep(TOO_NEAR, TOO_NEAR + 3, distance)) {
        ui_icon(ui, in_view ? ICON_SPOT : ICON_POINTER, 16, INK_INSTRUMENT,
                in_view ? 0 : maths_atan2(y, x));
        ui_text(ui, name, .size = SIZE_CAPTION);
        ui_text(ui, screen_distance(ui, distance), .size = SIZE_CAPTION, .strong = true,
                .ink = INK_INSTRUMENT, .figures = true);
    }
}
