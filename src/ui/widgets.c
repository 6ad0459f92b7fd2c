#include "ui/widgets.h"

#include "base/color.h"
#include "ui/tree.h"

enum { ICON_SIZE = 20, KNOB_SIZE = 16, TRACK_HEIGHT = 4, SLIDER_HEIGHT = 32 };
enum { SWITCH_WIDTH = 44, SWITCH_HEIGHT = 24, CONFIRM_WIDTH = 440 };

// Lighter under the pointer, and less so while pressed.
static Color lit(const Ui *ui, UiId id, const UiBox *box) {
    bool fill = box->fill || box->tint;
    Color base = box->tint ? *box->tint : ui->style.color.at[box->fill],
          light = ui->style.color.text;
    double lift = ui->hovered != id ? 0 : ui->held == id ? 0.5 : 1;
    if (base.a < 0.5) {
        base = fill ? base : (Color){light.r, light.g, light.b, 0};
        base.a += (float)(0.08 * lift);
        return base;
    }
    return color_lerp(base, light, lift * (base.a < 1 ? 0.04 : 0.2));
}

static bool open_pressable(Ui *ui, const char *label, UiBox box, bool enabled) {
    Color fill = lit(ui, ui_next_id(ui, label), &box);
    box.key = label;
    box.tint = &fill;
    ui_open(ui, box);
    return enabled && ui_control(ui, ROLE_BUTTON, label);
}

UiTouch ui_open_pressable(Ui *ui, const char *label, UiBox box) {
    UiId id = ui_next_id(ui, label);
    return (UiTouch){open_pressable(ui, label, box, true), ui->hovered == id, ui->held == id};
}

bool ui_add_button(Ui *ui, const char *label, UiButton button) {
    static const struct {
        UiInk fill, text;
    } TONES[] = {
        [BUTTON_USUAL] = {INK_RAISED, INK_TEXT}, [BUTTON_PRIMARY] = {INK_ACCENT, INK_BACKDROP},
        [BUTTON_QUIET] = {INK_NONE, INK_MUTED},  [BUTTON_DANGER] = {INK_DANGER, INK_BACKDROP},
        [BUTTON_GLASS] = {INK_GLASS, INK_TEXT},
    };
    UiInk text = button.chosen ? INK_BACKDROP : TONES[button.tone].text;
    UiBox box = {.row = true,
                 .justify = ALIGN_CENTRE,
                 .gap = SPACE_SMALL,
                 .pad = SPACE_SMALL,
                 .pad_x = button.icon_only ? SPACE_SMALL : SPACE_LARGE,

                 .fill = button.chosen ? INK_ACCENT : TONES[button.tone].fill,
                 .radius = RADIUS_MEDIUM,
                 .loose = true,
                 .faded = button.disabled ? 0.6 : 0,
                 .tip = button.icon_only && !button.tip ? label : button.tip};
    bool pressed = open_pressable(ui, label, box, !button.disabled);
    ui->nodes[ui->open].name = button.name ? text_copy(&ui->arena, button.name) : NULL;
    ui->nodes[ui->open].first_focus = button.tone == BUTTON_PRIMARY;
    if (button.icon)
        ui_icon(ui, button.icon, ICON_SIZE, text, 0);
    if (!button.icon_only)
        ui_text(ui, label, .ink = text, .strong = true);
    ui_close(ui);
    return pressed;
}

bool ui_choice(Ui *ui, int *chosen, const char *const *labels, int count) {
    int before = *chosen;
    ui_box (ui, .row = true, .grow = 1, .fill = INK_RAISED, .radius = RADIUS_MEDIUM) {
        for (int i = 0; i < count; i++) {
            bool on = i == before;
            UiBox box = {.grow = 1,
                         .pad = SPACE_SMALL,
                         .pad_x = SPACE_TINY,
                         .fill = on ? INK_ACCENT : INK_NONE,
                         .radius = RADIUS_MEDIUM};
            if (open_pressable(ui, labels[i], box, true))
                *chosen = i;
            ui_text(ui, labels[i], .size = SIZE_CAPTION, .strong = true, .align = ALIGN_CENTRE,
                    .ink = on ? INK_BACKDROP : INK_TEXT);
            ui_close(ui);
        }
    }
    return *chosen != before;
}

bool ui_switch(Ui *ui, const char *label, bool *on) {
    UiBox box = {.row = true,
                 .width = SWITCH_WIDTH,
                 .height = SWITCH_HEIGHT,
                 .pad = SPACE_TINY,
                 .justify = *on ? ALIGN_END : ALIGN_START,
                 .fill = *on ? INK_ACCENT : INK_LINE,
                 .radius = RADIUS_ROUND};
    bool pressed = open_pressable(ui, label, box, true);
    ui_shape(ui, .width = KNOB_SIZE, .height = KNOB_SIZE, .radius = RADIUS_ROUND,
             .fill = *on ? INK_BACKDROP : INK_TEXT);
    ui_close(ui);
    *on ^= pressed;
    return pressed;
}

