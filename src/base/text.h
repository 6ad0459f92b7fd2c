// NUL-terminated UTF-8. New text lives in the arena that is passed in. The program never leaves
// the "C" locale, so numbers read and print alike everywhere.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/memory.h"

#include <stdarg.h>

char *text_copy(Arena *arena, const char *text);
char *text_from_span(Arena *arena, Span span);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *text_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
// Lowers ASCII letters only.
char *text_lower(Arena *arena, const char *text);
// Shortens text in place to at most `size` bytes, without splitting a letter.
void text_cut(char *text, size_t size);

bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
// `extension` has its dot, and matches in any letter case.
bool text_has_extension(const char *path, const char *extension);
// For qsort, on an array of texts.
int text_compare(const void *first, const void *second);

// Finds what a mistyped name meant: set `typed`, offer every real name, then read `best`.
typedef struct NearMatch {
    const char *typed;
    const char *best; // NULL while nothing offered is close
    int edits;
} NearMatch;

void near_match_offer(NearMatch *match, const char *name);
// `; did you mean "best"?`, or nothing.
const char *near_match_hint(Arena *arena, const NearMatch *match);
