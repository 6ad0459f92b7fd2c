// The strict reading of values by schema tables.
#include "rom/schema.h"

#include "base/color.h"
#include "base/text.h"
#include "host/json.h"
#include "rom/schema_terms.h"

#include <limits.h>
#include <string.h>

enum { MOST_NAMES_LISTED = 12 };

// Where a value is in its file, as a chain back to the top. It becomes text only in a message.
typedef struct Place {
    const struct Place *parent;
    const char *key; // NULL for an item of a list
    int index;
} Place;

static const char *place_text(Arena *arena, const Place *place) {
    if (!place->parent)
        return place->key;
    const char *parent = place_text(arena, place->parent);
    if (!place->key)
        return text_format(arena, "%s[%d]", parent, place->index);
    return text_format(arena, "%s%s%s", parent, parent[0] ? "." : "", place->key);
}

PRINTF_LIKE(4, 5)
static bool report(const SchemaContext *context, ProblemLevel level, const Place *place,
                   const char *format, ...) {
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(&scratch, format, arguments);
    va_end(arguments);
    const char *path = place_text(&scratch, place);
    problems_add(context->problems, context->lenient ? PROBLEM_WARNING : level, context->file,
                 "%s%s%s", path, path[0] ? " " : "", message);
    arena_free(&scratch);
    return false;
}

static bool expect(const SchemaContext *context, const Value *value, ValueKind kind,
                   const Place *place) {
    return value->kind == kind || report(context, PROBLEM_ERROR, place, "must be %s, not %s",
                                         value_kind_name(kind), value_kind_name(value->kind));
}

static bool read_number(const SchemaContext *context, const SchemaField *field, const Value *value,
                        const Place *place, double *out) {
    if (!expect(context, value, VALUE_NUMBER, place))
        return false;
    double number = value->number, most = field->type == SCHEMA_INT ? INT_MAX : 1e300;
    Range range = schema_range(field, most);
    if (!(number >= range.low && number <= range.high))
        return report(context, PROBLEM_ERROR, place, "is %.10g, but must be from %.10g to %.10g",
                      number, range.low, range.high);
    if (field->type == SCHEMA_INT && number != floor(number))
        return report(context, PROBLEM_ERROR, place, "is %.10g, but must be a whole number",
                      number);
    *out = number;
    return true;
}

static bool read_numbers(const SchemaContext *context, const SchemaField *field, const Value *value,
                         const Place *place, double *out, int count) {
    if (value->kind != VALUE_ARRAY || value->count != count)
        return report(context, PROBLEM_ERROR, place, "must be written %s",
                      count == 2 ? "[low, high]" : "[x, y, z]");
    for (int i = 0; i < count; i++)
        if (!read_number(context, field, value->items[i].value, &(Place){place, NULL, i}, &out[i]))
            return false;
    return true;
}

static bool read_range(const SchemaContext *context, const SchemaField *field, const Value *value,
                       const Place *place, Range *out) {
    double ends[2] = {0};
    if (!read_numbers(context, field, value, place, ends, 2))
        return false;
    *out = (Range){ends[0], ends[1]};
    return ends[0] <= ends[1] ||
           report(context, PROBLEM_ERROR, place, "must give its lower number first");
}

static bool read_name(const SchemaContext *context, const SchemaField *field, const char *name,
                      const Place *place, int *out) {
    Catalogue names = schema_names(context, field);
    for (int i = 0; i < names.ids.count; i++) {
        if (text_equal(names.ids.items[i], name)) {
            *out = i;
            return true;
        }
    }
    NearMatch near = {.typed = name};
    const char *listed = "";
    list_each (id, names.ids) {
        near_match_offer(&near, *id);
        if (names.ids.count <= MOST_NAMES_LISTED)
            listed = text_format(context->arena, "%s%s %s", listed, listed[0] ? "," : ":", *id);
    }
    return report(context, PROBLEM_ERROR, place, "is \"%s\", which is not one of the %s%s", name,
                  names.name, near.best ? near_match_hint(context->arena, &near) : listed);
}

static bool read_text(const SchemaContext *context, const SchemaField *field, const Value *value,
                      const Place *place, void *out) {
    if (!expect(context, value, VALUE_TEXT, place))
        return false;
    if (field->type == SCHEMA_COLOR)
        return color_parse(value->text, out) ||
               report(context, PROBLEM_ERROR, place,
                      "is \"%s\", but must be a colour such as \"#c87f4a\"", value->text);
    if (field->type != SCHEMA_TEXT)
        return read_name(context, field, value->text, place, out);
    *(const char **)out = value->text;
    return true;
}

