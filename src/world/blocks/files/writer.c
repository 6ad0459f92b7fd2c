// Writes what a record of a block map changes from its base.
#include "world/blocks/files/reader.h"

#include "base/text.h"
#include "base/value_plain.h"

#include <string.h>

static bool same_field(const SchemaField *field, const void *a, const void *b) {
    if (field->shape != SCHEMA_ONE)
        return ((const StackList *)a)->count == 0;
    if (field->type == SCHEMA_TEXT)
        return text_equal(*(const char *const *)a, *(const char *const *)b);
    return memcmp(a, b, schema_item_size(field)) == 0;
}

static Value *write_stacks(const BlockContent *content, Arena *arena, const StackList *stacks) {
    Value *object = value_new(arena, VALUE_OBJECT);
    list_each (stack, *stacks)
        value_add_number(arena, object, content->things.items[stack->thing].id, stack->count);
    return object;
}

// NULL if there is nothing to say.
static Value *write_field(const BlockContent *content, Arena *arena, const SchemaField *field,
                          const void *record, const void *base) {
    const void *own = (const char *)record + field->offset;
    const void *usual = (const char *)base + field->offset;
    if (field->type == SCHEMA_RECORD) {
        Value *inner = value_new(arena, VALUE_OBJECT);
        record_write(content, arena, field->record, own, usual, inner);
        return inner->count ? inner : NULL;
    }
    if (same_field(field, own, usual))
        return NULL;
    if (field->shape == SCHEMA_KEYED)
        return write_stacks(content, arena, own);
    SchemaContext context = {arena, content->rom->catalogues};
    return schema_write(&context, &(Schema){.fields = field, .count = 1}, record)->items->value;
}

void record_write(const BlockContent *content, Arena *arena, const Schema *schema,
                  const void *record, const void *base, Value *object) {
    EACH_OF (field, schema->fields, schema->count) {
        Value *value = write_field(content, arena, field, record, base);
        if (value)
            value_add(arena, object, field->name, value);
    }
}
