// Schema tables as JSON Schemas, for other editors to complete and check files by.
#include "editor/content/types.h"

#include "base/text.h"
#include "base/value_plain.h"
#include "host/json.h"
#include "rom/schema_terms.h"

static Value *parsed(Arena *arena, const char *json) {
    return json_parse(arena, span_of_text(json), "", &(Error){0});
}

static Value *typed(Arena *arena, const ContentType *type, const char *name) {
    return parsed(arena, text_format(arena,
                                     type->is_lenient ? "{\"type\": [\"%s\", \"null\"]}"
                                                      : "{\"type\": \"%s\"}",
                                     name));
}

static Value *number_schema(Arena *arena, const ContentType *type, const SchemaField *field) {
    Value *schema = typed(arena, type, field->type == SCHEMA_INT ? "integer" : "number");
    if (schema_is_bounded(field)) {
        value_add_number(arena, schema, "minimum", field->min);
        value_add_number(arena, schema, "maximum", field->max);
    }
    return schema;
}

static Value *field_schema(Arena *arena, const ContentType *type, const SchemaField *declared);

static Value *record_schema(Arena *arena, const ContentType *type, const SchemaField *field) {
    Value *schema = typed(arena, type, "object"), *required = value_new(arena, VALUE_ARRAY);
    Value *properties = value_add(arena, schema, "properties", value_new(arena, VALUE_OBJECT));
    EACH_OF (inner, field->record->fields, field->record->count) {
        if (!value_get(properties, inner->name))
            value_add(arena, properties, inner->name, field_schema(arena, type, inner));
        if (!inner->fallback && !type->is_lenient)
            value_add_text(arena, required, NULL, inner->name);
    }
    if (required->count > 0)
        value_add(arena, schema, "required", required);
    // Estatal's files hold fields that only scripts read, and a part's type may be any word.
    if (!type->is_lenient && !type->fit) {
        value_add(arena, schema, "patternProperties", parsed(arena, "{\"^\\\\$\": {}}"));
        value_add_bool(arena, schema, "additionalProperties", false);
    }
    return schema;
}

static Value *item_schema(Arena *arena, const ContentType *type, const SchemaField *field) {
    Value *schema = value_new(arena, VALUE_OBJECT);
    switch (field->type) {
    case SCHEMA_BOOL:
        return typed(arena, type, "boolean");
    case SCHEMA_INT:
    case SCHEMA_NUMBER:
        return number_schema(arena, type, field);
    case SCHEMA_RANGE:
    case SCHEMA_VEC3:
        schema = typed(arena, type, "array");
        value_add(arena, schema, "items", number_schema(arena, type, field));
        value_add_number(arena, schema, "minItems", field->type == SCHEMA_RANGE ? 2 : 3);
        value_add(arena, schema, "maxItems", value_get(schema, "minItems"));
        return schema;
    case SCHEMA_CHOICE: {
        Value *names = value_add(arena, schema, "enum", value_new(arena, VALUE_ARRAY));
        for (const char *const *name = field->choices; *name; name++)
            value_add_text(arena, names, NULL, *name);
        return schema;
    }
    case SCHEMA_REFERENCE:
        return type->is_lenient ? parsed(arena, "{\"type\": [\"string\", \"number\", \"null\"]}")
                                : typed(arena, type, "string");
    case SCHEMA_RECORD:
        return record_schema(arena, type, field);
    case SCHEMA_VALUE:
        return schema;
    default:
        return typed(arena, type, "string");
    }
}

// What an outline describes may have shorter forms too, so it only helps with completing.
static Value *field_schema(Arena *arena, const ContentType *type, const SchemaField *declared) {
    SchemaField field = schema_outline(declared);
    Value *schema = item_schema(arena, type, &field);
    if (declared->outline)
        schema =
            (Value *)value_with(arena, value_with(arena, schema, "type", NULL), "required", NULL);
    if (field.shape != SCHEMA_ONE) {
        Value *item = schema;
        schema = typed(arena, type, field.shape == SCHEMA_LIST ? "array" : "object");
        value_add(arena, schema, field.shape == SCHEMA_LIST ? "items" : "additionalProperties",
                  item);
    }
    if (field.help)
        value_add_text(arena, schema, "description", field.help);
    if (field.fallback)
        value_add(arena, schema, "default", parsed(arena, field.fallback));
    return schema;
}

Value *content_json_schema(Arena *arena, const ContentType *type) {
    Value *schema = parsed(arena, "{\"$schema\": \"http://json-schema.org/draft-07/schema#\"}");
    value_add_text(arena, schema, "title", type->title);
    const Value *whole =
        field_schema(arena, type, (SchemaField[]){content_field(arena, type, NULL)});
    EACH_OF (item, whole->items, whole->count)
        value_add(arena, schema, item->key, item->value);
    return schema;
}
