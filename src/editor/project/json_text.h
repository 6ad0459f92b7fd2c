// Writing values as a person would, and changing a JSON file without disturbing its layout. Any
// thread may call these.
#pragma once

#include "base/value.h"

typedef struct JsonStyle {
    const char *newline, *indent;
    // Writes a value in its own way and returns true, or leaves it. May be NULL.
    bool (*write)(void *context, const Value *value, Buffer *out);
    void *context;
} JsonStyle;

// That of a text, which may be empty.
JsonStyle json_style_of(Arena *arena, Span text);
// On one line where that is short. `margin` starts the line that it begins on.
void json_write_styled(Buffer *out, const Value *value, const JsonStyle *style, Span margin);
// Appends `text`, which parses as `before`, with just those parts rewritten that differ in `now`.
// With no `before` it writes a whole file.
void json_patch(Buffer *out, Span text, const Value *before, const Value *now);
