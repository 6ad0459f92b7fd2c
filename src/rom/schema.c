#include "rom/schema.h"

#include "base/color.h"
#include "base/text.h"

#include <string.h>

enum { LONG_LIST = 4 };

typedef LIST(const char) AnyList;

typedef struct CopiedList {
    const SchemaField *field;
    AnyList list;
} CopiedList;

typedef struct Postponed {
    LazyValue lazy;
    const Catalogue *catalogues;
    SchemaRun *make;
    const void *copy;
} Postponed;

size_t schema_item_size(const SchemaField *field) {
    static const size_t SIZES[] = {
        [SCHEMA_BOOL] = sizeof(bool),     [SCHEMA_INT] = sizeof(int),
        [SCHEMA_NUMBER] = sizeof(double), [SCHEMA_RANGE] = sizeof(Range),
        [SCHEMA_VEC3] = sizeof(Vec3),     [SCHEMA_TEXT] = sizeof(const char *),
        [SCHEMA_COLOR] = sizeof(Color),   [SCHEMA_CHOICE] = sizeof(int),
        [SCHEMA_REFERENCE] = sizeof(int), [SCHEMA_VALUE] = sizeof(const Value *),
    };
    return field->type == SCHEMA_RECORD ? field->record->size : SIZES[field->type];
}

Catalogue schema_names(const SchemaContext *context, const SchemaField *field) {
    if (field->type == SCHEMA_CHOICE) {
        Catalogue choices = {"choices", {(const char **)field->choices, 0}};
        while (field->choices[choices.ids.count])
            choices.ids.count++;
        return choices;
    }
    array_each (catalogue, context->catalogues)
        if (text_equal(catalogue->name, field->refers))
            return *catalogue;
    return (Catalogue){.name = field->refers};
}

static Value *write_item(const SchemaContext *context, const SchemaField *field, const void *item) {
    Arena *arena = context->arena;
    switch (field->type) {
    case SCHEMA_BOOL:
        return value_bool(arena, *(const bool *)item);
    case SCHEMA_INT:
        return value_number(arena, *(const int *)item);
    case SCHEMA_NUMBER:
        return value_number(arena, *(const double *)item);
    case SCHEMA_RANGE: {
        const Range *range = item;
        return value_numbers(arena, (double[]){range->low, range->high}, 2);
    }
    case SCHEMA_VEC3:
        return value_numbers(arena, ((const Vec3 *)item)->at, 3);
    case SCHEMA_TEXT:
        return value_text(arena, *(const char *const *)item);
    case SCHEMA_COLOR:
        return value_text(arena, color_text(arena, *(const Color *)item));
    case SCHEMA_CHOICE:
    case SCHEMA_REFERENCE:
        return value_text(arena, schema_names(context, field).ids.items[*(const int *)item]);
    case SCHEMA_RECORD:
        return schema_write(context, field->record, item);
    case SCHEMA_VALUE:
        break;
    }
    return *(Value *const *)item;
}

static void *copy_items(Arena *arena, const SchemaField *field, const void *items, int count);

static void copy_text(Arena *arena, const char **text) {
    *text = *text && **text ? text_copy(arena, *text) : "";
}

// Makes what one item points at its own.
static void detach_item(Arena *arena, const SchemaField *field, char *item) {
    if (field->type == SCHEMA_TEXT || field->shape == SCHEMA_KEYED)
        copy_text(arena, (const char **)item);
    if (field->type != SCHEMA_RECORD)
        return;
    EACH_OF (inner, field->record->fields, field->record->count) {
        if (inner->shape != SCHEMA_ONE) {
            AnyList list;
            memcpy(&list, item + inner->offset, sizeof list);
            list.items = list.count ? copy_items(arena, inner, list.items, list.count) : NULL;
            memcpy(item + inner->offset, &list, sizeof list);
        } else if (inner->type == SCHEMA_TEXT || inner->type == SCHEMA_RECORD) {
            detach_item(arena, inner, item + inner->offset);
        }
    }
}

static void *copy_items(Arena *arena, const SchemaField *field, const void *items, int count) {
    size_t size = schema_item_size(field);
    char *copy = arena_copy(arena, items, size * (size_t)count);
    for (int i = 0; i < count; i++)
        detach_item(arena, field, copy + size * (size_t)i);
    return copy;
}

void *schema_copy(Arena *arena, const Schema *schema, const void *records, int count) {
    return copy_items(arena, &(SchemaField){.type = SCHEMA_RECORD, .record = schema}, records,
                      count);
}

static const Value *make_postponed(const LazyValue *lazy, Arena *arena, int first, int count) {
    const Postponed *postponed = (const Postponed *)lazy;
    return postponed->make(&(SchemaContext){arena, postponed->catalogues}, postponed->copy, first,
                           count);
}

Value *schema_postpone(const SchemaContext *context, ValueKind kind, int count, SchemaRun *make,
                       const void *copy) {
    if (!context->postpones)
        return make(context, copy, 0, count);
    Postponed *postponed = ARENA_NEW(context->arena, Postponed, 1);
    *postponed = (Postponed){{{kind, count}, make_postponed}, context->catalogues, make, copy};
    return &postponed->lazy.value;
}

static ValueKind list_kind(const SchemaField *field) {
    return field->shape == SCHEMA_KEYED ? VALUE_OBJECT : VALUE_ARRAY;
}

static Value *write_list(const SchemaContext *context, const void *copy, int first, int count) {
    const CopiedList *copied = copy;
    const SchemaField *field = copied->field;
    Value *parent = value_new(context->arena, list_kind(field));
    for (int i = first; i < first + count; i++) {
        const void *item = copied->list.items + schema_item_size(field) * (size_t)i;
        value_add(context->arena, parent,
                  field->shape == SCHEMA_KEYED ? *(const char *const *)item : NULL,
                  write_item(context, field, item));
    }
    return parent;
}

static Value *write_field(const SchemaContext *context, const SchemaField *field, const void *at) {
    if (field->shape == SCHEMA_ONE)
        return write_item(context, field, at);
    CopiedList copied = {field};
    memcpy(&copied.list, at, sizeof copied.list);
    int count = copied.list.count;
    if (!context->postpones || count < LONG_LIST)
        return write_list(context, &copied, 0, count);
    copied.list.items = copy_items(context->arena, field, copied.list.items, count);
    return schema_postpone(context, list_kind(field), count, write_list,
                           arena_copy(context->arena, &copied, sizeof copied));
}

Value *schema_write(const SchemaContext *context, const Schema *schema, const void *record) {
    Value *object = value_new(context->arena, VALUE_OBJECT);
    EACH_OF (field, schema->fields, schema->count)
        value_add(context->arena, object, field->name,
                  write_field(context, field, (const char *)record + field->offset));
    return object;
}

const SchemaField *schema_field(const Schema *schema, const char *name) {
    EACH_OF (field, schema->fields, schema->count)
        if (field->name[0] == name[0] && text_equal(field->name, name))
            return field;
    return NULL;
}

const char *schema_hint(Arena *arena, const Schema *schema, const char *typed) {
    NearMatch near = {.typed = typed};
    EACH_OF (field, schema->fields, schema->count)
        near_match_offer(&near, field->name);
    return near_match_hint(arena, &near);
}

SchemaField schema_outline(const SchemaField *field) {
    if (!field->outline)
        return *field;
    SchemaField seen = *field->outline;
    seen.name = field->name;
    seen.fallback = field->fallback;
    seen.help = field->help;
    return seen;
}
