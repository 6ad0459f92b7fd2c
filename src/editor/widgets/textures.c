#include "editor/widgets/textures.h"

#include "host/file.h"
#include "rom/svg/svg.h"

#include <string.h>

static const char UPLOAD_FOLDER[] = "images/custom/";

static const char *module(Editor *editor) {
    return project_module(editor->project, "textures");
}

// Of textures with one key, the last counts.
static int find(const Value *textures, const char *key) {
    int index = key && textures && textures->kind == VALUE_ARRAY ? textures->count - 1 : -1;
    while (index >= 0 && !text_equal(value_text_at(textures->items[index].value, "key", ""), key))
        index--;
    return index;
}

const char *textures_url(Editor *editor, const char *key) {
    const Value *textures = project_value(editor->project, module(editor));
    int index = find(textures, key);
    return index >= 0 ? value_text_at(textures->items[index].value, "url", "") : NULL;
}

static RomImage *textures_image(Editor *editor, const char *key) {
    return project_image(editor->project, textures_url(editor, key));
}

RomImage *textures_image_of(Editor *editor, const Value *record) {
    static const char *const OWN[] = {"uiTextureKey", "textureKey", "dropTextureKey", "texture"};
    static const char *const FACES[] = {"side", "all", "top", "bottom"};
    const Value *walk = value_get(value_get(record, "frames"), "walk");
    const char *key = NULL;
    for (int i = 0; !key && i < COUNT_OF(OWN); i++)
        key = value_text_at(record, OWN[i], NULL);
    for (int i = 0; !key && i < COUNT_OF(FACES); i++)
        key = value_text_at(value_get(record, "textures"), FACES[i], NULL);
    if (!key && value_count(walk) > 0 && walk->items->value->kind == VALUE_TEXT)
        key = walk->items->value->text;
    return textures_image(editor, key);
}

static const Value *record_in(Editor *editor, const char *name, const char *id) {
    const Value *records = project_value(editor->project, project_module(editor->project, name));
    for (int i = 0; records && records->kind == VALUE_OBJECT && i < records->count; i++) {
        const ValueItem *item = &records->items[i];
        if (text_equal(item->key, id) || text_equal(value_text_at(item->value, "id", ""), id))
            return item->value;
    }
    return NULL;
}

RomImage *textures_picture(void *editor, const char *catalogue, const char *name) {
    if (text_equal(catalogue, "textures"))
        return textures_image(editor, name);
    bool is_thing = text_equal(catalogue, "things");
    const Value *record = is_thing || text_equal(catalogue, "npcs")
                              ? record_in(editor, is_thing ? "items" : "npcs", name)
                              : NULL;
    if (!record && (is_thing || text_equal(catalogue, "blocks")))
        record = record_in(editor, "blocks", name);
    return textures_image_of(editor, record);
}

FileSpot textures_spot(Editor *editor, const char *key) {
    int index = find(project_value(editor->project, module(editor)), key);
    return (FileSpot){module(editor), 0, text_format(editor->arena, "[%d]", index)};
}

static const Value *with_url(Arena *arena, const Value *textures, const char *key,
                             const char *url) {
    int index = find(textures, key);
    if (!url)
        return index >= 0 ? value_with_item(arena, textures, index, NULL) : textures;
    const Value *record = index >= 0 ? textures->items[index].value
                                     : value_with(arena, NULL, "key", value_text(arena, key));
    return value_with_item(arena, textures, index >= 0 ? index : textures->count,
                           value_with(arena, record, "url", value_text(arena, url)));
}

void textures_set(Editor *editor, const char *key, const char *url) {
    const Value *textures = project_value(editor->project, module(editor));
    const Value *aliases = value_get(project_value(editor->project, "config/ui.json"), "aliases");
    textures = with_url(editor->arena, textures ? textures : &(Value){VALUE_ARRAY}, key, url);
    for (int i = 0; aliases && aliases->kind == VALUE_OBJECT && i < aliases->count; i++)
        if (text_equal(value_text_at(aliases, aliases->items[i].key, ""), key))
            textures = with_url(editor->arena, textures, aliases->items[i].key, url);
    project_set_value(editor->project, module(editor), textures);
}

static const char *free_key(Editor *editor, const char *file) {
    const char *name = file + strlen(UPLOAD_FOLDER);
    const char *stem =
        text_lower(editor->arena, text_from_span(editor->arena, (Span){name, strcspn(name, ".")}));
    const char *key = stem;
    for (int number = 2; textures_url(editor, key); number++)
        key = text_format(editor->arena, "%s_%d", stem, number);
    return key;
}

static bool check_picture(const char *path, Error *error) {
    Arena scratch = {0};
    Span bytes;
    bool ok = file_read(&scratch, path, (size_t)PACKAGE_MAX_FILE_MB << 20, &bytes, error) &&
              (name_has_extension(path, ".svg") ? svg_parse(&scratch, bytes, path, error) != NULL
                                                : image_measure(bytes, path, &(Image){0}, error));
    arena_free(&scratch);
    return ok;
}

const char *textures_upload(Editor *editor, const char *path, const char *key) {
    Error error;
    const char *file = check_picture(path, &error)
                           ? project_import(editor->project, path, UPLOAD_FOLDER, &error)
                           : NULL;
    if (!file) {
        editor_complain(editor, &error);
        return NULL;
    }
    key = key ? key : free_key(editor, file);
    textures_set(editor, key, text_format(editor->arena, "data/%s", file));
    editor_say(editor, INK_TEXT, "Added %s as the texture %s.", file, key);
    return key;
}

const char *texture_field(Editor *editor, Form *form, const char *path, const char *key) {
    Ui *ui = editor->ui;
    const char *picked = NULL, *tag = ui_format(ui, "Upload %s", path);
    FormDesc desc = {form, editor->arena, editor_catalogues(editor), .context = editor,
                     .picture = textures_picture};
    FormRow row = {&(SchemaField){.type = SCHEMA_REFERENCE, .refers = "textures"}, path,
                   &(Value){VALUE_TEXT, .text = key ? key : ""}};
    ui_box (ui, .key = path, .row = true, .align = ALIGN_START) {
        ui_box (ui, .grow = 1, .width = 1, .gap = SPACE_TINY)
            picked = ui_form_pick_name(ui, &desc, &row);
        if (ui_button(ui, "Upload a picture", BUTTON_QUIET, ICON_UPLOAD, .icon_only = true,
                      .name = tag))
            editor_ask(editor,
                       (Ask){ASK_FILE, tag, "Upload a picture",
                             "A PNG, JPEG, WebP or SVG. You can also drop one on this window.",
                             .yes = "Upload", .extensions = PICTURE_EXTENSIONS});
    }
    const char *file = editor_answer(editor, tag);
    if (!file)
        return picked;
    project_begin(editor->project, "Upload a picture", path);
    return textures_upload(editor, file, NULL);
}
