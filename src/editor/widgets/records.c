#include "editor/widgets/records.h"

#include "base/random.h"
#include "editor/widgets/shelf.h"
#include "editor/widgets/uses.h"

#include <stdlib.h>
#include <string.h>

enum { HEAD_PICTURE = 56, FIELD_SEARCH_WIDTH = 170, USERS_WIDTH = 260, ROOM_FOR_USERS = 1480 };
enum { MANY_FIELDS = 12, LONGEST_SEARCH = 100 };

static UiRow record_row(void *context, int index) {
    const Shelf *shelf = context;
    const Value *record = shelf->all->items[index].value;
    const char *key = shelf_key_at(shelf, index), *name = value_text_at(record, "name", "");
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
            shelf_ask_for_name(shelf, "new record", "New", "");
        int pressed =
            ui_list(editor->ui, &shelf->records->list,
                    &(UiListDesc){kind->type, shelf->all->count, record_row,
                                  kind->picture ? record_picture : NULL, shelf, shelf->chosen,
                                  .two_lines = kind->upper_keys || kind->picture});
        if (pressed >= 0)
            shelf_choose(shelf, pressed);
    }
}

// Typed into the form, it would pass through other records' ids and leave the maps behind.
static void describe_id(const Shelf *shelf) {
    Ui *ui = shelf->editor->ui;
    const Value *record = shelf->all->items[shelf->chosen].value;
    const char *id =
        value_get(record, "id") ? ui_format(ui, "%d", shelf_id_at(shelf->all, shelf->chosen)) : "";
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
            shelf_ask_for_name(shelf, "rename record", "Rename",
                               shelf_key_at(shelf, shelf->chosen));
        if (editor_tool(editor, "Duplicate", GLYPH_COPY, ACTION_EDITOR_DUPLICATE, true))
            shelf_act(shelf, ACTION_EDITOR_DUPLICATE);
        if (editor_tool(editor, "Delete", ICON_BIN, ACTION_EDITOR_DELETE, true))
            shelf_act(shelf, ACTION_EDITOR_DELETE);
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
                                         shelf_referent(shelf, key, record), false);
        records->users_hash = hash;
    }
    ui_box (editor->ui, .key = "users", .pad_x = SPACE_TINY) {
        editor_heading(editor, "Used by");
        if (!records->users)
            editor_note(editor, "No other record. Maps are searched before it is deleted.");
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
    const char *key = shelf_key_at(shelf, shelf->chosen);
    const Value *record = shelf->all->items[shelf->chosen].value;
    FormDesc desc = editor_form_desc(editor, &shelf->records->form);
    desc.groups = kind->groups;
    desc.is_idle = kind->is_idle;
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
            shelf_store(shelf, value_with_item(editor->arena, shelf->all, shelf->chosen, edited));
        if (kind->describe_below)
            kind->describe_below(editor, key, record);
        if (with_users)
            describe_users(shelf, key, record);
    }
}

void records_describe(Editor *editor, Records *records, const RecordKind *kind) {
    if (editor_describe_fault(editor, records_file(editor, kind)))
        return;
    Shelf shelf = shelf_open(editor, records, kind);
    shelf_take_orders(&shelf);
    shelf = shelf_open(editor, records, kind);
    describe_list(&shelf);
    if (kind->describe_view) {
        kind->describe_view(editor, shelf.chosen >= 0 ? shelf_key_at(&shelf, shelf.chosen) : NULL);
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
        describe_users(&shelf, shelf_key_at(&shelf, shelf.chosen),
                       shelf.all->items[shelf.chosen].value);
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

const char *records_chosen(Editor *editor, Records *records, const RecordKind *kind) {
    Shelf shelf = shelf_open(editor, records, kind);
    return shelf.chosen >= 0 ? shelf_key_at(&shelf, shelf.chosen) : NULL;
}

bool records_reveal(Editor *editor, Records *records, const RecordKind *kind, FileSpot spot) {
    Shelf shelf = shelf_open(editor, records, kind);
    if (!text_equal(spot.file, shelf.file))
        return false;
    const char *path = spot.path;
    // The rest of such a file is for Config to show.
    if (kind->within && !kind->fills_file && !text_starts_with(path, kind->within))
        return false;
    if (kind->within && text_starts_with(path, kind->within))
        path += strlen(kind->within) + (path[strlen(kind->within)] == '.');
    size_t length = strcspn(path + (path[0] == '['), ".[") + (path[0] == '[');
    int index = path[0] == '['
                    ? (int)strtol(path + 1, NULL, 10)
                    : shelf_find(&shelf, ui_format(editor->ui, "%.*s", (int)length, path));
    if (index < 0 || index >= shelf.all->count)
        return true;
    shelf_choose(&shelf, index);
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
