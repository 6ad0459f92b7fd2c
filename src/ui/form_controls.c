// The control for each type of field in a form.
#include "ui/form.h"

#include "base/color.h"
#include "host/json.h"
#include "ui/icons.h"
#include "ui/tree.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TEXT = 100000, MATCHES_SHOWN = 8, SWATCH_SIZE = 28, PICK_ICON = 14 };

static bool names_path(const Buffer *buffer, const char *path) {
    return buffer->size && text_equal(buffer->data, path);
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
    bool bounded = field->min != 0 || field->max != 0, whole = field->type == SCHEMA_INT;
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
    if (row->field->type == SCHEMA_VALUE || !value)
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
    bool own = names_path(&form->typing, row->path);
    if (own && ui->focused != ui_next_id(ui, row->path)) {
        buffer_set(&form->typing, "");
        own = false;
    }
    Buffer text = {0};
    buffer_set(&text, own ? form->typed.data : text_of(ui, row));
    bool changed = ui_field(ui, row->path, &text, LONGEST_TEXT, "");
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
        FormRow part = {row->field, ui_format(ui, "%s[%d]", row->path, i), all->items[i].value};
        const Value *number = NULL;
        ui_box (ui, .row = true, .grow = 1, .width = 1)
            number = describe_field(ui, desc, &part, why);
        if (number)
            edited = value_copy(desc->arena, value_with_item(&ui->arena, all, i, number));
    }
    return edited;
}

static const char *describe_matches(Ui *ui, Form *form, const char *path, Catalogue names) {
    if (names.ids.count > MATCHES_SHOWN)
        ui_box (ui, .key = "search", .row = true)
            ui_field(ui, ui_format(ui, "Search %s", path), &form->search, LONGEST_TEXT, "Search");
    const char *wanted = text_lower(&ui->arena, form->search.data), *picked = NULL;
    int matches = 0;
    list_each (id, names.ids) {
        if (!strstr(text_lower(&ui->arena, *id), wanted) || ++matches > MATCHES_SHOWN)
            continue;
        UiBox box = {.pad = SPACE_TINY, .pad_x = SPACE_MEDIUM, .radius = RADIUS_SMALL};
        picked = ui_open_pressable(ui, **id ? *id : "None", box).pressed ? *id : picked;
        ui_text(ui, **id ? *id : "None", .ink = **id ? INK_TEXT : INK_MUTED);
        ui_close(ui);
    }
    if (matches == 0 || matches > MATCHES_SHOWN)
        ui_text(ui,
                matches ? ui_format(ui, "and %d more: search to find them", matches - MATCHES_SHOWN)
                        : "There are none.",
                .size = SIZE_CAPTION, .ink = INK_MUTED, .align = ALIGN_CENTRE);
    return picked;
}

const char *ui_form_pick(Ui *ui, Form *form, const char *path, const char *current,
                         Catalogue names) {
    bool open = names_path(&form->picking, path);
    UiBox box = {.row = true,
                 .pad = SPACE_SMALL,
                 .pad_x = SPACE_MEDIUM,
                 .fill = INK_RAISED,
                 .outline = open ? INK_ACCENT : INK_LINE,
                 .radius = RADIUS_MEDIUM};
    if (ui_open_pressable(ui, path, box).pressed) {
        open = !open;
        buffer_set(&form->picking, open ? path : "");
        buffer_set(&form->search, "");
    }
    ui_text(ui, current[0] ? current : "None", .grow = 1, .ink = current[0] ? INK_TEXT : INK_MUTED);
    ui_icon(ui, ICON_BACK, PICK_ICON, INK_MUTED, open ? PI / 2 : -PI / 2);
    ui_close(ui);
    const char *picked = NULL;
    if (open)
        ui_box (ui, .key = "names", .pad = SPACE_TINY, .fill = INK_BACKDROP, .radius = RADIUS_MEDIUM)
            picked = describe_matches(ui, form, path, names);
    if (picked)
        buffer_set(&form->picking, "");
    return picked;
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
    if (field->type != SCHEMA_CHOICE && field->type != SCHEMA_REFERENCE)
        return describe_typed(ui, desc, row);
    Catalogue names = schema_names(&(SchemaContext){.catalogues = desc->catalogues}, field);
    const char *picked = ui_form_pick(ui, desc->form, row->path, text_of(ui, row), names);
    return picked ? value_text(desc->arena, picked) : NULL;
}
