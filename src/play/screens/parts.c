// The rows, buttons and figures that screens and HUDs share.
#include "play/screens/screens.h"

enum { LABEL_WIDTH = 150, ROW_HEIGHT = 38 };

void screen_error(Ui *ui, const Error *error) {
    if (!error->code)
        return;
    ui_box (ui, .key = "error", .row = true, .gap = SPACE_SMALL, .align = ALIGN_START) {
        ui_icon(ui, ICON_ALERT, 20, INK_DANGER, 0);
        Arena scratch = {0};
        ui_text(ui, error_text(&scratch, error), .size = SIZE_CAPTION, .ink = INK_DANGER,
                .wrap = true, .grow = 1);
        arena_free(&scratch);
    }
}

void screen_back_button(Shell *shell, const char *label) {
    if (ui_button(shell->ui, label, .icon = ICON_BACK))
        shell_escape(shell);
}

void screen_open_row(Ui *ui, const char *label, const Schema *schema, const char *name) {
    const SchemaField *field = schema_field(schema, name);
    ui_open(ui, (UiBox){.key = label, .row = true, .gap = SPACE_SMALL, .height = ROW_HEIGHT});
    ui_box (ui, .width = LABEL_WIDTH, .tip = field ? field->help : NULL)
        ui_text(ui, label, .ink = INK_TEXT);
}

const char *screen_distance(Ui *ui, double metres) {
    long whole = lround(metres), kilometres = lround(metres / 1000);
    if (whole > -1000 && whole < 1000)
        return ui_format(ui, "%ld m", whole);
    if (kilometres < 1000)
        return ui_format(ui, kilometres < 10 ? "%.1f km" : "%.0f km", metres / 1000);
    return ui_format(ui, "%ld,%03ld km", kilometres / 1000, kilometres % 1000);
}

const char *screen_duration(Ui *ui, double seconds) {
    double whole = round(seconds), minutes = floor(whole / 60), hours = floor(minutes / 60);
    if (minutes < 1)
        return ui_format(ui, seconds < 9.95 ? "%.1f s" : "%.0f s", seconds);
    if (hours < 1)
        return ui_format(ui, "%.0fm %02.0fs", minutes, fmod(whole, 60));
    return hours < 24 ? ui_format(ui, "%.0fh %02.0fm", hours, fmod(minutes, 60))
                      : ui_format(ui, "%.0fd %.0fh", floor(hours / 24), fmod(hours, 24));
}
