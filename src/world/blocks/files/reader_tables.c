// Reads values by schema tables, leniently. reader.c gathers what it has to say of them.
#include "world/blocks/files/reader.h"

#include "base/text.h"
#include "rom/schema_terms.h"
#include "world/blocks/files/names.h"

#include <limits.h>
#include <string.h>

// A record's defaults, worked out once however many records there are.
typedef struct Blank {
    const Schema *schema;
    const void *bytes;
} Blank;

typedef LIST(char) AnyList;

// Where a value is. It becomes text only when it is needed.
typedef struct Place {
    const char *parent, *key;
} Place;

static const char *place_text(Reader *reader, Place place) {
    const char *dot = place.parent[0] && place.key[0] ? "." : "";
    return text_format(&reader->scratch, "%s%s%s", place.parent, dot, place.key);
}

// The strict reader has the words for what is wrong, and knows colours, choices and defaults.
static void read_strictly(Reader *reader, const SchemaField *field, const Value *value, Place place,
                          void *out) {
    SchemaContext context = {reader->arena, NULL, reader->problems, reader->file};
    schema_read_field(&context, field, value, place_text(reader, place), out);
}

static double within_range(Reader *reader, const SchemaField *field, double number, Place place) {
    Range range = schema_range(field, field->type == SCHEMA_INT ? INT_MAX / 2 : 1e300);
    double kept = maths_clamp(number, range.low, range.high);
    if (kept != number)
        reader_gripe(reader, "numbers are out of range, so the nearest allowed is used",
                     text_format(&reader->scratch, "%s (%.10g)", place_text(reader, place), kept));
    return kept;
}

static bool is_three_numbers(const Value *value) {
    if (value->kind != VALUE_ARRAY || value->count != 3)
        return false;
    EACH_OF (item, value->items, 3)
        if (item->value->kind != VALUE_NUMBER)
            return false;
    return true;
}

static void read_item(Reader *reader, const SchemaField *field, const Value *value, Place place,
                      void *out) {
    SchemaType type = field->type;
    if (type == SCHEMA_NUMBER || type == SCHEMA_INT)
        value = value_as_number(&reader->scratch, value);
    bool is_number = value->kind == VALUE_NUMBER;
    if (type == SCHEMA_NUMBER && is_number) {
        *(double *)out = within_range(reader, field, value->number, place);
    } else if (type == SCHEMA_INT && is_number) {
        *(int *)out = (int)floor(within_range(reader, field, value->number, place));
    } else if (type == SCHEMA_BOOL && (is_number || value->kind == VALUE_BOOL)) {
        *(bool *)out = is_number ? value->number != 0 : value->boolean;
    } else if (type == SCHEMA_TEXT && (is_number || value->kind == VALUE_TEXT)) {
        *(const char **)out = value_as_text(reader->arena, value);
    } else if (type == SCHEMA_VEC3 && is_three_numbers(value)) {
        for (int axis = 0; axis < 3; axis++)
            ((Vec3 *)out)->at[axis] =
                within_range(reader, field, value->items[axis].value->number, place);
    } else if (type == SCHEMA_REFERENCE) {
        *(int *)out = reader_reference(reader, field->refers, value);
    } else if (type == SCHEMA_RECORD) {
        reader_overlay(reader, field->record, value, place_text(reader, place), out);
    } else if (type == SCHEMA_VALUE) {
        *(const Value **)out = value;
    } else {
        SchemaField one = *field;
        one.shape = SCHEMA_ONE;
        read_strictly(reader, &one, value, place, out);
    }
}

static bool expect_object(Reader *reader, const Value *value, const char *path) {
    if (value->kind != VALUE_OBJECT)
        reader_error(reader, "%s%smust be %s, not %s", path, path[0] ? " " : "",
                     value_kind_name(VALUE_OBJECT), value_kind_name(value->kind));
    return value->kind == VALUE_OBJECT;
}

static void read_stacks(Reader *reader, const SchemaField *field, const Value *value,
                        const char *path, StackList *out) {
    static const SchemaField COUNT = {.type = SCHEMA_INT, WITHIN(0, STACK_MAX_COUNT)};
    *out = (StackList){ARENA_NEW(reader->arena, Stack, value->count)};
    EACH_OF (item, value->items, value->count) {
        Stack stack = {0};
        if (item->value->kind != VALUE_NULL)
            read_item(reader, &COUNT, item->value, (Place){path, item->key}, &stack.count);
        // None of something counts, since a map can take away what a type gives.
        const Value name = {VALUE_TEXT, .text = item->key};
        stack.thing = stack.count ? reader_reference(reader, field->refers, &name)
                                  : names_find(reader->content, field->refers, &name);
        if (stack.thing != NONE && text_equal(field->refers, "blocks"))
            stack.thing = reader->content->blocks.items[stack.thing].thing;
        if (stack.thing != NONE)
            out->items[out->count++] = stack;
    }
}

