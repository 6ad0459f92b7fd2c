// JavaScript, on QuickJS. A Js is one sealed realm: it has the language and nothing else, and
// reaches the engine only through the global function `host(name, ...arguments)`. Values cross as
// JSON would carry them. One thread uses it, and its callbacks may not call back into it.
//
// Each js_run or js_call also settles the promises that it started, and has the caps to itself. A
// failure leaves the realm usable. Passing a cap is an ERROR_LIMIT.
#pragma once

#include "base/value.h"

enum {
    // QuickJS polls after every 10,000 branches and calls, so this cap falls alike on any machine.
    JS_MAX_POLLS = 2000,
    JS_MAX_MEMORY_MB = 128,
    JS_MAX_VALUE_MB = 8, // as JSON, of each value that leaves the realm
};

// Errors are blamed on the nearest caller whose file's name does not start with this.
#define JS_OWN_FILE "apsis:"

typedef struct Js Js;

typedef struct JsDesc {
    void *context;
    // Answers `host`, in an arena that lasts for this answer. NULL throws the error's message.
    Value *(*answer)(void *context, const char *name, const Value *arguments, Arena *arena,
                     Error *error);
    // The source of a module, or NULL. "./" and "../" have been resolved.
    const char *(*import)(void *context, const char *file, Arena *arena, Error *error);
} JsDesc;

typedef enum JsMode {
    JS_SCRIPT,       // gives the value of its last statement
    JS_MODULE,       // gives null
    JS_CHECK_SCRIPT, // only looks for syntax errors
    JS_CHECK_MODULE, // the same, and in what it imports
} JsMode;

// NULL in a build without QuickJS, with an error that says what to install.
Js *js_create(JsDesc desc, Error *error);
void js_destroy(Js *js);

// `source` is UTF-8, and `file` names it in errors. NULL after a failure.
Value *js_run(Js *js, const char *source, const char *file, JsMode mode, Arena *arena,
              Error *error);
// Calls a global function with the items of `arguments`, which may be NULL.
Value *js_call(Js *js, const char *function, const Value *arguments, Arena *arena, Error *error);
