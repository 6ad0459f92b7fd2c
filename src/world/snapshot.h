// A world's whole state as bytes: its part of a save. It is the length of
// a JSON text, that text, then each body's edits.
#pragma once

#include "world/world.h"

void snapshot_capture(const World *world, Capture *out);
void snapshot_write(const World *world, Buffer *out);
// `file` names it in errors.
World *snapshot_read(const WorldContent *content, Span bytes, const char *file, Error *error);
// Only the JSON, which any kind of realm may start with. It is taken off the front of `bytes`,
// unchecked.
Value *snapshot_read_state(Arena *arena, Span *bytes, const char *file, Error *error);

// In world.c: gives each body of a new or loaded system its untouched ground.
void world_make_grounds(World *world);
