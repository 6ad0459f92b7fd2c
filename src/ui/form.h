// A form made from a schema table, for any value that the table describes. It never changes that
// value: an edit gives a new one, which shares all that was left alone with the old.
#pragma once

#include "rom/schema.h"
#include "ui/widgets.h"

// What a form keeps between descriptions. All-zero has everything folded away. A path names a part
// of the value, as in "drops[2].count", and is the label that a tape clicks it by.
typedef struct Form {
    struct {
        char *key;
        bool value;
    } * unfolded;           // stb_ds map, by path
    Buffer typing, typed;   // the path of the field being typed in, and its text, valid or not
    Buffer picking, search; // the path whose list of names is open, and the search in that
    Buffer changed;         // the path of the last edit
    Buffer marked;          // the path that form_reveal pointed at
    bool revealing;
} Form;

// One field, or one item of a list.
typedef struct FormRow {
    const SchemaField *field;
    const char *path;
    const Value *value; // the default, if it was left out; NULL if there is none
    bool is_default;
    Form *form; // the form fills this in
} FormRow;

// Some of a record's fields under a heading, by name, with spaces between.
typedef struct FormGroup {
    const char *title, *fields;
} FormGroup;

typedef struct FormDesc {
    Form *form;
    Arena *arena; // for what an edit makes, and nothing else
    const Catalogue *catalogues;
    // May be NULL. Describes a row's control in its own way and returns true, setting `*edited` if
    // the value has changed, or returns false to leave it to the form.
    bool (*control)(void *context, const FormRow *row, const Value **edited);
    void *context;
    // May be NULL. A picture of one name in a catalogue, or NULL.
    struct RomImage *(*picture)(void *context, const char *catalogue, const char *name);
    // May be NULL. Whether a record, at any depth, has no use for a field as it stands. One that
    // is set is shown even so.
    bool (*is_idle)(const Value *record, const char *field);
    // May be NULL, and ends with an all-zero one. A group with no title is left out, and fields
    // that are in none come last.
    const FormGroup *groups;
    const char *search; // leaves out the fields that do not match; may be NULL
    bool is_file;       // defaults are dimmed and can be gone back to, and unknown fields are shown
    bool is_lenient;    // a field with no default may still be left out
    double label_width; // 0 for the usual
} FormDesc;

// The edited record, or NULL if nothing has changed. `record` may be NULL, like an empty one.
const Value *ui_form(Ui *ui, const FormDesc *desc, const Schema *schema, const Value *record);
// The same for a value that is a list, or keyed.
const Value *ui_form_items(Ui *ui, const FormDesc *desc, const SchemaField *field,
                           const Value *items);
// The same for one field, with `label` beside it.
const Value *ui_form_row(Ui *ui, const FormDesc *desc, const char *label, FormRow row);
// One of `names`, from a list that opens under the row and can be searched. NULL until one is
// picked.
const char *ui_form_pick(Ui *ui, Form *form, const char *path, const char *current,
                         Catalogue names);
// The same for a row that refers to a catalogue, with the form's pictures.
const char *ui_form_pick_name(Ui *ui, const FormDesc *desc, const FormRow *row);
// Only the control of a field that has one value, and is not a record.
const Value *form_control(Ui *ui, const FormDesc *desc, const FormRow *row);
// Unfolds a record or a list, unless it has been folded by hand.
void form_start_unfolded(Form *form, const char *path);
// Unfolds down to a path, marks it and scrolls to it.
void form_reveal(Form *form, const char *path);
// Something valid to start one item of the field from.
const Value *form_blank(const FormDesc *desc, const SchemaField *field);
void form_free(Form *form);
