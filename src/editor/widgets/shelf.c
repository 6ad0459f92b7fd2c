#include "editor/widgets/shelf.h"

#include "editor/widgets/uses.h"
#include "host/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_ID = 999999999 };

const char *records_file(Editor *editor, const RecordKind *kind) {
    const ContentType *type = content_type_named(kind->type);
    return type->is_module ? project_module(editor->project, kind->type) : type->file;
}

const char *shelf_key_at(const Shelf *shelf, int index) {
    const ValueItem *item = &shelf->all->items[index];
    return item->key ? item->key : value_text_at(item->value, "key", "");
}

int shelf_find(const Shelf *shelf, const char *key) {
    int index = shelf->all->count - 1;
    while (index >= 0 && !text_equal(shelf_key_at(shelf, index), key))
        index--;
    return index;
}

Shelf shelf_open(Editor *editor, Records *records, const RecordKind *kind) {
    static const Value NO_LIST = {VALUE_ARRAY}, NO_OBJECT = {VALUE_OBJECT};
    Shelf shelf = {editor, records, kind, records_file(editor, kind),
                   content_type_named(kind->type)->whole};
    shelf.all = project_value(editor->project, shelf.file);
    if (kind->within)
        shelf.field = *schema_field(shelf.field.record, kind->within);
    shelf.all = kind->within ? value_get(shelf.all, kind->within) : shelf.all;
    const Value *none = shelf.field.shape == SCHEMA_LIST ? &NO_LIST : &NO_OBJECT;
    shelf.all = shelf.all && shelf.all->kind == none->kind ? shelf.all : none;
    shelf.chosen = records->chosen.size ? shelf_find(&shelf, records->chosen.data) : -1;
    if (shelf.chosen < 0)
        shelf.chosen = int_min(records->last_index, shelf.all->count - 1);
    return shelf;
}

void shelf_store(const Shelf *shelf, const Value *all) {
    Project *project = shelf->editor->project;
    if (shelf->kind->within)
        all = value_with(shelf->editor->arena, project_value(project, shelf->file),
                         shelf->kind->within, all);
    project_set_value(project, shelf->file, all);
}

void shelf_choose(Shelf *shelf, int index) {
    shelf->chosen = shelf->records->last_index = index;
    buffer_set(&shelf->records->chosen, shelf_key_at(shelf, index));
}

Referent shelf_referent(const Shelf *shelf, const char *key, const Value *record) {
    const RecordKind *kind = shelf->kind;
    return (Referent){kind->catalogues ? kind->catalogues : "",
                      kind->has_text_id ? value_text_at(record, "id", key) : key,
                      kind->numbered ? value_get(record, "id") : NULL};
}

static char *as_key(const Shelf *shelf, const char *typed) {
    char *key = text_copy(shelf->editor->arena, typed + strspn(typed, " "));
    for (size_t length = strlen(key); length > 0 && key[length - 1] == ' ';)
        key[--length] = '\0';
    for (char *at = key; *at; at++)
        if (*at == ' ' || *at == '.' || (shelf->kind->upper_keys && isascii(*at)))
            *at = isalnum((unsigned char)*at) ? (char)toupper(*at) : '_';
    return key;
}

// NULL, after asking again, if it cannot be used. `own` is the index that may have it already.
static const char *key_from(const Shelf *shelf, const char *typed, int own) {
    Arena *arena = shelf->editor->arena;
    const char *key = as_key(shelf, typed);
    int twin = shelf_find(shelf, key);
    for (int i = 0; shelf->kind->has_text_id && i < shelf->all->count; i++)
        if (i != own &&
            text_equal(value_text_at(shelf->all->items[i].value, "id", ""), text_lower(arena, key)))
            twin = i;
    if (!key[0] || !key[strspn(key, "0123456789")])
        editor_refuse(shelf->editor, "A name needs a letter in it.");
    else if (twin >= 0 && twin != own)
        editor_refuse(shelf->editor, "There is already a %s called %s.", shelf->kind->noun,
                      shelf_key_at(shelf, twin));
    else
        return key;
    return NULL;
}

static const Value *with_key(const Shelf *shelf, const Value *record, const char *key) {
    Arena *arena = shelf->editor->arena;
    if (shelf->kind->has_text_id)
        return value_with(arena, record, "id", value_text(arena, text_lower(arena, key)));
    return shelf->all->kind == VALUE_ARRAY
               ? value_with(arena, record, "key", value_text(arena, key))
               : record;
}

