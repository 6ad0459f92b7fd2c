// The Assets section: a list of files of one kind, and a look at one of them.
#include "editor/assets/assets.h"

#include "base/random.h"
#include "editor/widgets/uses.h"
#include "host/file.h"

#include <string.h>

enum { KIND_COUNT = 3 };

static const AssetKind *const KINDS[KIND_COUNT] = {&DRAWING_ASSETS, &MODEL_ASSETS, &SOUND_ASSETS};

typedef struct Assets {
    int tab;
    UiList list;
    Buffer chosen;
    const char **files; // stb_ds array, as of the last description
    int index;
    Viewport viewport;

    const AssetKind *look_kind;
    void *look; // NULL if there is no file, or it has a fault
    uint64_t look_key;
    Error fault;
} Assets;

// -1 if it is of none. Models that are made of shapes can be looked at, but not imported.
static int kind_of(const char *file) {
    for (int i = 0; i < KIND_COUNT; i++)
        if (name_has_extension(file, KINDS[i]->extensions) ||
            (KINDS[i] == &MODEL_ASSETS && text_starts_with(file, "models/") &&
             name_has_extension(file, ".json")))
            return i;
    return -1;
}

const char *assets_import(Editor *editor, const char *path) {
    const AssetKind *kind = NULL;
    for (int i = 0; i < KIND_COUNT; i++)
        kind = name_has_extension(path, KINDS[i]->extensions) ? KINDS[i] : kind;
    Arena scratch = {0};
    Error error;
    Span bytes;
    const char *file = NULL, *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    if (!kind) {
        error_set(&error, ERROR_CONTENT, name, 0,
                  "cannot be imported; save it as .svg, .glb, .wav or .ogg");
    } else if (file_read(&scratch, path, (size_t)PACKAGE_MAX_FILE_MB << 20, &bytes, &error) &&
               kind->check(bytes, name, &error)) {
        project_begin(editor->project, ui_format(editor->ui, "Import %s", name), NULL);
        file = project_import(editor->project, path, kind->folder, &error);
    }
    arena_free(&scratch);
    if (!file) {
        editor_complain(editor, &error);
        return NULL;
    }
    if (kind->imported)
        kind->imported(editor, file);
    editor_say(editor, INK_TEXT, "Imported %s.", file);
    return file;
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    Assets *assets = state;
    int kind = kind_of(spot.file);
    // A fault in a model's JSON is mended in its form.
    if (kind < 0 || name_has_extension(spot.file, ".json") ||
        !project_has(editor->project, spot.file))
        return false;
    assets->tab = kind;
    buffer_set(&assets->chosen, spot.file);
    buffer_set(&assets->list.search, "");
    return true;
}

static void import_and_show(Editor *editor, Assets *assets, const char *path) {
    const char *file = assets_import(editor, path);
    if (file)
        reveal(editor, assets, (FileSpot){file});
}

static bool take_drop(Editor *editor, void *state, const char *path) {
    if (file_info(path).kind == FILE_FOLDER ||
        name_has_extension(path, ".zip .png .jpg .jpeg .webp"))
        return false;
    import_and_show(editor, state, path);
    return true;
}

// The chosen one, or NULL.
static const char *list_files(Editor *editor, Assets *assets) {
    const char **all = NULL;
    project_list(editor->project, "", NULL, &all);
    array_clear(assets->files);
    array_each (file, all) {
        if (kind_of(*file) != assets->tab)
            continue;
        if (assets->chosen.size && text_equal(*file, assets->chosen.data))
            assets->index = array_count(assets->files);
        arrput(assets->files, *file);
    }
    arrfree(all);
    assets->index = int_min(int_max(assets->index, 0), array_count(assets->files) - 1);
    return assets->index >= 0 ? assets->files[assets->index] : NULL;
}

static void close_look(Assets *assets) {
    if (assets->look)
        assets->look_kind->close(assets->look);
    assets->look = NULL;
    assets->look_key = 0;
}

static void open_look(Editor *editor, Assets *assets, const char *file) {
    uint64_t key =
        file ? hash_bytes(project_file_serial(editor->project, file), file, strlen(file)) : 0;
    if (key == assets->look_key)
        return;
    close_look(assets);
    assets->look_key = key;
    assets->look_kind = KINDS[assets->tab];
    assets->look = file ? assets->look_kind->open(editor, file, &assets->fault) : NULL;
}

static const char *name_of(const char *file) {
    return strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
}

static UiRow file_row(void *context, int index) {
    const char *file = ((const Assets *)context)->files[index];
    return (UiRow){name_of(file), file};
}

