#include "host/json.h"

#include "host/web/bridge.h"

Value *json_parse(Arena *arena, Span text, const char *file, Error *error) {
    Arena scratch = {0};
    Value *value = NULL;
    int line = 0;
    if (!js_json_parse(text.data, text.size, &line))
        error_set(error, ERROR_SYNTAX, file, line, "is not valid JSON: %s",
                  bridge_reply_text(&scratch));
    else if (!(value = bridge_take_value(arena)))
        error_set(error, ERROR_LIMIT, file, 0, "nests deeper than the limit of %d levels",
                  VALUE_MAX_DEPTH);
    arena_free(&scratch);
    return value;
}
