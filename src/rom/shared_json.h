// Large JSON texts, parsed once however many hold them at a time. The editor, each of its checks
// and its play-tests all read the same maps, which may have millions of blocks. Any thread that may
// call json_parse may call these.
#pragma once

#include "base/value.h"

// As json_parse_limited, but the value may be another arena's too. It lasts until
// shared_json_release.
const Value *shared_json_parse(Arena *arena, Span text, const char *file, Error *error);
// Saves parsing a text that has just been written from `value`, for as long as `user` or anyone who
// has asked for it holds on. It takes over the arena; anything else in the value must last as long.
void shared_json_offer(const void *user, Span text, const Value *value, Arena *arena);
// `user` is an arena that was parsed into, before it is freed, or whatever made an offer.
void shared_json_release(const void *user);
