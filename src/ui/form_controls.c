// The control for each type of field in a form.
#include "ui/form.h"

#include "base/color.h"
#include "host/json.h"
#include "rom/schema_terms.h"
#include "ui/form_inside.h"
#include "ui/icons.h"
#include "ui/list.h"
#include "ui/tree.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TEXT = 100000, NAMES_SHOWN = 7, SWATCH_SIZE = 28, PICK_ICON = 14 };

static double field_height(const Ui *ui) {
    return round(ui->style.text_size.body * FONT_LINE_HEIGHT) + ui->style.spacing.medium;
}

static const char *json_of(Ui *ui, const Value *value) {
    Buffer json = {0};
    if (value)
        value_write(&json, value, VALUE_COMPACT);
    const char *text = ui_format(ui, "%s", json.size ? json.data : "");
    buffer_free(&json);
    return text;
}

// NULL after putting the reason in `*why`.
static const Value *parse_number(Ui *ui, const SchemaField *field, const char *text,
                                 const char **why) {
    char *spelt = text_copy(&ui->arena, text), *comma = strchr(spelt, ','), *end;
    // After a comma, three digits might be thousands. Any other count must be decimals.
    if (comma && strspn(comma + 1, "0123456789") != 3)
        *comma = '.';
    double number = strtod(spelt, &end);
    bool bounded = schema_is_bounded(field), whole = field->type == SCHEMA_INT;
    if (end == spelt || end[strspn(end, " ")] || !isfinite(number))
        *why = "Type a number, such as 1500 or 0.25.";
    else if (bounded && (number < field->min || number > field->max))
        *why = ui_format(ui, "It must be from %.10g to %.10g.", field->min, field->max);
    else if (whole && (number != floor(number) || fabs(number) > INT32_MAX))
        *why = "It must be a whole number.";
    return *why ? NULL : value_number(&ui->arena, number);
}

static const Value *parse(Ui *ui, const SchemaField *field, const char *text, const char **why) {
    Error error;
    if (field->type == SCHEMA_VALUE) {
        const Value *value = json_parse(&ui->arena, span_of_text(text), NULL, &error);
        *why = value ? NULL : ui_format(ui, "This %s", error.message);
        return value;
    }
    if (field->type != SCHEMA_TEXT && field->type != SCHEMA_COLOR)
        return parse_number(ui, field, text, why);
    if (field->type == SCHEMA_COLOR && !color_parse(text, &(Color){0}))
        *why = "Type a colour, such as #c87f4a or teal.";
    return *why ? NULL : value_text(&ui->arena, text);
}

static const char *text_of(Ui *ui, const FormRow *row) {
    const Value *value = row->value;
    if (!value)
        return "";
    if (row->field->type == SCHEMA_VALUE)
        return json_of(ui, value);
    return value->kind == VALUE_TEXT     ? value->text
           : value->kind == VALUE_NUMBER ? ui_format(ui, "%.10g", value->number)
           : value->kind == VALUE_NULL   ? ""
                                         : json_of(ui, value);
}

