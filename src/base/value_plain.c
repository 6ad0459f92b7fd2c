#include "base/value_plain.h"

void value_add_bool(Arena *arena, Value *parent, const char *key, bool boolean) {
    value_add(arena, parent, key, value_bool(arena, boolean));
}

void value_add_number(Arena *arena, Value *parent, const char *key, double number) {
    value_add(arena, parent, key, value_number(arena, number));
}

void value_add_text(Arena *arena, Value *parent, const char *key, const char *text) {
    value_add(arena, parent, key, value_text(arena, text));
}

void value_add_vec3(Arena *arena, Value *parent, const char *key, Vec3 vector) {
    value_add(arena, parent, key, value_numbers(arena, vector.at, 3));
}

const char *value_text_at(const Value *object, const char *key, const char *fallback) {
    const Value *item = value_get(object, key);
    return item && item->kind == VALUE_TEXT ? item->text : fallback;
}

double value_number_at(const Value *object, const char *key, double fallback) {
    const Value *item = value_get(object, key);
    return item && item->kind == VALUE_NUMBER ? item->number
           : item && item->kind == VALUE_BOOL ? item->boolean
                                              : fallback;
}
