// The ROM section: the game's identity, and all that is done with the ROM as a whole.
#include "editor/frame/commands.h"
#include "editor/widgets/forms.h"

enum { LOG_WIDTH = 320 };

static const FormGroup GROUPS[] = {
    {"Identity", "name description id first_map"}, {NULL, "format"}, {0}};

static void describe_command(Editor *editor, const char *label, const UiStroke *icon, Action action,
                             const char *help, void (*run)(Editor *editor)) {
    UiBox look = {.height = 72,
                  .pad_x = SPACE_MEDIUM,
                  .fill = INK_RAISED,
                  .radius = RADIUS_MEDIUM,
                  .tip = action == ACTION_COUNT ? NULL : editor_tip(editor, label, action)};
    if (editor_card(editor, label, help, icon, look))
        run(editor);
}

static void describe_commands(Editor *editor) {
    Ui *ui = editor->ui;
    ui_box (ui, .key = "heading", .pad = SPACE_TINY)
        ui_text(ui, "Files", SIZE_CAPTION, INK_ACCENT, .strong = true);
    ui_box (ui, .key = "in", .row = true, .gap = SPACE_SMALL) {
        describe_command(editor, "New", ICON_PLUS, ACTION_EDITOR_NEW,
                         "Start from nothing, or from a bundled game.", editor_start_new);
        describe_command(editor, "Open or import", GLYPH_FOLDER, ACTION_EDITOR_OPEN,
                         "A ROM's folder, or a zip of one.", editor_ask_open);
    }
    ui_box (ui, .key = "out", .row = true, .gap = SPACE_SMALL) {
        describe_command(editor, "Save to a folder", GLYPH_COPY, ACTION_COUNT,
                         "Make a copy, and go on there.", editor_ask_save_as);
        describe_command(editor, "Export a zip", ICON_DOWNLOAD, ACTION_EDITOR_EXPORT,
                         "One file to hand to players.", editor_ask_export);
    }
    ui_box (ui, .key = "web", .row = true, .gap = SPACE_SMALL) {
        describe_command(editor, "Web site", GLYPH_PLANET, ACTION_COUNT, "For any static host.",
                         editor_ask_site);
        describe_command(editor, "itch.io", ICON_UPLOAD, ACTION_COUNT, "That site, zipped.",
                         editor_ask_zipped_site);
        describe_command(editor, "One page", GLYPH_WINDOW, ACTION_COUNT, "It plays offline.",
                         editor_ask_page);
    }
}

static void describe(Editor *editor, void *state) {
    Ui *ui = editor->ui;
    Project *project = editor->project;
    editor_page (editor, "rom") {
        ui_box (ui, .key = "head", .pad_x = SPACE_TINY) {
            ui_text(ui, project_name(project), SIZE_HEADING, .strong = true);
            ui_text(ui,
                    project_has_folder(project)
                        ? project_path(project)
                        : "This is a zip or a bundled game, so saving makes a copy.",
                    SIZE_CAPTION, INK_MUTED);
        }
        editor_sheet (editor, "info") {
            FormDesc desc = editor_form_desc(editor, state);
            desc.groups = GROUPS;
            desc.label_width = 0;
            if (!project_fault(project, "rom.json"))
                editor_file_form(editor, &desc, "rom.json");
            describe_commands(editor);
        }
    }
    editor_side (editor, "log", LOG_WIDTH) {
        editor_heading(editor, "Status log");
        editor_describe_log(editor);
    }
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    (void)editor;
    bool is_own = text_equal(spot.file, "rom.json");
    if (is_own)
        form_reveal(state, spot.path);
    return is_own;
}

static void free_state(void *state) {
    form_free(state);
}

const Section ROM_SECTION = {"ROM",
                             "The game's name, and saving, opening and exporting it",
                             GLYPH_ROM,
                             sizeof(Form),
                             .describe = describe,
                             .reveal = reveal,
                             .free = free_state};
