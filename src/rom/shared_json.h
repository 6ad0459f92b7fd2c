// Large JSON texts, parsed once however many hold them at a time. The editor, each of its checks
// and its play-tests all read the same maps, which may have millions of blocks. Any thread that may
// call json_parse may call these.
#pragma once

#include "base/value.h"

// As json_parse_limited, but the value may be another arena's too. It lasts until
// shared_json_release.
const Value *shared_json_parse(Arena *arena, Span text, const char *file, Error *error);
// Call it before freeing the arena.
void shared_json_release(const Arena *arena);
