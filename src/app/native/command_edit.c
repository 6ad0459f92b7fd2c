// apsis edit: the editor or the shipyard, in a window.
#include "app/native/loop.h"
#include "app/native/picture.h"
#include "editor/frame/editor.h"

static const Option OPTIONS[] = {
    {"--rom", OPTION_TEXT, "ROM", "Open the shipyard with this game's parts; solar by default"},
    QUALITY_OPTION,
};

static bool open_screen(Shell *shell, const Arguments *arguments, Error *error) {
    const char *rom = cli_text(arguments, "--rom"), *path = arguments->operand;
    if (!rom && !(path && name_has_extension(path, ".json")))
        return EDITOR_HOOKS.open(shell, path, error);
    return shell_open_rom(shell, rom ? rom : "solar", error) &&
           shell_open_shipyard(shell, path, error);
}

static bool edit(const Arguments *arguments, Error *error) {
    Shell *shell = shell_create((ShellDesc){.shown = true,
                                            .own_settings = true,
                                            .autosaves = true,
                                            .single_game = true,
                                            .key_label = window_key_label,
                                            .editor = &EDITOR_HOOKS});
    picture_heed_quality(shell, arguments);
    Window *window = NULL;
    bool ok = open_screen(shell, arguments, error) && (window = window_open("Apsis", error)) &&
              loop_run(shell, window, NULL, error);
    window_close(window);
    shell_destroy(shell);
    return ok;
}

const Command EDIT_COMMAND = {"edit", "[ROM | BLUEPRINT]",
                              "Make a game in the editor, or a ship in the shipyard",
                              COMMAND_OPTIONS(OPTIONS), .run = edit};
