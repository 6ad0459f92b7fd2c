// What scripts keep in a save: variables, named timers, and where their random numbers had got to.
#include "script/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct StoredVariable {
    const char *name, *json;
} StoredVariable;

typedef struct Stored {
    const char *random, *map;
    LIST(StoredVariable) variables;
    LIST(Timer) timers;
} Stored;

static const SchemaField VARIABLE_FIELDS[] = {
    {FIELD(StoredVariable, name, TEXT), .help = "As the script calls it."},
    {FIELD(StoredVariable, json, TEXT), .help = "Its value."},
};
static const Schema VARIABLE_SCHEMA = SCHEMA_OF(StoredVariable, VARIABLE_FIELDS);

static const SchemaField TIMER_FIELDS[] = {
    {FIELD(Timer, name, TEXT), .help = "As the script calls it."},
    {FIELD(Timer, due, NUMBER), .help = "The tick at which it rings."},
    {FIELD(Timer, period, NUMBER), .help = "Ticks from one ring to the next, or 0."},
};
static const Schema TIMER_SCHEMA = SCHEMA_OF(Timer, TIMER_FIELDS);

static const SchemaField STORED_FIELDS[] = {
    {FIELD(Stored, random, TEXT), .help = "The state of Math.random, in hexadecimal."},
    {FIELD(Stored, map, TEXT), .help = "The last map that scripts were told of."},
    {FIELD(Stored, variables, RECORD), .shape = SCHEMA_LIST, .record = &VARIABLE_SCHEMA,
     .help = "The saved variables."},
    {FIELD(Stored, timers, RECORD), .shape = SCHEMA_LIST, .record = &TIMER_SCHEMA,
     .help = "The named timers."},
};
static const Schema STORED_SCHEMA = SCHEMA_OF(Stored, STORED_FIELDS);

static char *heap_copy(const char *text) {
    return memcpy(memory_alloc(strlen(text) + 1), text, strlen(text));
}

void scripts_set_variable(Scripts *scripts, const char *name, const char *json) {
    if (!scripts->variables)
        sh_new_strdup(scripts->variables);
    const Variable *old = shgetp_null(scripts->variables, name);
    if (old) {
        scripts->variable_bytes -= strlen(name) + strlen(old->value);
        memory_free(old->value);
    }
    if (json) {
        scripts->variable_bytes += strlen(name) + strlen(json);
        char *copy = heap_copy(json);
        shput(scripts->variables, name, copy);
    } else if (old) {
        (void)shdel(scripts->variables, name);
    }
}

void scripts_start_timer(Scripts *scripts, Timer timer) {
    timer.name = heap_copy(timer.name);
    arrput(scripts->timers, timer);
}

void scripts_stop_timer(Scripts *scripts, int index) {
    memory_free((char *)scripts->timers[index].name);
    arrdel(scripts->timers, (size_t)index);
}

void scripts_forget_saved(Scripts *scripts) {
    for (int i = 0; i < shlen(scripts->variables); i++)
        memory_free(scripts->variables[i].value);
    shfree(scripts->variables);
    scripts->variable_bytes = 0;
    array_each (timer, scripts->timers)
        memory_free((char *)timer->name);
    arrfree(scripts->timers);
}

Value *scripts_write(const Scripts *scripts, Arena *arena) {
    int count = (int)shlen(scripts->variables);
    Stored stored = {text_format(arena, "%" PRIx64, scripts->sandbox.random.state),
                     scripts->map,
                     {ARENA_NEW(arena, StoredVariable, count), count},
                     {scripts->timers, array_count(scripts->timers)}};
    for (int i = 0; i < count; i++)
        stored.variables.items[i] =
            (StoredVariable){scripts->variables[i].key, scripts->variables[i].value};
    return schema_write(&(SchemaContext){arena}, &STORED_SCHEMA, &stored);
}

bool scripts_read(Scripts *scripts, const Value *saved, Error *error) {
    Arena scratch = {0};
    Problems problems = {0};
    Stored stored;
    schema_read(&(SchemaContext){&scratch, NULL, &problems, "The save"}, &STORED_SCHEMA, saved,
                "script", &stored);
    bool ok = problems_pass(&problems, error);
    if (ok) {
        scripts_forget_saved(scripts);
        scripts->sandbox.random.state = strtoull(stored.random, NULL, 16);
        scripts->map = text_copy(&scripts->arena, stored.map);
        list_each (variable, stored.variables)
            scripts_set_variable(scripts, variable->name, variable->json);
        list_each (timer, stored.timers)
            scripts_start_timer(scripts, *timer);
    }
    problems_free(&problems);
    arena_free(&scratch);
    return ok;
}
