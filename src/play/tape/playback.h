// Plays a tape into a shell, through the same door as a window's events. The tape's clock is the
// shell's steps, so it runs in menus and stands still on the loading screen.
#pragma once

#include "play/session/shell.h"
#include "play/tape/tape.h"

// Set `tape` and leave the rest zero. Both pointers are borrowed.
typedef struct Playback {
    const Tape *tape;
    // Called for each "picture" step; may be NULL.
    bool (*take_picture)(void *context, const char *name, Error *error);
    void *context;

    int tick, next;
    bool sets_screen; // the tape has chosen the size that the UI is laid out at
} Playback;

// Sends the steps that are due. False if one cannot be done, such as a click on nothing.
bool playback_feed(Playback *playback, Shell *shell, Error *error);
// Feeds, and then steps the shell.
bool playback_step(Playback *playback, Shell *shell, Error *error);
bool playback_has_ended(const Playback *playback);
