#include "host/web/bridge.h"

#include "base/text.h"

Span bridge_reply_bytes(Arena *arena) {
    size_t size = js_reply_size();
    char *data = arena_alloc(arena, size + 1);
    js_reply_copy(data);
    return (Span){data, size};
}

const char *bridge_reply_text(Arena *arena) {
    return bridge_reply_bytes(arena).data;
}

// NULL if the nesting is too deep. JavaScript has already put the keys in order.
static Value *take_value(Arena *arena, Arena *keys, int depth) {
    double number = 0;
    Value *value = value_new(arena, js_json_next(&number));
    if (value->kind == VALUE_TEXT)
        value->text = bridge_reply_text(arena);
    else if (value->kind == VALUE_NUMBER)
        value->number = number;
    else if (value->kind == VALUE_BOOL)
        value->boolean = number != 0;
    if (value->kind != VALUE_ARRAY && value->kind != VALUE_OBJECT)
        return value;
    if (depth == VALUE_MAX_DEPTH)
        return NULL;
    for (int i = 0; i < (int)number; i++) {
        const char *key = value->kind == VALUE_OBJECT ? take_value(keys, NULL, 0)->text : NULL;
        Value *item = take_value(arena, keys, depth + 1);
        if (!item)
            return NULL;
        value_add(arena, value, key, item);
    }
    return value;
}

Value *bridge_take_value(Arena *arena) {
    Arena keys = {0};
    Value *value = take_value(arena, &keys, 0);
    arena_free(&keys);
    return value;
}

const Value *bridge_call(Arena *arena, const char *function, const char *arguments, ...) {
    va_list parts;
    va_start(parts, arguments);
    js_host_call(function, text_vformat(arena, arguments, parts));
    va_end(parts);
    return bridge_take_value(arena);
}

const char *bridge_quote(Arena *arena, const char *text) {
    Buffer json = {0};
    value_write(&json, text ? &(Value){VALUE_TEXT, .text = text} : &(Value){VALUE_NULL},
                VALUE_COMPACT);
    const char *quoted = text_copy(arena, json.data);
    buffer_free(&json);
    return quoted;
}
