#include "base/value.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void write_number(Buffer *out, double number) {
    char digits[32] = "null";
    for (int precision = 15; isfinite(number) && precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number)
            break;
    }
    buffer_print(out, "%s", digits);
}

static void write_text(Buffer *out, const char *text) {
    buffer_add(out, "\"", 1);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_print(out, "\\%c", *text);
        else if (*text == '\n')
            buffer_add(out, "\\n", 2);
        else if ((unsigned char)*text < ' ')
            buffer_print(out, "\\u%04x", (unsigned)*text);
        else
            buffer_add(out, text, 1);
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
        buffer_print(out, "%s", value->boolean ? "true" : "false");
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
