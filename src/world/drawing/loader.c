#include "world/drawing/loader.h"

#include "base/random.h"
#include "base/text.h"

#include <string.h>

enum { LONG_NAME = 7 }; // letters, from which two of them may be wrong

bool loader_open(Loader *loader, const WorldContent *world, Problems *problems, const char *name) {
    Package *package = world->rom->package;
    *loader = (Loader){world,
                       problems,
                       {name, rom_side_arena(world->rom)},
                       .extrudes = text_equal(name, DOODADS_FILE)};
    Arena scratch = {0};
    Error error;
    Span text;
    int index = package_require(package, name, &error);
    if (index >= 0)
        loader->file.stamp = package_stamp(package, index);
    else if (text_equal(name, DOODADS_FILE) && !strchr(error.message, '?'))
        error_set(&error, error.code, error.file, 0,
                  "is missing; draw the ship in it, as a group with the id \"Hero\" and the class "
                  "\"ship\"");
    if (index >= 0 && package_read(package, index, &scratch, &text, &error)) {
        loader->file.hash = hash_bytes(0, text.data, text.size);
        loader->file.svg =
            svg_parse(loader->file.arena, text, package_path(package, &scratch, index), &error);
    }
    arena_free(&scratch);
    if (!loader->file.svg)
        problems_add_error(problems, &error);
    return loader->file.svg;
}

void loader_close(Loader *loader) {
    contours_free(&loader->contours);
}

bool loader_is_slip(const char *typed, const char *name) {
    NearMatch near = {.typed = typed};
    near_match_offer(&near, name);
    return near.best && near.edits <= (strlen(name) < LONG_NAME ? 1 : 2) &&
           !text_equal(typed, name);
}

bool loader_is_unnamed(const SvgNode *node) {
    const char *id = node->id, *tag = text_starts_with(id, "path") ? "path" : xml_tag(node->xml);
    const char *rest = text_starts_with(id, tag) ? id + strlen(tag) : NULL;
    return !id[0] || (rest && rest[0] && !rest[strspn(rest, "-0123456789")]);
}

const SvgNode *loader_find(Loader *loader, const SvgNode *top, const char *name) {
    const SvgNode *found = svg_find(top, name);
    if (found)
        return found;
    svg_each_within (node, top) {
        if (loader_is_slip(node->id, name) || loader_is_slip(node->label, name)) {
            loader_error(loader, node, "is misspelt; its id must be \"%s\"", name);
            return node;
        }
    }
    return NULL;
}

// A flag is set by being there at all, unless it says no.
static const Value *value_of(Arena *arena, const SchemaField *field, const char *text) {
    if (field->type == SCHEMA_BOOL) {
        text = text_lower(arena, text);
        return value_bool(arena, !text_equal(text, "false") && !text_equal(text, "no") &&
                                     !text_equal(text, "0"));
    }
    const char *rest = text;
    double number;
    bool is_number = (field->type == SCHEMA_NUMBER || field->type == SCHEMA_INT) &&
                     path_read_number(&rest, &number) && !rest[strspn(rest, " ")];
    return is_number ? value_number(arena, number) : value_text(arena, text);
}

static void read_attribute(Loader *loader, const SvgNode *node, SchemaField field, const char *text,
                           void *record) {
    Problems faults = {0};
    field.fallback = NULL;
    schema_read_field(&(SchemaContext){loader->file.arena, NULL, &faults, ""}, &field,
                      value_of(loader->file.arena, &field, text), field.name,
                      (char *)record + field.offset);
    array_each (fault, faults.items)
        loader_error(loader, node, "has %s=\"%.40s\": %s%s", field.name, text, fault->message,
                     field.type == SCHEMA_NUMBER && strchr(text, ',')
                         ? "; write it with no comma, as in 2.5 or 200000"
                         : "");
    problems_free(&faults);
}

// SVG's own `fill` is one letter from `kill`.
static bool is_known(const Schema *schema, const char *name) {
    return schema_field(schema, name) || text_equal(name, "fill");
}

void loader_attributes(Loader *loader, const SvgNode *node, const Schema *schema, void *record) {
    EACH_OF (field, schema->fields, schema->count) {
        const char *text = xml_attribute(node->xml, field->name);
        if (text) {
            read_attribute(loader, node, *field, text, record);
            continue;
        }
        EACH_OF (attribute, node->xml->attributes, node->xml->attribute_count) {
            const char *space = strrchr(attribute->name, ' ');
            if (space && text_equal(space + 1, field->name))
                loader_warning(loader, node, "has a prefix on `%s`, so it is skipped; take it off",
                               field->name);
            else if (!is_known(schema, attribute->name) &&
                     loader_is_slip(attribute->name, field->name))
                loader_error(loader, node, "has the attribute `%s`, which must be spelt `%s`",
                             attribute->name, field->name);
        }
    }
}

void loader_warn_of_strays(Loader *loader, const SvgNode *top, const Schema *schema,
                           const char *home) {
    svg_each_within (node, top)
        EACH_OF (field, schema->fields, schema->count)
            if (node != top && xml_attribute(node->xml, field->name))
                loader_warning(loader, node, "has `%s`, which does nothing there; move it to %s",
                               field->name, home);
}
