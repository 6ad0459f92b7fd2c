// A value tree as JSON.
#include "base/value.h"

#include "base/containers.h"
#include "base/maths.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUN_ITEMS = 8, STEP_BYTES = 2048 };

// An array or object that has been begun.
typedef struct OpenValue {
    const Value *parent;
    int written; // of its items
    bool stacked;
    const Value *run; // of a lazy one, and the arena that holds it
    Arena arena;
} OpenValue;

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

static bool is_lazy(const Value *parent) {
    return parent->count > 0 && !parent->items;
}

// Lists of numbers, such as points and ranges, read best on one line.
static bool fits_one_line(const Value *parent) {
    for (int i = 0; i < parent->count; i++)
        if (parent->kind == VALUE_OBJECT || is_lazy(parent) ||
            parent->items[i].value->kind != VALUE_NUMBER)
            return false;
    return true;
}

static void begin_value(ValueWriter *writer, Buffer *out, const Value *value) {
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
        buffer_add(out, value->kind == VALUE_ARRAY ? "[" : "{", 1);
        bool stacked = writer->layout == VALUE_INDENTED && !fits_one_line(value);
        arrput(writer->open, ((OpenValue){value, .stacked = stacked}));
        break;
    }
}

static ValueItem take_item(OpenValue *open) {
    int index = open->written++;
    if (!is_lazy(open->parent))
        return open->parent->items[index];
    if (index % RUN_ITEMS == 0) {
        const LazyValue *lazy = (const LazyValue *)open->parent;
        arena_reset(&open->arena);
        open->run = lazy->make_run(lazy, &open->arena, index,
                                   int_min(RUN_ITEMS, lazy->value.count - index));
    }
    return open->run->items[index % RUN_ITEMS];
}

static void begin_item(ValueWriter *writer, Buffer *out) {
    OpenValue *open = &arrlast(writer->open);
    bool spaced = writer->layout == VALUE_INDENTED;
    if (open->written > 0)
        buffer_add(out, ", ", spaced && !open->stacked ? 2 : 1);
    if (open->stacked)
        buffer_print(out, "\n%*s", array_count(writer->open) * 2, "");
    ValueItem item = take_item(open);
    if (open->parent->kind == VALUE_OBJECT) {
        write_text(out, item.key);
        buffer_add(out, ": ", spaced ? 2 : 1);
    }
    begin_value(writer, out, item.value);
}

static void end_parent(ValueWriter *writer, Buffer *out) {
    OpenValue open = arrpop(writer->open);
    if (open.stacked)
        buffer_print(out, "\n%*s", array_count(writer->open) * 2, "");
    buffer_add(out, open.parent->kind == VALUE_ARRAY ? "]" : "}", 1);
    arena_free(&open.arena);
}

bool value_write_more(ValueWriter *writer, Buffer *out) {
    if (writer->next)
        begin_value(writer, out, writer->next);
    writer->next = NULL;
    for (size_t enough = out->size + STEP_BYTES; array_count(writer->open) > 0;) {
        if (out->size >= enough)
            return false;
        const OpenValue *open = &arrlast(writer->open);
        (open->written < open->parent->count ? begin_item : end_parent)(writer, out);
    }
    arrfree(writer->open);
    if (writer->layout == VALUE_INDENTED)
        buffer_add(out, "\n", 1);
    return true;
}

void value_write(Buffer *out, const Value *value, ValueLayout layout) {
    ValueWriter writer = {value, layout};
    while (!value_write_more(&writer, out)) {
    }
}
