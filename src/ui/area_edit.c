#include "ui/area_edit.h"

#include "ui/area.h"

#include <string.h>

const UiText AREA_LOOK = {.points = 14, .code = true};
static const char INDENT[] = "    ";

static size_t area_line_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n')
        at--;
    return at;
}

size_t area_line_end(const char *text, size_t at) {
    size_t end = at + strcspn(text + at, "\n");
    return end > at && text[end - 1] == '\r' ? end - 1 : end;
}

size_t area_find_line(const char *text, int line) {
    const char *start = text;
    for (const char *next; line > 0 && (next = strchr(start, '\n')); line--)
        start = next + 1;
    return (size_t)(start - text);
}

int area_line_of(const char *text, size_t at) {
    int line = 0;
    for (const char *next = text; (next = memchr(next, '\n', at - (size_t)(next - text))); next++)
        line++;
    return line;
}

double area_x_of(Ui *ui, const char *text, size_t at) {
    size_t start = area_line_start(text, at);
    return font_measure(ui->font, ui_face(ui, AREA_LOOK), (Span){text + start, at - start});
}

size_t area_place_at(Ui *ui, const char *text, int line, double x) {
    size_t start = area_find_line(text, line);
    Pen pen = {ui_face(ui, AREA_LOOK), text + start, text + area_line_end(text, start)};
    const char *at = pen.at;
    while (font_next(ui->font, &pen) && (pen.x + pen.advance) / 2 < x)
        at = pen.at;
    return (size_t)(at - text);
}

// Neither the middle of a letter nor that of a CRLF is a place for the cursor.
static bool is_within(const char *text, size_t at) {
    return at > 0 && ((text[at] & 0xC0) == 0x80 || (text[at] == '\n' && text[at - 1] == '\r'));
}

static size_t beside(const char *text, size_t at, int way) {
    if (way < 0 ? at == 0 : !text[at])
        return at;
    do
        at = way < 0 ? at - 1 : at + 1;
    while (is_within(text, at));
    return at;
}

void area_follow(UiArea *area, const char *text) {
    if (area->text.data && text_equal(area->text.data, text))
        return;
    size_t old = area->text.size, now = strlen(text), same = 0;
    while (same < old && area->text.data[same] == text[same])
        same++;
    for (; old > same && now > same && area->text.data[old - 1] == text[now - 1]; old--)
        now--;
    while (is_within(text, now))
        now++;
    area->cursor = area->anchor = now;
    buffer_set(&area->text, text);
}

static size_t word_edge(const char *text, size_t at, int way) {
    while (way < 0 ? at > 0 && code_is_name_letter(text[at - 1]) : code_is_name_letter(text[at]))
        at = beside(text, at, way);
    return at;
}

void area_select_word(UiArea *area) {
    area->anchor = word_edge(area->text.data, area->cursor, -1);
    area->cursor = word_edge(area->text.data, area->cursor, 1);
}

static size_t low_end(const UiArea *area) {
    return area->cursor < area->anchor ? area->cursor : area->anchor;
}

static size_t high_end(const UiArea *area) {
    return area->cursor + area->anchor - low_end(area);
}

static bool replace_selection(UiArea *area, const char *typed) {
    Buffer next = {0};
    bool has_returns = strstr(area->text.data, "\r\n"),
         changes = typed[0] || area->cursor != area->anchor;
    buffer_add(&next, area->text.data, low_end(area));
    for (const char *at = typed; *at; at++) {
        if (*at == '\n' && has_returns)
            buffer_add(&next, "\r", 1);
        if ((unsigned char)*at >= ' ' || *at == '\n' || *at == '\t')
            buffer_add(&next, at, 1);
    }
    size_t cursor = next.size;
    buffer_print(&next, "%s", area->text.data + high_end(area));
    buffer_free(&area->text);
    area->text = next;
    area->cursor = area->anchor = cursor;
    area->goal_x = -1;
    return changes;
}

bool area_type(UiArea *area, const char *typed) {
    const char *text = area->text.data;
    size_t start = area_line_start(text, area->cursor), blanks = area->cursor - start;
    bool closes = strlen(typed) == 1 && strchr("}])", typed[0]);
    if (closes && area->cursor == area->anchor && strspn(text + start, " ") >= blanks &&
        blanks >= strlen(INDENT))
        area->anchor = area->cursor - strlen(INDENT);
    return replace_selection(area, typed);
}

