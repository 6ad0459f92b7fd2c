// apsis play, and plain apsis: a game in a window.
#include "app/launch.h"
#include "app/native/loop.h"
#include "app/native/picture.h"
#include "editor/frame/editor.h"
#include "host/file.h"

#include <stdio.h>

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

// Better to learn now than after an hour's play.
static bool can_write(const Arguments *arguments, const char *path, Error *error) {
    const char *trial = file_draft_path(arguments->arena, path);
    if (file_info(path).kind == FILE_FOLDER)
        return error_set(error, ERROR_SYSTEM, path, 0, "cannot write: it is a folder");
    if (file_write(trial, span_of_text(""), NULL, error))
        return file_remove(trial, error);
    return error_set(error, error->code, path, 0, "%s", error->message);
}

static bool finish(const Shell *shell, const Arguments *arguments, Error *error) {
    if (cli_has(arguments, "--profile")) {
        Buffer report = {0};
        profile_report(&shell->profile, &report);
        fputs(report.data, stdout);
        buffer_free(&report);
    }
    Recorder *recorder = shell->desc.recorder;
    if (shell->game)
        recorder_end(recorder, shell->game->journey);
    if (recorder && recorder->text.size == 0)
        fputs("apsis: no game was started, so nothing was recorded\n", stderr);
    else if (recorder && !file_write(cli_text(arguments, "--record"), buffer_span(&recorder->text),
                                     NULL, error))
        return false;
    if (!shell->game || !shell->game->save_error.code)
        return true;
    *error = shell->game->save_error;
    return false;
}

static bool play(const Arguments *arguments, Error *error) {
    const char *record = cli_text(arguments, "--record");
    bool taped = cli_has(arguments, "--input");
    Recorder recorder = {0};
    Tape tape = {0};
    Shell *shell = shell_create((ShellDesc){.shown = true,
                                            .own_settings = !taped,
                                            .autosaves = true,
                                            .recorder = record ? &recorder : NULL,
                                            .key_label = window_key_label,
                                            .editor = &EDITOR_HOOKS});
    picture_heed_quality(shell, arguments);
    // The window comes before the game, so that no save is made on a machine that cannot show it.
    Window *window = NULL;
    bool ok = launch_open(shell, arguments, &tape, error) &&
              (!record || can_write(arguments, record, error)) &&
              (window = window_open("Apsis", error)) &&
              skip_menus(shell, arguments, &tape, error) &&
              loop_run(shell, window, taped ? &(Playback){&tape} : NULL, error) &&
              finish(shell, arguments, error);
    window_close(window);
    shell_destroy(shell);
    tape_free(&tape);
    buffer_free(&recorder.text);
    return ok;
}

const Command PLAY_COMMAND = {"play", "[ROM]", "Play a game in a window", COMMAND_OPTIONS(OPTIONS),
                              .run = play};
