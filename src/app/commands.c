// Every command, in the order of --help. Those that need a window or GL are in native/.
#include "app/cli.h"

extern const Command PLAY_COMMAND, EDIT_COMMAND, SHOT_COMMAND, GALLERY_COMMAND, RUN_COMMAND;
extern const Command CHECK_COMMAND, PACK_COMMAND, NEW_COMMAND, PLANET_COMMAND, SHIP_COMMAND,
    BENCH_COMMAND;

const Command *const COMMANDS[] = {
#ifndef __EMSCRIPTEN__
    &PLAY_COMMAND,   &EDIT_COMMAND, &SHOT_COMMAND,  &GALLERY_COMMAND,
#endif
    &RUN_COMMAND,    &NEW_COMMAND,  &CHECK_COMMAND, &PACK_COMMAND,
    &PLANET_COMMAND, &SHIP_COMMAND, &BENCH_COMMAND, NULL,
};

#ifdef __EMSCRIPTEN__
const Command *const DEFAULT_COMMAND = NULL;
#else
const Command *const DEFAULT_COMMAND = &PLAY_COMMAND;
#endif
