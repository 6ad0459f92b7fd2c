#include "rom/sandbox/sandbox.h"

#include "base/maths.h"
#include "base/text.h"
#include "base/value_plain.h"

#include <stdio.h>
#include <string.h>

extern const Span repeatable_js, tolls_js, browser_js, config_modules_js;

static double number_at(const Value *arguments, int index) {
    bool given = index < arguments->count && arguments->items[index].value->kind == VALUE_NUMBER;
    return given ? arguments->items[index].value->number : 0;
}

// NULL unless `name` is one of the functions that repeatable.js asks for.
static Value *answer_number(Sandbox *sandbox, const char *name, const Value *arguments,
                            Arena *arena) {
    static const struct {
        const char *name;
        double (*function)(double x);
    } UNARY[] = {{"sin", maths_sin},   {"cos", maths_cos}, {"asin", maths_asin},
                 {"acos", maths_acos}, {"exp", maths_exp}, {"log", maths_log}};
    double x = number_at(arguments, 0);
    EACH_OF (row, UNARY, COUNT_OF(UNARY))
        if (text_equal(name, row->name))
            return value_number(arena, row->function(x));
    if (text_equal(name, "atan2"))
        return value_number(arena, maths_atan2(x, number_at(arguments, 1)));
    if (text_equal(name, "random"))
        return value_number(arena, random_unit(&sandbox->random));
    return text_equal(name, "seconds") ? value_number(arena, sandbox->seconds) : NULL;
}

static Value *answer(void *context, const char *name, const Value *arguments, Arena *arena,
                     Error *error) {
    Sandbox *sandbox = context;
    Value *number = answer_number(sandbox, name, arguments, arena);
    if (number)
        return number;
    return sandbox->answer ? sandbox->answer(sandbox->context, name, arguments, arena, error)
                           : value_new(arena, VALUE_NULL);
}

const char *sandbox_source(Rom *rom, const char *file, Arena *arena, Error *error) {
    int index = package_require(rom->package, file, error);
    if (index < 0)
        return NULL;
    const char *path = package_path(rom->package, arena, index);
    Span text;
    if (package_size(rom->package, index) > (uint64_t)SANDBOX_MAX_SOURCE_MB << 20) {
        error_set(error, ERROR_LIMIT, path, 0, "is larger than a script's limit of %d MB",
                  SANDBOX_MAX_SOURCE_MB);
        return NULL;
    }
    if (!package_read(rom->package, index, arena, &text, error))
        return NULL;
    if (strlen(text.data) == text.size)
        return span_without_bom(text).data;
    error_set(error, ERROR_SYNTAX, path, 0, "is not UTF-8 text; save it as UTF-8");
    return NULL;
}

// A file that is not JavaScript is a module whose default export is its value, or its text.
static const char *import(void *context, const char *file, Arena *arena, Error *error) {
    const Sandbox *sandbox = context;
    if (!sandbox->imports) {
        error_set(error, ERROR_CONTENT, NULL, 0,
                  "cannot import \"%s\": a config module stands alone", file);
        return NULL;
    }
    Error cause;
    const char *text = sandbox_source(sandbox->rom, file, arena, &cause);
    if (!text) {
        error_set(error, cause.code, NULL, 0,
                  "cannot import \"%s\": scripts see only their ROM's files, and that one %s", file,
                  cause.message);
        return NULL;
    }
    const char *lower = text_lower(arena, file);
    if (text_ends_with(lower, ".js") || text_ends_with(lower, ".mjs"))
        return text;
    Buffer quoted = {0};
    value_write(&quoted, value_text(arena, text), VALUE_COMPACT);
    text = text_format(arena, "export default %s(%s);",
                       text_ends_with(lower, ".json") ? "JSON.parse" : "", quoted.data);
    buffer_free(&quoted);
    return text;
}

// Inside the realm a file goes by its name in the ROM, which is the same on every machine.
static void name_in_full(const Sandbox *sandbox, Error *error) {
    Package *package = sandbox->rom->package;
    int index = package_find(package, error->file);
    if (index < 0)
        return;
    Arena scratch = {0};
    snprintf(error->file, sizeof error->file, "%s", package_path(package, &scratch, index));
    arena_free(&scratch);
}

Value *sandbox_run(Sandbox *sandbox, const char *source, const char *file, JsMode mode,
                   Arena *arena, Error *error) {
    Value *value = js_run(sandbox->js, source, file, mode, arena, error);
    if (!value)
        name_in_full(sandbox, error);
    return value;
}

Value *sandbox_call(Sandbox *sandbox, const char *function, const Value *arguments, Arena *arena,
                    Error *error) {
    Value *value = js_call(sandbox->js, function, arguments, arena, error);
    if (!value)
        name_in_full(sandbox, error);
    return value;
}

bool sandbox_add(Sandbox *sandbox, Span source, const char *name, Error *error) {
    Arena scratch = {0};
    bool ok = js_run(sandbox->js, source.data, name, JS_MODULE, &scratch, error) != NULL;
    arena_free(&scratch);
    return ok;
}

bool sandbox_open(Sandbox *sandbox, const char *file, Error *error) {
    sandbox->js = js_create((JsDesc){sandbox, answer, import}, error);
    if (sandbox->js && sandbox_add(sandbox, repeatable_js, JS_OWN_FILE "repeatable", error) &&
        sandbox_add(sandbox, tolls_js, JS_OWN_FILE "tolls", error) &&
        sandbox_add(sandbox, browser_js, JS_OWN_FILE "browser", error) &&
        sandbox_add(sandbox, config_modules_js, JS_OWN_FILE "config_modules", error))
        return true;
    snprintf(error->file, sizeof error->file, "%s", file);
    name_in_full(sandbox, error);
    sandbox_close(sandbox);
    return false;
}

void sandbox_close(Sandbox *sandbox) {
    js_destroy(sandbox->js);
    sandbox->js = NULL;
}

bool sandbox_load_config(Sandbox *sandbox, const char *file, Error *error) {
    Arena scratch = {0};
    const char *source = sandbox_source(sandbox->rom, file, &scratch, error);
    const Value *script = NULL;
    if (source) {
        Value *arguments = value_new(&scratch, VALUE_ARRAY);
        value_add_text(&scratch, arguments, NULL, file);
        value_add_text(&scratch, arguments, NULL, source);
        script = sandbox_call(sandbox, "configScript", arguments, &scratch, error);
    }
    bool ok = script && script->kind == VALUE_TEXT &&
              sandbox_run(sandbox, script->text, file, JS_SCRIPT, &scratch, error);
    if (script && script->kind != VALUE_TEXT)
        error_set(error, ERROR_CONTENT, file, 0, "cannot be run: a script replaced configScript");
    arena_free(&scratch);
    return ok;
}