// What players call it, where its table has a place for that.
static const Value *with_name(const Shelf *shelf, const Value *record, const char *typed) {
    Arena *arena = shelf->editor->arena;
    Value *name = value_text(arena, typed);
    if (schema_field(shelf->field.record, "name"))
        return value_with(arena, record, "name", name);
    if (!schema_field(shelf->field.record, "names"))
        return record;
    return value_with(arena, record, "names",
                      value_with_item(arena, value_new(arena, VALUE_ARRAY), 0, name));
}

static const Value *fresh_record(const Shelf *shelf) {
    Editor *editor = shelf->editor;
    FormDesc desc = editor_form_desc(editor, &shelf->records->form);
    return shelf->kind->fresh
               ? json_parse(editor->arena, span_of_text(shelf->kind->fresh), "", &(Error){0})
               : form_blank(&desc, &shelf->field);
}

int shelf_id_at(const Value *all, int index) {
    return (int)maths_clamp(value_number_at(all->items[index].value, "id", 0), -LARGEST_ID,
                            LARGEST_ID);
}

// Records with no id have taken the numbers above the highest. Maps know them by those, so they are
// written down before anything happens that would shift them.
static const Value *pin_ids(const Shelf *shelf, int *highest) {
    Arena *arena = shelf->editor->arena;
    const Value *all = shelf->all;
    *highest = 0;
    for (int i = 0; i < all->count; i++)
        *highest = int_max(*highest, shelf_id_at(all, i));
    for (int i = 0; shelf->kind->numbered && i < all->count; i++)
        if (!value_get(all->items[i].value, "id"))
            all = value_with_item(
                arena, all, i,
                value_with(arena, all->items[i].value, "id", value_number(arena, ++*highest)));
    return all;
}

static int find_id(const Value *all, long id) {
    for (int i = 0; i < all->count; i++)
        if (shelf_id_at(all, i) == id)
            return i;
    return -1;
}

static void renumber_chosen(const Shelf *shelf, const char *typed) {
    Editor *editor = shelf->editor;
    Arena *arena = editor->arena;
    const Value *all = pin_ids(shelf, &(int){0}), *record = all->items[shelf->chosen].value;
    const char *key = shelf_key_at(shelf, shelf->chosen);
    char *end;
    long id = strtol(typed, &end, 10);
    int twin = find_id(all, id);
    if (end == typed || end[strspn(end, " ")] || id < 0 || id > LARGEST_ID) {
        editor_refuse(editor, "An id is a whole number from 0 to %d.", LARGEST_ID);
    } else if (twin >= 0 && twin != shelf->chosen) {
        editor_refuse(editor, "%s has that id.", shelf_key_at(shelf, twin));
    } else {
        project_begin(editor->project, ui_format(editor->ui, "Renumber %s", key), NULL);
        shelf_store(shelf, value_with_item(
                               arena, all, shelf->chosen,
                               value_with(arena, record, "id", value_number(arena, (double)id))));
        // Of two with one id, maps have meant the first.
        if (find_id(all, shelf_id_at(all, shelf->chosen)) == shelf->chosen)
            references_renumber(editor->project, shelf_referent(shelf, key, record), (int)id);
    }
}

// A copy of `original`, or a fresh one if that is NULL.
static void add(Shelf *shelf, const char *typed, const Value *original) {
    Editor *editor = shelf->editor;
    Arena *arena = editor->arena;
    const RecordKind *kind = shelf->kind;
    const char *key = key_from(shelf, typed, -1);
    if (!key)
        return;
    project_begin(editor->project, ui_format(editor->ui, "Add %s", key), NULL);
    const Value *record = original ? original : fresh_record(shelf);
    if (!original && kind->complete)
        record = kind->complete(editor->project, record);
    int highest;
    const Value *all = pin_ids(shelf, &highest);
    record = kind->numbered ? value_with(arena, record, "id", value_number(arena, highest + 1))
                            : with_key(shelf, record, key);
    if (kind->upper_keys || !original)
        record = with_name(shelf, record, typed);
    shelf_store(shelf, all->kind == VALUE_ARRAY ? value_with_item(arena, all, all->count, record)
                                                : value_with(arena, all, key, record));
    if (kind->renamed)
        kind->renamed(editor, NULL, shelf_referent(shelf, key, record).name);
    buffer_set(&shelf->records->chosen, key);
    buffer_set(&shelf->records->list.search, "");
}

