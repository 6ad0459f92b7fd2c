// How scripts take part in a journey, and how a ROM's are checked.
#include "script/calls/calls.h"

#include "world/blocks/cells.h"

static void run_main(Scripts *scripts) {
    if (package_find(scripts->rom->package, SCRIPT_MAIN) < 0)
        return;
    Arena scratch = {0};
    Error fault;
    const char *source = sandbox_source(scripts->rom, SCRIPT_MAIN, &scratch, &fault);
    if (!source ||
        !sandbox_run(&scripts->sandbox, source, SCRIPT_MAIN, JS_MODULE, &scratch, &fault))
        scripts_note_fault(scripts, &fault);
    arena_free(&scratch);
}

static void announce(Scripts *scripts, const char *name, const char *detail) {
    Arena scratch = {0};
    Value *arguments = value_new(&scratch, VALUE_ARRAY);
    value_add_text(&scratch, arguments, NULL, name);
    value_add_text(&scratch, arguments, NULL, detail);
    scripts_perform(scripts, "$announce", arguments);
    arena_free(&scratch);
}

// On loading, the main script can read what was saved, but what it sets as it starts gives way.
static bool begin(Journey *journey, const Value *saved, Error *error) {
    Scripts *scripts = journey->script = scripts_create(journey->content->rom, journey, error);
    if (!scripts)
        return false;
    Random first = scripts->sandbox.random;
    if (saved && !scripts_read(scripts, saved, error))
        return false;
    scripts->sandbox.random = first;
    run_main(scripts);
    if (saved && !scripts_read(scripts, saved, error))
        return false;
    announce(scripts, saved ? "load" : "start", "");
    return true;
}

static void end(Journey *journey) {
    scripts_destroy(journey->script);
}

static void ring_timers(Scripts *scripts) {
    for (int i = 0; i < array_count(scripts->timers); i++) {
        Timer *timer = &scripts->timers[i];
        if (timer->due > scripts->journey->ticks)
            continue;
        scripts_tell(scripts, "timer", timer->name);
        timer->due += timer->period;
        if (timer->period == 0)
            scripts_stop_timer(scripts, i--);
    }
}

static void begin_step(Scripts *scripts) {
    ScriptDisplay *display = &scripts->display;
    const Realm *realm = journey_realm(scripts->journey);
    scripts->sandbox.seconds = scripts->journey->ticks / TICKS_PER_SECOND;
    display->previous_camera = display->camera;
    array_clear(display->marks);
    if (realm != scripts->listed_realm)
        scripts->listed_realm = NULL;
    if (!text_equal(scripts->map, realm->map->name)) {
        scripts->map = realm->map->name;
        announce(scripts, "map", scripts->map);
    }
    array_each (action, display->actions)
        if (action->presses > 0)
            scripts_tell(scripts, "action", action->name);
    ring_timers(scripts);
}

static void step(Journey *journey) {
    Scripts *scripts = journey->script;
    ScriptDisplay *display = &scripts->display;
    scripts->turn ^= 1;
    arena_reset(&scripts->step_arenas[scripts->turn]);
    scripts->requests = 0;

    begin_step(scripts);
    scripts_deliver_flight(scripts);
    scripts_deliver(scripts, 0);
    int told = array_count(journey->happenings);
    scripts_perform(scripts, "$tick", NULL);
    scripts_deliver(scripts, told);
    array_each (action, display->actions)
        action->presses = 0;
    if (journey->bound_for)
        scripts->map = "";
}

static Value *write(const Journey *journey, Arena *arena) {
    return scripts_write(journey->script, arena);
}

static void call_hook(const Realm *realm, const char *function, const double *numbers, int count) {
    if (!realm->journey || !realm->journey->script)
        return;
    Arena scratch = {0};
    scripts_perform(realm->journey->script, function, value_numbers(&scratch, numbers, count));
    arena_free(&scratch);
}

// A hook that changes its block's solidity has worked a door, and should sound like one.
static void use_block(Realm *realm, int type, Int3 cell, int user) {
    const BlockWorld *world = block_world_of(realm);
    CellState before = cell_get(world, cell);
    const double numbers[] = {type, cell.x, cell.y, cell.z, user};
    call_hook(realm, "$useBlock", numbers, COUNT_OF(numbers));
    CellState after = cell_get(world, cell);
    if (after.type == before.type && after.solid != before.solid)
        realm_tell(realm, (Happening){TOLD_DOOR, after.solid ? "close" : "open", true,
                                      blocks_centre(cell), .subject = user});
}

static void use_item(Realm *realm, int type, int user, int amount) {
    const double numbers[] = {type, user, amount};
    call_hook(realm, "$useItem", numbers, COUNT_OF(numbers));
}

static const ScriptHooks HOOKS = {begin, end, step, write, use_block, use_item};

static bool has_hooks(const BlockContent *content) {
    if (!content)
        return false;
    list_each (block, content->blocks)
        if (block->use == USE_SCRIPT)
            return true;
    list_each (item, content->items)
        if (item->scripted)
            return true;
    return false;
}

// Compiling it also compiles all that it imports.
static void check_main(Rom *rom) {
    Sandbox sandbox = {rom, .imports = true};
    Arena scratch = {0};
    Error error;
    const char *source = sandbox_source(rom, SCRIPT_MAIN, &scratch, &error);
    if (!source || !sandbox_open(&sandbox, SCRIPT_MAIN, &error) ||
        !sandbox_run(&sandbox, source, SCRIPT_MAIN, JS_CHECK_MODULE, &scratch, &error))
        problems_add_error(&rom->problems, &error);
    sandbox_close(&sandbox);
    arena_free(&scratch);
}

void script_content_read(WorldContent *content) {
    bool has_main = package_find(content->rom->package, SCRIPT_MAIN) >= 0;
    if (has_main)
        check_main(content->rom);
    if (has_main || has_hooks(content->blocks))
        content->scripts = &HOOKS;
}
