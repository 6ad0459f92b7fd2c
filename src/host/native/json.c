#include "host/json.h"

#include "base/text.h"

#include <jansson.h>

// NULL if the nesting is too deep.
static Value *convert(Arena *arena, json_t *json, int depth);

static bool convert_item(Arena *arena, Value *parent, const char *key, json_t *json, int depth) {
    Value *item = convert(arena, json, depth + 1);
    return item && value_add(arena, parent, key, item);
}

static Value *convert(Arena *arena, json_t *json, int depth) {
    if (json_is_string(json))
        return value_text(arena, json_string_value(json));
    if (json_is_number(json))
        return value_number(arena, json_number_value(json));
    if (json_is_boolean(json))
        return value_bool(arena, json_is_true(json));
    if (json_is_null(json))
        return value_new(arena, VALUE_NULL);
    if (depth == VALUE_MAX_DEPTH)
        return NULL;
    Value *parent = value_new(arena, json_is_array(json) ? VALUE_ARRAY : VALUE_OBJECT);
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!convert_item(arena, parent, NULL, json_array_get(json, i), depth))
            return NULL;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        if (!convert_item(arena, parent, json_object_iter_key(at), json_object_iter_value(at),
                          depth))
            return NULL;
    if (parent->kind == VALUE_OBJECT)
        value_order_keys(parent);
    return parent;
}

// For the slips that people make most, where Jansson's own words do not give the cause.
static const char *remedy(const json_error_t *fault) {
    if (json_error_code(fault) == json_error_invalid_utf8)
        return "; save it as UTF-8";
    if (json_error_code(fault) == json_error_premature_end_of_input)
        return "; it is empty or cut short";
    if (text_ends_with(fault->text, "near '/'"))
        return "; JSON has no comments";
    if (text_equal(fault->text, "string or '}' expected near '}'") ||
        text_equal(fault->text, "unexpected token near ']'"))
        return "; remove the comma before it";
    return "";
}

Value *json_parse(Arena *arena, Span text, const char *file, Error *error) {
    text = span_without_bom(text);
    json_error_t fault;
    json_t *json =
        json_loadb(text.data, text.size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &fault);
    if (!json && json_error_code(&fault) != json_error_stack_overflow) {
        error_set(error, ERROR_SYNTAX, file, fault.line, "is not valid JSON: %s%s", fault.text,
                  remedy(&fault));
        return NULL;
    }
    Value *value = json ? convert(arena, json, 0) : NULL;
    json_decref(json);
    if (!value)
        error_set(error, ERROR_LIMIT, file, 0, "nests deeper than the limit of %d levels",
                  VALUE_MAX_DEPTH);
    return value;
}
