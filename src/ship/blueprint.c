#include "ship/blueprint.h"

#include "base/text.h"
#include "base/value_plain.h"
#include "host/file.h"
#include "host/json.h"
#include "ship/catalogue.h"

typedef struct PlacementFile {
    const char *part;
    int x, y, rotation;
    bool mirror;
    int stage;
} PlacementFile;

static const SchemaField PLACEMENT_FIELDS[] = {
    {FIELD(PlacementFile, part, TEXT), .refers = "parts",
     .help = "It names a part, such as \"bridge\"."},
    {FIELD(PlacementFile, x, INT), WITHIN(-BLUEPRINT_MAX_COORDINATE, BLUEPRINT_MAX_COORDINATE),
     .help = "It is the part's leftmost column."},
    {FIELD(PlacementFile, y, INT), WITHIN(-BLUEPRINT_MAX_COORDINATE, BLUEPRINT_MAX_COORDINATE),
     .help = "It is the part's lowest row."},
    {FIELD(PlacementFile, rotation, INT), WITHIN(-720, 720), DEFAULT(0),
     .help = "Degrees anticlockwise: 0, 90, 180 or 270."},
    {FIELD(PlacementFile, mirror, BOOL), DEFAULT(false), .help = "Swaps left and right first."},
    {FIELD(PlacementFile, stage, INT), WITHIN(0, BLUEPRINT_MAX_STAGE), DEFAULT(0),
     .help = "When a decoupler or a parachute fires, from 1. 0 is automatic."},
};
static const Schema PLACEMENT_SCHEMA = SCHEMA_OF(PlacementFile, PLACEMENT_FIELDS);

typedef struct BlueprintFile {
    int format;
    const char *name, *description;
    const Value *catalogue;
    LIST(const Value *) parts;
} BlueprintFile;

static const SchemaField BLUEPRINT_FIELDS[] = {
    {FIELD(BlueprintFile, format, INT), WITHIN(1, BLUEPRINT_FORMAT), DEFAULT(1),
     .help = "The version of the blueprint format."},
    {FIELD(BlueprintFile, name, TEXT), DEFAULT("Untitled"), .help = "The ship's name."},
    {FIELD(BlueprintFile, description, TEXT), DEFAULT(""), .help = "What it is for."},
    {FIELD(BlueprintFile, catalogue, VALUE), DEFAULT({}), .help = "Its own parts, by name."},
    {FIELD(BlueprintFile, parts, VALUE), .shape = SCHEMA_LIST,
     OUTLINE(RECORD, .shape = SCHEMA_LIST, .record = &PLACEMENT_SCHEMA),
     .help = "It lists the ship's parts, each with its x and y."},
};
const Schema BLUEPRINT_SCHEMA = SCHEMA_OF(BlueprintFile, BLUEPRINT_FIELDS);

// Suggesting a name reads the whole catalogue, so a file full of errors is not read to its end.
enum { MOST_BAD_PLACEMENTS = 50 };

static bool within_limit(const SchemaContext *context, int count, int most, const char *what) {
    if (count > most)
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "has more than %d %s, which is a blueprint's limit", most, what);
    return count <= most;
}

static bool read_own_parts(const SchemaContext *context, const Value *own, Blueprint *blueprint) {
    if (own->kind != VALUE_OBJECT) {
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "catalogue must be an object of parts by name, not %s",
                     value_kind_name(own->kind));
        return false;
    }
    if (!within_limit(context, own->count, BLUEPRINT_MAX_OWN_PARTS, "parts in its catalogue"))
        return false;
    blueprint->own_parts.items = ARENA_NEW(context->arena, Part, own->count);
    int shapes = 0;
    EACH_OF (item, own->items, own->count) {
        Part *part = &blueprint->own_parts.items[blueprint->own_parts.count++];
        part_read(context, item->key, item->value,
                  text_format(context->arena, "catalogue.%s", item->key), part);
        list_each (joint, part->model.joints)
            shapes += joint->shapes.count;
        if (!within_limit(context, shapes, BLUEPRINT_MAX_OWN_SHAPES, "shapes in its models"))
            return false;
    }
    return true;
}

static const Part *find_part(const SchemaContext *context, const ShipCatalogue *catalogue,
                             const Blueprint *blueprint, const char *id, const char *path) {
    list_each (own, blueprint->own_parts)
        if (text_equal(own->id, id))
            return own;
    const Part *part = ship_catalogue_part(catalogue, id);
    if (part)
        return part;
    NearMatch near = {.typed = id};
    list_each (own, blueprint->own_parts)
        near_match_offer(&near, own->id);
    list_each (other, catalogue->parts)
        near_match_offer(&near, other->id);
    problems_add(context->problems, PROBLEM_ERROR, context->file,
                 "%s is \"%s\", which is not a known part%s", path, id,
                 near_match_hint(context->arena, &near));
    return NULL;
}

static bool read_placement(const SchemaContext *context, const ShipCatalogue *catalogue,
                           const Value *value, int index, Blueprint *blueprint) {
    const char *path = text_format(context->arena, "parts[%d]", index);
    PlacementFile file = {0};
    if (!schema_read(context, &PLACEMENT_SCHEMA, value, path, &file))
        return false;
    path = text_format(context->arena, "%s, at column %d, row %d,", path, file.x, file.y);
    if (file.rotation % 90 != 0) {
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "%s turns \"%s\" by %d, but rotation must be 0, 90, 180 or 270", path,
                     file.part, file.rotation);
        return false;
    }
    const Part *part = find_part(context, catalogue, blueprint, file.part, path);
    if (part)
        blueprint->parts.items[blueprint->parts.count++] = (Placement){
            part, file.x, file.y, (file.rotation / 90) & 3, file.mirror, file.stage, value};
    return part != NULL;
}

