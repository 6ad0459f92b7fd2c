#include "base/bytes.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "stored numbers are copied as they are");

Span span_of_text(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_without_bom(Span text) {
    if (text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0)
        return (Span){text.data + 3, text.size - 3};
    return text;
}

bool span_take(Span *rest, size_t size, Span *front) {
    if (size > rest->size)
        return false;
    *front = (Span){rest->data, size};
    *rest = (Span){rest->data + size, rest->size - size};
    return true;
}

bool span_read(Span *rest, void *out, size_t size) {
    Span front;
    if (!span_take(rest, size, &front))
        return false;
    memcpy(out, front.data, size);
    return true;
}

static char *extend(Buffer *buffer, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = buffer->size * 2 + size + 64;
        buffer->data = memory_resize(buffer->data, buffer->capacity);
    }
    char *start = buffer->data + buffer->size;
    buffer->size += size;
    start[size] = '\0';
    return start;
}

void buffer_add(Buffer *buffer, const void *data, size_t size) {
    char *start = extend(buffer, size);
    if (size)
        memcpy(start, data, size);
}

void buffer_vprint(Buffer *buffer, const char *format, va_list arguments) {
    va_list measure;
    va_copy(measure, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measure);
    va_end(measure);
    vsnprintf(extend(buffer, size), size + 1, format, arguments);
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(buffer, format, arguments);
    va_end(arguments);
}

Span buffer_span(const Buffer *buffer) {
    return (Span){buffer->data ? buffer->data : "", buffer->size};
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->data);
    *buffer = (Buffer){0};
}

bool span_take_sized(Span *rest, Span *front) {
    uint32_t size;
    return span_read(rest, &size, sizeof size) && span_take(rest, size, front);
}

size_t buffer_begin_sized(Buffer *buffer) {
    buffer_add(buffer, &(uint32_t){0}, sizeof(uint32_t));
    return buffer->size;
}

void buffer_end_sized(Buffer *buffer, size_t start) {
    uint32_t size = (uint32_t)(buffer->size - start);
    memcpy(buffer->data + start - sizeof size, &size, sizeof size);
}

void buffer_set(Buffer *buffer, const char *text) {
    buffer->size = 0;
    buffer_print(buffer, "%s", text);
}
