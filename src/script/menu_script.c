#include "script/calls/calls.h"

// The code starts on the first line, so that lines count as they do in the string.
static const char *as_function(Arena *arena, const MenuScript *script) {
    return text_format(arena, "(function (api, world, menu, element) {%s\n})", script->code);
}

// The script is a string inside the menus' module, so its lines are not that file's.
static void reword(Rom *rom, const MenuScript *script, Error *error) {
    if (error->file[0] && !text_equal(error->file, "menu") && error->code != ERROR_SYSTEM)
        return;
    const Value *id = value_get(script->element, "id");
    id = id ? id : value_get(script->element, "text");
    Arena scratch = {0};
    error_set(error, error->code, rom_context(rom, script->file).file, 0,
              "the script of \"%s\" in the menu \"%s\"%s: %s",
              id && id->kind == VALUE_TEXT ? id->text : "an element", script->menu_id,
              error->line ? text_format(&scratch, ", on its line %d", error->line) : "",
              error->message);
    arena_free(&scratch);
}

static Value *or_null(Arena *arena, const Value *value) {
    return value ? (Value *)value : value_new(arena, VALUE_NULL);
}

bool menu_script_run(Rom *rom, Journey *journey, const MenuScript *script, const MenuApi *api,
                     Error *error) {
    Scripts *scripts = scripts_borrow(rom, journey, error);
    if (!scripts)
        return false;
    Arena scratch = {0};
    Value *arguments = value_new(&scratch, VALUE_ARRAY);
    value_add_text(&scratch, arguments, NULL, script->menu_id);
    value_add(&scratch, arguments, NULL, or_null(&scratch, script->menu));
    value_add(&scratch, arguments, NULL, or_null(&scratch, script->element));
    const char *source =
        text_format(&scratch, "globalThis.$menuScript = %s;", as_function(&scratch, script));
    scripts->menu_api = api;
    bool ok = sandbox_run(&scripts->sandbox, source, "menu", JS_SCRIPT, &scratch, error) &&
              sandbox_call(&scripts->sandbox, "$runMenuScript", arguments, &scratch, error);
    scripts->menu_api = NULL;
    scripts_perform(scripts, NULL, NULL);
    if (!ok)
        reword(rom, script, error);
    arena_free(&scratch);
    scripts_give_back(scripts);
    return ok;
}

void menu_script_check(Rom *rom, const MenuScript *script) {
    Arena scratch = {0};
    Error error;
    Js *js = js_create((JsDesc){0}, &error);
    if (!js ||
        !js_run(js, as_function(&scratch, script), "menu", JS_CHECK_SCRIPT, &scratch, &error)) {
        reword(rom, script, &error);
        problems_add_error(&rom->problems, &error);
    }
    js_destroy(js);
    arena_free(&scratch);
}
