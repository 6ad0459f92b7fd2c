#include "host/json.h"

#include "base/text.h"

#include <jansson.h>
#include <string.h>

enum { LONG_TEXT = 1 << 20, MOST_OUTER_KEYS = 64 };

static const size_t FLAGS = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL;

// NULL if the nesting is too deep. `like` is the item before it in a list, or NULL.
static Value *convert(Arena *arena, json_t *json, int depth, const Value *like);

static const Value *last_item(const Value *list) {
    return list->count ? list->items[list->count - 1].value : NULL;
}

static bool convert_item(Arena *arena, Value *parent, const char *key, json_t *json, int depth) {
    Value *item = convert(arena, json, depth + 1, key ? NULL : last_item(parent));
    return item && value_add(arena, parent, key, item);
}

static bool has_keys_of(json_t *json, const Value *like) {
    if (!like || like->kind != VALUE_OBJECT || like->count == 0 ||
        json_object_size(json) != (size_t)like->count)
        return false;
    const ValueItem *item = like->items;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        if (!text_equal(json_object_iter_key(at), item++->key))
            return false;
    return true;
}

// The records of a long list share one copy of their keys.
static Value *convert_like(Arena *arena, json_t *json, int depth, const Value *like) {
    Value *object = (Value *)value_with_item(arena, like, 0, like);
    ValueItem *item = object->items;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        if (!(item++->value = convert(arena, json_object_iter_value(at), depth + 1, NULL)))
            return NULL;
    return object;
}

static Value *convert(Arena *arena, json_t *json, int depth, const Value *like) {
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
    if (has_keys_of(json, like))
        return convert_like(arena, json, depth, like);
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

// Takes white space off the front, and then this mark if it is next.
static bool take_mark(Span *rest, char mark) {
    while (rest->size > 0 && rest->data[0] && strchr(" \t\r\n", rest->data[0]))
        span_take(rest, 1, &(Span){0});
    return rest->size > 0 && rest->data[0] == mark && span_take(rest, 1, &(Span){0});
}

static Value *take_value(Arena *arena, Span *rest, int depth, const Value *like) {
    json_error_t end;
    json_t *json = json_loadb(rest->data, rest->size, FLAGS | JSON_DISABLE_EOF_CHECK, &end);
    Value *value = json && span_take(rest, (size_t)end.position, &(Span){0})
                       ? convert(arena, json, depth, like)
                       : NULL;
    json_decref(json);
    return value;
}

static Value *take_member(Arena *arena, Span *rest) {
    if (!take_mark(rest, '['))
        return take_value(arena, rest, 1, NULL);
    Value *list = value_new(arena, VALUE_ARRAY);
    while (!take_mark(rest, ']')) {
        Value *item = list->count == 0 || take_mark(rest, ',')
                          ? take_value(arena, rest, 2, last_item(list))
                          : NULL;
        if (!item)
            return NULL;
        value_add(arena, list, NULL, item);
    }
    return list;
}

// Jansson's own tree is twenty times the size of its text, so it is given a map's long lists an
// item at a time. NULL for anything but a sound object with a few different keys.
static Value *parse_by_items(Arena *arena, Span rest) {
    Value *object = value_new(arena, VALUE_OBJECT);
    do {
        const Value *key =
            take_mark(&rest, object->count ? ',' : '{') ? take_value(arena, &rest, 1, NULL) : NULL;
        bool is_new = key && key->kind == VALUE_TEXT && !value_get(object, key->text);
        Value *member = is_new && take_mark(&rest, ':') ? take_member(arena, &rest) : NULL;
        if (!member || object->count == MOST_OUTER_KEYS)
            return NULL;
        value_add(arena, object, key->text, member);
    } while (!take_mark(&rest, '}'));
    value_order_keys(object);
    return !take_mark(&rest, ',') && rest.size == 0 ? object : NULL;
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
    Value *value = text.size >= LONG_TEXT ? parse_by_items(arena, text) : NULL;
    if (value)
        return value;
    json_error_t fault;
    json_t *json = json_loadb(text.data, text.size, FLAGS, &fault);
    if (!json && json_error_code(&fault) != json_error_stack_overflow) {
        error_set(error, ERROR_SYNTAX, file, fault.line, "is not valid JSON: %s%s", fault.text,
                  remedy(&fault));
        return NULL;
    }
    value = json ? convert(arena, json, 0, NULL) : NULL;
    json_decref(json);
    if (!value)
        error_set(error, ERROR_LIMIT, file, 0, "nests deeper than the limit of %d levels",
                  VALUE_MAX_DEPTH);
    return value;
}
