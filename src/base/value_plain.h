// Numbers, text and truths as the items of a value tree: adding one, and looking one up.
#pragma once

#include "base/value.h"
#include "base/vec.h"

// Each is value_add of a new value. A vector is written [x, y, z].
void value_add_bool(Arena *arena, Value *parent, const char *key, bool boolean);
void value_add_number(Arena *arena, Value *parent, const char *key, double number);
void value_add_text(Arena *arena, Value *parent, const char *key, const char *text);
void value_add_vec3(Arena *arena, Value *parent, const char *key, Vec3 vector);

// What is at `key`, or the fallback if that is absent or of another kind. `object` may be NULL.
const char *value_text_at(const Value *object, const char *key, const char *fallback);
// A truth counts as 1 or 0.
double value_number_at(const Value *object, const char *key, double fallback);
