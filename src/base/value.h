// The value tree: what JSON holds, whichever host parsed it. A tree lives in one arena. Objects
// keep their keys in the order written, so files survive editing with small diffs.
#pragma once

#include "base/bytes.h"
#include "base/memory.h"

enum { VALUE_MAX_DEPTH = 64 };

typedef enum ValueKind {
    VALUE_NULL,
    VALUE_BOOL,
    VALUE_NUMBER,
    VALUE_TEXT,
    VALUE_ARRAY,
    VALUE_OBJECT,
} ValueKind;

typedef struct Value Value;

typedef struct ValueItem {
    const char *key; // NULL in an array
    Value *value;
} ValueItem;

struct Value {
    ValueKind kind;
    int count; // of items
    union {
        bool boolean;
        double number;
        const char *text;
        ValueItem *items;
    };
};

// Null, or an empty array or object.
Value *value_new(Arena *arena, ValueKind kind);
Value *value_bool(Arena *arena, bool boolean);
Value *value_number(Arena *arena, double number);
Value *value_text(Arena *arena, const char *text);
Value *value_numbers(Arena *arena, const double *numbers, int count);

// Appends to an array (`key` is NULL) or to an object that lacks `key`. Returns `item`.
Value *value_add(Arena *arena, Value *parent, const char *key, Value *item);
// NULL unless `object` is an object that has `key`. `object` may be NULL.
Value *value_get(const Value *object, const char *key);
// These two make a new object or array, which shares its other items with the old. A NULL `item`
// removes one. What is not an object counts as an empty one; an index one past the end appends.
const Value *value_with(Arena *arena, const Value *object, const char *key, const Value *item);
const Value *value_with_item(Arena *arena, const Value *parent, int index, const Value *item);
// All of it, sharing nothing.
Value *value_copy(Arena *arena, const Value *value);
// Moves keys that are whole numbers to the front, ascending, as JavaScript does to every object.
void value_order_keys(Value *object);
// "a number", "a list"...
const char *value_kind_name(ValueKind kind);

typedef enum ValueLayout { VALUE_COMPACT, VALUE_INDENTED } ValueLayout;

// A long array or object whose items are made only as it is written, a short run at a time. Nothing
// but a writer can read one.
typedef struct LazyValue {
    Value value; // with a count, and no items
    // Makes an array or object of those items alone.
    const Value *(*make_run)(const struct LazyValue *lazy, Arena *arena, int first, int count);
} LazyValue;

// Appends JSON. Finite numbers read back exactly; others become null.
void value_write(Buffer *out, const Value *value, ValueLayout layout);

// The same, a little at a time. Fill in the first two, and call it until it returns true.
typedef struct ValueWriter {
    const Value *next;
    ValueLayout layout;
    struct OpenValue *open; // stb_ds array, outermost first
} ValueWriter;

bool value_write_more(ValueWriter *writer, Buffer *out);
