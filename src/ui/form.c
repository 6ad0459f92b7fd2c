// A form's tree: its rows, and the records and lists that fold.
#include "ui/form.h"

#include "host/json.h"
#include "ui/icons.h"
#include "ui/tree.h"

#include <ctype.h>

enum { LABEL_WIDTH = 150, FOLD_ICON = 14, ITEMS_AT_ONCE = 50, LONGEST_KEY = 100 };

void form_free(Form *form) {
    shfree(form->unfolded);
    Buffer *buffers[] = {&form->typing, &form->typed, &form->picking, &form->search, &form->changed};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
}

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

static bool is_unfolded(Form *form, const char *path) {
    if (!form->unfolded)
        sh_new_strdup(form->unfolded);
    return shget(form->unfolded, path);
}

static void set_unfolded(Form *form, const char *path, bool unfolded) {
    if (is_unfolded(form, path) != unfolded)
        shput(form->unfolded, path, unfolded);
}

static bool describe_fold(Ui *ui, Form *form, const char *label, const FormRow *row) {
    bool unfolded = is_unfolded(form, row->path);
    UiBox box = {.row = true,
                 .gap = SPACE_SMALL,
                 .pad = SPACE_TINY,
                 .radius = RADIUS_SMALL,
                 .tip = row->field->help};
    unfolded ^= ui_open_pressable(ui, row->path, box).pressed;
    ui_icon(ui, ICON_BACK, FOLD_ICON, INK_MUTED, unfolded ? -PI / 2 : PI);
    ui_text(ui, label, .strong = true);
    if (row->field->shape != SCHEMA_ONE)
        ui_text(ui, ui_format(ui, "%d", row->value ? row->value->count : 0), .size = SIZE_CAPTION,
                .ink = INK_MUTED);
    ui_close(ui);
    set_unfolded(form, row->path, unfolded);
    return unfolded;
}

static const Value *describe_record(Ui *ui, const FormDesc *desc, const Schema *schema,
                                    const char *path, const Value *record) {
    const Value *edited = NULL;
    EACH_OF (field, schema->fields, schema->count) {
        FormRow row = {field, ui_format(ui, "%s%s%s", path, path[0] ? "." : "", field->name),
                       value_get(record, field->name)};
        if (!row.value && field->fallback)
            row.value = json_parse(&ui->arena, span_of_text(field->fallback), "", &(Error){0});
        // A default dies with this description, so an edit must share nothing with it.
        bool is_default = !value_get(record, field->name);
        const Value *item = ui_form_row(ui, desc, label_of(ui, field->name), row);
        if (item)
            edited = value_with(desc->arena, record, field->name,
                                is_default ? value_copy(desc->arena, item) : item);
    }
    return edited;
}

// Something valid to start a new item from.
static const Value *blank_of(const FormDesc *desc, const SchemaField *field) {
    Arena *arena = desc->arena;
    double number = field->min == 0 && field->max == 0 ? 0 : maths_clamp(0, field->min, field->max);
    switch (field->type) {
    case SCHEMA_BOOL:
        return value_bool(arena, false);
    case SCHEMA_INT:
    case SCHEMA_NUMBER:
        return value_number(arena, number);
    case SCHEMA_RANGE:
    case SCHEMA_VEC3:
        return value_numbers(arena, (double[]){number, number, number},
                             field->type == SCHEMA_RANGE ? 2 : 3);
    case SCHEMA_COLOR:
        return value_text(arena, "#808080");
    case SCHEMA_CHOICE:
    case SCHEMA_REFERENCE: {
        Catalogue names = schema_names(&(SchemaContext){.catalogues = desc->catalogues}, field);
        return value_text(arena, names.ids.count ? names.ids.items[0] : "");
    }
    case SCHEMA_RECORD:
        break;
    default:
        return value_text(arena, "");
    }
    Value *record = value_new(arena, VALUE_OBJECT);
    EACH_OF (inner, field->record->fields, field->record->count)
        if (!inner->fallback)
            value_add(arena, record, inner->name,
                      inner->shape == SCHEMA_ONE
                          ? (Value *)blank_of(desc, inner)
                          : value_new(arena, inner->shape == SCHEMA_LIST ? VALUE_ARRAY
                                                                         : VALUE_OBJECT));
    return record;
}

