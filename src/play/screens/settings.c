// The settings panel. A change applies at once, and is saved when the panel closes.
#include "play/screens/screens.h"

enum { SETTINGS_WIDTH = 620, READING_WIDTH = 56 };

static const char *const QUALITIES[] = {"Low", "Medium", "High", "Ultra"};
static const char *const SCALE_LABELS[] = {"100%", "125%", "150%", "200%"};
static const double SCALES[] = {1, 1.25, 1.5, 2};
static const double SENSITIVITIES[] = {0.1,  0.2, 0.3,  0.4, 0.5, 0.65, 0.8, 1,
                                       1.25, 1.5, 1.75, 2,   2.5, 3,    4,   5};

static void describe_quality(Shell *shell) {
    int quality = (int)shell_quality(shell);
    screen_open_row(shell->ui, "Quality", &SETTINGS_SCHEMA, "quality");
    if (ui_choice(shell->ui, &quality, QUALITIES, COUNT_OF(QUALITIES))) {
        shell->settings.quality = quality;
        shell->governor.is_asked = shell->governor.lowered = false;
        shell->settings_changed = true;
    }
    ui_close(shell->ui);
}

static void describe_text_scale(Shell *shell) {
    int chosen = -1;
    for (int i = 0; i < COUNT_OF(SCALES); i++)
        chosen = SCALES[i] == shell->settings.text_scale ? i : chosen;
    screen_open_row(shell->ui, "Text size", &SETTINGS_SCHEMA, "text_scale");
    if (ui_choice(shell->ui, &chosen, SCALE_LABELS, COUNT_OF(SCALE_LABELS))) {
        shell->settings.text_scale = SCALES[chosen];
        shell->settings_changed = true;
    }
    ui_close(shell->ui);
}

static void describe_sensitivity(Shell *shell) {
    Ui *ui = shell->ui;
    double *value = &shell->settings.mouse_sensitivity;
    screen_open_row(ui, "Look speed", &SETTINGS_SCHEMA, "mouse_sensitivity");
    shell->settings_changed |=
        ui_slider(ui, "Look speed", value, SENSITIVITIES, COUNT_OF(SENSITIVITIES));
    ui_text(ui, ui_format(ui, "× %g", *value), .width = READING_WIDTH, .align = ALIGN_END);
    ui_close(ui);
}

static void describe_volume(Shell *shell, const char *label, const char *field, double *value) {
    static const double STOPS[] = {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1};
    Ui *ui = shell->ui;
    screen_open_row(ui, label, &SETTINGS_SCHEMA, field);
    shell->settings_changed |= ui_slider(ui, label, value, STOPS, COUNT_OF(STOPS));
    ui_text(ui, ui_format(ui, "%.0f%%", *value * 100), .width = READING_WIDTH, .align = ALIGN_END);
    ui_close(ui);
}

static void describe_switch(Shell *shell, const char *label, const char *field, bool *on) {
    screen_open_row(shell->ui, label, &SETTINGS_SCHEMA, field);
    shell->settings_changed |= ui_switch(shell->ui, label, on);
    ui_close(shell->ui);
}

static void describe_access(Shell *shell) {
    static const char *const FILTERS[] = {"Off", "Protanopia", "Deuteranopia", "Tritanopia"};
    Settings *settings = &shell->settings;
    describe_text_scale(shell);
    screen_open_row(shell->ui, "Colour filter", &SETTINGS_SCHEMA, "colour_filter");
    shell->settings_changed |=
        ui_choice(shell->ui, &settings->colour_filter, FILTERS, COUNT_OF(FILTERS));
    ui_close(shell->ui);
    bool steady = !settings->camera_shake;
    describe_switch(shell, "Reduced motion", "camera_shake", &steady);
    settings->camera_shake = !steady;
    describe_switch(shell, "Captions", "captions", &settings->captions);
}

void settings_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Settings *settings = &shell->settings;
    ui_panel (ui, "Settings", SETTINGS_WIDTH) {
        ui_box (ui, .key = "form", .scroll = true, .gap = SPACE_TINY) {
            describe_quality(shell);
            describe_access(shell);
            describe_sensitivity(shell);
            describe_switch(shell, "Invert up and down", "invert_look", &settings->invert_look);
            describe_switch(shell, "Swap sticks", "swap_sticks", &settings->swap_sticks);
            describe_switch(shell, "Full screen", "fullscreen", &settings->fullscreen);
            describe_switch(shell, "Key hints", "key_hints", &settings->key_hints);
            describe_volume(shell, "Volume", "volume", &settings->volume);
            describe_volume(shell, "Effects", "effects_volume", &settings->effects_volume);
            describe_volume(shell, "Music", "music_volume", &settings->music_volume);
        }
        ui_box (ui, .key = "buttons", .row = true)
            screen_back_button(shell, "Back");
    }
}
