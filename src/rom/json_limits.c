#include "rom/json_limits.h"

#include "host/json.h"

Value *json_parse_limited(Arena *arena, Span text, const char *file, Error *error) {
    size_t commas = 0, brackets = 0;
    for (size_t i = 0; text.size > JSON_MAX_BRACKETS && i < text.size; i++) {
        commas += text.data[i] == ',';
        brackets += text.data[i] == '{' || text.data[i] == '[';
    }
    if (commas <= JSON_MAX_COMMAS && brackets <= JSON_MAX_BRACKETS)
        return json_parse(arena, text, file, error);
    error_set(error, ERROR_LIMIT, file, 0,
              "has more than the limit of %d values, or of %d objects and lists", JSON_MAX_COMMAS,
              JSON_MAX_BRACKETS);
    return NULL;
}