static void rename_chosen(Shelf *shelf, const char *typed) {
    Editor *editor = shelf->editor;
    const char *old = shelf_key_at(shelf, shelf->chosen),
               *key = key_from(shelf, typed, shelf->chosen);
    if (!key || text_equal(typed, old))
        return;
    const Value *before = shelf->all->items[shelf->chosen].value,
                *record = with_key(shelf, before, key);
    // A name that only spelt the key follows it, unless a bare key was typed.
    if (shelf->kind->upper_keys && !text_equal(typed, key) &&
        text_equal(as_key(shelf, value_text_at(before, "name", "")), old))
        record = value_with(editor->arena, record, "name", value_text(editor->arena, typed));
    Referent from = shelf_referent(shelf, old, before);
    const char *to = shelf_referent(shelf, key, record).name;
    project_begin(editor->project, ui_format(editor->ui, "Rename %s", old), NULL);
    shelf_store(shelf,
                value_with_key(editor->arena,
                               value_with_item(editor->arena, shelf->all, shelf->chosen, record),
                               old, key));
    int count = references_rename(editor->project, from, to);
    // One that has an id may be called by its key too.
    if (!text_equal(old, from.name))
        count += references_rename(editor->project, (Referent){from.catalogues, old}, to);
    if (shelf->kind->renamed)
        shelf->kind->renamed(editor, from.name, to);
    buffer_set(&shelf->records->chosen, key);
    editor_say(editor, INK_TEXT, "Renamed %s to %s, and %d reference%s.", old, key, count,
               count == 1 ? "" : "s");
    uses_tell_mentions(editor, from);
    if (shelf->kind->special && strstr(shelf->kind->special, ui_format(editor->ui, " %s ", old)))
        editor_say(editor, INK_WARNING, "The game looks for a %s called %s, and now finds none.",
                   shelf->kind->noun, old);
}

static void delete_chosen(const Shelf *shelf) {
    Editor *editor = shelf->editor;
    const char *key = shelf_key_at(shelf, shelf->chosen);
    project_begin(editor->project, ui_format(editor->ui, "Delete %s", key), NULL);
    shelf_store(shelf,
                value_with_item(editor->arena, pin_ids(shelf, &(int){0}), shelf->chosen, NULL));
    if (shelf->kind->renamed)
        shelf->kind->renamed(
            editor, shelf_referent(shelf, key, shelf->all->items[shelf->chosen].value).name, NULL);
    editor_say(editor, INK_TEXT, "Deleted %s.", key);
}

static void ask_to_delete(const Shelf *shelf) {
    const char *key = shelf_key_at(shelf, shelf->chosen);
    Referent referent =
        shelf_referent(shelf, key, pin_ids(shelf, &(int){0})->items[shelf->chosen].value);
    if (!uses_ask_to_delete(shelf->editor, "delete record", key, referent, NULL))
        delete_chosen(shelf);
}

void shelf_ask_for_name(const Shelf *shelf, const char *tag, const char *verb, const char *start) {
    editor_ask(shelf->editor,
               (Ask){ASK_NAME, tag, ui_format(shelf->editor->ui, "%s %s", verb, shelf->kind->noun),
                     .start = start, .yes = text_equal(verb, "New") ? "Create" : verb});
}

void shelf_act(Shelf *shelf, Action action) {
    if (shelf->chosen < 0)
        return;
    if (action == ACTION_EDITOR_PREVIOUS || action == ACTION_EDITOR_NEXT)
        shelf_choose(shelf, int_clamp(shelf->chosen + (action == ACTION_EDITOR_NEXT ? 1 : -1), 0,
                                      shelf->all->count - 1));
    else if (action == ACTION_EDITOR_DUPLICATE)
        shelf_ask_for_name(
            shelf, "copy record", "Duplicate",
            ui_format(shelf->editor->ui, "%s_2", shelf_key_at(shelf, shelf->chosen)));
    else if (action == ACTION_EDITOR_DELETE)
        ask_to_delete(shelf);
}

void shelf_take_orders(Shelf *shelf) {
    Editor *editor = shelf->editor;
    const char *typed;
    if (shelf->records->has_action)
        shelf_act(shelf, shelf->records->action);
    shelf->records->has_action = false;
    if ((typed = editor_answer(editor, "new record")))
        add(shelf, typed, NULL);
    else if (shelf->chosen < 0)
        return;
    else if ((typed = editor_answer(editor, "copy record")))
        add(shelf, typed, shelf->all->items[shelf->chosen].value);
    else if ((typed = editor_answer(editor, "rename record")))
        rename_chosen(shelf, typed);
    else if ((typed = editor_answer(editor, "renumber record")))
        renumber_chosen(shelf, typed);
    else if (editor_answer(editor, "delete record"))
        delete_chosen(shelf);
}
