// apsis play, and plain apsis: a game in a window.
#include "app/launch.h"
#include "app/loop.h"
#include "app/picture.h"
#include "editor/frame/editor.h"

static const Option OPTIONS[] = {
    WORLD_OPTIONS,
    {"--record", OPTION_TEXT, "TAPE", "Write the first game played to this file"},
    QUALITY_OPTION,
    {"--profile", OPTION_FLAG, NULL, "On exit, print the frame rate and where the time went"},
};

// A game that a person plays is always saved somewhere. A tape's is only if it is given a slot.
static bool skip_menus(Shell *shell, const Arguments *arguments, const Tape *tape, Error *error) {
    if (!launch_names_game(arguments, tape))
        return !shell->rom || shell_offer_games(shell, error);
    if (!shell->rom)
        return error_set(error, ERROR_USAGE, NULL, 0, "say which ROM to play, as in: apsis solar");
    bool needs_slot = !tape->path && !cli_has(arguments, "--slot");
    int slot = needs_slot ? game_free_slot(shell->rom) : 0;
    if (needs_slot && !slot)
        return error_set(error, ERROR_LIMIT, NULL, 0, "all %d save slots are in use; delete one",
                         SAVE_SLOTS);
    return launch_game(shell, arguments, tape, slot, game_random_seed(), error);
}

bool play_open(Loop *loop, Error *error) {
    const Arguments *arguments = loop->arguments;
    const char *record = cli_text(arguments, "--record");
    bool taped = cli_has(arguments, "--input");
    loop->playback.tape = taped ? &loop->tape : NULL;
    Shell *shell = shell_create((ShellDesc){.shown = true,
                                            .own_settings = !taped,
                                            .autosaves = true,
                                            .recorder = record ? &loop->recorder : NULL,
                                            .key_label = window_key_label,
                                            .editor = &EDITOR_HOOKS});
    loop->shell = shell;
    picture_heed_quality(shell, arguments);
    // The window comes before the game, so that no save is made on a machine that cannot show it.
    return launch_open(shell, arguments, &loop->tape, error) &&
           (!record || cli_can_write(arguments, record, error)) &&
           (loop->window = window_open("Apsis", error)) &&
           skip_menus(shell, arguments, &loop->tape, error);
}

static bool play(const Arguments *arguments, Error *error) {
    return loop_run(play_open, arguments, error);
}

const Command PLAY_COMMAND = {"play", "[ROM]", "Play a game in a window", COMMAND_OPTIONS(OPTIONS),
                              .run = play};
