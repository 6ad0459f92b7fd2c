// New ROMs.
#pragma once

#include "base/error.h"

// It ends with NULL. The first is built in, and the rest are bundled games.
extern const char *const TEMPLATE_NAMES[];

// Writes a ROM into a new or empty folder, named after that folder, with the JSON Schemas and the
// script types that other editors complete and check it by.
bool template_write(const char *name, const char *folder, Error *error);
