// Between js.c, which keeps the caps and words the errors, and each host's QuickJS.
#pragma once

#include "host/js.h"

typedef struct JsEngine JsEngine;

// Calls `function` if there is one, and otherwise runs `source`.
typedef struct JsTask {
    const char *function;
    const Value *arguments;
    const char *source, *file;
    JsMode mode;
} JsTask;

// Its text is in the task's arena. Either `thrown` is set, or the task gave `json`.
typedef struct JsOutcome {
    const char *json;           // NULL for undefined
    const char *thrown, *stack; // what was thrown, as text, and its `stack` if it has one
    bool out_of_memory;
} JsOutcome;

// Each host has these. The engine is NULL if there is no QuickJS.
JsEngine *js_engine_create(Js *js);
void js_engine_destroy(JsEngine *engine);
JsOutcome js_engine_perform(JsEngine *engine, const JsTask *task, Arena *arena);

// And calls these.
// Reads a value that the realm wrote as JSON.
Value *js_parse(Arena *arena, const char *json, Error *error);
// Counts so many polls, and says whether the task must stop.
bool js_poll(Js *js, int polls);
// What these give lasts until the next of them. Each sets `*refusal` when it gives NULL.
const Value *js_answer(Js *js, const char *name, const Value *arguments, const char **refusal);
const char *js_import(Js *js, const char *file, const char **refusal);
