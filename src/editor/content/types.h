// Every kind of file that the engine reads by a schema table. This one list drives the forms, the
// JSON Schemas, the reference page and the search for references.
#pragma once

#include "rom/schema.h"

typedef struct ContentType {
    const char *name; // of its JSON Schema
    const char *title;
    const char *file;     // a * stands for any name
    SchemaField whole;    // the file as one field, with its help
    bool is_module;       // it may end in .js instead
    bool is_lenient;      // any field may be left out or null, and references may be numbers
    const char *kind;     // of a map
    const char *read_for; // the one kind of map that has a use for it, or NULL
    // In place of `whole.record`, if the table depends on the file's value, which may be NULL.
    const Schema *(*fit)(Arena *arena, const Value *value);
} ContentType;

// It ends with an all-zero one.
extern const ContentType CONTENT_TYPES[];

// NULL for a file of none. `value` tells the kinds of map apart, and may be NULL.
const ContentType *content_type_of(const char *file, const Value *value);
const ContentType *content_type_named(const char *name);
// `whole`, fitted to a value, or to any if that is NULL.
SchemaField content_field(Arena *arena, const ContentType *type, const Value *value);

// A draft 7 JSON Schema.
Value *content_json_schema(Arena *arena, const ContentType *type);
// Appends docs/reference/content.md.
void content_write_reference(Buffer *out);
