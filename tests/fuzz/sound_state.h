// What must hold of any game, whatever was read or pressed.
#pragma once

#include "play/session/shell.h"

// Its save reads back as the same state, and so holds no NaN, which JSON cannot. Gives its size.
size_t require_sound_state(const Journey *journey);
// A few steps with the keys down that move and fire in every kind of map.
void play_briefly(Shell *shell);
// A shell with no window on one of the repository's ROMs, with no game. It is kept for next time.
// NULL if there is no such ROM.
Shell *kept_shell(const char *rom);
// The ROM that a path from the top of the repository lies in, or NULL.
const char *rom_holding(const char *path);
