#include "editor/widgets/code.h"

#include "rom/module.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_HEIGHT = 168, MOST_CHOICES = 8 };

static const char KEYWORDS[] =
    " async await break case catch class const continue default delete do else export extends false"
    " finally for from function if import in instanceof let new null of return static switch this"
    " throw true try typeof undefined var void while yield ";

static bool is_keyword(const char *word, size_t length) {
    for (const char *at = KEYWORDS; (at = strchr(at + 1, *word));)
        if (at[-1] == ' ' && strncmp(at, word, length) == 0 && at[length] == ' ')
            return true;
    return false;
}

static const char *skip_quoted(const char *at) {
    char quote = *at++;
    for (; *at && *at != quote && (*at != '\n' || quote == '`'); at++)
        at += *at == '\\' && at[1];
    return at + (*at == quote);
}

// Moves past one token. `last` is the last sign before it, which tells a pattern from a division.
static UiInk take_token(const char **at, char last) {
    const char *start = *at;
    if (start[0] == '/' && (start[1] == '/' || start[1] == '*')) {
        const char *end = strstr(start + 2, start[1] == '/' ? "\n" : "*/");
        *at = !end ? start + strlen(start) : end + (start[1] == '/' ? 0 : 2);
        return INK_MUTED;
    }
    if (strchr("'\"`", *start) || (*start == '/' && strchr("(,=:[!&|?{;", last))) {
        *at = skip_quoted(start);
        return **at == ':' && *start == '"' ? INK_TEXT : INK_WARNING;
    }
    for (++*at; code_is_name_letter(*start) && code_is_name_letter(**at);)
        ++*at;
    if (!code_is_name_letter(*start))
        return INK_TEXT;
    return isdigit((unsigned char)*start)                            ? INK_DANGER
           : last != '.' && is_keyword(start, (size_t)(*at - start)) ? INK_ACCENT
           : **at == '('                                             ? INK_INSTRUMENT
                                                                     : INK_TEXT;
}

void code_color(const char *text, size_t size, uint8_t *inks) {
    char last = ';';
    for (const char *at = text; at < text + size;) {
        const char *start = at;
        UiInk ink = take_token(&at, last);
        memset(inks + (start - text), (int)ink,
               (size_t)((at < text + size ? at : text + size) - start));
        last = isspace((unsigned char)*start) || ink == INK_MUTED ? last : at[-1];
    }
}

static const Value *function_from(Editor *editor, const char *name, const char *source) {
    Error error;
    if (project_compiles(editor->project, source, &error))
        return value_function(editor->arena, name, source, NULL);
    return value_function(editor->arena, name, source,
                          text_format(editor->arena, "Line %d %s", error.line, error.message));
}

static const char *describe_source(Editor *editor, const char *path, const char *source,
                                   const char *fault) {
    const char *typed = NULL;
    ui_box (editor->ui, .key = "source") {
        typed = ui_area(
            editor->ui,
            &(UiAreaDesc){path, source, FIELD_HEIGHT, .color = code_color,
                          .fault_line =
                              fault ? (int)strtol(fault + strcspn(fault, " "), NULL, 10) : 0,
                          .fault = ""});
        if (fault)
            ui_text(editor->ui, fault, SIZE_CAPTION, INK_DANGER, .wrap = true);
    }
    return typed;
}

static const Value *describe_function(Editor *editor, const FormRow *row) {
    const char *labels[MOST_CHOICES] = {"None"};
    int count = 1, chosen = 0;
    for (const char *const *name = row->field->choices; name && *name && count < MOST_CHOICES - 1;
         name++) {
        chosen = row->value && row->value->kind == VALUE_TEXT && text_equal(row->value->text, *name)
                     ? count
                     : chosen;
        labels[count++] = *name;
    }
    chosen = value_is_function(row->value) ? count : chosen;
    labels[count++] = "Script";
    bool picked = false;
    ui_box (editor->ui, .key = "kinds", .row = true)
        picked = ui_choice(editor->ui, &chosen, labels, count);
    if (picked && chosen == count - 1)
        return function_from(editor, "",
                             row->field->choices ? "(world, block, user) => {\n    \n}"
                                                 : "(world, user, amount) => {\n    \n}");
    if (picked)
        return chosen ? value_text(editor->arena, labels[chosen])
                      : value_new(editor->arena, VALUE_NULL);
    const char *typed =
        value_is_function(row->value)
            ? describe_source(editor, row->path, value_text_at(row->value, "source", ""),
                              value_text_at(row->value, "fault", NULL))
            : NULL;
    return typed ? function_from(editor, value_text_at(row->value, MODULE_FUNCTION, ""), typed)
                 : NULL;
}

const Value *code_field(Editor *editor, const FormRow *row) {
    if (row->field->type == SCHEMA_VALUE)
        return describe_function(editor, row);
    bool is_text = row->value && row->value->kind == VALUE_TEXT;
    const char *typed = describe_source(editor, row->path, is_text ? row->value->text : "", NULL);
    return typed ? value_text(editor->arena, typed) : NULL;
}
