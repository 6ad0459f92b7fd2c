// A value tree as JSON.
#include "base/value.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_whole(Buffer *out, int64_t number) {
    char digits[24], *end = digits + sizeof digits, *first = end;
    for (int64_t rest = llabs(number); rest > 0 || first == end; rest /= 10)
        *--first = (char)('0' + rest % 10);
    if (number < 0)
        *--first = '-';
    buffer_add(out, first, (size_t)(end - first));
}

static void write_number(Buffer *out, double number) {
    // Most numbers are whole, and printf takes twenty times as long over them.
    if (fabs(number) < 1e15 && number == trunc(number) && (number != 0 || !signbit(number))) {
        write_whole(out, (int64_t)number);
        return;
    }
    char digits[32] = "null";
    for (int precision = 15; isfinite(number) && precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number)
            break;
    }
    buffer_add(out, digits, strlen(digits));
}

static void write_text(Buffer *out, const char *text) {
    buffer_add(out, "\"", 1);
    for (;; text++) {
        const char *plain = text;
        while ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\')
            text++;
        buffer_add(out, plain, (size_t)(text - plain));
        if (!*text)
            break;
        if (*text == '\n')
            buffer_add(out, "\\n", 2);
        else
            buffer_print(out, *text < ' ' ? "\\u%04x" : "\\%c", *text);
    }
    buffer_add(out, "\"", 1);
}

// Lists of numbers, such as points and ranges, read best on one line.
static bool fits_one_line(const Value *parent) {
    for (int i = 0; i < parent->count; i++)
        if (parent->kind == VALUE_OBJECT || parent->items[i].value->kind != VALUE_NUMBER)
            return false;
    return true;
}

static void write_value(Buffer *out, const Value *value, ValueLayout layout, int depth);

static void write_items(Buffer *out, const Value *parent, ValueLayout layout, int depth) {
    bool spaced = layout == VALUE_INDENTED, stacked = spaced && !fits_one_line(parent);
    buffer_add(out, parent->kind == VALUE_ARRAY ? "[" : "{", 1);
    for (int i = 0; i < parent->count; i++) {
        if (i > 0)
            buffer_add(out, ", ", spaced && !stacked ? 2 : 1);
        if (stacked)
            buffer_print(out, "\n%*s", depth * 2 + 2, "");
        if (parent->kind == VALUE_OBJECT) {
            write_text(out, parent->items[i].key);
            buffer_add(out, ": ", spaced ? 2 : 1);
        }
        write_value(out, parent->items[i].value, layout, depth + 1);
    }
    if (stacked)
        buffer_print(out, "\n%*s", depth * 2, "");
    buffer_add(out, parent->kind == VALUE_ARRAY ? "]" : "}", 1);
}

static void write_value(Buffer *out, const Value *value, ValueLayout layout, int depth) {
    switch (value->kind) {
    case VALUE_NULL:
        buffer_print(out, "null");
        break;
    case VALUE_BOOL:
        buffer_add(out, value->boolean ? "true" : "false", value->boolean ? 4 : 5);
        break;
    case VALUE_NUMBER:
        write_number(out, value->number);
        break;
    case VALUE_TEXT:
        write_text(out, value->text);
        break;
    case VALUE_ARRAY:
    case VALUE_OBJECT:
        write_items(out, value, layout, depth);
        break;
    }
}

void value_write(Buffer *out, const Value *value, ValueLayout layout) {
    write_value(out, value, layout, 0);
    if (layout == VALUE_INDENTED)
        buffer_add(out, "\n", 1);
}
