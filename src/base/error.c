#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, ErrorCode code, const char *file, int line, const char *format, ...) {
    // Built apart, because the arguments may point into the error that is being reworded.
    Error fresh = {.code = code, .line = line};
    snprintf(fresh.file, sizeof fresh.file, "%s", file ? file : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    text_cut(fresh.file, sizeof fresh.file - 2);
    text_cut(fresh.message, sizeof fresh.message - 2);
    *error = fresh;
    return false;
}

const char *error_text(Arena *arena, const Error *error) {
    if (!error->file[0])
        return text_copy(arena, error->message);
    if (!error->line)
        return text_format(arena, "%s: %s", error->file, error->message);
    return text_format(arena, "%s:%d: %s", error->file, error->line, error->message);
}
