// Runs of bytes. A Span borrows them; a Buffer owns them and grows. Numbers are little-endian.
#pragma once

#include "base/error.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Span {
    const char *data;
    size_t size;
} Span;

Span span_of_text(const char *text);
// Drops the byte-order mark that Windows editors put before UTF-8.
Span span_without_bom(Span text);
// Each moves the front of `*rest` out, or returns false and leaves it if there is too little.
bool span_take(Span *rest, size_t size, Span *front);
bool span_read(Span *rest, void *out, size_t size);
// Likewise for a run that follows its own size in four bytes.
bool span_take_sized(Span *rest, Span *front);

// All-zero is an empty buffer. Once anything is added, `data` ends in a NUL that `size` omits.
typedef struct Buffer {
    char *data;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *data, size_t size);
// Replaces what it holds.
void buffer_set(Buffer *buffer, const char *text);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprint(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
// Around the adding of such a run. The second takes what the first returned.
size_t buffer_begin_sized(Buffer *buffer);
void buffer_end_sized(Buffer *buffer, size_t start);
Span buffer_span(const Buffer *buffer);
void buffer_free(Buffer *buffer);
