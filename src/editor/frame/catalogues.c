// The names that forms refer to. Those of config modules come straight from the files, so that a
// record can be picked as soon as it is made; the rest come from the last check.
#include "editor/frame/frame.h"

static const struct {
    const char *catalogue;
    const char *module; // or NULL for one name, "", which stands for none
    const char *within; // the key of the records in the module, or NULL
    const char *id;     // the field that others know a record by, or NULL for its key
} SOURCES[] = {
    {"textures", "textures", NULL, "key"},
    {"blocks", "blocks"},
    {"things", "items", NULL, "id"},
    {"things", "blocks"},
    {"npcs", "npcs"},
    {"factions", "factions", "FACTIONS", "id"},
    {"menus", "menus", "menus"},
    {"sounds", "audio", "sounds"},
    {"sounds and pieces", "audio", "sounds"},
    {"sounds and pieces", "audio", "music"},
    {"sounds and pieces"},
    {"effects", "effects", "effects"},
    {"effects"},
};

static Catalogue *find(EditorFrame *frame, const char *name) {
    array_each (catalogue, frame->catalogues)
        if (text_equal(catalogue->name, name))
            return catalogue;
    return NULL;
}

static void add_names(EditorFrame *frame, const char *name, const Value *records, const char *id) {
    if (!find(frame, name))
        arrput(frame->catalogues, (Catalogue){name});
    Catalogue *catalogue = find(frame, name);
    const char **ids = ARENA_NEW(&frame->catalogue_text, const char *,
                                 catalogue->ids.count + value_count(records));
    for (int i = 0; i < catalogue->ids.count; i++)
        ids[i] = catalogue->ids.items[i];
    catalogue->ids.items = ids;
    for (int i = 0; i < value_count(records); i++) {
        const char *key = records->items[i].key ? records->items[i].key : "";
        ids[catalogue->ids.count++] = id ? value_text_at(records->items[i].value, id, key) : key;
    }
}

static void add_models(Editor *editor) {
    const char **files = NULL;
    project_list(editor->project, "models/", ".glb", &files);
    project_list(editor->project, "models/", ".json", &files);
    int count = array_count(files);
    const char **ids = ARENA_NEW(&editor->frame->catalogue_text, const char *, count);
    for (int i = 0; i < count; i++)
        ids[i] = files[i];
    arrput(editor->frame->catalogues, ((Catalogue){"models", {ids, count}}));
    arrfree(files);
}

const Catalogue *editor_catalogues(Editor *editor) {
    EditorFrame *frame = editor->frame;
    if (frame->has_catalogues)
        return frame->catalogues;
    frame->has_catalogues = true;
    array_clear(frame->catalogues);
    arena_reset(&frame->catalogue_text);
    Arena *arena = &frame->catalogue_text;
    const Value *none = value_with(arena, NULL, "", value_bool(arena, true));
    add_models(editor);
    EACH_OF (source, &SOURCES[0], COUNT_OF(SOURCES)) {
        const Value *module =
            source->module
                ? project_value(editor->project, project_module(editor->project, source->module))
                : none;
        add_names(frame, source->catalogue,
                  source->within ? value_get(module, source->within) : module, source->id);
    }
    array_each (catalogue, project_catalogues(editor->project))
        if (!find(frame, catalogue->name))
            arrput(frame->catalogues, *catalogue);
    return frame->catalogues;
}
