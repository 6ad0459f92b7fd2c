// Why something failed, in words for the user. A function that can fail takes an Error last and
// returns false or NULL after filling it in. Bad content ends the job in hand, never the program.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef enum ErrorCode {
    ERROR_NONE,
    ERROR_USAGE,   // a command line that makes no sense
    ERROR_MISSING, // no such file or name
    ERROR_SYSTEM,  // the machine refused: permissions, a full disk, no display
    ERROR_SYNTAX,  // bytes that are not the format they should be
    ERROR_CONTENT, // well-formed, with a value that cannot be used
    ERROR_LIMIT,   // past a stated limit of size or nesting
    ERROR_VERSION, // written by a newer Apsis
} ErrorCode;

typedef struct Error {
    ErrorCode code;
    char file[1024]; // empty when no file is to blame
    int line;        // from 1; 0 when unknown
    char message[1024];
} Error;

// Always returns false, so that a caller can `return error_set(...)`. `file` may be NULL.
bool error_set(Error *error, ErrorCode code, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(5, 6);

struct Arena;
// "file:line: message", leaving out what is unknown.
const char *error_text(struct Arena *arena, const Error *error);
