// The Scripts section: the ROM's JavaScript as text, and any other text that a problem points into.
#include "script/scripts.h"
#include "editor/sections/console.h"
#include "editor/widgets/code.h"

#include <string.h>

enum { LIST_WIDTH = 220, LARGEST_TEXT = 2 << 20, FIND_WIDTH = 170, LONGEST_SEARCH = 100 };

static const char TEXT_EXTENSIONS[] = ".js .mjs .ts .json .svg .txt .md";
static const char FIRST_SCRIPT[] = "// This runs when a game starts.\n"
                                   "events.on('start', () => {\n"
                                   "    console.log('Hello!');\n"
                                   "});\n";

typedef struct Scripts {
    UiList list;
    const char **files; // stb_ds array
    uint64_t listed_at;
    const char *file; // NULL if there is none
    int go_to_line, found_line;
    Buffer search;
    Console console;
} Scripts;

static void list_files(Editor *editor, Scripts *scripts) {
    Project *project = editor->project;
    array_clear(scripts->files);
    project_list(project, "scripts/", ".js .mjs", &scripts->files);
    project_list(project, "config/", ".js", &scripts->files);
    project_list(project, "scripts/", ".ts", &scripts->files);
    bool is_listed = !project_has(project, scripts->file);
    array_each (file, scripts->files)
        is_listed = is_listed || text_equal(*file, scripts->file);
    if (!is_listed)
        arrput(scripts->files, scripts->file);
    if (!project_has(project, scripts->file))
        scripts->file = array_count(scripts->files) && !name_has_extension(*scripts->files, ".ts")
                            ? scripts->files[0]
                            : NULL;
    scripts->listed_at = project_serial(project);
}

static UiRow file_row(void *context, int index) {
    const char *file = ((const Scripts *)context)->files[index];
    return (UiRow){file + (text_starts_with(file, "scripts/") ? strlen("scripts/") : 0),
                   .icon = text_starts_with(file, "scripts/") ? GLYPH_CODE : GLYPH_FILE};
}

static void make_script(Editor *editor, Scripts *scripts, const char *file) {
    bool is_main = text_equal(file, SCRIPT_MAIN);
    project_begin(editor->project, ui_format(editor->ui, "Add %s", file), NULL);
    project_set_bytes(editor->project, file,
                      span_of_text(is_main ? FIRST_SCRIPT : "// Import this from main.js.\n"));
    scripts->file = file;
}

static void describe_list(Editor *editor, Scripts *scripts) {
    editor_side (editor, "files", LIST_WIDTH) {
        if (ui_button(editor->ui, "New script", .icon = ICON_PLUS)) {
            if (project_has(editor->project, SCRIPT_MAIN))
                editor_ask(editor, (Ask){ASK_NAME, "new script", "New script", .yes = "Create"});
            else
                make_script(editor, scripts, SCRIPT_MAIN);
        }
        int chosen = -1;
        for (int i = 0; scripts->file && i < array_count(scripts->files); i++)
            chosen = text_equal(scripts->files[i], scripts->file) ? i : chosen;
        int pressed = ui_list(editor->ui, &scripts->list,
                              &(UiListDesc){"scripts", array_count(scripts->files), file_row,
                                            .context = scripts, .chosen = chosen});
        scripts->file = pressed >= 0 ? scripts->files[pressed] : scripts->file;
    }
    const char *name = editor_answer(editor, "new script");
    if (name)
        make_script(editor, scripts,
                    project_free_name(editor->project, "scripts/",
                                      ui_format(editor->ui, "%.*s", (int)strcspn(name, "."), name),
                                      ".js"));
}

// The check's, or else the console's.
static Problem find_fault(Editor *editor, const Scripts *scripts) {
    array_each (problem, project_problems(editor->project))
        if (text_equal(problem->file, scripts->file) && problem->line)
            return *problem;
    const Console *console = &scripts->console;
    bool is_current = console->serial == project_serial(editor->project) &&
                      text_equal(console->fault.file, scripts->file);
    return is_current ? (Problem){.line = console->fault.line, .message = console->fault.message}
                      : (Problem){0};
}

// The next line that has what is sought, round and round; or 0.
static int find_line(Ui *ui, const char *text, const char *sought, int after) {
    int first = 0, line = 1;
    for (const char *at = text; at; at = strchr(at, '\n'), at = at ? at + 1 : NULL, line++) {
        if (!ui_matches(ui_format(ui, "%.*s", (int)strcspn(at, "\n"), at), sought))
            continue;
        if (line > after)
            return line;
        first = first ? first : line;
    }
    return first;
}

