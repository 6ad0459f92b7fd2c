// Drives a shell with no window, by lines of tape.
#pragma once

#include "field/ground.h"
#include "host/file.h"
#include "play/tape/playback.h"
#include "support/check.h"
#include "ui/tree.h"

#include <stdlib.h>

// Gives the player an empty folder, and returns it.
static inline const char *fresh_home(void) {
    const char *home = test_folder();
    setenv("APSIS_HOME", home, true);
    return home;
}

static inline const char *in_home(const char *name) {
    return text_format(test_arena(), "%s/%s", getenv("APSIS_HOME"), name);
}

static inline bool try_steps(Shell *shell, const char *steps, Error *error) {
    Tape tape = {0};
    Playback playback = {&tape};
    bool ok = tape_parse(&tape, span_of_text(steps), "test.tape", error);
    while (ok && !playback_has_ended(&playback))
        ok = playback_step(&playback, shell, error);
    ok = ok && playback_feed(&playback, shell, error);
    tape_free(&tape);
    return ok;
}

static inline void drive(Shell *shell, const char *steps) {
    Error error;
    assert_ok(try_steps(shell, steps, &error), &error);
}

static inline bool shows(Shell *shell, const char *text) {
    shell_describe(shell);
    return ui_shows(shell->ui, text);
}

// Of the first text that starts so, in the last description.
static inline UiRect rect_of(const Shell *shell, const char *text) {
    array_each (node, shell->ui->nodes)
        if (node->text && text_starts_with(node->text, text))
            return node->rect;
    fail_msg("Nothing on the screen says %s", text);
    return (UiRect){0};
}

static inline Shell *at_slots(ShellDesc desc) {
    Shell *shell = shell_create(desc);
    Error error;
    assert_ok(shell_open_rom(shell, SOURCE_DIR "/roms/solar", &error), &error);
    return shell;
}

// Standing in a new sandbox from seed 1, in slot 1 of a fresh home.
static inline Shell *in_new_game(ShellDesc desc) {
    fresh_home();
    Shell *shell = at_slots(desc);
    drive(shell,
          "click \"New game\"\n click Sandbox\n click Seed\n type 1\n click Start\n wait 10");
    return shell;
}

static inline const Astronaut *astronaut_of(const Shell *shell) {
    return &shell->game->world->astronaut;
}

static inline int edits_in(const Shell *shell) {
    return ground_edit_count(shell->game->world->grounds[BODY_HOME]);
}
