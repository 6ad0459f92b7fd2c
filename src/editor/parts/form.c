// A part's form: its own table, with lists to pick from where the engine takes any text.
#include "editor/parts/parts.h"

#include "base/value_plain.h"

static const char *const PLAIN_TYPES[] = {"corridor", "frame", "armour", "nose_cone"};

static const char *pick_type(Editor *editor, const FormRow *row, const char *current) {
    const char *types[PART_KIND_COUNT - 1 + COUNT_OF(PLAIN_TYPES)];
    for (int i = 0; i < COUNT_OF(types); i++)
        types[i] = i + 1 < PART_KIND_COUNT ? part_kind_name((PartKind)(i + 1))
                                           : PLAIN_TYPES[i + 1 - PART_KIND_COUNT];
    return ui_form_pick(editor->ui, row->form, row->path, current,
                        (Catalogue){"types", {types, COUNT_OF(types)}});
}

static const char *pick_mesh(Editor *editor, Form *form, const char *path, const char *current) {
    const char **files = NULL;
    project_list(editor->project, "", ".glb", &files);
    const char *picked = NULL;
    if (files)
        picked = ui_form_pick(editor->ui, form, path, current,
                              (Catalogue){"meshes", {files, array_count(files)}});
    else
        editor_note(editor, "Import a .glb under Assets to use it here.");
    arrfree(files);
    return picked;
}

static bool describe_control(void *context, const FormRow *row, const Value **edited) {
    Editor *editor = context;
    const char *current = row->value && row->value->kind == VALUE_TEXT ? row->value->text : "",
               *picked;
    if (text_equal(row->path, "type"))
        picked = pick_type(editor, row, current);
    else if (text_ends_with(row->path, "].mesh"))
        picked = pick_mesh(editor, row->form, row->path, current);
    else
        return false;
    *edited = picked ? value_text(editor->arena, picked) : NULL;
    return true;
}

static const Schema *copy_schema(Arena *arena, const Schema *schema, SchemaField **fields) {
    *fields = arena_copy(arena, schema->fields, sizeof(SchemaField) * (size_t)schema->count);
    return arena_copy(arena, &(Schema){schema->size, *fields, schema->count}, sizeof(Schema));
}

static const Schema *form_schema(Arena *arena, const Value *value) {
    SchemaField *fields, *inner;
    const Schema *schema = copy_schema(arena, part_file_schema(arena, value), &fields);
    EACH_OF (field, fields, schema->count) {
        if (text_equal(field->name, "rooms")) {
            field->type = SCHEMA_TEXT;
            field->shape = SCHEMA_KEYED;
        } else if (text_equal(field->name, "model")) {
            field->type = SCHEMA_RECORD;
            field->record = copy_schema(arena, &MODEL_SCHEMA, &inner);
            inner->fallback = "{}";
        }
    }
    return schema;
}

// One shape, which fills the core's cells.
static const Value *model_of_mesh(Editor *editor, const char *file, const Part *part) {
    Arena *arena = editor->arena;
    const Content *content = project_preview(editor->project).content;
    double cell = content && content->world.ships.rules.cell_size > 0
                      ? content->world.ships.rules.cell_size
                      : 1;
    double width = part->core_size.x * cell, height = part->core_size.y * cell;
    Value *model = value_new(arena, VALUE_OBJECT), *shape = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, shape, "kind", "mesh");
    value_add_text(arena, shape, "mesh", file);
    value_add(arena, shape, "size",
              value_numbers(arena, (double[]){width, height, maths_min(width, height)}, 3));
    Value *joints = value_add(arena, model, "joints", value_new(arena, VALUE_OBJECT));
    Value *joint = value_add(arena, joints, "core", value_new(arena, VALUE_OBJECT));
    value_add(arena, value_add(arena, joint, "shapes", value_new(arena, VALUE_ARRAY)), NULL, shape);
    return model;
}

static const Value *describe_core_file(Editor *editor, Form *form, const Value *value,
                                       const Part *part) {
    const char *file;
    ui_box (editor->ui, .key = "core", .gap = SPACE_TINY, .pad = SPACE_TINY) {
        editor_heading(editor, "Replace the core with a model");
        file = pick_mesh(editor, form, "Core model", "");
    }
    if (!file)
        return NULL;
    project_begin(editor->project, "Replace the core", NULL);
    // These moved joints that are now gone.
    const Value *look = value_get(value, "look");
    if (value_get(look, "joints"))
        value = value_with(editor->arena, value, "look",
                           value_with(editor->arena, look, "joints", NULL));
    return value_with(editor->arena, value, "model", model_of_mesh(editor, file, part));
}

// The table's defaults make a gun that does no harm and a tank that holds nothing, so a part that
// changes its type starts from another of that type.
static const Value *with_usual_figures(Editor *editor, const Value *part) {
    const char *type = value_text_at(part, "type", ""), **files = NULL;
    const Value *like = NULL;
    project_list(editor->project, "parts/", ".json", &files);
    array_each (file, files) {
        const Value *other = project_value(editor->project, *file);
        like = !like && text_equal(value_text_at(other, "type", ""), type) ? other : like;
    }
    arrfree(files);
    if (!value_get(part, "category"))
        part = value_with(editor->arena, part, "category", value_get(like, "category"));
    return value_get(part, type) ? part
                                 : value_with(editor->arena, part, type, value_get(like, type));
}

const Value *part_form(Editor *editor, Form *form, const Value *value, const Part *part) {
    const char *type = value_text_at(value, "type", "");
    bool has_figures = part_kind_of(type) != PART_PLAIN;
    FormGroup groups[] = {
        {"Card", "name description category"},
        {"Figures and price",
         ui_format(editor->ui, "type %s specs research", has_figures ? type : "")},
        {"Core and looks", "model look rooms"},
        {NULL, ui_format(editor->ui, "cells points root %s", has_figures ? "" : type)},
        {0},
    };
    Arena scratch = {0};
    FormDesc desc = editor_form_desc(editor, form);
    form_start_unfolded(form, type);
    form_start_unfolded(form, "specs");
    desc.control = describe_control;
    desc.groups = groups;
    desc.label_width = LABEL_BESIDE_VIEW;
    const Value *edited = editor_form(editor, &desc, form_schema(&scratch, value), value);
    arena_free(&scratch);
    if (edited && !text_equal(type, value_text_at(edited, "type", "")))
        return with_usual_figures(
            editor, has_figures ? value_with(editor->arena, edited, type, NULL) : edited);
    const Value *cored = part ? describe_core_file(editor, form, value, part) : NULL;
    return cored ? cored : edited;
}

const Value *part_research_form(Editor *editor, Form *form, const Value *value) {
    Arena scratch = {0};
    const SchemaField *field = form_schema(&scratch, value)->fields;
    while (!text_equal(field->name, "research"))
        field++;
    FormDesc desc = editor_form_desc(editor, form);
    form_start_unfolded(form, "needs");
    form_start_unfolded(form, "materials");
    const Value *edited = editor_form(editor, &desc, field->record, value_get(value, "research"));
    arena_free(&scratch);
    return edited ? value_with(editor->arena, value, "research", edited) : NULL;
}
