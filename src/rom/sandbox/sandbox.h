// Where a ROM's JavaScript runs: a realm whose clock, random numbers and inexact maths are the
// engine's, with harmless stand-ins for what a browser has, and no way to files or the network.
#pragma once

#include "base/random.h"
#include "host/js.h"
#include "rom/rom.h"

enum { SANDBOX_MAX_SOURCE_MB = 16 };

// Its owner fills in the first part, and then keeps it at one address while it is open.
typedef struct Sandbox {
    Rom *rom;
    Random random;
    double seconds; // what its clocks show
    // Answers the calls to `host` that the sandbox does not, as JsDesc's does. It may be NULL.
    Value *(*answer)(void *context, const char *name, const Value *arguments, Arena *arena,
                     Error *error);
    void *context;
    bool imports; // the ROM's files may be imported

    Js *js;
} Sandbox;

// `file` is what needs it, and is blamed if there is no JavaScript.
bool sandbox_open(Sandbox *sandbox, const char *file, Error *error);
void sandbox_close(Sandbox *sandbox);

// Errors from these two name the ROM's files as `check` does.
Value *sandbox_run(Sandbox *sandbox, const char *source, const char *file, JsMode mode,
                   Arena *arena, Error *error);
Value *sandbox_call(Sandbox *sandbox, const char *function, const Value *arguments, Arena *arena,
                    Error *error);
// Runs JavaScript of the engine's own. `name` must start with JS_OWN_FILE.
bool sandbox_add(Sandbox *sandbox, Span source, const char *name, Error *error);

// The text of one of the ROM's files, or NULL.
const char *sandbox_source(Rom *rom, const char *file, Arena *arena, Error *error);
// Runs a config module, and keeps its value in the realm as `configModules.get(file)`.
bool sandbox_load_config(Sandbox *sandbox, const char *file, Error *error);
