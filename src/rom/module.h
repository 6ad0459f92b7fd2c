// Config modules: config/NAME.json, or config/NAME.js, which is run to get its value.
#pragma once

#include "rom/rom.h"

// A function in a module becomes an object with only this key, whose text is the function's name.
#define MODULE_FUNCTION "$function"

// The file of the module called `name`, such as "blocks", or NULL if the ROM has none.
const char *module_file(Rom *rom, const char *name);
// Its default export or, failing that, an object of its named ones, in the ROM's arena. NULL if
// there is no such module, and also after adding an error to the ROM's problems.
const Value *module_read(Rom *rom, const char *name);
