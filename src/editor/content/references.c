#include "editor/content/references.h"

#include "editor/content/types.h"

#include <stdlib.h>
#include <string.h>

typedef struct Walk {
    Arena *arena;
    Referent referent;
    const char *to; // NULL to change nothing
    const char *file;
    bool by_record;
    Buffer path;
    Reference *found;
    int count;
} Walk;

static bool is_in(const Walk *walk, const char *catalogue) {
    return catalogue && strstr(walk->referent.catalogues, catalogue);
}

static bool can_refer(const Walk *walk, const SchemaField *declared) {
    SchemaField field = schema_outline(declared);
    for (int i = 0; field.type == SCHEMA_RECORD && i < field.record->count; i++)
        if (can_refer(walk, &field.record->fields[i]))
            return true;
    return is_in(walk, field.refers);
}

static bool is_id(const Walk *walk, const char *text) {
    const Value *id = walk->referent.id;
    char *end;
    return id && !walk->to && text[0] && strtod(text, &end) == id->number && !*end;
}

static void note(Walk *walk) {
    const char *path = walk->path.size ? walk->path.data : "";
    Reference *last = walk->found ? &arrlast(walk->found) : NULL;
    walk->count++;
    if (last && last->file == walk->file &&
        (!walk->by_record || strncmp(last->path, path, strcspn(path, ".") + 1) == 0))
        last->count++;
    else
        arrput(walk->found, ((Reference){walk->file, text_copy(walk->arena, path), 1}));
}

static const Value *visit(Walk *walk, const SchemaField *declared, const Value *value);

// Visits one item of a record or a list, and gives the parent with what came of that.
static const Value *visit_within(Walk *walk, const SchemaField *field, const Value *parent,
                                 int index, bool key_refers) {
    const ValueItem *item = &parent->items[index];
    size_t length = walk->path.size;
    if (item->key)
        buffer_print(&walk->path, "%s%s", length ? "." : "", item->key);
    else
        buffer_print(&walk->path, "[%d]", index);
    const Value *changed = visit(walk, field, item->value);
    if (changed != item->value)
        parent = value_with_item(walk->arena, parent, index, changed);
    if (key_refers && (text_equal(item->key, walk->referent.name) || is_id(walk, item->key))) {
        note(walk);
        parent = walk->to ? value_with_key(walk->arena, parent, item->key, walk->to) : parent;
    }
    walk->path.data[walk->path.size = length] = '\0';
    return parent;
}

static const Value *visit_name(Walk *walk, const Value *value) {
    bool is_named = value->kind == VALUE_TEXT && text_equal(value->text, walk->referent.name);
    if (is_named ||
        (!walk->to && value->kind == VALUE_NUMBER && value_same(value, walk->referent.id)))
        note(walk);
    return is_named && walk->to ? value_text(walk->arena, walk->to) : value;
}

static const Value *visit(Walk *walk, const SchemaField *declared, const Value *value) {
    SchemaField field = schema_outline(declared), one = field;
    if (field.shape != SCHEMA_ONE) {
        bool keys_refer = field.shape == SCHEMA_KEYED && field.type != SCHEMA_REFERENCE;
        one.shape = SCHEMA_ONE;
        one.refers = keys_refer ? NULL : one.refers;
        bool keyed = keys_refer && value->kind == VALUE_OBJECT && is_in(walk, field.refers);
        for (int i = 0, count = can_refer(walk, &field) ? value_count(value) : 0; i < count; i++)
            value = visit_within(walk, &one, value, i, keyed);
        return value;
    }
    if (field.type != SCHEMA_RECORD)
        return is_in(walk, field.refers) ? visit_name(walk, value) : value;
    // In a map's legend, a block's name may stand in for the whole record.
    if (value->kind == VALUE_TEXT && is_in(walk, "blocks"))
        return visit_name(walk, value);
    EACH_OF (inner, field.record->fields, field.record->count) {
        int index =
            inner->refers || inner->record || inner->outline ? value_index(value, inner->name) : -1;
        if (index >= 0)
            value = visit_within(walk, inner, value, index, false);
    }
    return value;
}

static const Value *visit_file(Walk *walk, const char *file, const Value *value) {
    const ContentType *type = value ? content_type_of(file, value) : NULL;
    if (!type)
        return value;
    walk->file = file;
    walk->by_record = type->whole.shape != SCHEMA_ONE;
    return visit(walk, (SchemaField[]){content_field(walk->arena, type, value)}, value);
}

static bool is_map(const char *file) {
    const ContentType *type = content_type_of(file, NULL);
    return type && type->kind;
}

// The last check has parsed it already.
static const Value *checked_map(Project *project, const char *file) {
    const Content *content = project_preview(project).content;
    for (int i = 0; content && i < content->world.maps.count; i++)
        if (text_equal(content->world.maps.items[i].file, file))
            return content->world.maps.items[i].value;
    return project_value(project, file);
}

static void find_mentions(Walk *walk, Project *project) {
    const char **files = NULL;
    project_list(project, "scripts/", ".js .mjs", &files);
    array_each (file, files)
        for (const char *quote = "'\"`"; *quote; quote++) {
            if (!strstr(project_bytes(project, *file).data,
                        text_format(walk->arena, "%c%s%c", *quote, walk->referent.name, *quote)))
                continue;
            arrput(walk->found, ((Reference){*file, "", 1, true}));
            break;
        }
    arrfree(files);
}

// Every faction is in its own module's order and relations.
static bool is_bookkeeping(Referent referent, const char *file) {
    return text_equal(referent.catalogues, "factions") &&
           text_starts_with(file, "config/factions.");
}

Reference *references_find(Project *project, Arena *arena, Referent referent, bool in_maps) {
    Walk walk = {arena, referent};
    const char **files = NULL;
    project_list(project, "", ".json .js", &files);
    array_each (file, files)
        if (content_type_of(*file, NULL) && !is_bookkeeping(referent, *file) &&
            (in_maps || !is_map(*file)))
            visit_file(&walk, *file,
                       is_map(*file) ? checked_map(project, *file) : project_value(project, *file));
    find_mentions(&walk, project);
    arrfree(files);
    buffer_free(&walk.path);
    return walk.found;
}

int references_rename(Project *project, Referent referent, const char *to) {
    Walk walk = {project_arena(project), referent, to};
    const char **files = NULL;
    project_list(project, "", ".json .js", &files);
    array_each (file, files) {
        // A map is slow to parse, so it must at least have the name in it.
        if (!content_type_of(*file, NULL) ||
            (is_map(*file) && !strstr(project_bytes(project, *file).data, referent.name)))
            continue;
        const Value *value = project_value(project, *file),
                    *changed = visit_file(&walk, *file, value);
        if (changed != value)
            project_set_value(project, *file, changed);
    }
    arrfree(files);
    arrfree(walk.found);
    buffer_free(&walk.path);
    return walk.count;
}