static int nearest_stop(double value, const double *stops, int count) {
    int nearest = 0;
    for (int i = 1; i < count; i++)
        if (fabs(stops[i] - value) < fabs(stops[nearest] - value))
            nearest = i;
    return nearest;
}

// The stop that an event asks for, or -1.
static int slide(const UiDelivery *delivery, int stop, int last) {
    Key key = delivery->event.key;
    if (key == KEY_MOUSE_LEFT || delivery->event.kind == EVENT_POINTER) {
        double travel = maths_max(delivery->width - KNOB_SIZE, 1);
        return (int)lround(maths_clamp((delivery->across - KNOB_SIZE / 2.0) / travel, 0, 1) * last);
    }
    if (key == KEY_LEFT || key == KEY_RIGHT)
        return int_clamp(stop + (key == KEY_LEFT ? -1 : 1), 0, last);
    return key == KEY_HOME ? 0 : key == KEY_END ? last : -1;
}

bool ui_slider(Ui *ui, const char *label, double *value, const double *stops, int count) {
    double before = *value;
    bool hovered = ui->hovered == ui_next_id(ui, label);
    ui_box (ui, .key = label, .row = true, .grow = 1, .height = SLIDER_HEIGHT,
            .radius = RADIUS_MEDIUM) {
        const UiDelivery *delivery = ui_control(ui, ROLE_SLIDER, label);
        int asked = delivery ? slide(delivery, nearest_stop(*value, stops, count), count - 1) : -1;
        if (asked >= 0)
            *value = stops[asked];
        int stop = nearest_stop(*value, stops, count);
        ui_shape(ui, .grow = stop, .height = TRACK_HEIGHT, .fill = INK_ACCENT,
                 .radius = RADIUS_ROUND);
        ui_shape(ui, .width = KNOB_SIZE, .height = KNOB_SIZE, .radius = RADIUS_ROUND,
                 .fill = hovered ? INK_ACCENT : INK_TEXT);
        ui_shape(ui, .grow = count - 1 - stop, .height = TRACK_HEIGHT, .fill = INK_LINE,
                 .radius = RADIUS_ROUND);
    }
    return *value != before;
}

void ui_bar(Ui *ui, double share, double width, UiInk ink) {
    share = maths_clamp(share, 0, 1);
    ui_box (ui, .row = true, .width = width, .fill = INK_LINE, .radius = RADIUS_ROUND) {
        ui_shape(ui, .grow = share, .height = TRACK_HEIGHT, .fill = ink, .radius = RADIUS_ROUND);
        ui_shape(ui, .grow = 1 - share);
    }
}

void ui_key_cap(Ui *ui, const char *label) {
    ui_box (ui, .row = true, .pad_x = SPACE_SMALL, .height = ui->style.text_size.caption * 1.75,
            .loose = true, .fill = INK_RAISED, .outline = INK_LINE, .radius = RADIUS_SMALL)
        ui_text(ui, label, .size = SIZE_CAPTION, .strong = true);
}

void ui_open_panel(Ui *ui, const char *title, double width) {
    // On a small screen the room goes to the contents.
    bool roomy = ui_height(ui) >= 500;
    ui_open(ui, (UiBox){.key = title,
                        .modal = true,
                        .anchor = ANCHOR_CENTRE,
                        .width = width,
                        .pad = roomy ? SPACE_HUGE : SPACE_LARGE,
                        .gap = roomy ? SPACE_LARGE : SPACE_SMALL,
                        .fill = INK_PANEL,
                        .outline = INK_LINE,
                        .radius = RADIUS_LARGE,
                        .shadow = true});
    ui_text(ui, title, .size = SIZE_HEADING, .strong = true, .wrap = true);
}

UiAnswer ui_confirm(Ui *ui, const char *question, const char *detail, const char *no,
                    const char *yes) {
    UiAnswer answer = ANSWER_NONE;
    ui_box (ui, .key = "confirm", .anchor = ANCHOR_FILL, .fill = INK_SHADE, .pad = SPACE_MEDIUM) {
        ui_panel (ui, question, CONFIRM_WIDTH) {
            ui_box (ui, .scroll = true)
                ui_text(ui, detail, .ink = INK_MUTED, .wrap = true);
            ui_box (ui, .row = true, .gap = SPACE_SMALL, .justify = ALIGN_END) {
                if (ui_button(ui, no, .tone = BUTTON_USUAL))
                    answer = ANSWER_NO;
                if (ui_button(ui, yes, .tone = BUTTON_DANGER))
                    answer = ANSWER_YES;
            }
        }
    }
    return answer;
}
