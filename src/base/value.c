#include "base/value.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

Value *value_new(Arena *arena, ValueKind kind) {
    Value *value = ARENA_NEW(arena, Value, 1);
    value->kind = kind;
    return value;
}

Value *value_bool(Arena *arena, bool boolean) {
    Value *value = value_new(arena, VALUE_BOOL);
    value->boolean = boolean;
    return value;
}

Value *value_number(Arena *arena, double number) {
    Value *value = value_new(arena, VALUE_NUMBER);
    value->number = number;
    return value;
}

Value *value_text(Arena *arena, const char *text) {
    Value *value = value_new(arena, VALUE_TEXT);
    value->text = text_copy(arena, text);
    return value;
}

Value *value_numbers(Arena *arena, const double *numbers, int count) {
    Value *array = value_new(arena, VALUE_ARRAY);
    for (int i = 0; i < count; i++)
        value_add(arena, array, NULL, value_number(arena, numbers[i]));
    return array;
}

Value *value_add(Arena *arena, Value *parent, const char *key, Value *item) {
    // The room for items is the next power of two from four, so it need not be stored.
    int count = parent->count;
    if (count == 0) {
        parent->items = ARENA_NEW(arena, ValueItem, 4);
    } else if (count >= 4 && (count & (count - 1)) == 0) {
        parent->items = memcpy(ARENA_NEW(arena, ValueItem, count * 2), parent->items,
                               sizeof(ValueItem) * (size_t)count);
    }
    parent->items[parent->count++] = (ValueItem){key ? text_copy(arena, key) : NULL, item};
    return item;
}

Value *value_get(const Value *object, const char *key) {
    if (!object || object->kind != VALUE_OBJECT)
        return NULL;
    for (int i = 0; i < object->count; i++)
        if (text_equal(object->items[i].key, key))
            return object->items[i].value;
    return NULL;
}

static const Value *rebuilt(Arena *arena, const Value *parent, int index, ValueItem item) {
    Value *copy = value_new(arena, parent->kind);
    int room = 4;
    while (room <= parent->count)
        room *= 2;
    copy->items = ARENA_NEW(arena, ValueItem, room);
    for (int i = 0; i < parent->count || i == index; i++)
        if (i != index || item.value)
            copy->items[copy->count++] = i == index ? item : parent->items[i];
    return copy;
}

const Value *value_with(Arena *arena, const Value *object, const char *key, const Value *item) {
    const Value *parent = object && object->kind == VALUE_OBJECT ? object : &(Value){VALUE_OBJECT};
    int index = 0;
    while (index < parent->count && !text_equal(parent->items[index].key, key))
        index++;
    return rebuilt(arena, parent, index, (ValueItem){text_copy(arena, key), (Value *)item});
}

const Value *value_with_item(Arena *arena, const Value *parent, int index, const Value *item) {
    const char *key = index < parent->count ? parent->items[index].key : NULL;
    return rebuilt(arena, parent, index, (ValueItem){key, (Value *)item});
}

Value *value_copy(Arena *arena, const Value *value) {
    if (value->kind == VALUE_TEXT)
        return value_text(arena, value->text);
    if (value->kind != VALUE_ARRAY && value->kind != VALUE_OBJECT)
        return arena_copy(arena, value, sizeof *value);
    Value *copy = value_new(arena, value->kind);
    for (int i = 0; i < value->count; i++)
        value_add(arena, copy, value->items[i].key, value_copy(arena, value->items[i].value));
    return copy;
}

static bool is_index(const char *key) {
    size_t digits = strspn(key, "0123456789");
    return digits > 0 && digits <= 10 && !key[digits] && (key[0] != '0' || digits == 1) &&
           strtoull(key, NULL, 10) < UINT32_MAX;
}

static int compare_indices(const void *a, const void *b) {
    const char *left = ((const ValueItem *)a)->key, *right = ((const ValueItem *)b)->key;
    int longer = (int)strlen(left) - (int)strlen(right);
    return longer ? longer : strcmp(left, right);
}

void value_order_keys(Value *object) {
    // Walking backwards and swapping the named keys to the end keeps them in order.
    int indices = object->count;
    for (int i = object->count - 1; i >= 0; i--) {
        ValueItem item = object->items[i];
        if (!is_index(item.key)) {
            object->items[i] = object->items[--indices];
            object->items[indices] = item;
        }
    }
    if (indices > 1)
        qsort(object->items, (size_t)indices, sizeof(ValueItem), compare_indices);
}

const char *value_kind_name(ValueKind kind) {
    static const char *const NAMES[] = {"null", "true or false", "a number",
                                        "text", "a list",        "an object"};
    return NAMES[kind];
}
