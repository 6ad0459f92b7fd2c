#include "host/js_engine.h"

#include "base/text.h"
#include "host/clock.h"
#include "host/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { ANSWERS_TO_A_POLL = 100 };

// Polls do not see inside one slow operation, such as multiplying huge BigInts. This stops a loop
// of those, and is far beyond what the polls allow to any other script.
static const double LAST_RESORT_SECONDS = 1.4;

struct Js {
    JsDesc desc;
    JsEngine *engine;
    Arena scratch; // of one answer

    // Of the task in hand.
    int polls, answers;
    double started_seconds;
    bool out_of_time;
    Error refused_import; // import() only rejects a promise, which nobody may be watching
};

Js *js_create(JsDesc desc, Error *error) {
    Js *js = MEMORY_NEW(Js, 1);
    js->desc = desc;
    js->engine = js_engine_create(js);
    if (js->engine)
        return js;
    memory_free(js);
    error_set(error, ERROR_SYSTEM, NULL, 0,
              "needs JavaScript, which this Apsis was built without; install QuickJS 2025.09 or "
              "later, or micromamba, and run make again");
    return NULL;
}

void js_destroy(Js *js) {
    if (!js)
        return;
    js_engine_destroy(js->engine);
    arena_free(&js->scratch);
    memory_free(js);
}

Value *js_parse(Arena *arena, const char *json, Error *error) {
    Span text = span_of_text(json);
    if (text.size > (size_t)JS_MAX_VALUE_MB << 20) {
        error_set(error, ERROR_LIMIT, NULL, 0, "gave a value larger than the limit of %d MB",
                  JS_MAX_VALUE_MB);
        return NULL;
    }
    Value *value = json_parse(arena, text, NULL, error);
    if (!value)
        error_set(error, error->code, NULL, 0, "gave a value that %s", error->message);
    return value;
}

bool js_poll(Js *js, int polls) {
    if (!js->out_of_time) {
        js->polls += polls;
        js->out_of_time = js->polls > JS_MAX_POLLS ||
                          clock_thread_seconds() - js->started_seconds > LAST_RESORT_SECONDS;
    }
    return js->out_of_time;
}

const Value *js_answer(Js *js, const char *name, const Value *arguments, const char **refusal) {
    enum { ANSWERS_TO_A_GLANCE = 10 }; // at the clock, which costs as much as a small answer
    js->answers++;
    if (js->answers % ANSWERS_TO_A_GLANCE == 0)
        js_poll(js, js->answers % ANSWERS_TO_A_POLL == 0);
    *refusal = "out of time";
    if (js->out_of_time)
        return NULL;
    arena_reset(&js->scratch);
    Error error;
    const Value *answer = js->desc.answer(js->desc.context, name, arguments, &js->scratch, &error);
    if (!answer)
        *refusal = text_copy(&js->scratch, error.message);
    return answer;
}

const char *js_import(Js *js, const char *file, const char **refusal) {
    arena_reset(&js->scratch);
    Error error;
    const char *source = js->desc.import(js->desc.context, file, &js->scratch, &error);
    if (!source) {
        js->refused_import = error;
        *refusal = js->refused_import.message;
    }
    return source;
}

// Cuts ":12" from the end of a place, and gives the number, or 0.
static int cut_number(char *place) {
    char *colon = strrchr(place, ':');
    if (!colon || !isdigit((unsigned char)colon[1]))
        return 0;
    *colon = '\0';
    return (int)strtol(colon + 1, NULL, 10);
}

// A frame is "at name (file:line:column)", or "at file:line:column" for a syntax error.
static const char *blame(Arena *arena, const char *stack, int *line) {
    char *rest = NULL;
    for (char *frame = strtok_r(text_copy(arena, stack), "\n", &rest); frame;
         frame = strtok_r(NULL, "\n", &rest)) {
        char *name = strstr(frame, "at "), *bracket = strstr(frame, " (");
        if (!name)
            continue;
        char *place = bracket && text_ends_with(frame, ")") ? bracket + 2 : name + 3;
        cut_number(place);
        *line = cut_number(place);
        if (*line && place[0] != '<' && !text_starts_with(place, JS_OWN_FILE))
            return place;
    }
    *line = 0;
    return NULL;
}

static bool explain(const Js *js, const JsOutcome *outcome, const char *file, Arena *arena,
                    Error *error) {
    int line = 0;
    const char *blamed = outcome->stack ? blame(arena, outcome->stack, &line) : NULL;
    file = blamed ? blamed : file;
    if (outcome->out_of_memory)
        return error_set(error, ERROR_LIMIT, file, line,
                         "used more than a script's limit of %d MB of memory", JS_MAX_MEMORY_MB);
    // QuickJS places a loop's jump on the statement before the loop.
    if (js->out_of_time)
        return error_set(error, ERROR_LIMIT, file, line,
                         "ran past a script's time limit and was stopped; does an endless loop "
                         "start here or just below?");
    if (js->refused_import.code)
        return error_set(error, js->refused_import.code, file, line, "%s",
                         js->refused_import.message);
    if (!outcome->thrown)
        return true;
    if (text_ends_with(outcome->thrown, "Error: stack overflow"))
        return error_set(error, ERROR_LIMIT, file, line,
                         "went past a script's stack limit; does a function call itself forever?");
    bool syntax = text_starts_with(outcome->thrown, "SyntaxError");
    return error_set(error, syntax ? ERROR_SYNTAX : ERROR_CONTENT, file, line, "%s",
                     outcome->thrown);
}

static Value *perform(Js *js, JsTask task, Arena *arena, Error *error) {
    js->polls = js->answers = 0;
    js->started_seconds = clock_thread_seconds();
    js->out_of_time = false;
    js->refused_import.code = ERROR_NONE;
    Arena scratch = {0};
    JsOutcome outcome = js_engine_perform(js->engine, &task, &scratch);
    Value *value = NULL;
    if (explain(js, &outcome, task.file, &scratch, error))
        value = outcome.json ? js_parse(arena, outcome.json, error) : value_new(arena, VALUE_NULL);
    arena_free(&scratch);
    return value;
}

Value *js_run(Js *js, const char *source, const char *file, JsMode mode, Arena *arena,
              Error *error) {
    return perform(js, (JsTask){.source = source, .file = file, .mode = mode}, arena, error);
}

Value *js_call(Js *js, const char *function, const Value *arguments, Arena *arena, Error *error) {
    return perform(js, (JsTask){.function = function, .arguments = arguments}, arena, error);
}
