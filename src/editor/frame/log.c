// What the editor has told the maker. The status bar shows the last line, and drawer.c the rest.
#include "editor/frame/frame.h"

#include <string.h>

enum { MOST_LOG_LINES = 500 };

static void add_to_log(Editor *editor, UiInk ink, const char *text) {
    EditorFrame *frame = editor->frame;
    Buffer copy = {0};
    buffer_set(&copy, text);
    if (array_count(frame->log) == MOST_LOG_LINES) {
        memory_free(frame->log->text);
        arrdel(frame->log, 0);
    }
    arrput(frame->log,
           ((LogLine){copy.data, ink, editor->project ? project_serial(editor->project) : 0}));
}

void editor_say(Editor *editor, UiInk ink, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    add_to_log(editor, ink, text.data);
    if (ink == INK_WARNING || ink == INK_DANGER)
        shell_notify(editor->shell, ink, "%s", text.data);
    buffer_free(&text);
}

static const char *error_in_short(Editor *editor, Arena *arena, const Error *error) {
    const char *text = error_text(arena, error);
    const char *top =
        text_format(arena, "%s/", editor->project ? project_path(editor->project) : "/");
    return text_starts_with(text, top) ? text + strlen(top) : text;
}

void editor_complain(Editor *editor, const Error *error) {
    log_add_error(editor, error);
    shell_notify(editor->shell, INK_DANGER, "%s", arrlast(editor->frame->log).text);
}

void log_add_error(Editor *editor, const Error *error) {
    Arena scratch = {0};
    add_to_log(editor, INK_DANGER, error_in_short(editor, &scratch, error));
    arena_free(&scratch);
}

void log_free(EditorFrame *frame) {
    array_each (line, frame->log)
        memory_free(line->text);
    arrfree(frame->log);
}
