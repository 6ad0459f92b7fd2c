// Declared once: a table for each content type gives every field's name, type, range, default and
// help. The table reads values into a C struct, checks them, and writes them back. Tables stand
// beside the structs that they fill, on whichever floor those are.
#pragma once

#include "base/containers.h"
#include "base/value.h"
#include "base/vec.h"
#include "rom/problems.h"

typedef enum SchemaType {
    SCHEMA_BOOL,      // bool
    SCHEMA_INT,       // int, from `min` to `max`
    SCHEMA_NUMBER,    // double, likewise
    SCHEMA_RANGE,     // Range, written [low, high], likewise
    SCHEMA_VEC3,      // Vec3, written [x, y, z], likewise
    SCHEMA_TEXT,      // const char *
    SCHEMA_COLOR,     // Color, written "#rrggbb"
    SCHEMA_CHOICE,    // an enum, written as one of `choices`
    SCHEMA_REFERENCE, // int: an index in the catalogue `refers`, written as that entry's id
    SCHEMA_RECORD,    // a struct, described by `record`
    SCHEMA_VALUE,     // const Value *, left for its user to read
} SchemaType;

typedef enum SchemaShape {
    SCHEMA_ONE,
    SCHEMA_LIST,  // a LIST, written as an array
    SCHEMA_KEYED, // a LIST of records that start with `const char *id`, written as an object
} SchemaShape;

typedef struct Schema Schema;

typedef struct SchemaField {
    const char *name;
    size_t offset;
    SchemaType type;
    SchemaShape shape;
    double min, max;            // both zero: any number
    const char *const *choices; // ends with NULL
    const char *refers;         // on TEXT too, as a hint to editors
    const Schema *record;
    const char *fallback; // JSON, or NULL if the field must be given
    const char *help;
    // For a VALUE whose reader takes it apart by hand: its type and shape as editors should see
    // them.
    const struct SchemaField *outline;
} SchemaField;

struct Schema {
    size_t size;
    const SchemaField *fields;
    int count;
};

// A row starts with the struct's member, whose name is also its name in files:
//     {FIELD(Suit, walk_speed, NUMBER), WITHIN(0.1, 50), DEFAULT(4.5), .help = "Metres a second."}
#define FIELD(Type, member, kind) \
    .name = #member, .offset = offsetof(Type, member), .type = SCHEMA_##kind
#define WITHIN(least, most) .min = (least), .max = (most)
#define DEFAULT(...) .fallback = #__VA_ARGS__
#define OUTLINE(kind, ...) .outline = (&(const SchemaField){.type = SCHEMA_##kind, __VA_ARGS__})
// As `refers` of a VALUE: a function, or one of `choices`. As that of TEXT: statements.
#define REFERS_TO_CODE "code"
#define SCHEMA_OF(Type, rows) \
    { sizeof(Type), rows, COUNT_OF(rows) }

// The ids that references may name, such as a ROM's materials.
typedef struct Catalogue {
    const char *name;
    LIST(const char *) ids;
} Catalogue;

typedef struct SchemaContext {
    Arena *arena;                // owns what is read or written
    const Catalogue *catalogues; // stb_ds array; may be NULL
    Problems *problems;          // reading only
    const char *file;            // reading only
    bool lenient;    // null stands for a field left out, and a bad value is only a warning
    struct Rom *rom; // whose files values may name; may be NULL
    bool postpones;  // writing only: long lists are copied, and become LazyValues
} SchemaContext;

// Makes an array or object of a run of the items that `copy` holds.
typedef Value *SchemaRun(const SchemaContext *context, const void *copy, int first, int count);

// Fills `*out`, and says whether that added no error. An unknown key is a warning, and a bad value
// is replaced by the field's default where it has one. Text points into `value`, which must live
// as long. A NULL `value` reads like an empty object. `path` starts each message, and may be "".
bool schema_read(const SchemaContext *context, const Schema *schema, const Value *value,
                 const char *path, void *out);
// The same for one field, which `out` points at. `field->name` and `offset` are not used.
bool schema_read_field(const SchemaContext *context, const SchemaField *field, const Value *value,
                       const char *path, void *out);
// Fills a record whose every field has a default, and which holds no text or lists.
void schema_defaults(const Schema *schema, void *out);
Value *schema_write(const SchemaContext *context, const Schema *schema, const void *record);
// All `count` items, made now or, if the context postpones, as they are written.
Value *schema_postpone(const SchemaContext *context, ValueKind kind, int count, SchemaRun *make,
                       const void *copy);
// Copies records with their text and lists. A VALUE is shared, as it is in writing.
void *schema_copy(Arena *arena, const Schema *schema, const void *records, int count);

// NULL if it has none of that name.
const SchemaField *schema_field(const Schema *schema, const char *name);
// The name that a mistyped one was most likely meant to be, as near_match_hint gives it.
const char *schema_hint(Arena *arena, const Schema *schema, const char *typed);
// The field as editors should see it.
SchemaField schema_outline(const SchemaField *field);
// The size of one item of the field.
size_t schema_item_size(const SchemaField *field);
// The names that a choice or a reference may take.
Catalogue schema_names(const SchemaContext *context, const SchemaField *field);