static bool break_line(Ui *ui, UiArea *area) {
    const char *text = area->text.data;
    size_t at = low_end(area), start = area_line_start(text, at);
    int indent = (int)maths_min((double)strspn(text + start, " \t"), (double)(at - start));
    bool opens = at > start && strchr("{[(", text[at - 1]);
    return replace_selection(area,
                             ui_format(ui, "\n%.*s%s", indent, text + start, opens ? INDENT : ""));
}

static bool indent_lines(UiArea *area, bool outward) {
    const char *text = area->text.data;
    size_t first = area_line_start(text, low_end(area)), last = high_end(area);
    last = area_line_end(
        text, last > low_end(area) && text[last - 1] == '\n' ? beside(text, last, -1) : last);
    Buffer lines = {0};
    buffer_set(&lines, "");
    for (size_t at = first; at < last; at += strcspn(text + at, "\n") + 1) {
        size_t cut = text[at] == '\t'
                         ? 1
                         : (size_t)int_min((int)strspn(text + at, " "), (int)strlen(INDENT));
        size_t from = at + (outward ? cut : 0);
        buffer_print(&lines, "%s%s%.*s", at > first ? "\n" : "", outward ? "" : INDENT,
                     (int)(area_line_end(text, at) - from), text + from);
    }
    area->anchor = first;
    area->cursor = last;
    bool changed = replace_selection(area, lines.data);
    area->anchor = first;
    buffer_free(&lines);
    return changed;
}

static size_t step_sideways(const Ui *ui, const UiArea *area, int way) {
    size_t next = beside(area->text.data, area->cursor, way);
    return ui->ctrl ? word_edge(area->text.data, next, way) : next;
}

static void move(Ui *ui, UiArea *area, Key key, int page) {
    const char *text = area->text.data;
    size_t start = area_line_start(text, area->cursor),
           indented = start + strspn(text + start, " \t");
    int lines = key == KEY_UP          ? -1
                : key == KEY_DOWN      ? 1
                : key == KEY_PAGE_UP   ? -page
                : key == KEY_PAGE_DOWN ? page
                                       : 0;
    bool collapses = area->cursor != area->anchor && !ui->shift;
    area->goal_x = !lines             ? -1
                   : area->goal_x < 0 ? area_x_of(ui, text, area->cursor)
                                      : area->goal_x;
    if (lines)
        area->cursor =
            area_place_at(ui, text, area_line_of(text, area->cursor) + lines, area->goal_x);
    else if (key == KEY_LEFT)
        area->cursor = collapses ? low_end(area) : step_sideways(ui, area, -1);
    else if (key == KEY_RIGHT)
        area->cursor = collapses ? high_end(area) : step_sideways(ui, area, 1);
    else if (key == KEY_HOME)
        area->cursor = ui->ctrl ? 0 : area->cursor == indented ? start : indented;
    else if (key == KEY_END)
        area->cursor = ui->ctrl ? area->text.size : area_line_end(text, area->cursor);
    else
        return;
    area->anchor = ui->shift ? area->anchor : area->cursor;
}

bool area_press(Ui *ui, Key key, int page) {
    UiArea *area = &ui->area;
    bool selects = area->cursor != area->anchor;
    if ((key == KEY_COPY || key == KEY_CUT) && selects) {
        ui->copied.size = 0;
        buffer_add(&ui->copied, area->text.data + low_end(area), high_end(area) - low_end(area));
        ui->has_copied = true;
    }
    if ((key == KEY_BACKSPACE || key == KEY_DELETE) && !selects)
        area->anchor = step_sideways(ui, area, key == KEY_DELETE ? 1 : -1);
    if (key == KEY_BACKSPACE || key == KEY_DELETE || key == KEY_CUT)
        return replace_selection(area, "");
    if (key == KEY_ENTER)
        return break_line(ui, area);
    if (key == KEY_TAB)
        return selects || ui->shift ? indent_lines(area, ui->shift)
                                    : replace_selection(area, INDENT);
    if (key == KEY_SELECT_ALL) {
        area->anchor = 0;
        area->cursor = area->text.size;
    }
    move(ui, area, key, page);
    return false;
}
