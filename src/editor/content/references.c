#include "editor/content/references.h"

#include "editor/content/types.h"
#include "rom/schema_terms.h"
#include "ui/area.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Sounds and effects hang from keys such as "death:SLIME". These say what each detail names.
static const struct {
    const char *catalogue, *happenings;
} DETAILS[] = {
    {"things", " shot empty hit pickup drop item_used select locked blast "},
    {"npcs", " melee hurt death alert talk spawn blast "},
    {"blocks", " step land block_used block_placed block_broken "},
    {"maps", " music ambience exit cleared locked "},
    {"materials", " step "},
    {"flora", " cut break "},
    {"fauna", " call alert melee hurt death "},
};

typedef struct Walk {
    Arena *arena;
    Referent referent;
    const char *to;     // NULL to change nothing
    const Value *to_id; // if it is the id that changes; `to` is then that as text
    const char *file;
    bool by_record;
    Buffer path;
    Reference *found;
    int count;
} Walk;

static bool is_in(const Walk *walk, const char *catalogue) {
    return catalogue && strstr(walk->referent.catalogues, catalogue);
}

static bool is_code(const SchemaField *field) {
    return field->refers && text_equal(field->refers, REFERS_TO_CODE);
}

static bool can_refer(const Walk *walk, const SchemaField *declared) {
    SchemaField field = schema_outline(declared);
    for (int i = 0; field.type == SCHEMA_RECORD && i < field.record->count; i++)
        if (can_refer(walk, &field.record->fields[i]))
            return true;
    return is_in(walk, field.refers) || is_code(&field);
}

static bool is_name(const Walk *walk, const char *text) {
    const char *name = walk->referent.name;
    if (!is_in(walk, "maps"))
        return !walk->to_id && text_equal(text, name);
    // A map is found in any case, and with or without its extension.
    size_t length =
        name_has_extension(text, ".json .svg") ? (size_t)(strrchr(text, '.') - text) : strlen(text);
    return length == strlen(name) && strncasecmp(text, name, length) == 0;
}

static bool is_id(const Walk *walk, double number) {
    return walk->referent.id && (!walk->to || walk->to_id) && number == walk->referent.id->number;
}

static bool is_name_or_id(const Walk *walk, const char *text) {
    char *end;
    return is_name(walk, text) || (text[0] && is_id(walk, strtod(text, &end)) && !*end);
}

// As 'NAME', 'death:NAME' or TYPES.NAME.
static bool mentions(const char *source, const char *name) {
    static const char QUOTES[] = "'\"`";
    for (const char *at = source; name[0] && at[0] && (at = strstr(at + 1, name));) {
        char before = at[-1], after = at[strlen(name)];
        if (before == '.'
                ? isupper((unsigned char)name[0]) && !code_is_name_letter(after)
                : (before == ':' || strchr(QUOTES, before)) && after && strchr(QUOTES, after))
            return true;
    }
    return false;
}

static void note_mention(Walk *walk, const char *source) {
    if (!walk->to && mentions(source, walk->referent.name))
        arrput(
            walk->found,
            ((Reference){walk->file, text_copy(walk->arena, walk->path.size ? walk->path.data : ""),
                         1, true}));
}

