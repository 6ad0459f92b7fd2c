// The script API in words, from the table of calls.
#pragma once

#include "base/bytes.h"

// Each appends a whole file: docs/reference/apsis.d.ts, and docs/reference/scripts.md.
void script_write_types(Buffer *out);
void script_write_reference(Buffer *out);
