// JSON, parsed by the host's own parser into a value tree. Writing is in base/value.h.
#pragma once

#include "base/value.h"

// `text` is UTF-8 and may start with a byte-order mark; `file` names it in errors. Of repeated keys
// the last value wins. Nesting deeper than VALUE_MAX_DEPTH is refused.
Value *json_parse(Arena *arena, Span text, const char *file, Error *error);
