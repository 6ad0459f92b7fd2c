// The main loop: events, as many fixed steps as the clock calls for, and a frame drawn between the
// last two.
#pragma once

#include "host/window.h"
#include "play/tape/playback.h"

// Runs until the shell is done. If `playback` is not NULL it takes the place of the keyboard and
// mouse, and its end is a request to quit.
bool loop_run(Shell *shell, Window *window, Playback *playback, Error *error);