// Text that is not yet valid stays in the field while that has the focus, and changes nothing.
static const Value *describe_field(Ui *ui, const FormDesc *desc, const FormRow *row,
                                   const char **why) {
    Form *form = desc->form;
    bool own = form_names_path(&form->typing, row->path);
    // What was typed also gives way if the value has moved on without it, as after an undo.
    const Value *meant =
        own ? parse(ui, row->field, form->typed.data, &(const char *){NULL}) : NULL;
    if (own &&
        (ui->focused != ui_next_id(ui, row->path) ||
         (meant && desc->is_file && !text_equal(json_of(ui, meant), json_of(ui, row->value))))) {
        buffer_set(&form->typing, "");
        own = false;
    }
    Buffer text = {0};
    buffer_set(&text, own ? form->typed.data : text_of(ui, row));
    UiBox box = {
        .grow = 1, .height = field_height(ui), .fill = INK_RAISED, .radius = RADIUS_MEDIUM};
    UiText look = {.ink = row->is_default && desc->is_file ? INK_MUTED : INK_TEXT};
    // A field would cut it short.
    if (text.size > LONGEST_TEXT) {
        buffer_free(&text);
        ui_text(ui, "This is too long to show here.", .ink = INK_MUTED);
        return NULL;
    }
    bool changed = ui_add_field(ui, row->path, &text, LONGEST_TEXT,
                                row->value || !desc->is_file ? "" : "Not set", box, look);
    if (changed) {
        buffer_set(&form->typing, row->path);
        buffer_set(&form->typed, text.data);
    }
    const char *fault = NULL;
    const Value *value = own || changed ? parse(ui, row->field, text.data, &fault) : NULL;
    *why = fault ? fault : *why;
    buffer_free(&text);
    return changed && value ? value_copy(desc->arena, value) : NULL;
}

static const Value *describe_numbers(Ui *ui, const FormDesc *desc, const FormRow *row, int count,
                                     const char **why) {
    const Value *all = row->value, *edited = NULL;
    bool is_whole = all && all->kind == VALUE_ARRAY && all->count == count;
    if (!is_whole)
        all = value_numbers(&ui->arena, (double[3]){0}, count);
    for (int i = 0; i < count; i++) {
        FormRow part = {row->field, ui_format(ui, "%s[%d]", row->path, i), all->items[i].value,
                        row->is_default};
        const Value *number = NULL;
        ui_box (ui, .row = true, .grow = 1, .width = 1)
            number = describe_field(ui, desc, &part, why);
        if (number)
            edited = value_copy(desc->arena, value_with_item(&ui->arena, all, i, number));
    }
    return edited;
}

typedef struct Choosing {
    const FormDesc *desc;
    Catalogue names;
} Choosing;

static UiRow name_row(void *context, int index) {
    const char *name = ((const Choosing *)context)->names.ids.items[index];
    return (UiRow){name[0] ? name : "None"};
}

static struct RomImage *picture_of(const Choosing *choosing, const char *name) {
    const FormDesc *desc = choosing->desc;
    return desc->picture && choosing->names.name && name[0]
               ? desc->picture(desc->context, choosing->names.name, name)
               : NULL;
}

static struct RomImage *name_picture(void *context, int index) {
    return picture_of(context, ((const Choosing *)context)->names.ids.items[index]);
}

static const char *describe_names(Ui *ui, Choosing *choosing, const char *path, const char *current,
                                  bool opens) {
    Form *form = choosing->desc->form;
    int count = choosing->names.ids.count, chosen = -1, pressed = -1;
    bool is_short = count <= NAMES_SHOWN, pictured = false;
    for (int i = 0; i < count; i++) {
        chosen = text_equal(choosing->names.ids.items[i], current) ? i : chosen;
        pictured = pictured || (i < NAMES_SHOWN && name_picture(choosing, i));
    }
    UiList list = {form->search, opens ? 0 : chosen + 1};
    ui_box (ui, .key = "names", .pad = SPACE_TINY, .pad_x = is_short ? SPACE_TINY : SPACE_LARGE,
            .fill = INK_BACKDROP, .radius = RADIUS_MEDIUM) {
        if (opens) {
            ui_reveal(ui);
            ui_focus_within(ui);
        }
        pressed =
            ui_list(ui, &list,
                    &(UiListDesc){path, count, name_row, pictured ? name_picture : NULL, choosing,
                                  chosen, .plain = is_short, .empty = "There are none.",
                                  .height = UI_ROW_HEIGHT * int_clamp(count, 1, NAMES_SHOWN + 1)});
    }
    form->search = list.search;
    return pressed >= 0 ? choosing->names.ids.items[pressed] : NULL;
}

