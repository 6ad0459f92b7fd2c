// Every command, in the order of --help. Those that need a window or GL are in native/.
#include "app/cli.h"

const Command *const COMMANDS[] = {
    NULL,
};

const Command *const DEFAULT_COMMAND = NULL;
