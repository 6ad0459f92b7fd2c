// Estatal's games keep its first title unless their makers change it, and most are in a data.zip.
// Neither name tells one game from another, so such a game is known by its files or else by its
// place: it keeps its saves when it is moved, and when it is changed. untitled.json in the user's
// folder has the last files and place of each.
#pragma once

#include "rom/rom.h"

// The id that it was last played under, or else a new one. It lives in the ROM's arena.
const char *untitled_id(Rom *rom);
// Call when it is played with saves. Does nothing for a ROM that has a name.
bool untitled_remember(const Rom *rom, Error *error);
