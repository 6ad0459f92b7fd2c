#include "play/tape/recorder.h"

#include <inttypes.h>

static void write_value(Recorder *recorder, const Value *value) {
    buffer_print(&recorder->text, " ");
    value_write(&recorder->text, value, VALUE_COMPACT);
}

static void write_number(Recorder *recorder, double number) {
    write_value(recorder, &(Value){VALUE_NUMBER, .number = number});
}

static void write_text(Recorder *recorder, const char *text) {
    write_value(recorder, &(Value){VALUE_TEXT, .text = text});
}

// Starts a new line, after one for any time that has passed.
static void write_verb(Recorder *recorder, const char *verb) {
    if (recorder->waited > 0)
        buffer_print(&recorder->text, "\nwait %d", recorder->waited);
    recorder->waited = 0;
    buffer_print(&recorder->text, "\n%s", verb);
}

static void write_options(Recorder *recorder, const SystemOptions *options) {
    Arena scratch = {0};
    const Value *all =
        schema_write(&(SchemaContext){.arena = &scratch}, &SYSTEM_OPTIONS_SCHEMA, options);
    EACH_OF (option, all->items, all->count) {
        buffer_print(&recorder->text, "\noption %s", option->key);
        write_value(recorder, option->value);
    }
    arena_free(&scratch);
}

static void write_bindings(Recorder *recorder, const Bindings *bindings) {
    Bindings usual = bindings_usual();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Key key = bindings->keys[action][slot];
            if (key != usual.keys[action][slot])
                buffer_print(&recorder->text, "\nbind %s %d %s", ACTION_IDS[action], slot + 1,
                             bindings_key_name(key));
        }
    }
    EACH_OF (binding, &bindings->scripts.items[0], bindings->scripts.count) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            write_verb(recorder, "bind");
            write_text(recorder, binding->id);
            buffer_print(&recorder->text, " %d %s", slot + 1,
                         bindings_key_name(binding->keys[slot]));
        }
    }
}

void recorder_begin(Recorder *recorder, const GameDesc *desc, const Journey *journey,
                    const Settings *settings, const Bindings *bindings) {
    if (!recorder || recorder->text.size > 0)
        return;
    recorder->running = true;
    if (desc->continues) {
        buffer_print(&recorder->text,
                     "# This goes on from tick %.0f of the save in slot %d, and replays truly only "
                     "on a copy of that save.",
                     journey->ticks, desc->slot);
    } else {
        buffer_print(&recorder->text, "seed %d\nmap", desc->seed);
        const MapEntry *map = journey_realm(journey)->map;
        write_text(recorder, map->name);
        if (map->kind == &SYSTEM_KIND)
            write_options(recorder, &desc->options);
        if (!desc->career)
            write_verb(recorder, "sandbox");
    }
    if (desc->start_menu)
        write_verb(recorder, "start-menu");
    if (desc->ship) {
        write_verb(recorder, "ship");
        write_text(recorder, desc->ship);
    }
    recorder_add_settings(recorder, settings);
    write_bindings(recorder, bindings);
}

void recorder_add_settings(Recorder *recorder, const Settings *settings) {
    if (!recorder || !recorder->running)
        return;
    write_verb(recorder, "set text_scale");
    write_number(recorder, settings->text_scale);
    write_verb(recorder, "set mouse_sensitivity");
    write_number(recorder, settings->mouse_sensitivity);
    write_verb(recorder, settings->invert_look ? "set invert_look true" : "set invert_look false");
    write_verb(recorder, settings->swap_sticks ? "set swap_sticks true" : "set swap_sticks false");
}

void recorder_add(Recorder *recorder, const Event *event) {
    static const char *const VERBS[] = {
        [EVENT_KEY_DOWN] = "down",
        [EVENT_KEY_REPEAT] = "repeat",
        [EVENT_KEY_UP] = "up",
        [EVENT_TEXT] = "type",
        [EVENT_POINTER] = "point",
        [EVENT_MOTION] = "look",
        [EVENT_WHEEL] = "wheel",
        [EVENT_RESIZE] = "screen",
        [EVENT_BLUR] = "blur",
        [EVENT_QUIT] = "quit",
        [EVENT_TOUCH] = "touch",
        [EVENT_LIFT] = "lift",
        [EVENT_LEFT_STICK] = "left-stick",
        [EVENT_RIGHT_STICK] = "right-stick",
    };
    EventKind kind = event->kind;
    if (!recorder || !recorder->running || !VERBS[kind])
        return;
    write_verb(recorder, VERBS[kind]);
    bool has_pair = kind == EVENT_POINTER || kind == EVENT_MOTION || kind == EVENT_RESIZE ||
                    kind == EVENT_TOUCH || kind >= EVENT_LEFT_STICK;
    if (kind == EVENT_TOUCH || kind == EVENT_LIFT)
        write_number(recorder, event->finger);
    if (event->key)
        buffer_print(&recorder->text, " %s", key_name(event->key));
    if (event->text)
        write_text(recorder, event->text);
    if (has_pair)
        write_number(recorder, event->x);
    if (has_pair || kind == EVENT_WHEEL)
        write_number(recorder, event->y);
}

void recorder_step(Recorder *recorder) {
    if (recorder && recorder->running)
        recorder->waited++;
}

void recorder_end(Recorder *recorder, const Journey *journey) {
    if (!recorder || !recorder->running)
        return;
    write_verb(recorder, "# It ended at");
    buffer_print(&recorder->text, " tick %.0f with the hash %016" PRIx64 "\n", journey->ticks,
                 journey_hash(journey));
    recorder->running = false;
}
