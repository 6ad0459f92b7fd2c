#include "base/memory.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    arena->newest = block;
    return block;
}

static void *take(Arena *arena, size_t size) {
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < size)
        block = add_block(arena, size);
    void *start = block->data + block->used;
    block->used += size;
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
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
