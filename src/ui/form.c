// A form's tree: its rows, and the records and lists that fold.
#include "ui/form.h"

#include "host/json.h"
#include "rom/schema_terms.h"
#include "ui/form_inside.h"
#include "ui/icons.h"
#include "ui/list.h"
#include "ui/tree.h"

#include <ctype.h>
#include <string.h>

enum {
    LABEL_WIDTH = 150,
    NARROWEST_LABEL = 100,
    SMALL_BUTTON = 26,
    ROW_HEIGHT = 33,
    FOLD_ICON = 14,
    ITEMS_AT_ONCE = 50,
    LONGEST_KEY = 100
};

// "max_hp", "maxHp" and "MAX_HP" all read "Max hp".
static const char *label_of(Ui *ui, const char *name) {
    Buffer words = {0};
    bool has_lower = false;
    for (const char *letter = name; *letter; letter++)
        has_lower |= islower((unsigned char)*letter) != 0;
    for (const char *at = name; *at; at++) {
        int letter = (unsigned char)*at;
        bool starts_word = at > name && isupper(letter) && islower((unsigned char)at[-1]);
        bool in_capitals = has_lower && isupper(letter) && !islower((unsigned char)at[1]);
        letter = at == name ? toupper(letter) : in_capitals ? letter : tolower(letter);
        buffer_print(&words, "%s%c", starts_word ? " " : "", letter == '_' ? ' ' : letter);
    }
    const char *label = ui_format(ui, "%s", words.size ? words.data : "");
    buffer_free(&words);
    return label;
}

static const char *path_within(Ui *ui, const char *path, const char *key) {
    return ui_format(ui, "%s%s%s", path, path[0] ? "." : "", key);
}

// What a folded record goes by.
static const char *summary_of(Ui *ui, const FormRow *row) {
    static const char *const KEYS[] = {"name", "id", "title", "key", "part", "kind", "type"};
    if (row->field->shape != SCHEMA_ONE)
        return ui_format(ui, "%d",
                         row->value && row->value->kind >= VALUE_ARRAY ? row->value->count : 0);
    EACH_OF (key, &KEYS[0], COUNT_OF(KEYS)) {
        const Value *item = value_get(row->value, *key);
        if (item && item->kind == VALUE_TEXT)
            return item->text;
    }
    return "";
}

static bool describe_fold(Ui *ui, Form *form, const char *label, const FormRow *row) {
    bool unfolded = form_is_unfolded(form, row->path);
    UiBox box = {.row = true,
                 .height = ROW_HEIGHT,
                 .gap = SPACE_SMALL,
                 .pad_x = SPACE_TINY,
                 .radius = RADIUS_SMALL,
                 .tip = row->field->help};
    unfolded ^= ui_open_pressable(ui, row->path, box).pressed;
    ui_icon(ui, ICON_BACK, FOLD_ICON, INK_MUTED, unfolded ? -PI / 2 : PI);
    ui_text(ui, label, .strong = true, .ink = row->is_default ? INK_MUTED : INK_TEXT);
    ui_text(ui, summary_of(ui, row), .size = SIZE_CAPTION, .ink = INK_MUTED);
    ui_close(ui);
    form_set_unfolded(form, row->path, unfolded);
    return unfolded;
}

// It keeps its room when it is not `shown`, so that the controls stay in line.
static bool describe_small_button(Ui *ui, const char *label, const char *tip, const UiStroke *icon,
                                  bool shown) {
    UiBox box = {.row = true,
                 .width = SMALL_BUTTON,
                 .height = ROW_HEIGHT,
                 .loose = true,
                 .justify = ALIGN_CENTRE,
                 .radius = RADIUS_SMALL,
                 .tip = shown ? tip : NULL};
    bool pressed = false;
    UI_WITHIN (ui, shown ? (void)(pressed = ui_open_pressable(ui, label, box).pressed)
                         : ui_open(ui, box))
        if (shown)
            ui_icon(ui, icon, FOLD_ICON, INK_MUTED, 0);
    return pressed;
}