static const Value *describe_adding(Ui *ui, const FormDesc *desc, const FormRow *row,
                                    const Value *list) {
    Form *form = desc->form;
    bool keyed = row->field->shape == SCHEMA_KEYED, adds = false;
    const char *path = ui_format(ui, "%s.new", row->path), *key = "";
    ui_box (ui, .key = "add", .row = true, .gap = SPACE_SMALL) {
        if (keyed) {
            Buffer typed = {0};
            bool own = form->picking.size && text_equal(form->picking.data, path);
            buffer_print(&typed, "%s", own && form->search.size ? form->search.data : "");
            if (ui_field(ui, path, &typed, LONGEST_KEY, "A new name")) {
                buffer_set(&form->picking, path);
                buffer_set(&form->search, typed.data);
            }
            key = ui_format(ui, "%s", typed.data);
            buffer_free(&typed);
        }
        adds = ui_button(ui, "Add", .icon = ICON_PLUS, .name = ui_format(ui, "Add to %s", row->path),
                         .disabled = keyed && (!key[0] || value_get(list, key)));
    }
    if (!adds)
        return NULL;
    buffer_set(&form->picking, "");
    const Value *item = blank_of(desc, row->field);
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
    for (int i = 0; i < list->count; i++) {
        const char *key = list->items[i].key;
        const char *path = keyed ? ui_format(ui, "%s.%s", row->path, key)
                                 : ui_format(ui, "%s[%d]", row->path, i);
        const char *more = ui_format(ui, "%s onward", path);
        if (i > 0 && i % ITEMS_AT_ONCE == 0 && !is_unfolded(desc->form, more)) {
            set_unfolded(desc->form, more, ui_button(ui, "Show more", .tone = BUTTON_QUIET));
            break;
        }
        ui_box (ui, .key = path, .row = true, .align = ALIGN_START) {
            const Value *item = NULL;
            ui_box (ui, .grow = 1, .width = 1)
                item = ui_form_row(ui, desc, keyed ? key : ui_format(ui, "%d", i + 1),
                                   (FormRow){&one, path, list->items[i].value});
            if (ui_button(ui, "Remove", .tone = BUTTON_QUIET, .icon = ICON_BIN, .icon_only = true,
                          .name = ui_format(ui, "Remove %s", path)) ||
                item)
                edited = value_with_item(desc->arena, list, i, item);
        }
    }
    const Value *longer = describe_adding(ui, desc, row, list);
    return longer ? longer : edited;
}

static const Value *describe_branch(Ui *ui, const FormDesc *desc, const char *label,
                                    const FormRow *row) {
    const Value *edited = NULL;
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
    const Value *edited = NULL;
    bool is_leaf = row.field->shape == SCHEMA_ONE && row.field->type != SCHEMA_RECORD;
    ui_box (ui, .key = row.path, .row = is_leaf, .gap = SPACE_TINY,
            .align = is_leaf ? ALIGN_START : ALIGN_USUAL) {
        if (!is_leaf) {
            edited = describe_branch(ui, desc, label, &row);
            continue;
        }
        ui_box (ui, .width = LABEL_WIDTH, .pad = SPACE_SMALL, .pad_x = SPACE_TINY,
                .tip = row.field->help)
            ui_text(ui, label, .ink = INK_MUTED);
        ui_box (ui, .key = "control", .grow = 1, .width = 1, .gap = SPACE_TINY)
            if (!desc->control || !desc->control(desc->context, &row, &edited))
                edited = form_control(ui, desc, &row);
        if (edited)
            buffer_set(&desc->form->changed, row.path);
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
