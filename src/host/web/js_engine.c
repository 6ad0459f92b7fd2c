// QuickJS is a WebAssembly module of its own, which web/realms.js runs. Values cross as JSON.
#include "host/js_engine.h"

#include "base/value_plain.h"
#include "host/json.h"
#include "host/web/bridge.h"

struct JsEngine {
    Js *js;
    Buffer said; // the last thing that bridge.js was told
};

// The JSON of [value] or, if there is no value, of the refusal.
static const char *say(JsEngine *engine, const Value *value, const char *refusal) {
    engine->said.size = 0;
    buffer_print(&engine->said, value ? "[" : "");
    value_write(&engine->said, value ? value : &(Value){VALUE_TEXT, .text = refusal},
                VALUE_COMPACT);
    buffer_print(&engine->said, value ? "]" : "");
    return engine->said.data;
}

EXPORTED bool bridge_poll(JsEngine *engine, int polls) {
    return js_poll(engine->js, polls);
}

EXPORTED const char *bridge_answer(JsEngine *engine) {
    Arena scratch = {0};
    Error error;
    const char *refusal = error.message;
    const Value *asked = js_parse(&scratch, bridge_reply_text(&scratch), &error), *answer = NULL;
    if (asked)
        answer =
            js_answer(engine->js, asked->items[0].value->text,
                      &(Value){VALUE_ARRAY, asked->count - 1, .items = asked->items + 1}, &refusal);
    const char *said = say(engine, answer, refusal);
    arena_free(&scratch);
    return said;
}

EXPORTED const char *bridge_import(JsEngine *engine) {
    Arena scratch = {0};
    const char *refusal = NULL;
    const char *source = js_import(engine->js, bridge_reply_text(&scratch), &refusal);
    arena_free(&scratch);
    return say(engine, source ? &(Value){VALUE_TEXT, .text = source} : NULL, refusal);
}

JsEngine *js_engine_create(Js *js) {
    JsEngine *engine = MEMORY_NEW(JsEngine, 1);
    engine->js = js;
    js_realm_create(engine, JS_MAX_MEMORY_MB);
    return engine;
}

void js_engine_destroy(JsEngine *engine) {
    js_realm_destroy(engine);
    buffer_free(&engine->said);
    memory_free(engine);
}

JsOutcome js_engine_perform(JsEngine *engine, const JsTask *task, Arena *arena) {
    if (task->function) {
        Buffer arguments = {0};
        value_write(&arguments, task->arguments ? task->arguments : &(Value){VALUE_ARRAY},
                    VALUE_COMPACT);
        js_realm_call(engine, task->function, arguments.data);
        buffer_free(&arguments);
    } else {
        js_realm_run(engine, task->source, task->file,
                     task->mode == JS_MODULE || task->mode == JS_CHECK_MODULE,
                     task->mode == JS_CHECK_SCRIPT || task->mode == JS_CHECK_MODULE);
    }
    Error error;
    const Value *outcome = json_parse(arena, bridge_reply_bytes(arena), NULL, &error);
    return (JsOutcome){value_text_at(outcome, "json", NULL), value_text_at(outcome, "thrown", NULL),
                       value_text_at(outcome, "stack", NULL),
                       value_get(outcome, "outOfMemory") != NULL};
}
