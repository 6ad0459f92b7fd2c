#include "editor/widgets/records.h"

#include "base/random.h"
#include "editor/widgets/uses.h"
#include "host/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_PICTURE = 56, FIELD_SEARCH_WIDTH = 170, USERS_WIDTH = 260, ROOM_FOR_USERS = 1480 };
enum { MANY_FIELDS = 12, LONGEST_SEARCH = 100, LARGEST_ID = 999999999 };

// One description's view of the records. They are an object, or a list of records with a `key`.
typedef struct Shelf {
    Editor *editor;
    Records *records;
    const RecordKind *kind;
    const char *file;
    SchemaField field;
    const Value *all;
    int chosen; // -1 if there are none
} Shelf;

const char *records_file(Editor *editor, const RecordKind *kind) {
    const ContentType *type = content_type_named(kind->type);
    return type->is_module ? project_module(editor->project, kind->type) : type->file;
}

static const char *key_at(const Shelf *shelf, int index) {
    const ValueItem *item = &shelf->all->items[index];
    return item->key ? item->key : value_text_at(item->value, "key", "");
}

static int find_key(const Shelf *shelf, const char *key) {
    int index = shelf->all->count - 1;
    while (index >= 0 && !text_equal(key_at(shelf, index), key))
        index--;
    return index;
}

static Shelf open_shelf(Editor *editor, Records *records, const RecordKind *kind) {
    static const Value NO_LIST = {VALUE_ARRAY}, NO_OBJECT = {VALUE_OBJECT};
    Shelf shelf = {editor, records, kind, records_file(editor, kind),
                   content_type_named(kind->type)->whole};
    shelf.all = project_value(editor->project, shelf.file);
    const Schema *whole = shelf.field.record;
    for (int i = 0; kind->within && i < whole->count; i++)
        if (text_equal(whole->fields[i].name, kind->within))
            shelf.field = whole->fields[i];
    shelf.all = kind->within ? value_get(shelf.all, kind->within) : shelf.all;
    const Value *none = shelf.field.shape == SCHEMA_LIST ? &NO_LIST : &NO_OBJECT;
    shelf.all = shelf.all && shelf.all->kind == none->kind ? shelf.all : none;
    shelf.chosen = records->chosen.size ? find_key(&shelf, records->chosen.data) : -1;
    if (shelf.chosen < 0)
        shelf.chosen = int_min(records->last_index, shelf.all->count - 1);
    return shelf;
}

static void store(const Shelf *shelf, const Value *all) {
    Project *project = shelf->editor->project;
    if (shelf->kind->within)
        all = value_with(shelf->editor->arena, project_value(project, shelf->file),
                         shelf->kind->within, all);
    project_set_value(project, shelf->file, all);
}

static void choose(Shelf *shelf, int index) {
    shelf->chosen = shelf->records->last_index = index;
    buffer_set(&shelf->records->chosen, key_at(shelf, index));
}

