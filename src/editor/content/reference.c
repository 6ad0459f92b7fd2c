// The reference page of every type of content, from the tables.
#include "editor/content/types.h"

#include "base/text.h"
#include "rom/schema_terms.h"

#include <string.h>

// A record that has been listed, and where.
typedef struct Listed {
    const Schema *schema;
    const char *title, *path;
} Listed;

typedef struct Page {
    Buffer *out;
    Arena scratch;
    const ContentType *type;
    Listed *listed; // stb_ds array
} Page;

static const char *kind_of(Page *page, const SchemaField *field) {
    static const char *const NAMES[] = {
        [SCHEMA_BOOL] = "true or false", [SCHEMA_INT] = "whole number", [SCHEMA_NUMBER] = "number",
        [SCHEMA_RANGE] = "[low, high]",  [SCHEMA_VEC3] = "[x, y, z]",   [SCHEMA_TEXT] = "text",
        [SCHEMA_COLOR] = "colour",       [SCHEMA_CHOICE] = "",          [SCHEMA_REFERENCE] = "text",
        [SCHEMA_RECORD] = "record",      [SCHEMA_VALUE] = "any value",
    };
    Arena *arena = &page->scratch;
    const char *kind = NAMES[field->type];
    bool is_code = field->refers && text_equal(field->refers, REFERS_TO_CODE);
    bool keys_refer = schema_keys_refer(field);
    if (field->refers && !keys_refer)
        kind = is_code ? "script" : text_format(arena, "one of the %s", field->refers);
    for (const char *const *name = field->choices; name && *name; name++)
        kind = text_format(arena, "%s%s`\"%s\"`", kind,
                           !kind[0]  ? ""
                           : name[1] ? ", "
                                     : " or ",
                           *name);
    if (schema_is_bounded(field))
        kind = text_format(arena, "%s, %.10g to %.10g", kind, field->min, field->max);
    return field->shape == SCHEMA_ONE ? kind
           : field->shape == SCHEMA_LIST
               ? text_format(arena, "list: %s", kind)
               : text_format(arena, "by %s: %s", keys_refer ? field->refers : "name", kind);
}

static void write_cell(Buffer *out, const char *text) {
    for (const char *at = text; *at; at++)
        buffer_print(out, "%s%c", strchr("|<", *at) ? "\\" : "", *at);
}

static const Listed *find_listed(const Page *page, const Schema *schema) {
    array_each (listed, page->listed)
        if (listed->schema->fields == schema->fields)
            return listed;
    return NULL;
}

static void write_rows(Page *page, const Schema *schema, const char *path) {
    arrput(page->listed, ((Listed){schema, page->type->title, path}));
    EACH_OF (declared, schema->fields, schema->count) {
        SchemaField field = schema_outline(declared);
        const char *own =
            text_format(&page->scratch, "%s%s%s", path, path[0] ? "." : "", field.name);
        bool is_record = field.type == SCHEMA_RECORD;
        const char *fallback = field.fallback ? field.fallback : "{}";
        bool says_nothing = text_equal(fallback, "{}") || text_equal(fallback, "[]") ||
                            text_equal(fallback, "\"\"");
        buffer_print(page->out, "| `%s` | %s | ", own, kind_of(page, &field));
        if (!field.fallback && !page->type->is_lenient)
            buffer_print(page->out, "needed");
        else if (!says_nothing)
            buffer_print(page->out, "`%s`", fallback);
        buffer_print(page->out, " | ");
        write_cell(page->out, field.help ? field.help : "");
        const Listed *earlier =
            is_record && field.record->count ? find_listed(page, field.record) : NULL;
        if (earlier)
            buffer_print(page->out, " Its fields are those of %s%s%s%s.",
                         earlier->path[0] ? "`" : "", earlier->path,
                         earlier->path[0] ? "` in " : "", earlier->title);
        buffer_print(page->out, " |\n");
        if (is_record && !earlier)
            write_rows(page, field.record,
                       text_format(&page->scratch, "%s%s", own,
                                   field.shape == SCHEMA_LIST    ? "[]"
                                   : field.shape == SCHEMA_KEYED ? ".*"
                                                                 : ""));
    }
}

void content_write_reference(Buffer *out) {
    Page page = {out};
    buffer_print(out,
                 "# Content\n\n"
                 "Every field of every file that a ROM may hold. This page is made from the "
                 "tables that the engine reads them by, as are the editor's forms and the JSON "
                 "Schemas in a new ROM. In a field's path, `[]` is any item of a list and `*` is "
                 "any name.\n");
    for (page.type = CONTENT_TYPES; page.type->name; page.type++) {
        const ContentType *type = page.type;
        SchemaField whole = content_field(&page.scratch, type, NULL);
        buffer_print(
            out,
            "\n## %s\n\n`%s`%s. %s\n\n| Field | Holds | Default | Means |\n|---|---|---|---|\n",
            type->title, type->file, type->is_module ? ", or a `.js` module" : "", whole.help);
        write_rows(&page, whole.record,
                   whole.shape == SCHEMA_LIST    ? "[]"
                   : whole.shape == SCHEMA_KEYED ? "*"
                                                 : "");
    }
    arrfree(page.listed);
    arena_free(&page.scratch);
}
