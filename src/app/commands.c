// Every command, in the order of --help. Those that draw with no window are in native/.
#include "app/cli.h"

extern const Command PLAY_COMMAND, EDIT_COMMAND, SHOT_COMMAND, GALLERY_COMMAND, RUN_COMMAND;
extern const Command CHECK_COMMAND, PACK_COMMAND, NEW_COMMAND, PLANET_COMMAND, SHIP_COMMAND,
    BENCH_COMMAND, EXPORT_COMMAND;

const Command *const COMMANDS[] = {
    &PLAY_COMMAND,   &EDIT_COMMAND,
#ifndef __EMSCRIPTEN__
    &SHOT_COMMAND,   &GALLERY_COMMAND,
#endif
    &RUN_COMMAND,    &NEW_COMMAND,     &CHECK_COMMAND, &PACK_COMMAND, &EXPORT_COMMAND,
    &PLANET_COMMAND, &SHIP_COMMAND,    &BENCH_COMMAND, NULL,
};

const Command *const DEFAULT_COMMAND = &PLAY_COMMAND;