static Referent referent_of(const Shelf *shelf, const char *key, const Value *record) {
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
    int twin = find_key(shelf, key);
    for (int i = 0; shelf->kind->has_text_id && i < shelf->all->count; i++)
        if (i != own &&
            text_equal(value_text_at(shelf->all->items[i].value, "id", ""), text_lower(arena, key)))
            twin = i;
    if (!key[0] || !key[strspn(key, "0123456789")])
        editor_refuse(shelf->editor, "A name needs a letter in it.");
    else if (twin >= 0 && twin != own)
        editor_refuse(shelf->editor, "There is already a %s called %s.", shelf->kind->noun,
                      key_at(shelf, twin));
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

static const Value *fresh_record(const Shelf *shelf) {
    Editor *editor = shelf->editor;
    FormDesc desc = editor_form_desc(editor, &shelf->records->form);
    return shelf->kind->fresh
               ? json_parse(editor->arena, span_of_text(shelf->kind->fresh), "", &(Error){0})
               : form_blank(&desc, &shelf->field);
}

static int id_at(const Value *all, int index) {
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
        *highest = int_max(*highest, id_at(all, i));
    for (int i = 0; shelf->kind->numbered && i < all->count; i++)
        if (!value_get(all->items[i].value, "id"))
            all = value_with_item(
                arena, all, i,
                value_with(arena, all->items[i].value, "id", value_number(arena, ++*highest)));
    return all;
}

static int find_id(const Value *all, long id) {
    for (int i = 0; i < all->count; i++)
        if (id_at(all, i) == id)
            return i;
    return -1;
}

static void renumber_chosen(const Shelf *shelf, const char *typed) {
    Editor *editor = shelf->editor;
    Arena *arena = editor->arena;
    const Value *all = pin_ids(shelf, &(int){0}), *record = all->items[shelf->chosen].value;
    const char *key = key_at(shelf, shelf->chosen);
    char *end;
    long id = strtol(typed, &end, 10);
    int twin = find_id(all, id);
    if (end == typed || end[strspn(end, " ")] || id < 0 || id > LARGEST_ID) {
        editor_refuse(editor, "An id is a whole number from 0 to %d.", LARGEST_ID);
    } else if (twin >= 0 && twin != shelf->chosen) {
        editor_refuse(editor, "%s has that id.", key_at(shelf, twin));
    } else {
        project_begin(editor->project, ui_format(editor->ui, "Renumber %s", key), NULL);
        store(shelf,
              value_with_item(arena, all, shelf->chosen,
                              value_with(arena, record, "id", value_number(arena, (double)id))));
        // Of two with one id, maps have meant the first.
        if (find_id(all, id_at(all, shelf->chosen)) == shelf->chosen)
            references_renumber(editor->project, referent_of(shelf, key, record), (int)id);
    }
}

static void add(Shelf *shelf, const char *typed, const Value *record) {
    Editor *editor = shelf->editor;
    Arena *arena = editor->arena;
    const RecordKind *kind = shelf->kind;
    const char *key = key_from(shelf, typed, -1);
    if (!key)
        return;
    int highest;
    const Value *all = pin_ids(shelf, &highest);
    record = kind->numbered ? value_with(arena, record, "id", value_number(arena, highest + 1))
                            : with_key(shelf, record, key);
    if (kind->upper_keys)
        record = value_with(arena, record, "name", value_text(arena, typed));
    project_begin(editor->project, ui_format(editor->ui, "Add %s", key), NULL);
    store(shelf, all->kind == VALUE_ARRAY ? value_with_item(arena, all, all->count, record)
                                          : value_with(arena, all, key, record));
    if (kind->renamed)
        kind->renamed(editor, NULL, referent_of(shelf, key, record).name);
    buffer_set(&shelf->records->chosen, key);
    buffer_set(&shelf->records->list.search, "");
}

static void rename_chosen(Shelf *shelf, const char *typed) {
    Editor *editor = shelf->editor;
    const char *old = key_at(shelf, shelf->chosen), *key = key_from(shelf, typed, shelf->chosen);
    if (!key || text_equal(typed, old))
        return;
    const Value *before = shelf->all->items[shelf->chosen].value,
                *record = with_key(shelf, before, key);
    // A name that only spelt the key follows it, unless a bare key was typed.
    if (shelf->kind->upper_keys && !text_equal(typed, key) &&
        text_equal(as_key(shelf, value_text_at(before, "name", "")), old))
        record = value_with(editor->arena, record, "name", value_text(editor->arena, typed));
    Referent from = referent_of(shelf, old, before);
    const char *to = referent_of(shelf, key, record).name;
    project_begin(editor->project, ui_format(editor->ui, "Rename %s", old), NULL);
    store(shelf, value_with_key(editor->arena,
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
    const char *key = key_at(shelf, shelf->chosen);
    project_begin(editor->project, ui_format(editor->ui, "Delete %s", key), NULL);
    store(shelf, value_with_item(editor->arena, pin_ids(shelf, &(int){0}), shelf->chosen, NULL));
    if (shelf->kind->renamed)
        shelf->kind->renamed(
            editor, referent_of(shelf, key, shelf->all->items[shelf->chosen].value).name, NULL);
    editor_say(editor, INK_TEXT, "Deleted %s.", key);
}

static void ask_to_delete(const Shelf *shelf) {
    const char *key = key_at(shelf, shelf->chosen);
    Referent referent =
        referent_of(shelf, key, pin_ids(shelf, &(int){0})->items[shelf->chosen].value);
    if (!uses_ask_to_delete(shelf->editor, "delete record", key, referent, NULL))
        delete_chosen(shelf);
}

static void ask_for_name(const Shelf *shelf, const char *tag, const char *verb, const char *start) {
    editor_ask(shelf->editor,
               (Ask){ASK_NAME, tag, ui_format(shelf->editor->ui, "%s %s", verb, shelf->kind->noun),
                     .start = start, .yes = text_equal(verb, "New") ? "Create" : verb});
}

static void act(Shelf *shelf, Action action) {
    if (shelf->chosen < 0)
        return;
    if (action == ACTION_EDITOR_PREVIOUS || action == ACTION_EDITOR_NEXT)
        choose(shelf, int_clamp(shelf->chosen + (action == ACTION_EDITOR_NEXT ? 1 : -1), 0,
                                shelf->all->count - 1));
    else if (action == ACTION_EDITOR_DUPLICATE)
        ask_for_name(shelf, "copy record", "Duplicate",
                     ui_format(shelf->editor->ui, "%s_2", key_at(shelf, shelf->chosen)));
    else if (action == ACTION_EDITOR_DELETE)
        ask_to_delete(shelf);
}

static void take_orders(Shelf *shelf) {
    Editor *editor = shelf->editor;
    const char *typed;
    if (shelf->records->has_action)
        act(shelf, shelf->records->action);
    shelf->records->has_action = false;
    if ((typed = editor_answer(editor, "new record")))
        add(shelf, typed, fresh_record(shelf));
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

static UiRow record_row(void *context, int index) {
    const Shelf *shelf = context;
    const Value *record = shelf->all->items[index].value;
    const char *key = key_at(shelf, index), *name = value_text_at(record, "name", "");
    return name[0] ? (UiRow){name, key} : (UiRow){key, value_text_at(record, "url", NULL)};
}

static RomImage *record_picture(void *context, int index) {
    const Shelf *shelf = context;
    return shelf->kind->picture(shelf->editor, shelf->all->items[index].value);
}

static void describe_list(Shelf *shelf) {
    Editor *editor = shelf->editor;
    const RecordKind *kind = shelf->kind;
    editor_side (editor, "records", kind->describe_view ? LIST_BESIDE_VIEW : SIDE_WIDTH) {
        if (ui_button(editor->ui, ui_format(editor->ui, "New %s", kind->noun), .icon = ICON_PLUS))
            ask_for_name(shelf, "new record", "New", "");
        int pressed =
            ui_list(editor->ui, &shelf->records->list,
                    &(UiListDesc){kind->type, shelf->all->count, record_row,
                                  kind->picture ? record_picture : NULL, shelf, shelf->chosen,
                                  .two_lines = kind->upper_keys || kind->picture});
        if (pressed >= 0)
            choose(shelf, pressed);
    }
}

// Typed into the form, it would pass through other records' ids and leave the maps behind.
static void describe_id(const Shelf *shelf) {
    Ui *ui = shelf->editor->ui;
    const Value *record = shelf->all->items[shelf->chosen].value;
    const char *id =
        value_get(record, "id") ? ui_format(ui, "%d", id_at(shelf->all, shelf->chosen)) : "";
    if (ui_button(ui, ui_format(ui, "Id %s", id), BUTTON_QUIET, .name = "Change the id",
                  .tip = "The number that maps and inventories know it by"))
        editor_ask(shelf->editor, (Ask){ASK_NAME, "renumber record", "Change the id",
                                        "Maps and inventories will follow.", id, "Change"});
}

static void describe_head(Shelf *shelf) {
    Editor *editor = shelf->editor;
    Ui *ui = editor->ui;
    UiRow row = record_row(shelf, shelf->chosen);
    ui_box (ui, .key = "head", .row = true, .width = FORM_WIDEST, .gap = SPACE_TINY) {
        if (shelf->kind->picture)
            ui_thumbnail(ui, record_picture(shelf, shelf->chosen), HEAD_PICTURE);
        ui_box (ui, .grow = 1, .width = 1,
                .pad_x = shelf->kind->picture ? SPACE_SMALL : SPACE_TINY) {
            ui_text(ui, row.label, SIZE_HEADING, .strong = true);
            ui_text(ui, row.detail ? row.detail : shelf->file, SIZE_CAPTION, INK_MUTED);
        }
        if (shelf->field.record->count > MANY_FIELDS && !shelf->kind->describe_view)
            ui_box (ui, .row = true, .width = FIELD_SEARCH_WIDTH)
                ui_field(ui, "Search fields", &shelf->records->field_search, LONGEST_SEARCH,
                         "Find a field");
        if (shelf->kind->numbered)
            describe_id(shelf);
        if (editor_tool(editor, "Rename", GLYPH_PENCIL, ACTION_COUNT, true))
            ask_for_name(shelf, "rename record", "Rename", key_at(shelf, shelf->chosen));
        if (editor_tool(editor, "Duplicate", GLYPH_COPY, ACTION_EDITOR_DUPLICATE, true))
            act(shelf, ACTION_EDITOR_DUPLICATE);
        if (editor_tool(editor, "Delete", ICON_BIN, ACTION_EDITOR_DELETE, true))
            act(shelf, ACTION_EDITOR_DELETE);
    }
}

static void describe_users(const Shelf *shelf, const char *key, const Value *record) {
    Editor *editor = shelf->editor;
    Records *records = shelf->records;
    uint64_t hash = hash_bytes(project_serial(editor->project), key, strlen(key));
    if (hash != records->users_hash) {
        arrfree(records->users);
        arena_reset(&records->user_text);
        records->users = references_find(editor->project, &records->user_text,
                                         referent_of(shelf, key, record), false);
        records->users_hash = hash;
    }
    ui_box (editor->ui, .key = "users", .pad_x = SPACE_TINY) {
        editor_heading(editor, "Used by");
        if (!records->users)
            editor_note(editor, "Nothing outside the maps.");
        for (int i = 0; i < int_min(array_count(records->users), USES_NAMED); i++) {
            const Reference *use = &records->users[i];
            const char *name = use_name(editor->ui, use);
            if (ui_open_pressable(editor->ui, name,
                                  (UiBox){.pad = SPACE_TINY, .radius = RADIUS_SMALL})
                    .pressed)
                editor_reveal(editor, (FileSpot){use->file, 0, use->path});
            ui_text(editor->ui, name, SIZE_CAPTION, INK_INSTRUMENT);
            ui_close(editor->ui);
        }
    }
}

static void describe_record(Shelf *shelf, bool with_users) {
    Editor *editor = shelf->editor;
    const RecordKind *kind = shelf->kind;
    const char *key = key_at(shelf, shelf->chosen);
    const Value *record = shelf->all->items[shelf->chosen].value;
    FormDesc desc = editor_form_desc(editor, &shelf->records->form);
    desc.groups = kind->groups;
    desc.search = shelf->records->field_search.size ? shelf->records->field_search.data : NULL;
    desc.is_lenient = content_type_named(kind->type)->is_lenient;
    desc.label_width = kind->describe_view ? LABEL_BESIDE_VIEW : desc.label_width;
    describe_head(shelf);
    editor_sheet (editor, "record") {
        if (kind->describe)
            kind->describe(editor, key, record);
        const Value *edited = NULL;
        ui_box (editor->ui, .key = key)
            edited = editor_form(editor, &desc, shelf->field.record, record);
        if (edited && kind->amend)
            edited = kind->amend(editor, desc.form->changed.data, record, edited);
        if (edited)
            store(shelf, value_with_item(editor->arena, shelf->all, shelf->chosen, edited));
        if (kind->describe_below)
            kind->describe_below(editor, key, record);
        if (with_users)
            describe_users(shelf, key, record);
    }
}

void records_describe(Editor *editor, Records *records, const RecordKind *kind) {
    if (editor_describe_fault(editor, records_file(editor, kind)))
        return;
    Shelf shelf = open_shelf(editor, records, kind);
    take_orders(&shelf);
    shelf = open_shelf(editor, records, kind);
    describe_list(&shelf);
    if (kind->describe_view) {
        kind->describe_view(editor, shelf.chosen >= 0 ? key_at(&shelf, shelf.chosen) : NULL);
        editor_side (editor, "record", FORM_BESIDE_VIEW) {
            if (shelf.chosen >= 0)
                describe_record(&shelf, kind->catalogues);
            else
                editor_note(editor, kind->about);
        }
        return;
    }
    bool has_users = shelf.chosen >= 0 && kind->catalogues,
         is_wide = ui_width(editor->ui) >= ROOM_FOR_USERS;
    editor_page (editor, "record") {
        if (shelf.chosen >= 0)
            describe_record(&shelf, has_users && !is_wide);
        else
            ui_box (editor->ui, .anchor = ANCHOR_CENTRE, .width = FORM_WIDEST / 2.0)
                ui_text(editor->ui, kind->about, .ink = INK_MUTED, .wrap = true,
                        .align = ALIGN_CENTRE);
    }
    if (!has_users || !is_wide)
        return;
    editor_side (editor, "about", USERS_WIDTH) {
        RomImage *image = kind->picture ? record_picture(&shelf, shelf.chosen) : NULL;
        if (image && !kind->shows_picture)
            ui_thumbnail(editor->ui, image, USERS_WIDTH - 24);
        describe_users(&shelf, key_at(&shelf, shelf.chosen), shelf.all->items[shelf.chosen].value);
    }
}

void records_event(Editor *editor, void *records, const Event *event, Action action, bool for_ui) {
    (void)event, (void)for_ui;
    if (action == ACTION_COUNT)
        return;
    ((Records *)records)->action = action;
    ((Records *)records)->has_action = true;
    shell_describe(editor->shell);
}

bool records_reveal(Editor *editor, Records *records, const RecordKind *kind, FileSpot spot) {
    Shelf shelf = open_shelf(editor, records, kind);
    if (!text_equal(spot.file, shelf.file))
        return false;
    const char *path = spot.path;
    if (kind->within && text_starts_with(path, kind->within))
        path += strlen(kind->within) + (path[strlen(kind->within)] == '.');
    size_t length = strcspn(path + (path[0] == '['), ".[") + (path[0] == '[');
    int index = path[0] == '[' ? (int)strtol(path + 1, NULL, 10)
                               : find_key(&shelf, ui_format(editor->ui, "%.*s", (int)length, path));
    if (index < 0 || index >= shelf.all->count)
        return true;
    choose(&shelf, index);
    buffer_set(&records->list.search, "");
    buffer_set(&records->field_search, "");
    form_reveal(&records->form, path + length + (path[length] == '.'));
    return true;
}

void records_free(void *records) {
    Records *own = records;
    ui_list_free(&own->list);
    form_free(&own->form);
    buffer_free(&own->chosen);
    buffer_free(&own->field_search);
    arrfree(own->users);
    arena_free(&own->user_text);
}
