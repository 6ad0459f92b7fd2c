// Looking into value trees and comparing them. Wherever a value is taken, NULL will do.
#pragma once

#include "base/value_plain.h"

// Order counts, in objects too.
bool value_same(const Value *a, const Value *b);
// -1 if it has no such key.
int value_index(const Value *object, const char *key);
// Of an array or an object; otherwise 0.
int value_count(const Value *value);
// Keeps the item's place.
const Value *value_with_key(Arena *arena, const Value *object, const char *key, const char *to);
// Follows a path such as "menus.start.elements[2]" as far as it leads, and gives how much of the
// path that is.
int value_follow(const Value *value, const char *path);

// For each item of `now`, the index of the item of `before` that it came from, or -1. They are two
// objects or two arrays. In arrays the indexes ascend.
int *value_match_items(Arena *arena, const Value *before, const Value *now);

// A function in a module is an object with MODULE_FUNCTION and "source". One that the module's own
// source made has "at", its path there. One that does not compile has "fault".
bool value_is_function(const Value *value);
bool value_holds_function(const Value *value);
// `name` is what its source may call it by, or "". `fault` may be NULL.
const Value *value_function(Arena *arena, const char *name, const char *source, const char *fault);