static const Value *describe_member(Ui *ui, const FormDesc *desc, const SchemaField *declared,
                                    const char *path, const Value *record) {
    SchemaField field = schema_outline(declared);
    FormRow row = {&field, path_within(ui, path, field.name), value_get(record, field.name)};
    row.is_default = !row.value || row.value->kind == VALUE_NULL;
    if (row.is_default)
        row.value = field.fallback
                        ? json_parse(&ui->arena, span_of_text(field.fallback), "", &(Error){0})
                        : NULL;
    const Value *item = NULL;
    bool resets = false, is_leaf = field.shape == SCHEMA_ONE && field.type != SCHEMA_RECORD;
    ui_box (ui, .key = row.path, .row = true, .align = ALIGN_START) {
        ui_box (ui, .grow = 1, .width = 1)
            item = ui_form_row(ui, desc, label_of(ui, field.name), row);
        resets = desc->is_file && is_leaf &&
                 describe_small_button(ui, ui_format(ui, "Reset %s", row.path),
                                       "Leave it out, so that it takes its default", ICON_CROSS,
                                       !row.is_default);
    }
    if (resets)
        buffer_set(&desc->form->changed, row.path);
    // A default dies with this description, so an edit must share nothing with it.
    return item || resets
               ? value_with(desc->arena, record, field.name,
                            item && row.is_default ? value_copy(desc->arena, item) : item)
               : NULL;
}

static bool is_wanted(Ui *ui, const FormDesc *desc, const SchemaField *field) {
    if (!desc->search || !desc->search[0] ||
        ui_matches(ui_format(ui, "%s %s %s", field->name, label_of(ui, field->name),
                             field->help ? field->help : ""),
                   desc->search))
        return true;
    for (int i = 0; field->record && i < field->record->count; i++)
        if (is_wanted(ui, desc, &field->record->fields[i]))
            return true;
    return false;
}

// The record's keys that its table lacks, as fields.
static void add_unknown(const Schema *schema, const Value *record, SchemaField **fields) {
    for (int i = 0; record && record->kind == VALUE_OBJECT && i < record->count; i++) {
        const ValueItem *item = &record->items[i];
        ValueKind kind = item->value->kind;
        if (!schema_is_note(item->key) && !schema_field(schema, item->key))
            arrput(*fields,
                   ((SchemaField){item->key,
                                  .type = kind == VALUE_TEXT     ? SCHEMA_TEXT
                                          : kind == VALUE_NUMBER ? SCHEMA_NUMBER
                                          : kind == VALUE_BOOL   ? SCHEMA_BOOL
                                                                 : SCHEMA_VALUE,
                                  .help = "No table of Apsis's has this field. It is kept."}));
    }
}

// Frees the fields.
static const Value *describe_members(Ui *ui, const FormDesc *desc, SchemaField *fields,
                                     const char *title, const char *path, const Value *record) {
    const Value *edited = NULL;
    array_each (field, fields) {
        if (!path[0] && !is_wanted(ui, desc, field))
            continue;
        if (desc->is_idle && !value_get(record, field->name) && desc->is_idle(record, field->name))
            continue;
        if (title)
            ui_box (ui, .key = ui_format(ui, "%s heading", title), .height = ROW_HEIGHT,
                    .pad = SPACE_TINY, .justify = ALIGN_END)
                ui_text(ui, title, SIZE_CAPTION, INK_ACCENT, .strong = true);
        title = NULL;
        const Value *changed = describe_member(ui, desc, field, path, record);
        edited = changed ? changed : edited;
    }
    arrfree(fields);
    return edited;
}

static const Value *describe_record(Ui *ui, const FormDesc *desc, const Schema *schema,
                                    const char *path, const Value *record) {
    const Value *edited = NULL, *changed;
    const FormGroup *groups = path[0] ? NULL : desc->groups;
    bool *grouped = ARENA_NEW(&ui->arena, bool, schema->count), titled = false;
    for (const FormGroup *group = groups; group && group->fields; group++) {
        SchemaField *fields = NULL;
        for (const char *at = group->fields; *at; at += strcspn(at, " "), at += *at == ' ') {
            const SchemaField *field =
                schema_field(schema, text_from_span(&ui->arena, (Span){at, strcspn(at, " ")}));
            if (field)
                grouped[field - schema->fields] = true;
            if (field && group->title)
                arrput(fields, *field);
        }
        titled |= group->title != NULL;
        if ((changed = describe_members(ui, desc, fields, group->title, path, record)))
            edited = changed;
    }
    SchemaField *rest = NULL;
    for (int i = 0; i < schema->count; i++)
        if (!grouped[i])
            arrput(rest, schema->fields[i]);
    if (desc->is_file)
        add_unknown(schema, record, &rest);
    changed = describe_members(ui, desc, rest, titled ? "More" : NULL, path, record);
    return changed ? changed : edited;
}