static void describe_head(Editor *editor, Scripts *scripts, Problem fault, const char *text) {
    Ui *ui = editor->ui;
    ui_box (ui, .key = "head", .row = true, .gap = SPACE_SMALL) {
        ui_text(ui, scripts->file, .strong = true);
        UiBox box = {
            .grow = 1, .width = 1, .pad = SPACE_TINY, .radius = RADIUS_SMALL, .tip = fault.message};
        if (fault.line && ui_open_pressable(ui, "Go to the fault", box).pressed)
            scripts->go_to_line = fault.line;
        if (!fault.line)
            ui_open(ui, box);
        ui_text(ui, fault.line ? ui_format(ui, "Line %d: %s", fault.line, fault.message) : "",
                SIZE_CAPTION, INK_DANGER);
        ui_close(ui);
        bool seeks = false;
        ui_box (ui, .key = "find", .row = true, .width = FIND_WIDTH) {
            ui_field(ui, "Find in the file", &scripts->search, LONGEST_SEARCH, "Find in the file");
            seeks = ui_field_entered(ui, "Find in the file");
        }
        if ((editor_tool(editor, "Find the next", GLYPH_SEARCH, ACTION_COUNT,
                         scripts->search.size) ||
             seeks) &&
            scripts->search.size)
            scripts->go_to_line = scripts->found_line =
                find_line(ui, text, scripts->search.data, scripts->found_line);
        if (editor_tool(editor, "Delete the file", ICON_BIN, ACTION_COUNT, true)) {
            project_begin(editor->project, ui_format(ui, "Delete %s", scripts->file), NULL);
            project_remove(editor->project, scripts->file);
        }
    }
}

static void describe_file(Editor *editor, Scripts *scripts) {
    Ui *ui = editor->ui;
    Span bytes = project_bytes(editor->project, scripts->file);
    bool is_text = bytes.size <= LARGEST_TEXT && strlen(bytes.data) == bytes.size;
    const char *text = ui_format(ui, "%s", is_text ? span_without_bom(bytes).data : ""),
               *typed = NULL;
    Problem fault = find_fault(editor, scripts);
    describe_head(editor, scripts, fault, text);
    ui_box (ui, .key = scripts->file, .grow = 1, .height = 1) {
        if (is_text)
            typed = ui_area(ui, &(UiAreaDesc){"Text", text, 0, scripts->go_to_line, fault.line,
                                              fault.message, code_color});
        else
            editor_note(
                editor,
                "This file is over 2 MB, or is not UTF-8 text. Edit it in another program.");
    }
    scripts->go_to_line = 0;
    if (!typed)
        return;
    project_begin(editor->project, ui_format(ui, "Type in %s", scripts->file), scripts->file);
    project_set_bytes(editor->project, scripts->file, span_of_text(typed));
}

static void describe(Editor *editor, void *state) {
    Scripts *scripts = state;
    if (scripts->listed_at != project_serial(editor->project))
        list_files(editor, scripts);
    describe_list(editor, scripts);
    editor_page (editor, "script") {
        if (project_has(editor->project, scripts->file))
            describe_file(editor, scripts);
        else
            ui_box (editor->ui, .key = "none", .grow = 1, .justify = ALIGN_CENTRE)
                ui_text(
                    editor->ui,
                    "A script adds rules of your own to the game. New script starts " SCRIPT_MAIN
                    ".",
                    .ink = INK_MUTED, .wrap = true, .align = ALIGN_CENTRE);
        console_describe(editor, &scripts->console);
    }
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    Scripts *scripts = state;
    if (!project_has(editor->project, spot.file) || !name_has_extension(spot.file, TEXT_EXTENSIONS))
        return false;
    scripts->file = text_copy(editor->arena, spot.file);
    scripts->go_to_line = spot.line;
    scripts->listed_at = 0;
    return true;
}

static bool drop(Editor *editor, void *state, const char *path) {
    if (!name_has_extension(path, ".js .mjs"))
        return false;
    Error error;
    project_begin(editor->project, "Add a script", NULL);
    const char *file = project_import(editor->project, path, "scripts/", &error);
    if (file)
        ((Scripts *)state)->file = file;
    else
        editor_complain(editor, &error);
    return true;
}

static void free_state(void *state) {
    Scripts *scripts = state;
    ui_list_free(&scripts->list);
    arrfree(scripts->files);
    buffer_free(&scripts->search);
    console_free(&scripts->console);
}

const Section SCRIPTS_SECTION = {"Scripts",
                                 "The game's JavaScript, and a console to try it in",
                                 GLYPH_CODE,
                                 sizeof(Scripts),
                                 .describe = describe,
                                 .reveal = reveal,
                                 .drop = drop,
                                 .free = free_state};
