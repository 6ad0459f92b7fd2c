#include "base/memory.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// For `make fuzz`, the sanitizer is told where each allocation ends within its block.
#ifdef APSIS_FUZZING
#include <sanitizer/asan_interface.h>
enum { FENCE = 32 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) (void)0
#define ASAN_UNPOISON_MEMORY_REGION(start, size) (void)0
enum { FENCE = 0 };
#endif

enum { FIRST_BLOCK_SIZE = 16 << 10, LARGEST_BLOCK_SIZE = 4 << 20 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) unsigned char data[];
} ArenaBlock;

static void *granted(void *block, size_t size) {
    if (!block) {
        fprintf(stderr, "apsis: out of memory (asked for %zu bytes)\n", size);
        abort();
    }
    return block;
}

void *memory_alloc(size_t size) {
    return granted(calloc(1, size ? size : 1), size);
}

void *memory_resize(void *block, size_t size) {
    return granted(realloc(block, size ? size : 1), size);
}

void memory_free(void *block) {
    free(block);
}

static ArenaBlock *add_block(Arena *arena, size_t least) {
    size_t size = arena->newest ? arena->newest->size * 2 : FIRST_BLOCK_SIZE;
    size = size > LARGEST_BLOCK_SIZE ? LARGEST_BLOCK_SIZE : size;
    size = size < least ? least : size;
    ArenaBlock *block = memory_resize(NULL, sizeof *block + size);
    *block = (ArenaBlock){.older = arena->newest, .size = size};
    ASAN_POISON_MEMORY_REGION(block->data, size);
    arena->newest = block;
    return block;
}

static void *take(Arena *arena, size_t size) {
    size_t room = (size + FENCE + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < room)
        block = add_block(arena, room);
    void *start = block->data + block->used;
    block->used += room;
    ASAN_UNPOISON_MEMORY_REGION(start, size);
    return start;
}

void *arena_alloc(Arena *arena, size_t size) {
    return memset(take(arena, size), 0, size);
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = take(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

void arena_reset(Arena *arena) {
    if (!arena->newest)
        return;
    arena_free(&(Arena){arena->newest->older});
    arena->newest->older = NULL;
    arena->newest->used = 0;
    ASAN_POISON_MEMORY_REGION(arena->newest->data, arena->newest->size);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
