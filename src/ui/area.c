#include "ui/area.h"

#include "ui/area_edit.h"

#include <string.h>

#define DOUBLE_CLICK_SECONDS 0.35
enum { LINE_HEIGHT = 20, GUTTER = 46, TEXT_LEFT = 56, RIGHT_ROOM = 32, CARET_WIDTH = 2 };

typedef struct Sheet {
    const UiAreaDesc *desc;
    const char *text;
    const uint8_t *inks;
    double left, width; // of the text's start, and of the area
    bool focused;
} Sheet;

static void describe_selection(Ui *ui, const Sheet *sheet, size_t start, size_t end) {
    const UiArea *area = &ui->area;
    size_t low = area->cursor < area->anchor ? area->cursor : area->anchor;
    size_t high = area->cursor + area->anchor - low;
    if (high < start || low > end)
        return;
    double from = area_x_of(ui, sheet->text, low > start ? low : start);
    double to = area_x_of(ui, sheet->text, high < end ? high : end) + (high > end ? 6 : 0);
    if (to > from)
        ui_shape(ui, .anchor = ANCHOR_LEFT, .x = sheet->left + from, .loose = true,
                 .width = to - from, .height = LINE_HEIGHT, .fill = INK_ACCENT, .faded = 0.75);
    if (area->cursor >= start && area->cursor <= end)
        ui_shape(ui, .anchor = ANCHOR_LEFT,
                 .x = sheet->left + area_x_of(ui, sheet->text, area->cursor), .loose = true,
                 .width = CARET_WIDTH, .height = LINE_HEIGHT, .fill = INK_ACCENT);
}

// Gives where the line ends.
static double describe_runs(Ui *ui, const Sheet *sheet, size_t start, size_t end) {
    Pen pen = {ui_face(ui, AREA_LOOK), sheet->text + start, sheet->text + end};
    while (pen.at < pen.end && sheet->left + pen.advance < sheet->width) {
        const char *run = pen.at;
        double x = sheet->left + pen.advance;
        UiText look = AREA_LOOK;
        look.ink = (UiInk)sheet->inks[run - sheet->text];
        while (font_next(ui->font, &pen) && pen.at < pen.end &&
               sheet->inks[pen.at - sheet->text] == look.ink &&
               sheet->left + pen.advance < sheet->width)
            continue;
        if (sheet->left + pen.advance > 0)
            ui_box (ui, .anchor = ANCHOR_LEFT, .x = x, .loose = true)
                ui_add_text(ui, ui_format(ui, "%.*s", (int)(pen.at - run), run), look);
    }
    return sheet->left + pen.advance;
}

static void describe_line(Ui *ui, const Sheet *sheet, int line, size_t start) {
    size_t end = area_line_end(sheet->text, start);
    bool faulty = line + 1 == sheet->desc->fault_line;
    bool current = sheet->focused && ui->area.cursor >= start && ui->area.cursor <= end;
    Color wash = ui->style.color.danger;
    wash.a = 0.14F;
    ui_box (ui, .height = LINE_HEIGHT, .tint = faulty ? &wash : NULL) {
        if (sheet->focused)
            describe_selection(ui, sheet, start, end);
        double right = describe_runs(ui, sheet, start, end);
        if (faulty)
            ui_box (ui, .anchor = ANCHOR_LEFT, .x = right + RIGHT_ROOM, .loose = true)
                ui_text(ui, sheet->desc->fault, SIZE_CAPTION, INK_DANGER);
        ui_box (ui, .anchor = ANCHOR_LEFT, .x = 1, .width = GUTTER, .height = LINE_HEIGHT,
                .row = true, .justify = ALIGN_END, .pad_x = SPACE_TINY, .fill = INK_BACKDROP)
            ui_box (ui, .faded = faulty || current ? 0 : 0.45)
                ui_text(ui, ui_format(ui, "%d", line + 1), SIZE_CAPTION,
                        faulty ? INK_DANGER : INK_MUTED, .figures = true);
    }
}

