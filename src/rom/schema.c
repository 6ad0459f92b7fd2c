#include "rom/schema.h"

#include "base/color.h"
#include "base/text.h"

#include <string.h>

typedef LIST(const char) AnyList;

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

static Value *write_field(const SchemaContext *context, const SchemaField *field, const void *at) {
    if (field->shape == SCHEMA_ONE)
        return write_item(context, field, at);
    AnyList list;
    memcpy(&list, at, sizeof list);
    bool keyed = field->shape == SCHEMA_KEYED;
    Value *parent = value_new(context->arena, keyed ? VALUE_OBJECT : VALUE_ARRAY);
    for (int i = 0; i < list.count; i++) {
        const void *item = list.items + schema_item_size(field) * (size_t)i;
        value_add(context->arena, parent, keyed ? *(const char *const *)item : NULL,
                  write_item(context, field, item));
    }
    return parent;
}

Value *schema_write(const SchemaContext *context, const Schema *schema, const void *record) {
    Value *object = value_new(context->arena, VALUE_OBJECT);
    EACH_OF (field, schema->fields, schema->count)
        value_add(context->arena, object, field->name,
                  write_field(context, field, (const char *)record + field->offset));
    return object;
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
