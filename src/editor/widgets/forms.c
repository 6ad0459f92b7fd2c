#include "editor/widgets/forms.h"

#include "editor/widgets/code.h"
#include "editor/widgets/textures.h"

enum { LABEL_WIDTH = 190 };

static bool describe_control(void *context, const FormRow *row, const Value **edited) {
    Editor *editor = context;
    const char *refers = row->field->refers ? row->field->refers : "";
    if (text_equal(refers, REFERS_TO_CODE) || value_is_function(row->value)) {
        *edited = code_field(editor, row);
        return true;
    }
    if (!text_equal(refers, "textures"))
        return false;
    bool has_key = row->value && row->value->kind == VALUE_TEXT;
    const char *key = texture_field(editor, row->form, row->path, has_key ? row->value->text : "");
    *edited = key ? value_text(editor->arena, key) : NULL;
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

void editor_open_sheet(Editor *editor, const char *key) {
    ui_open(editor->ui, (UiBox){.key = key,
                                .scroll = true,
                                .grow = 1,
                                .height = 1,
                                .width = FORM_WIDEST,
                                .gap = SPACE_SMALL});
}
