// The Config section: any file of a known type, as a form or as raw JSON.
#include "editor/project/json_text.h"
#include "editor/widgets/code.h"
#include "editor/widgets/forms.h"
#include "host/json.h"

#include <string.h>

enum { SEARCH_WIDTH = 170, TABS_WIDTH = 150, LONGEST_SEARCH = 100, LARGEST_TEXT = 2 << 20 };

typedef struct Config {
    UiList list;
    const char **files; // stb_ds array
    uint64_t listed_at;
    const char *file;
    Form form;
    Buffer search;
    int is_raw;

    Buffer shown; // a module's value as JSON
    uint64_t shown_at;
    Error fault; // of the draft
    uint64_t fault_at;
} Config;

static bool has_map_of(Editor *editor, const MapKind *kind) {
    const Content *content = project_preview(editor->project).content;
    return content && maps_have_kind(&content->world.maps, kind);
}

// The list also follows the last check, which knows the kinds of map.
static uint64_t state_of(const Project *project) {
    return project_serial(project) + project_preview(project).serial;
}

static void list_existing(Project *project, Config *config, const char *rules, bool of_many) {
    const char **all = NULL;
    project_list(project, "", ".json .js", &all);
    array_each (file, all) {
        const ContentType *type = content_type_of(*file, NULL);
        if (type && *file != rules && (strchr(type->file, '*') != NULL) == of_many)
            arrput(config->files, *file);
    }
    arrfree(all);
}

// The main file first, then the rest that exist, then those that could and would be read. Maps,
// parts and the like are many, and come last.
static void list_files(Editor *editor, Config *config) {
    Project *project = editor->project;
    array_clear(config->files);
    const char *rules = project_module(project, "config");
    bool has_rules = project_has(project, rules) || has_map_of(editor, &BLOCKS_KIND);
    if (has_rules)
        arrput(config->files, rules);
    list_existing(project, config, rules, false);
    for (const ContentType *type = CONTENT_TYPES; type->name; type++) {
        const char *file = type->is_module ? project_module(project, type->name) : type->file;
        bool has_use = !type->read_for || has_map_of(editor, map_kind_named(type->read_for));
        if (has_use && !strchr(file, '*') && !project_has(project, file) &&
            !(has_rules && file == rules))
            arrput(config->files, file);
    }
    list_existing(project, config, rules, true);
    config->listed_at = state_of(project);
}

typedef struct Listing {
    Editor *editor;
    const Config *config;
} Listing;

static UiRow file_row(void *context, int index) {
    const Listing *listing = context;
    Project *project = listing->editor->project;
    const char *file = listing->config->files[index];
    const ContentType *type = content_type_of(file, NULL);
    bool is_one_of_many = strchr(type->file, '*');
    return (UiRow){is_one_of_many ? strrchr(file, '/') + 1 : type->title, file,
                   project_has(project, editor_draft_of(listing->editor, file)) ? "not applied"
                   : project_has(project, file)                                 ? NULL
                                                                                : "not made"};
}

static void show(Config *config, const char *file) {
    if (config->file && text_equal(config->file, file))
        return;
    form_free(&config->form);
    config->form = (Form){0};
    config->file = file;
    config->shown_at = config->fault_at = 0;
    buffer_set(&config->search, "");
}

static const char *text_of(Editor *editor, Config *config) {
    Project *project = editor->project;
    if (project_has(project, config->file) && name_has_extension(config->file, ".json"))
        return span_without_bom(project_bytes(project, config->file)).data;
    if (config->shown_at != project_serial(project)) {
        const Value *value = project_value(project, config->file);
        bool is_list = content_type_of(config->file, NULL)->whole.shape == SCHEMA_LIST;
        config->shown.size = 0;
        json_patch(&config->shown, (Span){0}, NULL,
                   value ? value : &(Value){is_list ? VALUE_ARRAY : VALUE_OBJECT});
        config->shown_at = project_serial(project);
    }
    return config->shown.data;
}

static void apply(Editor *editor, const char *file, const char *draft) {
    Project *project = editor->project;
    project_begin(project, ui_format(editor->ui, "Apply %s", file), NULL);
    if (name_has_extension(file, ".json"))
        project_set_bytes(project, file, project_bytes(project, draft));
    else
        project_set_value(project, file, project_value(project, draft));
    project_remove(project, draft);
}

static void check_draft(Editor *editor, Config *config, const char *draft) {
    uint64_t serial = project_file_serial(editor->project, draft) + 1;
    if (serial == config->fault_at)
        return;
    Arena scratch = {0};
    config->fault = (Error){0};
    config->fault_at = serial;
    if (project_has(editor->project, draft))
        json_parse(&scratch, project_bytes(editor->project, draft), config->file, &config->fault);
    arena_free(&scratch);
}

