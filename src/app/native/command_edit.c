// apsis edit: the shipyard in a window.
#include "app/native/loop.h"
#include "app/native/picture.h"

static const Option OPTIONS[] = {
    {"--rom", OPTION_TEXT, "ROM", "Take the parts from this game; solar by default"},
    QUALITY_OPTION,
};

static bool edit(const Arguments *arguments, Error *error) {
    Shell *shell = shell_create((ShellDesc){.shown = true,
                                            .own_settings = true,
                                            .autosaves = true,
                                            .single_game = true,
                                            .key_label = window_key_label});
    picture_heed_quality(shell, arguments);
    const char *rom = cli_text(arguments, "--rom");
    Window *window = NULL;
    bool ok = shell_open_rom(shell, rom ? rom : "solar", error) &&
              shell_open_shipyard(shell, arguments->operand, error) &&
              (window = window_open("Apsis", error)) && loop_run(shell, window, NULL, error);
    window_close(window);
    shell_destroy(shell);
    return ok;
}

const Command EDIT_COMMAND = {"edit", "[BLUEPRINT]", "Build a ship in the shipyard",
                              COMMAND_OPTIONS(OPTIONS), .run = edit};
