#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 200 };

char *text_copy(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text) + 1);
}

char *text_from_span(Arena *arena, Span span) {
    return memcpy(arena_alloc(arena, span.size + 1), span.data, span.size);
}

char *text_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list measure;
    va_copy(measure, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measure) + 1;
    va_end(measure);
    char *text = arena_alloc(arena, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *text_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *text_lower(Arena *arena, const char *text) {
    char *lower = text_copy(arena, text);
    for (char *letter = lower; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return lower;
}

void text_cut(char *text, size_t size) {
    if (strnlen(text, size + 1) <= size)
        return;
    while (size > 0 && (text[size] & 0xC0) == 0x80)
        size--;
    text[size] = '\0';
}

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

// Levenshtein distance, blind to letter case.
static int count_edits(const char *a, const char *b, int b_length) {
    int row[LONGEST_NAME + 1];
    for (int j = 0; j <= b_length; j++)
        row[j] = j;
    for (int i = 0; a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= b_length; j++) {
            int swap =
                diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j - 1]));
            int gap = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = swap < gap ? swap : gap;
        }
    }
    return row[b_length];
}

void near_match_offer(NearMatch *match, const char *name) {
    int length = (int)strnlen(match->typed, LONGEST_NAME + 1);
    int name_length = (int)strnlen(name, LONGEST_NAME + 1);
    int allowed = length < 4 ? 1 : length < 12 ? 2 : 3;
    if (length > LONGEST_NAME || name_length > length + allowed || name_length < length - allowed)
        return;
    int edits = count_edits(name, match->typed, length);
    if (edits <= allowed && (!match->best || edits < match->edits)) {
        match->best = name;
        match->edits = edits;
    }
}

const char *near_match_hint(Arena *arena, const NearMatch *match) {
    return match->best ? text_format(arena, "; did you mean \"%s\"?", match->best) : "";
}

bool text_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

int text_compare(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}
