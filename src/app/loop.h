// The main loop: events, as many fixed steps as the clock calls for, and a frame drawn between the
// last two. The desktop goes round it by itself, and a browser asks for one frame at a time.
#pragma once

#include "app/cli.h"
#include "host/window.h"
#include "play/tape/playback.h"
#include "render/renderer.h"

// It owns all that it points to but the arguments, and must not move.
typedef struct Loop {
    const Arguments *arguments;
    Shell *shell;
    Window *window;
    Renderer *renderer; // NULL while the graphics context is lost
    Recorder recorder;
    Tape tape;
    // If it has a tape, that takes the place of the keyboard and mouse, and its end is a request to
    // quit.
    Playback playback;
    double last_frame; // on the clock
    double owed;       // seconds not yet simulated
    double next_driver_check;
    Error driver_fault; // the first, or ERROR_NONE
} Loop;

// Makes the shell and the window that a command's arguments ask for.
typedef bool LoopOpener(Loop *loop, Error *error);
LoopOpener play_open, edit_open;

// Call loop_end whether or not this succeeds.
bool loop_begin(Loop *loop, LoopOpener *open, const Arguments *arguments, Error *error);
// Until the shell is done.
bool loop_frame(Loop *loop, Error *error);
// If all is `ok` so far, writes what the options asked for, and is false if the game is unsaved.
bool loop_end(Loop *loop, bool ok, Error *error);
// All three.
bool loop_run(LoopOpener *open, const Arguments *arguments, Error *error);

// When the graphics context has been lost, and when there is a new one.
void loop_drop_renderer(Loop *loop);
bool loop_make_renderer(Loop *loop, Error *error);
