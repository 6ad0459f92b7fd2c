// apsis edit: the editor or the shipyard, in a window.
#include "app/loop.h"
#include "app/picture.h"
#include "editor/frame/editor.h"

static const Option OPTIONS[] = {
    {"--rom", OPTION_TEXT, "ROM", "Open the shipyard with this game's parts; solar by default"},
    {"--map", OPTION_TEXT, "NAME", "Start at this map"},
    QUALITY_OPTION,
};

static bool show_map(Editor *editor, const char *name, Error *error) {
    if (!editor->project)
        return error_set(error, ERROR_USAGE, NULL, 0, "say which ROM that map is in");
    project_settle(editor->project);
    Preview preview = project_preview(editor->project);
    // A ROM with errors has no list of maps, and is opened all the same, to be mended.
    if (!preview.content)
        return true;
    const MapEntry *map = maps_require(preview.rom, &preview.content->world.maps, name, error);
    if (map)
        editor_reveal(editor, (FileSpot){map->file, .path = ""});
    return map;
}

static bool open_screen(Shell *shell, const Arguments *arguments, Error *error) {
    const char *rom = cli_text(arguments, "--rom"), *path = arguments->operand;
    if (!rom && !(path && name_has_extension(path, ".json")))
        return EDITOR_HOOKS.open(shell, path, error) &&
               (!cli_has(arguments, "--map") ||
                show_map(shell->editor, cli_text(arguments, "--map"), error));
    return shell_open_rom(shell, rom ? rom : "solar", error) &&
           shell_open_shipyard(shell, path, error);
}

bool edit_open(Loop *loop, Error *error) {
    const Arguments *arguments = loop->arguments;
    Shell *shell = shell_create((ShellDesc){.shown = true,
                                            .own_settings = true,
                                            .autosaves = true,
                                            .single_game = true,
                                            .key_label = window_key_label,
                                            .editor = &EDITOR_HOOKS});
    loop->shell = shell;
    picture_heed_quality(shell, arguments);
    return open_screen(shell, arguments, error) && (loop->window = window_open("Apsis", error));
}

static bool edit(const Arguments *arguments, Error *error) {
    return loop_run(edit_open, arguments, error);
}

const Command EDIT_COMMAND = {"edit", "[ROM | BLUEPRINT]",
                              "Make a game in the editor, or a ship in the shipyard",
                              COMMAND_OPTIONS(OPTIONS), .run = edit};
