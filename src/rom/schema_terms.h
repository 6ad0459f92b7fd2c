// What a schema table means to everything that goes through one: its strict and lenient readers,
// forms, and the writers of the reference and the JSON Schemas.
#pragma once

#include "rom/schema.h"

static inline bool schema_is_bounded(const SchemaField *field) {
    return field->min != 0 || field->max != 0;
}

// The field's own bounds or, if it has none, `most` either side of zero.
static inline Range schema_range(const SchemaField *field, double most) {
    return schema_is_bounded(field) ? (Range){field->min, field->max} : (Range){-most, most};
}

// In a keyed field it is the keys that name what it `refers` to, unless its items do.
static inline bool schema_keys_refer(const SchemaField *field) {
    return field->shape == SCHEMA_KEYED && field->refers && field->type != SCHEMA_REFERENCE;
}

// Outside editors keep notes, such as "$schema", under keys that are no setting.
static inline bool schema_is_note(const char *key) {
    return key[0] == '$';
}
