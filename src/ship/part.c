#include "ship/part.h"

#include "base/text.h"
#include "ship/picture.h"

#include <string.h>

static const SchemaField SPEC_FIELDS[] = {
    {FIELD(PartSpecs, mass, NUMBER), WITHIN(0, 1e9), DEFAULT(100), .help = "Kilograms, empty."},
    {FIELD(PartSpecs, cost, NUMBER), WITHIN(0, 1e12), DEFAULT(0), .help = "Its price."},
    {FIELD(PartSpecs, hit_points, NUMBER), WITHIN(0.001, 1e9), DEFAULT(100),
     .help = "Shared evenly by its cells."},
    {FIELD(PartSpecs, crash_speed, NUMBER), WITHIN(0.1, 1e4), DEFAULT(6),
     .help = "The hardest knock that it survives, in metres a second."},
    {FIELD(PartSpecs, depth, INT), WITHIN(0, PART_MAX_DEPTH), DEFAULT(0),
     .help = "0, 1 or 2, for three, five or nine layers. A turret has at least five."},
    {FIELD(PartSpecs, arc, NUMBER), WITHIN(0, 360), DEFAULT(0),
     .help = "How far a turret swivels, in degrees."},
    {FIELD(PartSpecs, speed, NUMBER), WITHIN(0, 3600), DEFAULT(0),
     .help = "How fast a turret swivels, in degrees a second."},
};
static const Schema SPEC_SCHEMA = SCHEMA_OF(PartSpecs, SPEC_FIELDS);

static const SchemaField RESEARCH_FIELDS[] = {
    {FIELD(PartResearch, price, NUMBER), WITHIN(0, 1e12), DEFAULT(0),
     .help = "0 if it is known from the start."},
    {FIELD(PartResearch, needs, TEXT), .shape = SCHEMA_LIST, .refers = "parts", DEFAULT([]),
     .help = "Parts to research first."},
    {FIELD(PartResearch, materials, TEXT), .shape = SCHEMA_LIST, .refers = "materials", DEFAULT([]),
     .help = "Materials to discover first."},
    {FIELD(PartResearch, standing, INT), WITHIN(-100, 100), DEFAULT(0),
     .help = "The standing that it takes, if above 0."},
};
static const Schema RESEARCH_SCHEMA = SCHEMA_OF(PartResearch, RESEARCH_FIELDS);

typedef struct PartFile {
    Part part;
    Picture picture;
    const Value *model;
} PartFile;

#define FILE_FIELD(record, member, kind) \
    .name = #member, .offset = offsetof(PartFile, record.member), .type = SCHEMA_##kind

static const SchemaField PART_FIELDS[] = {
    {FILE_FIELD(part, type, TEXT), .help = "It says what the part does, such as \"fuel_tank\"."},
    {FILE_FIELD(part, name, TEXT), DEFAULT(""), .help = "For its card. Its id if empty."},
    {FILE_FIELD(part, description, TEXT), DEFAULT(""), .help = "A line for its card."},
    {FILE_FIELD(part, category, TEXT), DEFAULT("Other"), .help = "Its tab in the palette."},
    {FILE_FIELD(part, specs, RECORD), .record = &SPEC_SCHEMA, DEFAULT({}),
     .help = "The figures that every part has."},
    {FILE_FIELD(part, research, RECORD), .record = &RESEARCH_SCHEMA, DEFAULT({}),
     .help = "What unlocks it."},
    {FILE_FIELD(picture, cells, TEXT), .shape = SCHEMA_LIST,
     .help = "It is the part's picture, top row first."},
    {FILE_FIELD(picture, rooms, VALUE), DEFAULT({}), .help = "Types of room, by letter."},
    {FILE_FIELD(picture, points, VALUE), DEFAULT(null), .help = "Consoles, each [column, row]."},
    {FILE_FIELD(picture, root, VALUE), DEFAULT(null), .help = "The cell that bears its load."},
    {FILE_FIELD(part, look, RECORD), .record = &LOOK_SCHEMA, DEFAULT({}),
     .help = "Its plating and livery, and how its core moves."},
    {FIELD(PartFile, model, VALUE), OUTLINE(RECORD, .record = &MODEL_SCHEMA), DEFAULT({}),
     .help = "The core, in metres about its centre."},
};

