#include "editor/widgets/rack.h"

#include "editor/widgets/uses.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Listing {
    Editor *editor;
    const RackKind *kind;
    const char **files; // stb_ds array
} Listing;

typedef struct Named {
    const char *name, *file;
} Named;

static int compare_names(const void *a, const void *b) {
    const Named *left = a, *right = b;
    int order = strcasecmp(left->name, right->name);
    return order ? order : strcmp(left->file, right->file);
}

static void sort_by_name(Editor *editor, const char **files, int count) {
    Named *named = NULL;
    for (int i = 0; i < count; i++) {
        const char *stem = strrchr(files[i], '/') + 1,
                   *name = value_text_at(project_value(editor->project, files[i]), "name", "");
        arrput(named, ((Named){name[0] ? name : stem, files[i]}));
    }
    if (named)
        qsort(named, (size_t)count, sizeof *named, compare_names);
    array_each (one, named)
        *files++ = one->file;
    arrfree(named);
}

// It also brings the rack's index up to date.
static Listing list_files(Editor *editor, Rack *rack, const RackKind *kind) {
    Listing listing = {editor, kind};
    project_list(editor->project, ui_format(editor->ui, "%s/", kind->folder), ".json",
                 &listing.files);
    int count = array_count(listing.files);
    sort_by_name(editor, listing.files, count);
    rack->index = int_min(int_max(rack->index, 0), count - 1);
    for (int i = 0; rack->chosen.size && i < count; i++)
        rack->index = text_equal(listing.files[i], rack->chosen.data) ? i : rack->index;
    // A new name moves it in the list.
    if (count > 0)
        buffer_set(&rack->chosen, listing.files[rack->index]);
    return listing;
}

const char *rack_name(Editor *editor, const char *file) {
    Arena scratch = {0};
    const char *name = value_text_at(project_value(editor->project, file), "name", "");
    name = ui_format(editor->ui, "%s", name[0] ? name : file_stem(&scratch, file));
    arena_free(&scratch);
    return name;
}

const char *rack_chosen(Editor *editor, Rack *rack, const RackKind *kind) {
    const char **files = list_files(editor, rack, kind).files;
    const char *file = files && rack->index >= 0 ? files[rack->index] : NULL;
    arrfree(files);
    return file;
}

static void add(Editor *editor, Rack *rack, const RackKind *kind, const char *name,
                const Value *from) {
    if (!from)
        return;
    const char *id = text_lower(editor->arena, name);
    const char *file = project_free_name(editor->project, kind->folder, id, ".json");
    project_begin(editor->project, ui_format(editor->ui, "Add %s", name), NULL);
    project_set_value(editor->project, file,
                      value_with(editor->arena, from, "name", value_text(editor->arena, name)));
    buffer_set(&rack->chosen, file);
    buffer_set(&rack->list.search, "");
}

static void take_answers(Editor *editor, Rack *rack, const RackKind *kind) {
    Project *project = editor->project;
    const char *file = rack_chosen(editor, rack, kind), *name;
    if ((name = editor_answer(editor, "new file")))
        add(editor, rack, kind, name, kind->fresh(editor));
    if (file && (name = editor_answer(editor, "copy file")))
        add(editor, rack, kind, name, project_value(project, file));
    if (file && editor_answer(editor, "delete file")) {
        project_begin(project, ui_format(editor->ui, "Delete %s", rack_name(editor, file)), NULL);
        project_remove(project, file);
        project_remove(project, editor_draft_of(editor, file));
    }
}

static UiRow row_of(void *context, int index) {
    const Listing *listing = context;
    const char *file = listing->files[index];
    return (UiRow){rack_name(listing->editor, file), listing->kind->detail(listing->editor, file)};
}

const char *rack_describe(Editor *editor, Rack *rack, const RackKind *kind) {
    Ui *ui = editor->ui;
    take_answers(editor, rack, kind);
    Listing listing = list_files(editor, rack, kind);
    editor_side (editor, kind->folder, LIST_BESIDE_VIEW) {
        const char *title = ui_format(ui, "New %s", kind->noun);
        if (ui_button(ui, title, .icon = ICON_PLUS))
            editor_ask(editor, (Ask){ASK_NAME, "new file", title, .yes = "Create"});
        int pressed = ui_list(ui, &rack->list,
                              &(UiListDesc){kind->folder, array_count(listing.files), row_of, NULL,
                                            &listing, rack->index, .two_lines = true});
        if (pressed >= 0)
            buffer_set(&rack->chosen, listing.files[pressed]);
    }
    arrfree(listing.files);
    return rack_chosen(editor, rack, kind);
}

void rack_describe_head(Editor *editor, Rack *rack, const RackKind *kind) {
    ui_text(editor->ui, rack_name(editor, rack_chosen(editor, rack, kind)), SIZE_HEADING,
            .strong = true, .grow = 1, .width = 1);
    if (editor_tool(editor, "Duplicate", GLYPH_COPY, ACTION_EDITOR_DUPLICATE, true))
        rack_act(editor, rack, kind, ACTION_EDITOR_DUPLICATE);
    if (editor_tool(editor, "Delete", ICON_BIN, ACTION_EDITOR_DELETE, true))
        rack_act(editor, rack, kind, ACTION_EDITOR_DELETE);
}

void rack_act(Editor *editor, Rack *rack, const RackKind *kind, Action action) {
    Ui *ui = editor->ui;
    const char *file = rack_chosen(editor, rack, kind);
    if (!file)
        return;
    if (action == ACTION_EDITOR_DUPLICATE) {
        editor_ask(editor, (Ask){ASK_NAME, "copy file", ui_format(ui, "Duplicate %s", kind->noun),
                                 .start = ui_format(ui, "%s 2", rack_name(editor, file)),
                                 .yes = "Duplicate"});
    } else if (action == ACTION_EDITOR_DELETE) {
        uses_ask_to_delete(editor, "delete file", rack_name(editor, file),
                           (Referent){kind->folder, file_stem(editor->arena, file)}, kind->unused);
    } else if (action == ACTION_EDITOR_PREVIOUS || action == ACTION_EDITOR_NEXT) {
        rack->index += action == ACTION_EDITOR_NEXT ? 1 : -1;
        buffer_set(&rack->chosen, "");
        rack_chosen(editor, rack, kind);
    }
}

bool rack_reveal(Editor *editor, Rack *rack, const RackKind *kind, FileSpot spot) {
    if (!text_starts_with(spot.file, ui_format(editor->ui, "%s/", kind->folder)) ||
        !name_has_extension(spot.file, ".json") || !project_has(editor->project, spot.file))
        return false;
    buffer_set(&rack->chosen, spot.file);
    buffer_set(&rack->list.search, "");
    form_reveal(&rack->form, spot.path);
    return true;
}

void rack_free(Rack *rack) {
    ui_list_free(&rack->list);
    form_free(&rack->form);
    buffer_free(&rack->chosen);
}