bool blueprint_read(const SchemaContext *context, const ShipCatalogue *catalogue,
                    const Value *value, Blueprint *blueprint) {
    *blueprint = (Blueprint){"", "", .source = value};
    const Value *format = value_get(value, "format");
    if (format && format->kind == VALUE_NUMBER && format->number > BLUEPRINT_FORMAT) {
        Error error;
        error_set(&error, ERROR_VERSION, context->file, 0,
                  "is in format %g, but this Apsis reads up to %d; update Apsis", format->number,
                  BLUEPRINT_FORMAT);
        problems_add_error(context->problems, &error);
        return false;
    }
    int errors_before = context->problems->error_count;
    BlueprintFile file = {0};
    if (!schema_read(context, &BLUEPRINT_SCHEMA, value, "", &file) ||
        !within_limit(context, file.parts.count, BLUEPRINT_MAX_PARTS, "parts") ||
        !read_own_parts(context, file.catalogue, blueprint))
        return false;
    blueprint->name = file.name;
    blueprint->description = file.description;
    blueprint->parts.items = ARENA_NEW(context->arena, Placement, file.parts.count);
    for (int i = 0, bad = 0; i < file.parts.count && bad < MOST_BAD_PLACEMENTS; i++)
        bad += !read_placement(context, catalogue, file.parts.items[i], i, blueprint);
    return context->problems->error_count == errors_before;
}

bool blueprint_load(Arena *arena, const ShipCatalogue *catalogue, const char *path,
                    Problems *problems, Blueprint *blueprint) {
    *blueprint = (Blueprint){"", ""};
    Error error;
    Span text;
    const Value *value = NULL;
    if (file_read(arena, path, (size_t)BLUEPRINT_MAX_MB << 20, &text, &error))
        value = json_parse(arena, text, path, &error);
    if (!value) {
        problems_add_error(problems, &error);
        return false;
    }
    SchemaContext context = {arena, .problems = problems, .file = path};
    return blueprint_read(&context, catalogue, value, blueprint);
}

static void keep_unknown(Arena *arena, const Schema *schema, const Value *source, Value *object) {
    for (int i = 0; source && i < source->count; i++) {
        if (!schema_field(schema, source->items[i].key))
            value_add(arena, object, source->items[i].key, source->items[i].value);
    }
}

static Value *write_placement(Arena *arena, const Placement *placement) {
    Value *object = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, object, "part", placement->part->id);
    value_add_number(arena, object, "x", placement->x);
    value_add_number(arena, object, "y", placement->y);
    if (placement->turns & 3)
        value_add_number(arena, object, "rotation", (placement->turns & 3) * 90);
    if (placement->mirror)
        value_add_bool(arena, object, "mirror", true);
    if (placement->stage)
        value_add_number(arena, object, "stage", placement->stage);
    keep_unknown(arena, &PLACEMENT_SCHEMA, placement->source, object);
    return object;
}

Value *blueprint_write(Arena *arena, const Blueprint *blueprint) {
    Value *object = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, object, "format", BLUEPRINT_FORMAT);
    value_add_text(arena, object, "name", blueprint->name ? blueprint->name : "");
    if (blueprint->description && blueprint->description[0])
        value_add_text(arena, object, "description", blueprint->description);
    Value *own = value_get(blueprint->source, "catalogue");
    if (own)
        value_add(arena, object, "catalogue", own);
    Value *parts = value_add(arena, object, "parts", value_new(arena, VALUE_ARRAY));
    list_each (placement, blueprint->parts)
        value_add(arena, parts, NULL, write_placement(arena, placement));
    keep_unknown(arena, &BLUEPRINT_SCHEMA, blueprint->source, object);
    return object;
}

// What could not be read again must not replace what could.
static bool check_readable(const Blueprint *blueprint, Span text, const char *path, Error *error) {
    bool fits = blueprint->parts.count <= BLUEPRINT_MAX_PARTS &&
                text.size <= (size_t)BLUEPRINT_MAX_MB << 20;
    list_each (placement, blueprint->parts)
        fits &= maths_max(fabs((double)placement->x), fabs((double)placement->y)) <=
                BLUEPRINT_MAX_COORDINATE;
    return fits || error_set(error, ERROR_LIMIT, path, 0,
                             "was not saved: a blueprint is limited to %d parts, within %d cells "
                             "of the middle, and to %d MB",
                             BLUEPRINT_MAX_PARTS, BLUEPRINT_MAX_COORDINATE, BLUEPRINT_MAX_MB);
}

bool blueprint_save(const Blueprint *blueprint, const char *path, Error *error) {
    Arena scratch = {0};
    Buffer text = {0};
    value_write(&text, blueprint_write(&scratch, blueprint), VALUE_INDENTED);
    buffer_print(&text, "\n");
    bool saved = check_readable(blueprint, buffer_span(&text), path, error) &&
                 file_write(path, buffer_span(&text), NULL, error);
    buffer_free(&text);
    arena_free(&scratch);
    return saved;
}

double blueprint_cost(const Blueprint *blueprint) {
    double cost = 0;
    list_each (placement, blueprint->parts)
        cost += placement->part->specs.cost;
    return cost;
}
