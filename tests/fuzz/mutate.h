// Changes to text that keep it well-formed, so that most tries get past the JSON or XML parser to
// the reader behind it.
#pragma once

#include "base/bytes.h"
#include "base/random.h"

// Adds a changed copy of `text` to `out`, which may take pieces from `donor`. False if it found
// nothing to change.
bool mutate_text(Random *random, Span text, Span donor, Buffer *out);
