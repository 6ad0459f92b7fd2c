// What can be heard, in words, for players who have asked for it.
#pragma once

#include "world/events.h"

typedef struct Shell Shell;

// All-zero shows nothing.
typedef struct Captions {
    struct {
        const char *text; // NULL for an empty line
        double until;     // on the shell's clock
    } lines[3];           // the latest last
} Captions;

// Call after each step of the world.
void captions_observe(Shell *shell, int was_aboard);
void captions_describe(Shell *shell);
