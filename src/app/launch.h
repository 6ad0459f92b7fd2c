// What play, run and shot share: the options that say which game to start, and starting it.
#pragma once

#include "app/cli.h"
#include "play/tape/playback.h"
#include "space/generator.h"

// clang-format off
#define WORLD_OPTIONS \
    {"--map", OPTION_TEXT, "NAME", "Start a new game on this map"}, \
    {"--seed", OPTION_WHOLE, "N", "Start a new game from this seed", 0, SEED_MAX}, \
    {"--radius", OPTION_NUMBER, "M", "Give a new game's home planet this radius in metres", \
     LAND_MIN_RADIUS, LAND_MAX_RADIUS}, \
    {"--slot", OPTION_WHOLE, "N", "Go on from this save, or start one there if it is empty", \
     1, SAVE_SLOTS}, \
    {"--sandbox", OPTION_FLAG, NULL, "Make a new game a sandbox, with no company"}, \
    {"--ship", OPTION_TEXT, "NAME|FILE", "Start aboard this ship, on the pad; a new game is a sandbox"}, \
    {"--input", OPTION_TEXT, "TAPE", "Take keys and clicks from this file"}
// clang-format on

// Where nobody is watching, the same command should give the same world.
enum { USUAL_SEED = 1 };

// The one that --input names, if any.
bool launch_read_tape(const Arguments *arguments, Tape *tape, Error *error);
// Reads that, and opens the ROM, if one is named.
bool launch_open(Shell *shell, const Arguments *arguments, Tape *tape, Error *error);
// Whether the options or the tape name a game, so that there is no need for the menus.
bool launch_names_game(const Arguments *arguments, const Tape *tape);
// Starts that game. `slot` and `seed` stand in for options that were not given.
bool launch_game(Shell *shell, const Arguments *arguments, const Tape *tape, int slot, int seed,
                 Error *error);