static void blank_item(Reader *reader, const SchemaField *field, void *out) {
    if (field->type == SCHEMA_RECORD)
        memcpy(out, reader_blank(reader, field->record), field->record->size);
    else if (field->type == SCHEMA_REFERENCE)
        *(int *)out = NONE;
    else if (field->type == SCHEMA_TEXT)
        *(const char **)out = "";
}

// A lone value is a list of one.
static void read_list(Reader *reader, const SchemaField *field, const Value *value,
                      const char *path, void *out) {
    bool keyed = field->shape == SCHEMA_KEYED;
    bool lone = !keyed && (value->kind != VALUE_ARRAY ||
                           (field->type == SCHEMA_VEC3 && is_three_numbers(value)));
    const ValueItem *items = lone ? &(ValueItem){NULL, (Value *)value} : value->items;
    int count = lone ? 1 : value->count;
    size_t size = schema_item_size(field);
    AnyList list = {arena_alloc(reader->arena, size * (size_t)count)};
    for (int i = 0; i < count; i++) {
        void *item = list.items + size * (size_t)list.count;
        Place place = {path, keyed ? items[i].key : ""};
        if (field->type == SCHEMA_RECORD && !keyed)
            place.parent = reader_path(reader, path, i);
        blank_item(reader, field, item);
        if (items[i].value->kind != VALUE_NULL || field->type == SCHEMA_VALUE)
            read_item(reader, field, items[i].value, place, item);
        else
            continue;
        if (keyed)
            *(const char **)item = items[i].key;
        list.count += field->type != SCHEMA_REFERENCE || *(int *)item != NONE;
    }
    memcpy(out, &list, sizeof list);
}

static void read_field(Reader *reader, const SchemaField *field, const Value *value, Place place,
                       void *out) {
    if (field->shape == SCHEMA_ONE) {
        read_item(reader, field, value, place, out);
        return;
    }
    const char *path = place_text(reader, place);
    if (field->shape == SCHEMA_KEYED && !expect_object(reader, value, path))
        return;
    if (field->shape == SCHEMA_KEYED && field->type == SCHEMA_INT)
        read_stacks(reader, field, value, path, out);
    else
        read_list(reader, field, value, path, out);
}

static void gripe_of_key(Reader *reader, const Schema *schema, const char *key) {
    Catalogue known = {.ids = {ARENA_NEW(&reader->scratch, const char *, schema->count)}};
    EACH_OF (field, schema->fields, schema->count)
        known.ids.items[known.ids.count++] = field->name;
    reader_gripe_of_name(reader, "settings are not known, and do nothing", key, known);
}

// As a form leaves a number that was not filled in, or as someone writes an empty inventory.
static bool is_left_empty(const SchemaField *field, const Value *value) {
    if (field->shape == SCHEMA_KEYED)
        return value->kind == VALUE_ARRAY && value->count == 0;
    return (field->type == SCHEMA_NUMBER || field->type == SCHEMA_INT) &&
           value->kind == VALUE_TEXT && !value->text[0];
}

void reader_overlay(Reader *reader, const Schema *schema, const Value *value, const char *path,
                    void *out) {
    if (!value || !expect_object(reader, value, path))
        return;
    EACH_OF (item, value->items, value->count) {
        if (item->value->kind == VALUE_NULL || schema_is_note(item->key))
            continue;
        const SchemaField *field = schema_field(schema, item->key);
        if (field && is_left_empty(field, item->value))
            continue;
        if (field)
            read_field(reader, field, item->value, (Place){path, item->key},
                       (char *)out + field->offset);
        else
            gripe_of_key(reader, schema, item->key);
    }
}

const void *reader_blank(Reader *reader, const Schema *schema) {
    array_each (blank, reader->blanks)
        if (blank->schema == schema)
            return blank->bytes;
    char *bytes = arena_alloc(&reader->scratch, schema->size);
    EACH_OF (field, schema->fields, schema->count) {
        if (field->fallback && field->type != SCHEMA_RECORD)
            read_strictly(reader, field, NULL, (Place){"", field->name}, bytes + field->offset);
        else if (field->shape == SCHEMA_ONE)
            blank_item(reader, field, bytes + field->offset);
    }
    arrput(reader->blanks, ((Blank){schema, bytes}));
    return bytes;
}

void reader_record(Reader *reader, const Schema *schema, const Value *value, const char *path,
                   void *out) {
    memcpy(out, reader_blank(reader, schema), schema->size);
    reader_overlay(reader, schema, value, path, out);
}
