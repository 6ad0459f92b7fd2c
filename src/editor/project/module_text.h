// A config module that is JavaScript. Values cannot rebuild hand-written code, so its source is
// kept, and one block at its end holds the changes. That block needs a name for the default
// export, so `export default` in the source becomes a declaration, and moves to the end.
#pragma once

#include "rom/rom.h"

typedef struct ModuleText {
    const char *source; // as it would be with no block
    const Value *bare;  // what that gives
    bool named;         // it has named exports, and no default one
    const Value *fixed; // an object with the names of those that cannot be changed in place
} ModuleText;

// Runs it, and gives its value with functions as values.h has them. All of it lives in `arena`.
const Value *module_text_read(Rom *rom, const char *file, Span text, Arena *arena,
                              ModuleText *module, Error *error);
// Appends a module that gives `value`. With no `module` it is a plain literal. Any thread may call
// it.
void module_text_write(Buffer *out, const char *file, const ModuleText *module, const Value *value);
// Whether a script, or else one expression, compiles. Nothing is run.
bool script_compiles(Rom *rom, const char *file, const char *source, bool is_expression,
                     Error *error);