static void describe_list(Editor *editor, Assets *assets) {
    const AssetKind *kind = KINDS[assets->tab];
    editor_side (editor, "files", SIDE_WIDTH) {
        const char *label = ui_format(editor->ui, "Import a %s", kind->noun);
        if (ui_button(editor->ui, label, .icon = ICON_UPLOAD, .tip = "Or drop it on the window"))
            editor_ask(editor, (Ask){ASK_FILE, "import asset", label, .yes = "Import",
                                     .extensions = kind->extensions});
        int pressed = ui_list(editor->ui, &assets->list,
                              &(UiListDesc){"files", array_count(assets->files), file_row, NULL,
                                            assets, assets->index, .two_lines = true});
        if (pressed >= 0)
            buffer_set(&assets->chosen, assets->files[pressed]);
    }
}

static void describe_file(Editor *editor, Assets *assets, const char *file) {
    Ui *ui = editor->ui;
    viewport_box (editor, &assets->viewport, "view", 0) {
        if (!file)
            viewport_say(editor, KINDS[assets->tab]->about, INK_MUTED);
        else if (!assets->look)
            viewport_say(editor, ui_format(ui, "%s: %s", name_of(file), assets->fault.message),
                         INK_DANGER);
        else
            assets->look_kind->describe_view(editor, assets->look, &assets->viewport);
    }
    if (!file)
        return;
    editor_side (editor, "about", SIDE_WIDTH) {
        ui_box (ui, .key = "head", .row = true) {
            ui_text(ui, name_of(file), .strong = true, .grow = 1, .width = 1);
            if (editor_tool(editor, "Delete", ICON_BIN, ACTION_EDITOR_DELETE, true))
                uses_ask_to_delete_file(editor, "delete asset", file);
        }
        if (assets->look)
            assets->look_kind->describe(editor, assets->look);
    }
}

static void describe(Editor *editor, void *state) {
    Assets *assets = state;
    Ui *ui = editor->ui;
    const char *path = editor_answer(editor, "import asset"), *file = list_files(editor, assets);
    if (path)
        import_and_show(editor, assets, path);
    if (file && editor_answer(editor, "delete asset")) {
        project_begin(editor->project, ui_format(ui, "Delete %s", file), NULL);
        project_remove(editor->project, file);
    }
    ui_box (ui, .key = "tabbed", .grow = 1, .width = 1, .height = ui_height(ui)) {
        viewport_bar (editor, "tabs")
            if (editor_tabs(editor, &assets->tab,
                            (const char *[]){KINDS[0]->title, KINDS[1]->title, KINDS[2]->title},
                            KIND_COUNT))
                assets->index = 0;
        ui_box (ui, .key = KINDS[assets->tab]->title, .row = true, .grow = 1, .height = 1) {
            file = list_files(editor, assets);
            open_look(editor, assets, file);
            describe_list(editor, assets);
            describe_file(editor, assets, file);
        }
    }
}

static void take_event(Editor *editor, void *state, const Event *event, Action action,
                       bool for_ui) {
    Assets *assets = state;
    Handling handling = viewport_handle(editor, &assets->viewport, event, for_ui);
    if (assets->look && assets->look_kind->handle)
        assets->look_kind->handle(assets->look, &assets->viewport, handling);
    if (action == ACTION_COUNT || !list_files(editor, assets))
        return;
    int step = (action == ACTION_EDITOR_NEXT) - (action == ACTION_EDITOR_PREVIOUS);
    buffer_set(&assets->chosen,
               assets->files[int_clamp(assets->index + step, 0, array_count(assets->files) - 1)]);
    if (action == ACTION_EDITOR_DELETE)
        uses_ask_to_delete_file(editor, "delete asset", assets->files[assets->index]);
}

static void step(Editor *editor, void *state) {
    Assets *assets = state;
    if (assets->look && assets->look_kind->step)
        assets->look_kind->step(editor, assets->look);
}

static void draw(Editor *editor, void *state, Renderer *renderer, double scale) {
    Assets *assets = state;
    if (assets->look && assets->look_kind->draw)
        assets->look_kind->draw(editor, assets->look, &assets->viewport, renderer, scale);
    else
        viewport_clear(renderer);
}

static void free_state(void *state) {
    Assets *assets = state;
    close_look(assets);
    ui_list_free(&assets->list);
    buffer_free(&assets->chosen);
    arrfree(assets->files);
}

const Section ASSETS_SECTION = {
    "Assets",
    "Import drawings, models and sounds, and see or hear them",
    GLYPH_FOLDER,
    sizeof(Assets),
    .describe = describe,
    .event = take_event,
    .step = step,
    .draw = draw,
    .reveal = reveal,
    .drop = take_drop,
    .free = free_state,
};
