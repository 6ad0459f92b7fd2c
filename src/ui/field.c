// The text field. The one that has the focus is mirrored in the Ui's Edit.
#include "ui/widgets.h"

#include "ui/tree.h"

enum { CARET_WIDTH = 2 };

static Pen pen_over(const Ui *ui, const char *text) {
    Span span = span_of_text(text);
    return (Pen){ui_face(ui, ui->edit_look), span.data, span.data + span.size};
}

static double width_of_first(Ui *ui, const char *text, int count) {
    Pen pen = pen_over(ui, text);
    for (int i = 0; i < count; i++)
        font_next(ui->font, &pen);
    return pen.advance;
}

static int index_at(Ui *ui, const char *text, double x) {
    Pen pen = pen_over(ui, text);
    int index = 0;
    while (font_next(ui->font, &pen) && (pen.x + pen.advance) / 2 < x)
        index++;
    return index;
}

static void copy_selection(Ui *ui) {
    int start, end;
    edit_selection(&ui->edit, &start, &end);
    edit_text(&ui->edit, start, end, &ui->copied);
    ui->has_copied = start < end;
}

static void apply(Ui *ui, const UiDelivery *delivery, const char *text, bool just_focused) {
    const Event *event = &delivery->event;
    if (event->kind == EVENT_TEXT) {
        edit_type(&ui->edit, event->text);
    } else if (event->kind == EVENT_POINTER || event->key == KEY_MOUSE_LEFT) {
        double x = delivery->across - ui->style.spacing.medium + ui->edit_scroll;
        // The click that brings the focus leaves everything selected, ready to be typed over.
        if (just_focused)
            ui->held = 0;
        else
            edit_place(&ui->edit, index_at(ui, text, x), event->kind == EVENT_POINTER || ui->shift);
    } else {
        if (event->key == KEY_COPY || event->key == KEY_CUT)
            copy_selection(ui);
        edit_key(&ui->edit, event->key, ui->shift);
    }
}

static void describe_cursor(Ui *ui, const char *text) {
    int start, end;
    edit_selection(&ui->edit, &start, &end);
    double left = width_of_first(ui, text, start), right = width_of_first(ui, text, end);
    ui_shape(ui, .anchor = ANCHOR_LEFT, .x = left - ui->edit_scroll, .loose = true,
             .width = maths_max(right - left, CARET_WIDTH),
             .height =
                 (ui->edit_look.points ? ui->edit_look.points : ui->style.text_size.body) * 1.3,
             .fill = INK_ACCENT, .faded = start < end ? 0.65 : 0);
}

static bool edit(Ui *ui, UiId id, const UiDelivery *delivery, Buffer *text, int longest) {
    const char *before = text_copy(&ui->arena, text->size ? text->data : "");
    Buffer mirrored = {0};
    edit_text(&ui->edit, 0, array_count(ui->edit.codes), &mirrored);
    bool fresh = ui->edited != id || !text_equal(mirrored.data, before);
    buffer_free(&mirrored);
    if (fresh) {
        edit_start(&ui->edit, before, longest);
        ui->edited = id;
        ui->edit_scroll = 0;
    }
    if (!delivery)
        return false;
    apply(ui, delivery, before, fresh);
    edit_text(&ui->edit, 0, array_count(ui->edit.codes), text);
    double cursor = width_of_first(ui, text->data, edit_cursor(&ui->edit));
    double room = maths_max(delivery->width - 2 * ui->style.spacing.medium, 0);
    ui->edit_scroll = maths_clamp(ui->edit_scroll, maths_max(cursor - room, 0), cursor);
    return !text_equal(before, text->data);
}

bool ui_add_field(Ui *ui, const char *label, Buffer *text, int longest, const char *hint, UiBox box,
                  UiText look) {
    UiId id = ui_next_id(ui, label);
    bool focused = ui->focused == id, changed = false;
    box.key = label;
    box.pad_x = SPACE_MEDIUM;
    box.outline = focused ? INK_ACCENT : INK_LINE;
    UI_WITHIN (ui, ui_open(ui, box)) {
        const UiDelivery *delivery = ui_control(ui, ROLE_FIELD, label);
        if (focused) {
            ui->edit_look = look;
            changed = edit(ui, id, delivery, text, longest);
            describe_cursor(ui, text->size ? text->data : "");
        }
        if (!text->size)
            look = (UiText){look.size, INK_MUTED, .points = look.points};
        ui_box (ui, .anchor = ANCHOR_LEFT, .x = focused ? -ui->edit_scroll : 0, .loose = true)
            ui_add_text(ui, text->size ? text->data : hint, look);
    }
    return changed;
}

bool ui_field(Ui *ui, const char *label, Buffer *text, int longest, const char *hint) {
    double line = round(ui->style.text_size.body * FONT_LINE_HEIGHT);
    return ui_add_field(ui, label, text, longest, hint,
                        (UiBox){.grow = 1,
                                .height = line + 2 * ui->style.spacing.small,
                                .fill = INK_RAISED,
                                .radius = RADIUS_MEDIUM},
                        (UiText){0});
}

bool ui_entered(const Ui *ui) {
    const UiNode *node = ui_find(ui, ui->delivery.to);
    return node && node->role == ROLE_FIELD && ui->delivery.event.key == KEY_ENTER;
}

bool ui_field_entered(const Ui *ui, const char *label) {
    return ui->delivery.to == ui_next_id(ui, label) && ui->delivery.event.key == KEY_ENTER;
}
