// Parsed JSON takes from 10 to 100 times the room of its text, so size alone is too loose a limit.
#pragma once

#include "base/value.h"

enum { JSON_MAX_COMMAS = 16000000, JSON_MAX_BRACKETS = 4000000 };

// Like json_parse, for a file of a maker's that may be very large. Saves are not held to this,
// since whatever was written must open.
Value *json_parse_limited(Arena *arena, Span text, const char *file, Error *error);
