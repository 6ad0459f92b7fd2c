// Growable arrays and hash maps are stb_ds's (arrput, hmget, shput...): NULL is an empty one, and
// its owner frees it. A LIST is a fixed run of items that lives in somebody's arena.
#pragma once

#include "base/memory.h"

#define STBDS_REALLOC(context, block, size) memory_resize(block, size)
#define STBDS_FREE(context, block) memory_free(block)
#include <stb/stb_ds.h>

#define array_count(array) ((int)arrlen(array))
#define array_clear(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)

// The offset is skipped when it is zero because C forbids adding even zero to NULL.
#define EACH_OF(item, first, count)                                                           \
    for (__typeof__(*(first)) *item = (first), *item##_end = (count) ? item + (count) : item; \
         item != item##_end; item++)

// Visits each item through a pointer. The array must not grow meanwhile.
#define array_each(item, array) EACH_OF (item, array, arrlen(array))

#define LIST(Type)   \
    struct {         \
        Type *items; \
        int count;   \
    }

// Moves an stb_ds array's items into a LIST in an arena, and frees the array.
#define list_take(list, arena, array)                                           \
    ((list).items = arena_copy(arena, array, arrlenu(array) * sizeof *(array)), \
     (list).count = array_count(array), arrfree(array))

#define list_each(item, list) EACH_OF (item, (list).items, (list).count)
