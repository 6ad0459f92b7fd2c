// Hands events to js/events.js, and sees its queue through whatever faults there are.
#include "script/calls/calls.h"

#include "world/world.h"

enum {
    MOST_ROUNDS = 16,  // of happenings that cause happenings
    MOST_RETRIES = 64, // after faults, in one round
};

const char *scripts_keep(Scripts *scripts, const char *text) {
    return text_copy(&scripts->step_arenas[scripts->turn], text);
}

void scripts_tell(Scripts *scripts, const char *name, const char *detail) {
    realm_tell(journey_realm(scripts->journey),
               (Happening){name, detail ? scripts_keep(scripts, detail) : NULL});
}

// A fault can fall where no line is known. The function that was running then takes the blame.
static void find_culprit(Scripts *scripts, Arena *arena, Error *fault) {
    Error ignored;
    Value *arguments = value_new(arena, VALUE_ARRAY);
    value_add_bool(arena, arguments, NULL, fault->code == ERROR_LIMIT);
    const Value *place = sandbox_call(&scripts->sandbox, "$blame", arguments, arena, &ignored);
    const Value *file = value_get(place, "file"), *line = value_get(place, "line");
    if (fault->line || !file || file->kind != VALUE_TEXT || !line || line->kind != VALUE_NUMBER)
        return;
    Package *package = scripts->rom->package;
    int index = package_find(package, file->text);
    error_set(fault, fault->code, index < 0 ? file->text : package_path(package, arena, index),
              (int)maths_clamp(line->number, 0, INT32_MAX), "%s", fault->message);
}

void scripts_perform(Scripts *scripts, const char *function, const Value *arguments) {
    Arena scratch = {0};
    for (int tries = 0; tries < MOST_RETRIES; tries++, function = NULL, arguments = NULL) {
        Error fault;
        // It answers with the count of promises that have yet to be heard from.
        const Value *waiting = sandbox_call(&scripts->sandbox, function ? function : "$resume",
                                            arguments, &scratch, &fault);
        if (waiting && (waiting->kind != VALUE_NUMBER || waiting->number == 0))
            break;
        if (waiting)
            continue;
        find_culprit(scripts, &scratch, &fault);
        scripts_note_fault(scripts, &fault);
        if (fault.code == ERROR_LIMIT)
            break;
    }
    arena_free(&scratch);
}

static Value *describe(Arena *arena, const Happening *happening) {
    Value *event = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, event, "name", happening->name);
    value_add_text(arena, event, "detail", happening->detail ? happening->detail : "");
    if (happening->placed) {
        value_add_vec3(arena, event, "position", happening->position);
        value_add_vec3(arena, event, "direction", happening->direction);
    }
    value_add_number(arena, event, "subject", happening->subject);
    value_add_number(arena, event, "other", happening->other);
    value_add_number(arena, event, "amount", happening->amount);
    return event;
}

static void deliver(Scripts *scripts, const Happening *happenings, int count) {
    Arena scratch = {0};
    Value *events = NULL;
    EACH_OF (happening, happenings, count) {
        if (shgeti(scripts->listened, happening->name) < 0)
            continue;
        events = events ? events : value_new(&scratch, VALUE_ARRAY);
        value_add(&scratch, events, NULL, describe(&scratch, happening));
    }
    if (events)
        scripts_perform(scripts, "$deliver",
                        &(Value){VALUE_ARRAY, 1, .items = &(ValueItem){NULL, events}});
    arena_free(&scratch);
}

void scripts_deliver(Scripts *scripts, int first) {
    const Journey *journey = scripts->journey;
    for (int round = 0; round < MOST_ROUNDS && first < array_count(journey->happenings); round++) {
        int end = array_count(journey->happenings);
        deliver(scripts, journey->happenings + first, end - first);
        first = end;
    }
}

void scripts_deliver_flight(Scripts *scripts) {
    const World *world = world_of(journey_realm(scripts->journey));
    if (!world)
        return;
    Happening *happenings = NULL;
    array_each (event, world->events)
        if (world_event_name(event->kind))
            arrput(happenings,
                   ((Happening){world_event_name(event->kind), event->text, true, event->point,
                                event->velocity, event->vessel, .amount = event->size}));
    deliver(scripts, happenings, array_count(happenings));
    arrfree(happenings);
}