static void describe_raw(Editor *editor, Config *config) {
    Ui *ui = editor->ui;
    Project *project = editor->project;
    const char *draft = editor_draft_of(editor, config->file);
    check_draft(editor, config, draft);
    bool has_draft = project_has(project, draft);
    const char *text = has_draft ? ui_format(ui, "%s", project_bytes(project, draft).data)
                                 : text_of(editor, config);
    const Error *fault = &config->fault;
    const char *typed =
        ui_area(ui, &(UiAreaDesc){"JSON", text, .fault_line = fault->code ? fault->line : 0,
                                  .fault = fault->message, .color = code_color});
    if (typed) {
        project_begin(project, "Type raw JSON", draft);
        project_set_bytes(project, draft, span_of_text(typed));
        check_draft(editor, config, draft);
    }
    ui_box (ui, .key = "apply", .row = true, .gap = SPACE_SMALL) {
        ui_text(ui,
                fault->code ? ui_format(ui, "Line %d %s", fault->line, fault->message)
                : has_draft ? "This text counts once it is applied."
                            : "",
                SIZE_CAPTION, fault->code ? INK_DANGER : INK_WARNING, .grow = 1, .width = 1);
        if (ui_button(ui, "Reset", .disabled = !has_draft,
                      .tip = "Throw away what has been typed")) {
            project_begin(project, "Reset raw JSON", NULL);
            project_remove(project, draft);
        }
        if (ui_button(ui, "Apply", BUTTON_PRIMARY, .disabled = !has_draft || fault->code))
            apply(editor, config->file, draft);
    }
}

static void describe_file(Editor *editor, Config *config) {
    static const char *const TABS[] = {"Form", "Raw"};
    Ui *ui = editor->ui;
    const ContentType *type =
        content_type_of(config->file, project_value(editor->project, config->file));
    ui_box (ui, .key = "head", .row = true, .gap = SPACE_SMALL,
            .width = config->is_raw ? 0 : FORM_WIDEST) {
        ui_box (ui, .grow = 1, .width = 1, .pad_x = SPACE_TINY) {
            ui_text(ui, type ? type->title : config->file, SIZE_HEADING, .strong = true);
            ui_text(ui, type ? type->whole.help : "", SIZE_CAPTION, INK_MUTED);
        }
        if (!config->is_raw && type && type->whole.shape == SCHEMA_ONE)
            ui_box (ui, .key = "search", .row = true, .width = SEARCH_WIDTH)
                ui_field(ui, "Search fields", &config->search, LONGEST_SEARCH, "Find a field");
        ui_box (ui, .key = "tabs", .row = true, .width = TABS_WIDTH)
            ui_choice(ui, &config->is_raw, TABS, COUNT_OF(TABS));
    }
    if (config->is_raw || !type) {
        describe_raw(editor, config);
        return;
    }
    FormDesc desc = editor_form_desc(editor, &config->form);
    desc.search = config->search.data;
    desc.label_width = 220;
    editor_sheet (editor, config->file)
        editor_file_form(editor, &desc, config->file);
}

static void describe(Editor *editor, void *state) {
    Config *config = state;
    if (config->listed_at != state_of(editor->project))
        list_files(editor, config);
    int chosen = 0;
    for (int i = 0; config->file && i < array_count(config->files); i++)
        chosen = text_equal(config->files[i], config->file) ? i : chosen;
    editor_side (editor, "files", SIDE_WIDTH) {
        int pressed = ui_list(editor->ui, &config->list,
                              &(UiListDesc){"files", array_count(config->files), file_row,
                                            .context = &(Listing){editor, config}, .chosen = chosen,
                                            .two_lines = true});
        show(config, config->files[pressed >= 0 ? pressed : chosen]);
    }
    if (text_starts_with(config->file, "maps/") &&
        project_bytes(editor->project, config->file).size > LARGEST_TEXT)
        editor_page (editor, "large")
            editor_note(editor, "This map is too large for a form. Edit it in Maps.");
    else if (!editor_describe_fault(editor, config->file))
        editor_page (editor, "file")
            describe_file(editor, config);
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    Config *config = state;
    if (!content_type_of(spot.file, NULL))
        return false;
    show(config, text_copy(editor->arena, spot.file));
    config->is_raw = false;
    buffer_set(&config->list.search, "");
    buffer_set(&config->search, "");
    form_reveal(&config->form, spot.path);
    return true;
}

// On a map that the file matters to.
static void aim_test(Editor *editor, void *state, PlayTest *test) {
    const Config *config = state;
    const ContentType *type = config->file ? content_type_of(config->file, NULL) : NULL;
    if (!type || !type->read_for)
        return;
    project_settle(editor->project);
    Preview preview = project_preview(editor->project);
    const MapEntry *map = preview.content
                              ? maps_first_of_kind(preview.rom, &preview.content->world.maps,
                                                   map_kind_named(type->read_for))
                              : NULL;
    test->game.map = map ? map->name : NULL;
}

static void free_state(void *state) {
    Config *config = state;
    ui_list_free(&config->list);
    arrfree(config->files);
    form_free(&config->form);
    buffer_free(&config->search);
    buffer_free(&config->shown);
}

const Section CONFIG_SECTION = {"Config",
                                "The game's rules, and any other file as a form or as JSON",
                                GLYPH_SLIDERS,
                                sizeof(Config),
                                .describe = describe,
                                .reveal = reveal,
                                .aim_test = aim_test,
                                .free = free_state};