static bool read_record(const SchemaContext *context, const Schema *schema, const Value *value,
                        const Place *place, void *out);

static bool read_item(const SchemaContext *context, const SchemaField *field, const Value *value,
                      const Place *place, void *out) {
    double whole = 0;
    switch (field->type) {
    case SCHEMA_BOOL:
        *(bool *)out = value->kind == VALUE_BOOL && value->boolean;
        return expect(context, value, VALUE_BOOL, place);
    case SCHEMA_INT:
        if (!read_number(context, field, value, place, &whole))
            return false;
        *(int *)out = (int)whole;
        return true;
    case SCHEMA_NUMBER:
        return read_number(context, field, value, place, out);
    case SCHEMA_RANGE:
        return read_range(context, field, value, place, out);
    case SCHEMA_VEC3:
        return read_numbers(context, field, value, place, ((Vec3 *)out)->at, 3);
    case SCHEMA_RECORD:
        return read_record(context, field->record, value, place, out);
    case SCHEMA_VALUE:
        *(const Value **)out = value;
        return true;
    default:
        return read_text(context, field, value, place, out);
    }
}

// False if `*out` is left unusable. A list or a record with a bad part is still usable.
static bool read_shape(const SchemaContext *context, const SchemaField *field, const Value *value,
                       const Place *place, void *out) {
    if (field->shape == SCHEMA_ONE)
        return read_item(context, field, value, place, out);
    bool keyed = field->shape == SCHEMA_KEYED;
    if (!expect(context, value, keyed ? VALUE_OBJECT : VALUE_ARRAY, place))
        return false;
    size_t size = schema_item_size(field);
    LIST(char) list = {arena_alloc(context->arena, size * (size_t)value->count), value->count};
    for (int i = 0; i < value->count; i++) {
        void *item = list.items + size * (size_t)i;
        const ValueItem *given = &value->items[i];
        read_item(context, field, given->value, &(Place){place, given->key, i}, item);
        if (keyed)
            *(const char **)item = given->key;
    }
    memcpy(out, &list, sizeof list);
    return true;
}

static void read_field(const SchemaContext *context, const SchemaField *field, const Value *value,
                       const Place *place, void *out) {
    bool blank =
        value && (value->kind == VALUE_NULL ||
                  (value->kind == VALUE_TEXT && !value->text[0] && field->type != SCHEMA_TEXT));
    value = context->lenient && blank ? NULL : value;
    if (value && read_shape(context, field, value, place, out))
        return;
    if (field->fallback) {
        Error error;
        const Value *fallback =
            json_parse(context->arena, span_of_text(field->fallback), field->name, &error);
        if (fallback)
            read_shape(context, field, fallback, place, out);
        else
            problems_add_error(context->problems, &error);
    } else if (!value) {
        report(context, PROBLEM_ERROR, place, "is missing. %s", field->help ? field->help : "");
    }
}

static void warn_if_unknown(const SchemaContext *context, const Schema *schema, const char *key,
                            const Place *place) {
    if (!schema_is_note(key) && !schema_field(schema, key))
        report(context, PROBLEM_WARNING, &(Place){place, key, 0}, "is not a known setting%s",
               schema_hint(context->arena, schema, key));
}

static bool read_record(const SchemaContext *context, const Schema *schema, const Value *value,
                        const Place *place, void *out) {
    if (value && !expect(context, value, VALUE_OBJECT, place))
        return context->lenient && read_record(context, schema, NULL, place, out);
    for (int i = 0; value && i < value->count; i++)
        warn_if_unknown(context, schema, value->items[i].key, place);
    EACH_OF (field, schema->fields, schema->count)
        read_field(context, field, value_get(value, field->name), &(Place){place, field->name, 0},
                   (char *)out + field->offset);
    return true;
}

bool schema_read_field(const SchemaContext *context, const SchemaField *field, const Value *value,
                       const char *path, void *out) {
    int errors_before = context->problems->error_count;
    read_field(context, field, value, &(Place){.key = path}, out);
    return context->problems->error_count == errors_before;
}

bool schema_read(const SchemaContext *context, const Schema *schema, const Value *value,
                 const char *path, void *out) {
    SchemaField whole = {.type = SCHEMA_RECORD, .record = schema, .fallback = "{}"};
    return schema_read_field(context, &whole, value, path, out);
}

void schema_defaults(const Schema *schema, void *out) {
    Arena scratch = {0};
    Problems problems = {0};
    schema_read(&(SchemaContext){.arena = &scratch, .problems = &problems}, schema, NULL, "", out);
    problems_free(&problems);
    arena_free(&scratch);
}
