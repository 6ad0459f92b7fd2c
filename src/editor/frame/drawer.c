// The status bar, and the problems and the log that open above it.
#include "editor/frame/commands.h"
#include "editor/frame/frame.h"

#include <ctype.h>
#include <string.h>

enum { DRAWER_HEIGHT = 176, STATUS_HEIGHT = 30, STATUS_ICON = 16 };

static bool has_word(const char *text, const char *word) {
    for (const char *at = text; word[0] && (at = strstr(at, word)); at++) {
        char before = at > text ? at[-1] : ' ', after = at[strlen(word)];
        if (!isalnum((unsigned char)before) && !isalnum((unsigned char)after) && after != '_')
            return true;
    }
    return false;
}

static bool mentions(const char *message, const Value *value) {
    for (int i = 0; i < value_count(value); i++)
        if (mentions(message, value->items[i].value))
            return true;
    return value->kind == VALUE_TEXT && strlen(value->text) > 2 && has_word(message, value->text);
}

// A message starts with the path of its value, or else names a record or something in one.
static const char *path_in(Editor *editor, const Problem *problem) {
    Ui *ui = editor->ui;
    const char *message = problem->message;
    if (!text_starts_with(problem->file, "config/") || problem->line)
        return ui_format(ui, "%.*s", (int)strcspn(message, " "), message);
    const Value *value = project_value(editor->project, problem->file);
    int length = value_follow(value, message);
    if (length > 0)
        return ui_format(ui, "%.*s", (int)strcspn(message + length, " :") + length, message);
    for (int by_contents = 0; by_contents < 2; by_contents++)
        for (int i = 0; i < value_count(value); i++) {
            const ValueItem *item = &value->items[i];
            if (by_contents ? mentions(message, item->value)
                            : item->key && has_word(message, item->key))
                return item->key ? item->key : ui_format(ui, "[%d]", i);
        }
    return "";
}

static UiInk ink_of(const Problem *problem) {
    return problem->level == PROBLEM_ERROR ? INK_DANGER : INK_WARNING;
}

static UiRow problem_row(void *context, int index) {
    Editor *editor = context;
    const Problem *problem = &project_problems(editor->project)[index];
    return (UiRow){problem->line      ? ui_format(editor->ui, "%s:%d", problem->file, problem->line)
                   : problem->file[0] ? problem->file
                                      : "The ROM",
                   problem->message, .icon = ICON_ALERT, .ink = ink_of(problem),
                   .tip = problem->message};
}

static void describe_problems(Editor *editor) {
    const Problem *problems = project_problems(editor->project);
    int pressed =
        ui_list(editor->ui, &editor->frame->problem_list,
                &(UiListDesc){"problems", array_count(problems), problem_row, .context = editor,
                              .chosen = -1, .plain = true, .empty = "Nothing is wrong."});
    if (pressed < 0)
        return;
    const Problem *problem = &problems[pressed];
    editor_reveal(editor, (FileSpot){problem->file, problem->line, path_in(editor, problem)});
}

void editor_describe_log(Editor *editor) {
    const LogLine *log = editor->frame->log;
    ui_box (editor->ui, .key = "log", .scroll = true, .grow = 1, .height = 1, .gap = SPACE_TINY)
        for (int i = array_count(log) - 1; i >= 0; i--)
            ui_text(editor->ui, log[i].text, SIZE_CAPTION, log[i].ink, .wrap = true);
}

void drawer_describe(Editor *editor) {
    Ui *ui = editor->ui;
    EditorFrame *frame = editor->frame;
    if (!frame->drawer)
        return;
    ui_shape(ui, .height = 1, .fill = INK_LINE);
    ui_box (ui, .key = "drawer", .height = DRAWER_HEIGHT, .solid = true, .tint = &PANEL_TINT,
            .pad = SPACE_SMALL, .pad_x = SPACE_LARGE) {
        if (frame->drawer == DRAWER_PROBLEMS)
            describe_problems(editor);
        else
            editor_describe_log(editor);
    }
}

static void open_tab(Editor *editor, const char *label, Drawer drawer, UiBox box) {
    EditorFrame *frame = editor->frame;
    box.row = true;
    box.height = STATUS_HEIGHT;
    box.gap = SPACE_SMALL;
    box.pad_x = SPACE_MEDIUM;
    box.fill = frame->drawer == drawer ? INK_RAISED : INK_NONE;
    if (ui_open_pressable(editor->ui, label, box).pressed)
        frame->drawer = frame->drawer == drawer ? DRAWER_SHUT : drawer;
}

static const char *tally(Ui *ui, int count, const char *noun) {
    return count ? ui_format(ui, "%d %s%s", count, noun, count == 1 ? "" : "s") : "";
}

void status_bar_describe(Editor *editor) {
    Ui *ui = editor->ui;
    const LogLine *log = editor->frame->log;
    int counts[2] = {0};
    array_each (problem, project_problems(editor->project))
        counts[problem->level]++;
    int errors = counts[PROBLEM_ERROR], warnings = counts[PROBLEM_WARNING];
    UiInk ink = errors ? INK_DANGER : warnings ? INK_WARNING : INK_MUTED;
    ui_box (ui, .key = "status", .row = true, .solid = true, .tint = &BAR_TINT) {
        open_tab(
            editor, "Problems", DRAWER_PROBLEMS,
            (UiBox){.loose = true, .tip = editor_tip(editor, "Problems", ACTION_EDITOR_PROBLEMS)});
        ui_icon(ui, errors + warnings ? ICON_ALERT : GLYPH_TICK, STATUS_ICON, ink, 0);
        ui_text(ui,
                errors + warnings
                    ? ui_format(ui, "%s%s%s", tally(ui, errors, "error"),
                                errors && warnings ? ", " : "", tally(ui, warnings, "warning"))
                    : "No problems",
                SIZE_CAPTION, ink);
        ui_close(ui);
        open_tab(editor, "Log", DRAWER_LOG,
                 (UiBox){.grow = 1, .width = 1, .tip = "The status log"});
        const LogLine *last = array_count(log) > 0 ? &arrlast(log) : NULL;
        // After an edit a complaint may no longer hold. The log keeps it.
        if (last && (last->ink != INK_DANGER || last->serial == project_serial(editor->project)))
            ui_text(ui, last->text, SIZE_CAPTION, last->ink == INK_TEXT ? INK_MUTED : last->ink,
                    .grow = 1, .width = 1);
        else
            ui_text(ui, "Status log", SIZE_CAPTION, INK_MUTED);
        ui_close(ui);
    }
}
