// What a new item of a form starts as.
#include "ui/form.h"

#include "base/text.h"

const Value *form_blank(const FormDesc *desc, const SchemaField *field) {
    Arena *arena = desc->arena;
    double number = maths_clamp(0, field->min, field->max);
    SchemaField name = {.type = SCHEMA_REFERENCE, .refers = field->refers};
    if (field->type == SCHEMA_TEXT && field->refers && !text_equal(field->refers, REFERS_TO_CODE))
        field = &name;
    switch (field->type) {
    case SCHEMA_BOOL:
        return value_bool(arena, false);
    case SCHEMA_INT:
    case SCHEMA_NUMBER:
        return value_number(arena, number);
    case SCHEMA_RANGE:
    case SCHEMA_VEC3:
        return value_numbers(arena, (double[]){number, number, number},
                             field->type == SCHEMA_RANGE ? 2 : 3);
    case SCHEMA_COLOR:
        return value_text(arena, "#808080");
    case SCHEMA_CHOICE:
    case SCHEMA_REFERENCE: {
        Catalogue names = schema_names(&(SchemaContext){.catalogues = desc->catalogues}, field);
        return value_text(arena, names.ids.count ? names.ids.items[0] : "");
    }
    case SCHEMA_RECORD:
        break;
    default:
        return value_text(arena, "");
    }
    Value *record = value_new(arena, VALUE_OBJECT);
    EACH_OF (inner, field->record->fields, field->record->count)
        if (!inner->fallback && !desc->is_lenient)
            value_add(
                arena, record, inner->name,
                inner->shape == SCHEMA_ONE
                    ? (Value *)form_blank(desc, inner)
                    : value_new(arena, inner->shape == SCHEMA_LIST ? VALUE_ARRAY : VALUE_OBJECT));
    return record;
}
