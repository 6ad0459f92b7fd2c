#include "host/json.h"

#include "host/web/bridge.h"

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

Value *json_parse(Arena *arena, Span text, const char *file, Error *error) {
    Arena scratch = {0};
    Value *value = NULL;
    int line = 0;
    if (!js_json_parse(text.data, text.size, &line))
        error_set(error, ERROR_SYNTAX, file, line, "is not valid JSON: %s",
                  bridge_reply_text(&scratch));
    else if (!(value = take_value(arena, &scratch, 0)))
        error_set(error, ERROR_LIMIT, file, 0, "nests deeper than the limit of %d levels",
                  VALUE_MAX_DEPTH);
    arena_free(&scratch);
    return value;
}
