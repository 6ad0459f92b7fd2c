// The life of a journey's scripts, and the ways into them from outside a step.
#include "script/calls/calls.h"

extern const Span events_js, api_js, estatal_js;

enum { MOST_FAULTS = 50, RANDOM_STREAM = 0x5c21 };

// The config modules whose records may have hooks.
static const char *const HOOKED_MODULES[] = {"config/blocks.js", "config/items.js"};

void scripts_note_fault(Scripts *scripts, const Error *fault) {
    array_each (known, scripts->display.faults)
        if (known->line == fault->line && text_equal(known->file, fault->file) &&
            text_equal(known->message, fault->message))
            return;
    if (array_count(scripts->display.faults) < MOST_FAULTS)
        arrput(scripts->display.faults, *fault);
}

// A module starts from the random numbers and the clock that it had when the ROM was read.
static void load_hooks(Scripts *scripts) {
    Package *package = scripts->rom->package;
    EACH_OF (file, HOOKED_MODULES, COUNT_OF(HOOKED_MODULES)) {
        Arena scratch = {0};
        bool used = package_find(package, *file) >= 0 &&
                    package_find(package, text_format(&scratch, "%son", *file)) < 0;
        arena_free(&scratch);
        Error fault;
        scripts->sandbox.random = (Random){0};
        if (used && !sandbox_load_config(&scripts->sandbox, *file, &fault))
            scripts_note_fault(scripts, &fault);
    }
}

Scripts *scripts_create(Rom *rom, Journey *journey, Error *error) {
    Scripts *scripts = MEMORY_NEW(Scripts, 1);
    *scripts = (Scripts){rom,
                         journey,
                         {rom, .answer = calls_answer, .context = scripts, .imports = true},
                         .map = ""};
    sh_new_strdup(scripts->listened);
    Sandbox *sandbox = &scripts->sandbox;
    if (!sandbox_open(sandbox, rom->path, error) ||
        !sandbox_add(sandbox, api_js, JS_OWN_FILE "api", error) ||
        !sandbox_add(sandbox, events_js, JS_OWN_FILE "events", error) ||
        !sandbox_add(sandbox, estatal_js, JS_OWN_FILE "estatal", error)) {
        scripts_destroy(scripts);
        return NULL;
    }
    if (journey) {
        load_hooks(scripts);
        sandbox->random = (Random){hash_word((uint64_t)journey->seed, RANDOM_STREAM)};
        sandbox->seconds = journey->ticks / TICKS_PER_SECOND;
    }
    return scripts;
}

void scripts_destroy(Scripts *scripts) {
    sandbox_close(&scripts->sandbox);
    scripts_forget_saved(scripts);
    shfree(scripts->listened);
    ScriptDisplay *display = &scripts->display;
    arrfree(display->actions);
    arrfree(display->marks);
    buffer_free(&display->messages);
    buffer_free(&display->printed);
    arrfree(display->faults);
    arena_free(&scripts->step_arenas[0]);
    arena_free(&scripts->step_arenas[1]);
    arena_free(&scripts->arena);
    memory_free(scripts);
}

Scripts *scripts_borrow(Rom *rom, Journey *journey, Error *error) {
    return journey && journey->script ? journey->script : scripts_create(rom, journey, error);
}

void scripts_give_back(Scripts *scripts) {
    Journey *journey = scripts->journey;
    if (journey && journey->script == scripts)
        return;
    // The text of what they told goes with them.
    if (journey)
        journey_forget_happenings(journey);
    scripts_destroy(scripts);
}

Value *scripts_eval(Journey *journey, const char *code, Buffer *printed, Arena *arena,
                    Error *error) {
    Scripts *scripts = scripts_borrow(journey->content->rom, journey, error);
    if (!scripts)
        return NULL;
    Value *value = sandbox_run(&scripts->sandbox, code, "eval", JS_SCRIPT, arena, error);
    scripts_perform(scripts, NULL, NULL);
    buffer_add(printed, scripts->display.printed.data, scripts->display.printed.size);
    scripts->display.printed.size = 0;
    scripts_give_back(scripts);
    return value;
}

ScriptDisplay *scripts_display(const Journey *journey) {
    Scripts *scripts = journey->script;
    return scripts ? &scripts->display : NULL;
}

bool scripts_key(Journey *journey, Key key, bool down) {
    ScriptDisplay *display = scripts_display(journey);
    if (!display || !key)
        return false;
    bool taken = false;
    array_each (action, display->actions)
        for (int i = 0; i < SCRIPT_KEY_ROOM; i++) {
            if (action->keys[i] != key)
                continue;
            action->presses += down;
            action->down[i] = down && key != KEY_WHEEL_UP && key != KEY_WHEEL_DOWN;
            taken = true;
        }
    return taken;
}

void scripts_release_keys(Journey *journey) {
    ScriptDisplay *display = scripts_display(journey);
    if (!display)
        return;
    array_each (action, display->actions)
        for (int i = 0; i < SCRIPT_KEY_ROOM; i++)
            action->down[i] = false;
}