static void describe_lines(Ui *ui, Sheet *sheet, UiPlace place) {
    const char *text = sheet->text;
    size_t size = strlen(text);
    int count = area_line_of(text, size) + 1;
    int in_sight = (int)((place.height > 0 ? place.height : ui_height(ui)) / LINE_HEIGHT) + 3;
    int first = int_clamp((int)(place.scroll / LINE_HEIGHT) - 1, 0, int_max(count - in_sight, 0));
    int end = int_min(first + in_sight, count);
    size_t start = area_find_line(text, first);
    size_t last = area_line_end(text, start + area_find_line(text + start, end - 1 - first));
    uint8_t *inks = arena_alloc(&ui->arena, last + 1);
    if (sheet->desc->color)
        sheet->desc->color(text, last, inks);
    sheet->inks = inks;
    ui_shape(ui, .height = first * LINE_HEIGHT + ui->style.spacing.tiny);
    for (int line = first; line < end; line++, start += strcspn(text + start, "\n") + 1)
        describe_line(ui, sheet, line, start);
    ui_shape(ui, .height = (count - end) * LINE_HEIGHT + ui->style.spacing.tiny);
}

static void point(Ui *ui, const UiDelivery *delivery, UiPlace place) {
    UiArea *area = &ui->area;
    size_t before = area->cursor;
    double down = delivery->down + place.scroll - ui->style.spacing.tiny;
    area->cursor = area_place_at(ui, area->text.data, (int)floor(down / LINE_HEIGHT),
                                 delivery->across - TEXT_LEFT + area->scroll_x);
    area->goal_x = -1;
    if (delivery->event.kind == EVENT_POINTER || ui->shift)
        return;
    area->anchor = area->cursor;
    if (before == area->cursor && ui->frame.seconds - area->clicked_at < DOUBLE_CLICK_SECONDS) {
        area_select_word(area);
        ui->held = 0;
    }
    area->clicked_at = ui->frame.seconds;
}

static bool apply(Ui *ui, const UiDelivery *delivery, UiPlace place) {
    const Event *event = &delivery->event;
    if (event->kind == EVENT_TEXT)
        return area_type(&ui->area, event->text);
    if (event->kind != EVENT_POINTER && event->key != KEY_MOUSE_LEFT)
        return area_press(ui, event->key, int_max((int)(place.height / LINE_HEIGHT) - 1, 1));
    point(ui, delivery, place);
    return false;
}

static void show_cursor(Ui *ui, UiPlace *place, int lines_around) {
    UiArea *area = &ui->area;
    int line = area_line_of(area->text.data, area->cursor);
    double x = area_x_of(ui, area->text.data, area->cursor);
    double room = maths_max(place->width - TEXT_LEFT - RIGHT_ROOM, RIGHT_ROOM);
    area->scroll_x = x < room ? 0 : maths_clamp(area->scroll_x, x - room, x - RIGHT_ROOM);
    place->scroll = ui_scroll_to(ui, (Range){int_max(line - lines_around, 0) * LINE_HEIGHT,
                                             (line + 1.4 + lines_around) * LINE_HEIGHT});
}

const char *ui_area(Ui *ui, const UiAreaDesc *desc) {
    UiId id = ui_next_id(ui, desc->label);
    UiArea *area = &ui->area;
    bool focused = ui->focused == id || desc->go_to_line, changed = false;
    if (focused && area->id != id) {
        buffer_set(&area->text, desc->text);
        *area = (UiArea){id, area->text, .goal_x = -1, .clicked_at = -1};
    }
    ui_box (ui, .key = desc->label, .scroll = true, .grow = desc->height == 0,
            .height = maths_max(desc->height, 1), .fill = INK_BACKDROP, .radius = RADIUS_SMALL,
            .outline = focused ? INK_ACCENT : INK_LINE) {
        const UiDelivery *delivery = ui_control(ui, ROLE_FIELD, desc->label);
        ui->nodes[ui->open].has_lines = true;
        UiPlace place = ui_place(ui);
        Sheet sheet = {desc, desc->text, .left = TEXT_LEFT, .focused = focused,
                       .width = place.width > 0 ? place.width : ui_width(ui)};
        if (focused) {
            size_t before = area->cursor;
            area_follow(area, desc->text);
            if (desc->go_to_line) {
                area->cursor = area->anchor = area_find_line(desc->text, desc->go_to_line - 1);
                ui_focus_within(ui);
            }
            changed = delivery && apply(ui, delivery, place);
            if (changed || area->cursor != before || desc->go_to_line)
                show_cursor(ui, &place, desc->go_to_line ? 4 : 0);
            sheet.text = area->text.data;
            sheet.left -= area->scroll_x;
        }
        describe_lines(ui, &sheet, place);
    }
    return changed ? text_copy(&ui->arena, area->text.data) : NULL;
}