static bool is_part_field(const char *name) {
    for (int i = 0; i < COUNT_OF(PART_FIELDS); i++)
        if (text_equal(PART_FIELDS[i].name, name))
            return true;
    return false;
}

static SchemaField figures_field(const char *type) {
    return (SchemaField){type,          offsetof(PartFile, part.figures),
                         SCHEMA_RECORD, .record = part_kind_schema(part_kind_of(type)),
                         DEFAULT({}),   .help = "The figures of a part of this type."};
}

const Schema *part_file_schema(Arena *arena, const Value *value) {
    SchemaField *fields =
        ARENA_NEW(arena, SchemaField, COUNT_OF(PART_FIELDS) + (value ? 1 : PART_KIND_COUNT));
    Schema schema = {sizeof(PartFile), memcpy(fields, PART_FIELDS, sizeof PART_FIELDS),
                     COUNT_OF(PART_FIELDS)};
    const Value *type = value_get(value, "type");
    if (type && type->kind == VALUE_TEXT && !is_part_field(type->text))
        fields[schema.count++] = figures_field(type->text);
    for (PartKind kind = PART_PLAIN + 1; !value && kind < PART_KIND_COUNT; kind++)
        fields[schema.count++] = figures_field(part_kind_name(kind));
    return arena_copy(arena, &schema, sizeof schema);
}

static bool read_fields(const SchemaContext *context, const Value *value, const char *path,
                        PartFile *file) {
    const Value *type = value_get(value, "type");
    if (type && type->kind == VALUE_TEXT)
        file->part.kind = part_kind_of(type->text);
    return schema_read(context, part_file_schema(context->arena, value), value, path, file);
}

// Any type is allowed, so a slip such as "Bridge" would otherwise make a part that does nothing.
static void warn_of_misspelt_type(const SchemaContext *context, const Part *part) {
    enum { SHORTEST_GUESSED = 6 }; // short words are all near one another
    NearMatch near = {.typed = part->type};
    for (PartKind kind = PART_PLAIN + 1; kind < PART_KIND_COUNT; kind++)
        near_match_offer(&near, part_kind_name(kind));
    if (near.best && (near.edits == 0 || strlen(part->type) >= SHORTEST_GUESSED))
        problems_add(context->problems, PROBLEM_WARNING, context->file,
                     "part \"%s\" is of type \"%s\", which does nothing%s", part->id, part->type,
                     near_match_hint(context->arena, &near));
}

static void read_model(const SchemaContext *context, const Value *value, const char *path,
                       Model *model) {
    if (value->kind == VALUE_OBJECT && !value_get(value, "joints")) {
        // A part needs no model, but a misspelt "joints" deserves its warning.
        SchemaField joints = MODEL_SCHEMA.fields[0];
        joints.fallback = "{}";
        schema_read(context, &(Schema){sizeof(Model), &joints, 1}, value, path, model);
    } else if (schema_read(context, &MODEL_SCHEMA, value, path, model)) {
        model_build(context, model, path);
    }
}

bool part_read(const SchemaContext *context, const char *id, const Value *value, const char *path,
               Part *part) {
    int errors_before = context->problems->error_count;
    PartFile file = {.part.id = id};
    bool read = read_fields(context, value, path, &file);
    *part = file.part;
    if (!read)
        return false;
    if (part->kind == PART_PLAIN)
        warn_of_misspelt_type(context, part);
    if (!part->name[0])
        part->name = id;
    if (part->specs.arc > 0)
        part->specs.depth = int_max(part->specs.depth, 1);
    picture_read(context, &file.picture, part);
    read_model(context, file.model,
               text_format(context->arena, "%s%smodel", path, *path ? "." : ""), &part->model);
    if (context->problems->error_count == errors_before)
        look_build(context, &part->look, &part->model,
                   text_format(context->arena, "%s%slook", path, *path ? "." : ""));
    return context->problems->error_count == errors_before;
}
