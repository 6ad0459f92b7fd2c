// A tape is parsed, and its start is played in a small drawn world.
#include "fuzz/readers.h"
#include "fuzz/sound_state.h"

#include "play/tape/playback.h"

enum { MOST_TICKS = 20, MOST_STEPS = 40 };

static void play(const Tape *tape) {
    // A drop would open whatever file of this machine it happened to name.
    array_each (step, tape->steps)
        if (step->event.kind == EVENT_DROP)
            return;
    Shell *shell = kept_shell("tests/data/drawings");
    Error error;
    require(shell_start_game(shell, &(GameDesc){.seed = tape->seed}, &error));
    shell->desc.single_game = true;
    Playback playback = {tape};
    while (playback.tick < int_min(tape->length + 1, MOST_TICKS) && !shell->done &&
           playback_step(&playback, shell, &error))
        continue;
    shell_describe(shell);
}

static void read_tape(Span input) {
    Tape tape = {0};
    if (tape_parse(&tape, input, "a.tape", &(Error){0}) && array_count(tape.steps) <= MOST_STEPS)
        play(&tape);
    tape_free(&tape);
}

static void sow_tapes(const char *folder) {
    sow_files(folder, "tests/data/*.tape", false);
    sow_files(folder, "tests/fuzz/seeds/*.tape", false);
}

const Reader TAPES_READER = {"tapes", read_tape, sow_tapes};
