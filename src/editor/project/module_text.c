#include "editor/project/module_text.h"

#include "base/text.h"
#include "editor/project/json_text.h"
#include "editor/project/values.h"
#include "rom/module.h"
#include "rom/sandbox/sandbox.h"
#include "ui/area.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

extern const Span module_reader_js, module_changes_js;

#define ROOT "$module"
static const char DECLARATION[] = "const " ROOT " =";
static const char MARKER[] =
    "// Changes made in the Apsis editor, which rewrites everything from this line down.";
static const char BLANKS[] = " \t\r\n";

static bool starts_statement(const char *source, const char *at) {
    while (at > source && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at <= span_without_bom(span_of_text(source)).data || strchr("\r\n;}", at[-1]) ||
           (at - source >= 2 && at[-2] == '*' && at[-1] == '/');
}

// Replaces each statement's start that is these two words. False if there is none.
static bool replace_words(Buffer *text, const char *first, const char *second, const char *with) {
    Buffer out = {0};
    const char *rest = text->data;
    for (const char *at = rest; (at = strstr(at, first)); at++) {
        const char *next = at + strlen(first);
        next += strspn(next, BLANKS);
        bool after_export = at - text->data >= 7 && text_starts_with(at - 7, "export ");
        if (!text_starts_with(next, second) || code_is_name_letter(next[strlen(second)]) ||
            !(after_export || starts_statement(text->data, at)))
            continue;
        buffer_print(&out, "%.*s%s", (int)(at - rest), rest, with);
        rest = next + strlen(second);
    }
    bool found = out.size > 0;
    buffer_print(&out, "%s", rest);
    buffer_free(text);
    *text = out;
    return found;
}

static const Value *describe(Sandbox *sandbox, const char *file, const char *source, bool is_bare,
                             Arena *arena, Error *error) {
    Arena scratch = {0};
    Value *arguments = value_new(&scratch, VALUE_ARRAY);
    value_add_text(&scratch, arguments, NULL, file);
    Value *second = value_add(&scratch, arguments, NULL, value_text(&scratch, source));
    const Value *script = sandbox_call(sandbox, "configScript", arguments, &scratch, error);
    *second = (Value){VALUE_BOOL, .boolean = is_bare};
    const Value *described =
        script && script->kind == VALUE_TEXT &&
                sandbox_run(sandbox, script->text, file, JS_SCRIPT, &scratch, error)
            ? sandbox_call(sandbox, "describeModule", arguments, arena, error)
            : NULL;
    arena_free(&scratch);
    return described;
}

// The whole module, with a call between its source and its block that notes the functions' places.
static const Value *read_changed(Sandbox *sandbox, const char *file, Span source, const char *block,
                                 const ModuleText *module, Arena *arena, Error *error) {
    Buffer text = {0};
    buffer_print(&text, "%.*s;placeFunctions(%s", (int)source.size, source.data,
                 module->named ? "{" : ROOT);
    for (int i = 0; module->named && i < value_count(module->bare); i++)
        buffer_print(&text, "%s,", module->bare->items[i].key);
    buffer_print(&text, "%s);%s", module->named ? "}" : "", block);
    const Value *described = describe(sandbox, file, text.data, false, arena, error);
    buffer_free(&text);
    return value_get(described, "value");
}

const Value *module_text_read(Rom *rom, const char *file, Span text, Arena *arena,
                              ModuleText *module, Error *error) {
    const char *block = strstr(text.data, MARKER);
    Span source = {text.data, block ? (size_t)(block - text.data) : text.size};
    Buffer bare = {0};
    buffer_add(&bare, source.data, source.size);
    if (block)
        replace_words(&bare, "const", ROOT " =", "export default");
    module->source = text_copy(arena, bare.data);
    module->named = !replace_words(&bare, "export", "default", DECLARATION);
    buffer_free(&bare);

    Sandbox sandbox = {.rom = rom};
    const Value *value = NULL;
    error_set(error, ERROR_CONTENT, file, 0, "cannot be run as a config module");
    if (strlen(text.data) == text.size && sandbox_open(&sandbox, file, error) &&
        sandbox_add(&sandbox, module_reader_js, JS_OWN_FILE "module_reader", error)) {
        const char *code = span_without_bom(span_of_text(module->source)).data;
        const Value *described = describe(&sandbox, file, code, true, arena, error);
        value = module->bare = value_get(described, "value");
        module->fixed = value_get(described, "fixed");
    }
    if (value && block)
        value = read_changed(&sandbox, file, span_without_bom(source), block, module, arena, error);
    sandbox_close(&sandbox);
    return value;
}

static Value *answer_nothing(void *context, const char *name, const Value *arguments, Arena *arena,
                             Error *error) {
    (void)context, (void)name, (void)arguments, (void)error;
    return value_new(arena, VALUE_NULL);
}

bool script_compiles(Rom *rom, const char *file, const char *source, bool is_expression,
                     Error *error) {
    Arena scratch = {0};
    Sandbox sandbox = {.rom = rom, .answer = answer_nothing};
    bool ok =
        sandbox_open(&sandbox, file, error) &&
        sandbox_run(&sandbox,
                    is_expression ? text_format(&scratch, "'use strict'; [%s\n]", source) : source,
                    file, is_expression ? JS_CHECK_SCRIPT : JS_CHECK_MODULE, &scratch, error);
    sandbox_close(&sandbox);
    arena_free(&scratch);
    return ok;
}

typedef struct Writer {
    Buffer *out;
    Arena scratch;
    JsonStyle style;
    const ModuleText *module;
    Buffer path; // of the value being compared, as the items of a list
} Writer;

static void write_json(Buffer *out, const Value *value) {
    value_write(out, value, VALUE_COMPACT);
}

// An edited function that knew itself by name, as a door's does, must go on meaning itself.
static void write_source(Buffer *out, const char *name, const char *source) {
    const char *last_line = strrchr(source, '\n') ? strrchr(source, '\n') : source;
    const char *end = strstr(last_line, "//") ? "\n" : "";
    bool is_named = name[0] && !isdigit((unsigned char)name[0]) && !text_equal(name, "default") &&
                    strstr(source, name);
    for (const char *letter = name; *letter; letter++)
        is_named &= code_is_name_letter(*letter);
    if (is_named)
        buffer_print(out, "(() => { const %s = %s%s; return %s; })()", name, source, end, name);
    else
        buffer_print(out, "%s%s", source, end);
}

// Raw text can change a function's source and leave its place.
static bool is_in_place(const ModuleText *module, const Value *function) {
    const Value *at = value_get(function, "at"), *own = module->bare;
    for (int i = 0; i < value_count(at); i++) {
        const Value *key = at->items[i].value;
        bool is_index =
            key->kind == VALUE_NUMBER && key->number >= 0 && key->number < value_count(own);
        own = key->kind == VALUE_TEXT ? value_get(own, key->text)
              : is_index              ? own->items[(int)key->number].value
                                      : NULL;
    }
    return value_count(at) > 0 &&
           value_same(value_get(own, "source"), value_get(function, "source"));
}

static bool write_function(void *context, const Value *value, Buffer *out) {
    const ModuleText *module = ((const Writer *)context)->module;
    const Value *at = value_get(value, "at"), *fault = value_get(value, "fault");
    if (!value_is_function(value))
        return false;
    if (module && is_in_place(module, value)) {
        buffer_print(out, "%s", module->named ? at->items[0].value->text : ROOT);
        for (int i = module->named; i < at->count; i++) {
            buffer_print(out, "[");
            write_json(out, at->items[i].value);
            buffer_print(out, "]");
        }
    } else if (fault) {
        // One slip must not stop the whole module from loading, and what was typed must be kept.
        buffer_print(out, "Object.assign(function broken() { throw new Error(broken.fault); }, "
                          "{fault: ");
        write_json(out, fault);
        buffer_print(out, ", draft: ");
        write_json(out, value_get(value, "source"));
        buffer_print(out, "})");
    } else {
        write_source(out, value_text_at(value, MODULE_FUNCTION, ""),
                     value_text_at(value, "source", "() => {}"));
    }
    return true;
}

static void write_item(Writer *writer, const Value *value) {
    buffer_print(writer->out, ", ");
    json_write_styled(writer->out, value, &writer->style, span_of_text(writer->style.indent));
}

static void begin_change(Writer *writer, const char *verb) {
    buffer_print(writer->out, "%s[\"%s\", [%.*s]", writer->style.indent, verb,
                 (int)writer->path.size, writer->path.size ? writer->path.data : "");
}

static void end_change(Writer *writer) {
    buffer_print(writer->out, "],%s", writer->style.newline);
}

static Value key_of(const Value *parent, int index) {
    return parent->kind == VALUE_OBJECT ? (Value){VALUE_TEXT, .text = parent->items[index].key}
                                        : (Value){VALUE_NUMBER, .number = index};
}

static void write_key_change(Writer *writer, const char *verb, Value key, const Value *value) {
    begin_change(writer, verb);
    write_item(writer, &key);
    if (value)
        write_item(writer, value);
    end_change(writer);
}

static bool can_be_compared(const Value *before, const Value *now) {
    return before && before->kind == now->kind && now->kind >= VALUE_ARRAY &&
           !value_is_function(before) && !value_is_function(now);
}

// Leaves the array as long as `now`, with each kept item in its place.
static void write_splices(Writer *writer, const Value *before, const Value *now, const int *from) {
    for (int at = 0, old = 0; at <= now->count; at++) {
        int first = at;
        while (at < now->count && from[at] < 0)
            at++;
        int next = at < now->count ? from[at] : before->count;
        if (at > first || next > old) {
            begin_change(writer, "splice");
            buffer_print(writer->out, ", %d, %d", first, next - old);
            for (int i = first; i < at; i++)
                write_item(writer, now->items[i].value);
            end_change(writer);
        }
        old = next + 1;
    }
}

// New keys come last by themselves. From the first that does not, the order is spelt out.
static void write_order(Writer *writer, const Value *now, const int *from) {
    int first = 0, last = -1;
    while (first < now->count && from[first] > last)
        last = from[first++];
    bool only_new = true;
    for (int i = first; i < now->count; i++)
        only_new &= from[i] < 0;
    if (only_new)
        return;
    begin_change(writer, "order");
    for (int i = first; i < now->count; i++)
        write_item(writer, (Value[]){key_of(now, i)});
    end_change(writer);
}

static void write_changes(Writer *writer, const Value *before, const Value *now) {
    const int *from = value_match_items(&writer->scratch, before, now);
    bool keyed = now->kind == VALUE_OBJECT;
    const int *to = keyed ? value_match_items(&writer->scratch, now, before) : NULL;
    for (int i = 0; keyed && i < before->count; i++)
        if (to[i] < 0)
            write_key_change(writer, "remove", key_of(before, i), NULL);
    if (!keyed)
        write_splices(writer, before, now, from);
    for (int i = 0; i < now->count; i++) {
        const Value *old = from[i] >= 0 ? before->items[from[i]].value : NULL;
        const Value *item = now->items[i].value;
        if (value_same(old, item) || (!old && !keyed))
            continue;
        if (!can_be_compared(old, item)) {
            write_key_change(writer, "set", key_of(now, i), item);
            continue;
        }
        size_t length = writer->path.size;
        buffer_print(&writer->path, "%s", length ? ", " : "");
        write_json(&writer->path, (Value[]){key_of(now, i)});
        write_changes(writer, old, item);
        writer->path.size = length;
    }
    if (keyed)
        write_order(writer, now, from);
}

// An expression for `now`, given that `name` holds `before`.
static void write_export(Writer *writer, const char *name, const Value *before, const Value *now) {
    if (now && can_be_compared(before, now)) {
        buffer_print(writer->out, "$change(%s, [%s", name, writer->style.newline);
        write_changes(writer, before, now);
        buffer_print(writer->out, "])");
    } else if (now) {
        json_write_styled(writer->out, now, &writer->style, span_of_text(""));
    } else {
        buffer_print(writer->out, "undefined");
    }
    buffer_print(writer->out, ";%s", writer->style.newline);
}

static void write_named(Writer *writer, const Value *value, Buffer *source) {
    const Value *bare = writer->module ? writer->module->bare : NULL;
    for (int i = 0; i < value_count(bare); i++) {
        const char *name = bare->items[i].key;
        const Value *before = bare->items[i].value, *now = value_get(value, name);
        if (value_same(before, now))
            continue;
        if (!now || !can_be_compared(before, now) || value_get(writer->module->fixed, name)) {
            replace_words(source, "const", name, text_format(&writer->scratch, "let %s", name));
            buffer_print(writer->out, "%s = ", name);
        }
        write_export(writer, name, before, now);
    }
    for (int i = 0; i < value_count(value); i++) {
        if (value_get(bare, value->items[i].key))
            continue;
        buffer_print(writer->out, "export const %s = ", value->items[i].key);
        write_export(writer, NULL, NULL, value->items[i].value);
    }
}

void module_text_write(Buffer *out, const char *file, const ModuleText *module,
                       const Value *value) {
    Buffer source = {0}, block = {0};
    Writer writer = {&block, .module = module};
    buffer_set(&source, module ? module->source : "");
    writer.style = json_style_of(&writer.scratch, buffer_span(&source));
    writer.style.write = write_function;
    writer.style.context = &writer;
    const char *newline = writer.style.newline;
    buffer_set(&block, "");
    if (module && value_same(module->bare, value)) {
        // There is nothing to add.
    } else if (module ? module->named : text_ends_with(file, "/factions.js")) {
        write_named(&writer, value, &source);
    } else {
        replace_words(&source, "export", "default", DECLARATION);
        buffer_print(&block, "export default ");
        write_export(&writer, ROOT, module ? module->bare : NULL, value);
    }
    buffer_add(out, source.data, source.size);
    if (module && block.size)
        buffer_print(out, "%s%s%s", text_ends_with(source.data, "\n") ? "" : newline, MARKER,
                     newline);
    buffer_add(out, block.data, block.size);
    if (module && block.size)
        buffer_add(out, module_changes_js.data, module_changes_js.size);
    buffer_free(&source);
    buffer_free(&block);
    buffer_free(&writer.path);
    arena_free(&writer.scratch);
}
