// Allocation by lifetime. Long-lived objects use the heap; everything that dies together (a ROM's
// content, a parsed file, one frame's widgets) goes in an Arena. Memory comes back zeroed unless
// the name says otherwise. Readers enforce size limits first, so running out ends the program.
#pragma once

#include <stddef.h>

#define COUNT_OF(items) ((int)(sizeof(items) / sizeof((items)[0])))

void *memory_alloc(size_t size);
// Like realloc: new bytes are not zeroed, and `block` may be NULL.
void *memory_resize(void *block, size_t size);
void memory_free(void *block);

#define MEMORY_NEW(Type, count) ((Type *)memory_alloc(sizeof(Type) * (size_t)(count)))

// All-zero is an empty arena. One thread uses it at a time.
typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

void *arena_alloc(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *data, size_t size);
// Forgets every allocation, but keeps the newest block for reuse.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))
