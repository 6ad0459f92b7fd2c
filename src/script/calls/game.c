// Calls for any kind of map: events, timers, saved variables and the game itself.
#include "script/calls/calls.h"

#include "host/json.h"
#include "space/orbit.h"

#include <string.h>

enum { MOST_TIMERS = 1000, MOST_VARIABLES = 10000, MOST_VARIABLE_MB = 2 };

static Value *emit(Call *call) {
    if (call_may_keep(call))
        scripts_tell(call->scripts, scripts_keep(call->scripts, call->given.name),
                     call->given.detail[0] ? call->given.detail : NULL);
    return NULL;
}

static const ScriptCall EVENTS[] = {
    {"on", "name: string, listener: (event: Happening) => unknown", "() => void", NULL,
     "Listens for an event, as \"death\", or for one detail of it, as \"death:THIEF\". Gives a "
     "function that stops listening."},
    {"emit", "name detail?", NULL, emit,
     "Tells an event of your own to listeners and to the ROM's sounds."},
};
const ScriptGroup EVENT_CALLS = {"events", NEEDS_GAME, CALLS_OF(EVENTS), "What takes place."};

static int timer_index(const Call *call) {
    for (int i = 0; i < array_count(call->scripts->timers); i++)
        if (text_equal(call->scripts->timers[i].name, call->given.name))
            return i;
    return -1;
}

static Value *cancel(Call *call) {
    int index = timer_index(call);
    if (index >= 0)
        scripts_stop_timer(call->scripts, index);
    return NULL;
}

static Value *start_timer(Call *call, bool repeats) {
    cancel(call);
    if (array_count(call->scripts->timers) >= MOST_TIMERS)
        return call_refuse(call, "there is a limit of %d timers", MOST_TIMERS);
    double ticks = maths_max(floor(call->given.seconds * TICKS_PER_SECOND + 0.5), 1);
    scripts_start_timer(call->scripts, (Timer){call->given.name, call->journey->ticks + ticks,
                                               repeats ? ticks : 0});
    return NULL;
}

static Value *after(Call *call) {
    return start_timer(call, false);
}

static Value *every(Call *call) {
    return start_timer(call, true);
}

static Value *left(Call *call) {
    int index = timer_index(call);
    if (index < 0)
        return NULL;
    double ticks = call->scripts->timers[index].due - call->journey->ticks;
    return value_number(call->arena, ticks / TICKS_PER_SECOND);
}

static const ScriptCall TIMERS[] = {
    {"after", "name seconds", NULL, after,
     "Tells \"timer:NAME\" once. It replaces any timer of that name."},
    {"every", "name seconds", NULL, every, "Tells it again and again."},
    {"cancel", "name", NULL, cancel, "Stops one."},
    {"left", "name", "number | null", left, "Seconds until it rings; null if it is not running."},
};
const ScriptGroup TIMER_CALLS = {"timers", NEEDS_GAME, CALLS_OF(TIMERS),
                                 "Named timers, which a save keeps."};

static const Variable *variable_named(const Call *call) {
    Scripts *scripts = call->scripts;
    return scripts->variables ? shgetp_null(scripts->variables, call->given.name) : NULL;
}

static Value *get(Call *call) {
    const Variable *variable = variable_named(call);
    return variable ? json_parse(call->arena, span_of_text(variable->value), NULL, call->error)
                    : (Value *)call->given.value;
}

static Value *set(Call *call) {
    Scripts *scripts = call->scripts;
    const Variable *old = variable_named(call);
    Buffer json = {0};
    value_write(&json, call->given.value, VALUE_COMPACT);
    size_t bytes = scripts->variable_bytes + json.size + (old ? 0 : strlen(call->given.name)) -
                   (old ? strlen(old->value) : 0);
    if (call->given.value->kind == VALUE_NULL)
        scripts_set_variable(scripts, call->given.name, NULL);
    else if (bytes > MOST_VARIABLE_MB << 20 ||
             (!old && shlen(scripts->variables) >= MOST_VARIABLES))
        call_refuse(call, "there is a limit of %d saved variables and %d MB in all", MOST_VARIABLES,
                    MOST_VARIABLE_MB);
    else
        scripts_set_variable(scripts, call->given.name, json.data);
    buffer_free(&json);
    return NULL;
}

static const ScriptCall SAVED[] = {
    {"get", "name value?", "any", get, "A copy of a variable, or `value` if there is none."},
    {"set", "name value", NULL, set, "Keeps anything that JSON can hold. Null removes it."},
};
const ScriptGroup SAVED_CALLS = {"saved", NEEDS_GAME, CALLS_OF(SAVED),
                                 "Variables that a save keeps, from map to map."};

static Value *tick(Call *call) {
    return value_number(call->arena, call->journey->ticks);
}

static Value *map(Call *call) {
    Value *answer = value_new(call->arena, VALUE_OBJECT);
    value_add_text(call->arena, answer, "name", call->realm->map->name);
    value_add_text(call->arena, answer, "kind", call->realm->map->kind->name);
    return answer;
}

static Value *player(Call *call) {
    return call_report(call, "player");
}

static Value *go_to(Call *call) {
    if (!journey_link(call->journey, (MapLink){call->given.map, call->given.entry}, call->error))
        call_refuse(call, "this ROM %s", call->error->message);
    return NULL;
}

static Value *win(Call *call) {
    journey_end(call->journey, OUTCOME_WON, call->given.words);
    return NULL;
}

static Value *lose(Call *call) {
    journey_end(call->journey, OUTCOME_LOST, call->given.words);
    return NULL;
}

static const ScriptCall GAME[] = {
    {"tick", "", "number", tick, "Sixtieths of a second played."},
    {"map", "", "{name: string, kind: 'blocks' | 'system' | 'drawing'}", map,
     "The map that the player is on."},
    {"player", "", "Player", player, "The player, in the map's own units and axes."},
    {"goTo", "map entry?", NULL, go_to,
     "Goes to another map when this tick ends, and to a named place on it."},
    {"win", "words?", NULL, win, "Ends the game well."},
    {"lose", "words?", NULL, lose, "Ends it badly."},
};
const ScriptGroup GAME_CALLS = {"game", NEEDS_GAME, CALLS_OF(GAME), "The game as a whole."};

static Value *propagate(Call *call) {
    const Given *given = &call->given;
    if (vec3_length(given->r) == 0)
        return call_refuse(call, "r must not be zero");
    Motion motion = orbit_propagate(given->mu, (Motion){given->r, given->v}, given->dt);
    Value *answer = value_new(call->arena, VALUE_OBJECT);
    value_add_vec3(call->arena, answer, "r", motion.position);
    value_add_vec3(call->arena, answer, "v", motion.velocity);
    return answer;
}

static const ScriptCall ORBIT[] = {
    {"propagate", "mu r v dt", "{r: Vec, v: Vec}", propagate,
     "Where free fall leads after `dt`, which may be negative, on any conic."},
};
const ScriptGroup ORBIT_CALLS = {"orbit", NEEDS_NOTHING, CALLS_OF(ORBIT),
                                 "Two-body motion, in any consistent units."};