static const Value *describe_adding(Ui *ui, const FormDesc *desc, const FormRow *row,
                                    const Value *list) {
    Form *form = desc->form;
    bool keyed = row->field->shape == SCHEMA_KEYED, adds = false;
    const char *path = ui_format(ui, "%s.new", row->path), *key = "";
    if (schema_keys_refer(row->field)) {
        const char *name =
            ui_form_pick_name(ui, desc,
                              &(FormRow){row->field, ui_format(ui, "Add to %s", row->path),
                                         value_text(&ui->arena, "Add…"), true});
        bool counts = row->field->type == SCHEMA_INT;
        if (!name || value_get(list, name))
            return NULL;
        form_set_unfolded(form, path_within(ui, row->path, name), true);
        return value_with(desc->arena, list, name,
                          counts ? value_number(desc->arena, 1) : form_blank(desc, row->field));
    }
    ui_box (ui, .key = "add", .row = true, .gap = SPACE_SMALL) {
        if (keyed) {
            Buffer typed = {0};
            bool own = form_names_path(&form->picking, path);
            buffer_print(&typed, "%s", own && form->search.size ? form->search.data : "");
            if (ui_field(ui, path, &typed, LONGEST_KEY, "A new name")) {
                buffer_set(&form->picking, path);
                buffer_set(&form->search, typed.data);
            }
            adds = ui_field_entered(ui, path);
            key = ui_format(ui, "%s", typed.data);
            buffer_free(&typed);
        }
        bool is_free = !keyed || (key[0] && !value_get(list, key));
        adds |= ui_button(ui, "Add", .icon = ICON_PLUS,
                          .name = ui_format(ui, "Add to %s", row->path), .disabled = !is_free);
        adds &= is_free;
    }
    if (!adds)
        return NULL;
    buffer_set(&form->picking, "");
    form_set_unfolded(form,
                      keyed ? path_within(ui, row->path, key)
                            : ui_format(ui, "%s[%d]", row->path, list->count),
                      true);
    const Value *item = form_blank(desc, row->field);
    return keyed ? value_with(desc->arena, list, key, item)
                 : value_with_item(desc->arena, list, list->count, item);
}

static const Value *describe_list(Ui *ui, const FormDesc *desc, const FormRow *row) {
    bool keyed = row->field->shape == SCHEMA_KEYED;
    ValueKind kind = keyed ? VALUE_OBJECT : VALUE_ARRAY;
    const Value *list = row->value && row->value->kind == kind ? row->value : &(Value){kind};
    const Value *edited = NULL;
    SchemaField one = *row->field;
    one.shape = SCHEMA_ONE;
    one.refers = schema_keys_refer(row->field) ? NULL : one.refers;
    for (int i = 0; i < list->count; i++) {
        const char *key = list->items[i].key;
        const char *path =
            keyed ? path_within(ui, row->path, key) : ui_format(ui, "%s[%d]", row->path, i);
        const char *more = ui_format(ui, "%s onward", path);
        if (i > 0 && i % ITEMS_AT_ONCE == 0 && !form_is_unfolded(desc->form, more)) {
            form_set_unfolded(desc->form, more, ui_button(ui, "Show more", .tone = BUTTON_QUIET));
            break;
        }
        ui_box (ui, .key = path, .row = true, .align = ALIGN_START) {
            const Value *item = NULL;
            ui_box (ui, .grow = 1, .width = 1)
                item = ui_form_row(ui, desc, keyed ? key : ui_format(ui, "%d", i + 1),
                                   (FormRow){&one, path, list->items[i].value});
            bool removes = describe_small_button(ui, ui_format(ui, "Remove %s", path), "Remove",
                                                 ICON_BIN, true);
            if (removes)
                buffer_set(&desc->form->changed, row->path);
            if (removes || item)
                edited = value_with_item(desc->arena, list, i, item);
        }
    }
    const Value *longer = describe_adding(ui, desc, row, list);
    if (longer)
        buffer_set(&desc->form->changed, row->path);
    return longer ? longer : edited;
}

