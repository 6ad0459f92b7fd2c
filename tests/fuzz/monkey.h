// A player who presses and clicks at random, through the same door as a window's events.
#pragma once

#include "base/random.h"
#include "play/session/shell.h"

// Set the first two and leave the rest zero. The same seed plays the same game.
typedef struct Monkey {
    Random random;
    bool keeps_to_game; // it opens no menus

    int held[KEY_COUNT]; // steps until it lets go
    int steps_away;      // since the world last moved
    Event sweep;         // how it is moving the mouse
} Monkey;

// Does something or nothing, and then steps the shell.
void monkey_step(Monkey *monkey, Shell *shell);