static const char *pick(Ui *ui, Choosing *choosing, const char *path, const char *current,
                        bool dimmed) {
    Form *form = choosing->desc->form;
    bool open = form_names_path(&form->picking, path);
    struct RomImage *image = picture_of(choosing, current);
    UiBox box = {.row = true,
                 .height = field_height(ui),
                 .gap = SPACE_SMALL,
                 .pad_x = SPACE_MEDIUM,
                 .fill = INK_RAISED,
                 .outline = open ? INK_ACCENT : INK_LINE,
                 .radius = RADIUS_MEDIUM};
    bool pressed = ui_open_pressable(ui, path, box).pressed;
    if (pressed) {
        open = !open;
        buffer_set(&form->picking, open ? path : "");
        buffer_set(&form->search, "");
    }
    if (image)
        ui_thumbnail(ui, image, box.height - ui->style.spacing.small);
    ui_text(ui, current[0] ? current : "None", .grow = 1,
            .ink = current[0] && !dimmed ? INK_TEXT : INK_MUTED);
    ui_icon(ui, ICON_BACK, PICK_ICON, INK_MUTED, open ? PI / 2 : -PI / 2);
    ui_close(ui);
    const char *picked = open ? describe_names(ui, choosing, path, current, pressed) : NULL;
    if (picked)
        buffer_set(&form->picking, "");
    return picked;
}

const char *ui_form_pick(Ui *ui, Form *form, const char *path, const char *current,
                         Catalogue names) {
    return pick(ui, &(Choosing){&(FormDesc){form}, names}, path, current, false);
}

const char *ui_form_pick_name(Ui *ui, const FormDesc *desc, const FormRow *row) {
    SchemaField field = *row->field;
    field.type = field.refers ? SCHEMA_REFERENCE : SCHEMA_CHOICE;
    Catalogue names = schema_names(&(SchemaContext){.catalogues = desc->catalogues}, &field);
    const char *current = row->value || !field.choices ? text_of(ui, row) : field.choices[0];
    return pick(ui, &(Choosing){desc, names}, row->path, current, row->is_default && desc->is_file);
}

static const Value *describe_typed(Ui *ui, const FormDesc *desc, const FormRow *row) {
    SchemaType type = row->field->type;
    const Value *edited = NULL;
    const char *why = NULL;
    Color color;
    ui_box (ui, .key = "fields", .row = true, .gap = SPACE_TINY) {
        if (type == SCHEMA_RANGE || type == SCHEMA_VEC3)
            edited = describe_numbers(ui, desc, row, type == SCHEMA_RANGE ? 2 : 3, &why);
        else
            ui_box (ui, .key = "field", .row = true, .grow = 1, .width = 1)
                edited = describe_field(ui, desc, row, &why);
        if (type == SCHEMA_COLOR && color_parse(text_of(ui, row), &color))
            ui_shape(ui, .width = SWATCH_SIZE, .height = SWATCH_SIZE, .loose = true, .tint = &color,
                     .outline = INK_LINE, .radius = RADIUS_SMALL);
    }
    if (why)
        ui_text(ui, why, .size = SIZE_CAPTION, .ink = INK_WARNING, .wrap = true);
    return edited;
}

const Value *form_control(Ui *ui, const FormDesc *desc, const FormRow *row) {
    const SchemaField *field = row->field;
    if (field->type == SCHEMA_BOOL) {
        bool on = row->value && row->value->kind == VALUE_BOOL && row->value->boolean;
        bool changed = false;
        ui_box (ui, .row = true, .pad = SPACE_TINY)
            changed = ui_switch(ui, row->path, &on);
        return changed ? value_bool(desc->arena, on) : NULL;
    }
    bool refers = field->type == SCHEMA_REFERENCE ||
                  (field->type == SCHEMA_TEXT && field->refers && desc->is_file);
    if (field->type != SCHEMA_CHOICE && !refers)
        return describe_typed(ui, desc, row);
    const char *picked = ui_form_pick_name(ui, desc, row);
    return picked ? value_text(desc->arena, picked) : NULL;
}