static void note(Walk *walk) {
    const char *path = walk->path.size ? walk->path.data : "";
    Reference *last = walk->found ? &arrlast(walk->found) : NULL;
    walk->count++;
    if (last && last->file == walk->file && !last->is_mention &&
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
    if (key_refers && is_name_or_id(walk, item->key)) {
        note(walk);
        parent = walk->to ? value_with_key(walk->arena, parent, item->key, walk->to) : parent;
    }
    walk->path.data[walk->path.size = length] = '\0';
    return parent;
}

static const Value *visit_name(Walk *walk, const Value *value) {
    if (!(value->kind == VALUE_TEXT ? is_name_or_id(walk, value->text)
                                    : value->kind == VALUE_NUMBER && is_id(walk, value->number)))
        return value;
    note(walk);
    return walk->to_id ? walk->to_id : walk->to ? value_text(walk->arena, walk->to) : value;
}

static const Value *visit(Walk *walk, const SchemaField *declared, const Value *value) {
    SchemaField field = schema_outline(declared), one = field;
    if (field.shape != SCHEMA_ONE) {
        bool keys_refer = schema_keys_refer(&field);
        one.shape = SCHEMA_ONE;
        one.refers = keys_refer ? NULL : one.refers;
        bool keyed = keys_refer && value->kind == VALUE_OBJECT && is_in(walk, field.refers);
        for (int i = 0, count = can_refer(walk, &field) ? value_count(value) : 0; i < count; i++)
            value = visit_within(walk, &one, value, i, keyed);
        return value;
    }
    if (is_code(&field))
        note_mention(walk,
                     value->kind == VALUE_TEXT ? value->text : value_text_at(value, "source", ""));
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

// Gives "death:SLIME" as it should now be, or NULL if it is not about the referent.
static const char *visit_happening(Walk *walk, const char *text) {
    const char *colon = strchr(text, ':');
    if (!colon || !is_name(walk, colon + 1))
        return NULL;
    int length = (int)(colon - text);
    EACH_OF (detail, &DETAILS[0], COUNT_OF(DETAILS))
        if (is_in(walk, detail->catalogue) &&
            strstr(detail->happenings, text_format(walk->arena, " %.*s ", length, text))) {
            note(walk);
            return walk->to ? text_format(walk->arena, "%.*s:%s", length, text, walk->to) : NULL;
        }
    return NULL;
}

// A sound may be named for its happening, and then an event may name that sound.
static const Value *visit_happenings(Walk *walk, const Value *value) {
    for (int i = 0; value->kind == VALUE_OBJECT && i < value->count; i++) {
        ValueItem item = value->items[i];
        const Value *inner = visit_happenings(walk, item.value);
        const char *key = visit_happening(walk, item.key);
        value = inner != item.value ? value_with_item(walk->arena, value, i, inner) : value;
        value = key && !value_get(value, key) ? value_with_key(walk->arena, value, item.key, key)
                                              : value;
    }
    const char *text = value->kind == VALUE_TEXT ? visit_happening(walk, value->text) : NULL;
    return text ? value_text(walk->arena, text) : value;
}

static const Value *visit_file(Walk *walk, const char *file, const Value *value) {
    const ContentType *type = value ? content_type_of(file, value) : NULL;
    if (!type)
        return value;
    walk->file = file;
    walk->by_record = type->whole.shape != SCHEMA_ONE;
    if (text_equal(type->name, "audio") || text_equal(type->name, "effects"))
        value = visit_happenings(walk, value);
    return visit(walk, (SchemaField[]){content_field(walk->arena, type, value)}, value);
}

static bool is_map(const char *file) {
    const ContentType *type = content_type_of(file, NULL);
    return type && type->kind;
}

// The last check has parsed it already, unless it has changed since.
static const Value *checked_map(Project *project, const char *file) {
    Preview preview = project_preview(project);
    const Content *content =
        project_file_serial(project, file) <= preview.serial ? preview.content : NULL;
    for (int i = 0; content && i < content->world.maps.count; i++)
        if (text_equal(content->world.maps.items[i].file, file))
            return content->world.maps.items[i].value;
    return project_value(project, file);
}

static void find_mentions(Walk *walk, Project *project) {
    const char **files = NULL;
    project_list(project, "scripts/", ".js .mjs", &files);
    // A drawing's portals have the names of maps as their ids.
    if (is_in(walk, "maps"))
        project_list(project, "", ".svg", &files);
    array_each (file, files) {
        walk->file = *file;
        if (!name_has_extension(*file, ".svg") || maps_name_of(walk->arena, *file))
            note_mention(walk, project_bytes(project, *file).data);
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

// As "models/a.glb", "./data/models/a.glb" or "art.svg#Hero".
static bool is_path_of(const char *text, const char *asset) {
    size_t end = strcspn(text, "#"), length = strlen(asset);
    return end >= length && strncasecmp(text + end - length, asset, length) == 0 &&
           (end == length || text[end - length - 1] == '/');
}

static void visit_paths(Walk *walk, const Value *value) {
    if (value->kind == VALUE_TEXT && is_path_of(value->text, walk->referent.name))
        note(walk);
    for (int i = 0; i < value_count(value); i++)
        visit_paths(walk, value->items[i].value);
}

Reference *references_find_file(Project *project, Arena *arena, const char *asset) {
    Walk walk = {arena, {.name = asset}};
    const char **files = NULL;
    project_list(project, "", ".json .js .mjs", &files);
    array_each (file, files) {
        const ContentType *type = content_type_of(*file, NULL);
        const Value *value = !type           ? NULL
                             : is_map(*file) ? checked_map(project, *file)
                                             : project_value(project, *file);
        walk.file = *file;
        walk.by_record = type && type->whole.shape == SCHEMA_KEYED;
        for (int i = 0; i < value_count(value); i++) {
            buffer_set(&walk.path,
                       text_format(arena, "%s.", value->items[i].key ? value->items[i].key : ""));
            visit_paths(&walk, value->items[i].value);
        }
        if (text_starts_with(*file, "scripts/"))
            note_mention(&walk, project_bytes(project, *file).data);
    }
    arrfree(files);
    buffer_free(&walk.path);
    return walk.found;
}

static int change_all(Project *project, Walk walk) {
    bool is_exact = !walk.to_id && !is_in(&walk, "maps");
    const char **files = NULL;
    project_list(project, "", ".json .js", &files);
    array_each (file, files) {
        // A map is slow to parse, so it must at least have the name in it.
        if (!content_type_of(*file, NULL) ||
            (is_map(*file) && is_exact &&
             !strstr(project_bytes(project, *file).data, walk.referent.name)))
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

int references_rename(Project *project, Referent referent, const char *to) {
    return change_all(project, (Walk){project_arena(project), referent, to});
}

int references_renumber(Project *project, Referent referent, int to) {
    Arena *arena = project_arena(project);
    return change_all(
        project, (Walk){arena, referent, text_format(arena, "%d", to), value_number(arena, to)});
}