static const Value *describe_branch(Ui *ui, const FormDesc *desc, const char *label,
                                    const FormRow *row) {
    const Value *edited = NULL;
    // Labels give up the room that indenting takes, so that the controls stay in line.
    FormDesc within = *desc;
    double width = desc->label_width ? desc->label_width : LABEL_WIDTH;
    within.label_width = maths_max(width - FOLD_ICON - ui->style.spacing.small,
                                   maths_min(NARROWEST_LABEL, width * 0.75));
    desc = &within;
    if (describe_fold(ui, desc->form, label, row))
        ui_box (ui, .key = "within", .row = true, .gap = SPACE_SMALL) {
            ui_shape(ui, .width = FOLD_ICON, .loose = true);
            ui_box (ui, .grow = 1, .width = 1, .gap = SPACE_TINY)
                edited = row->field->shape != SCHEMA_ONE
                             ? describe_list(ui, desc, row)
                             : describe_record(ui, desc, row->field->record, row->path, row->value);
        }
    return edited;
}

const Value *ui_form_row(Ui *ui, const FormDesc *desc, const char *label, FormRow row) {
    Form *form = row.form = desc->form;
    const Value *edited = NULL;
    bool is_leaf = row.field->shape == SCHEMA_ONE && row.field->type != SCHEMA_RECORD;
    bool marked = form_names_path(&form->marked, row.path);
    // Code needs the whole width.
    bool beside = is_leaf && !(row.field->refers && text_equal(row.field->refers, REFERS_TO_CODE));
    ui_box (ui, .key = row.path, .row = beside, .gap = SPACE_TINY, .radius = RADIUS_MEDIUM,
            .align = beside ? ALIGN_START : ALIGN_USUAL,
            .outline = marked ? INK_WARNING : INK_NONE) {
        if (marked && form->revealing)
            ui_reveal(ui);
        form->revealing &= !marked;
        if (!is_leaf) {
            edited = describe_branch(ui, desc, label, &row);
            continue;
        }
        const char *help = row.field->help;
        double width = desc->label_width ? desc->label_width : LABEL_WIDTH;
        // A label that is too long takes two small lines.
        bool is_long = ui_text_width(ui, label, (UiText){0}) > width - 2 * ui->style.spacing.tiny;
        ui_box (ui, .row = true, .width = width, .height = ROW_HEIGHT, .pad_x = SPACE_TINY,
                .tip = desc->is_file && help && row.field->name
                           ? ui_format(ui, "%s: %s", row.field->name, help)
                           : help)
            ui_text(ui, label, is_long ? SIZE_CAPTION : SIZE_BODY,
                    desc->is_file && !row.is_default ? INK_TEXT : INK_MUTED, .wrap = is_long);
        ui_box (ui, .key = "control", .grow = beside, .width = beside, .gap = SPACE_TINY)
            if (!desc->control || !desc->control(desc->context, &row, &edited))
                edited = form_control(ui, desc, &row);
        if (edited) {
            buffer_set(&form->changed, row.path);
            buffer_set(&form->marked, "");
        }
    }
    return edited;
}

const Value *ui_form(Ui *ui, const FormDesc *desc, const Schema *schema, const Value *record) {
    const Value *edited = NULL;
    buffer_set(&desc->form->changed, "");
    ui_box (ui, .key = "form", .gap = SPACE_TINY)
        edited = describe_record(ui, desc, schema, "", record);
    return edited;
}

const Value *ui_form_items(Ui *ui, const FormDesc *desc, const SchemaField *field,
                           const Value *items) {
    const Value *edited = NULL;
    buffer_set(&desc->form->changed, "");
    ui_box (ui, .key = "form", .gap = SPACE_TINY)
        edited = describe_list(ui, desc, &(FormRow){field, "", items});
    return edited;
}
