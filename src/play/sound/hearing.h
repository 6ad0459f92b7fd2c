// What the player hears: the shell's menus, the journey's happenings and the map's music. A shell
// is silent until it is given a Hearing, and every call here then does nothing.
#pragma once

#include "audio/audio.h"
#include "play/sound/surroundings.h"

typedef struct Shell Shell;

typedef struct Hearing {
    Audio *audio;
    const char *mood;          // chooses the music in place of the map's name; may be NULL
    const SoundBook *audition; // heard while no ROM is open; may be NULL
    Surroundings surroundings;
    // As they were at the last step.
    int panels, presses;
    uint64_t hovered;
} Hearing;

// Leaves the shell silent if the machine has no sound device.
void hearing_open(Shell *shell, AudioOutput output);
void hearing_close(Shell *shell);
// Before the shell's ROM is closed.
void hearing_leave_rom(Shell *shell);

// Lends it a book to play from while no ROM is open. NULL takes it back, and stops its sounds.
void hearing_audition(Shell *shell, const SoundBook *book);

// Plays what the ROM binds to a name, from no place. `detail` may be NULL.
void hearing_tell(Shell *shell, const char *name, const char *detail);
// After each step of the world, while its happenings are in.
void hearing_observe(Shell *shell);
// After each step of the shell.
void hearing_step(Shell *shell);
