#include "editor/widgets/forms.h"

#include "editor/widgets/code.h"
#include "editor/widgets/textures.h"

#include <string.h>

enum { LABEL_WIDTH = 190 };

// Those of the model of the colony's building that the path lies within.
static const char *pick_joint(Editor *editor, const FormRow *row, const char *current) {
    Project *project = editor->project;
    const char *key = ui_format(editor->ui, "%.*s", (int)strcspn(row->path, "."), row->path);
    const Value *building =
        value_get(project_value(project, content_type_named("colony")->file), key);
    const Value *joints =
        value_get(project_value(project, value_text_at(building, "file", "")), "joints");
    const char **names = NULL;
    for (int i = 0; joints && joints->kind == VALUE_OBJECT && i < joints->count; i++)
        arrput(names, joints->items[i].key);
    const char *picked = ui_form_pick(editor->ui, row->form, row->path, current,
                                      (Catalogue){"joints", {names, array_count(names)}});
    arrfree(names);
    return picked;
}

static bool describe_control(void *context, const FormRow *row, const Value **edited) {
    Editor *editor = context;
    const char *refers = row->field->refers ? row->field->refers : "";
    if (text_equal(refers, REFERS_TO_CODE) || value_is_function(row->value)) {
        *edited = code_field(editor, row);
        return true;
    }
    const char *current = row->value && row->value->kind == VALUE_TEXT ? row->value->text : "",
               *picked;
    if (text_equal(refers, "textures"))
        picked = texture_field(editor, row->form, row->path, current);
    else if (text_equal(refers, "joints"))
        picked = pick_joint(editor, row, current);
    else
        return false;
    *edited = picked ? value_text(editor->arena, picked) : NULL;
    return true;
}

FormDesc editor_form_desc(Editor *editor, Form *form) {
    return (FormDesc){
        form,   editor->arena,    editor_catalogues(editor), describe_control,
        editor, textures_picture, .is_file = true,           .label_width = LABEL_WIDTH};
}

static void begin_step(Editor *editor, const Form *form) {
    const char *path = form->changed.size ? form->changed.data : "a value";
    project_begin(editor->project, ui_format(editor->ui, "Change %s", path), path);
}

const Value *editor_form(Editor *editor, const FormDesc *desc, const Schema *schema,
                         const Value *record) {
    const Value *edited = ui_form(editor->ui, desc, schema, record);
    if (edited)
        begin_step(editor, desc->form);
    return edited;
}

void editor_file_form(Editor *editor, const FormDesc *desc, const char *file) {
    const Value *value = project_value(editor->project, file), *edited;
    const ContentType *type = content_type_of(file, value);
    Arena scratch = {0};
    SchemaField whole = content_field(&scratch, type, value);
    FormDesc own = *desc;
    own.is_lenient = type->is_lenient;
    if (whole.shape == SCHEMA_ONE) {
        edited = ui_form(editor->ui, &own, whole.record, value);
    } else {
        edited = ui_form_items(editor->ui, &own, &whole, value);
    }
    arena_free(&scratch);
    if (!edited)
        return;
    begin_step(editor, desc->form);
    project_set_value(editor->project, file, edited);
}

const char *editor_draft_of(Editor *editor, const char *file) {
    return ui_format(editor->ui, DRAFT_PREFIX "%s", file);
}

void editor_open_sheet(Editor *editor, const char *key) {
    ui_open(editor->ui, (UiBox){.key = key,
                                .scroll = true,
                                .grow = 1,
                                .height = 1,
                                .width = FORM_WIDEST,
                                .gap = SPACE_SMALL});
}
