// Between UTF-8 and code points, for drawing and editing text.
#pragma once

#include "base/bytes.h"

// Moves `*text` past one character, which must not be the final NUL. A stray byte reads as U+FFFD.
int utf8_next(const char **text);
void utf8_add(Buffer *out, int code);
