// Every command, in the order of --help. Those that need a window or GL are in native/.
#include "app/cli.h"

extern const Command CHECK_COMMAND, PACK_COMMAND, PLANET_COMMAND, BENCH_COMMAND;

const Command *const COMMANDS[] = {
    &CHECK_COMMAND, &PACK_COMMAND, &PLANET_COMMAND, &BENCH_COMMAND, NULL,
};

const Command *const DEFAULT_COMMAND = NULL;
