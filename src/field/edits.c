#include "field/edits.h"

#include "base/containers.h"

#include <stdlib.h>

enum { BRICK_BITS = 3, BRICK_SIDE = 1 << BRICK_BITS, BRICK_VOLUME = 512, BRICK_WORDS = 8 };

typedef struct Brick {
    Int3 at;
    uint64_t edited[BRICK_WORDS], filled[BRICK_WORDS]; // a bit for each point
    int16_t distance[BRICK_VOLUME];
} Brick;

typedef struct BrickEntry {
    uint64_t key;
    Brick *value;
} BrickEntry;

typedef struct ChunkEntry {
    uint64_t key;
} ChunkEntry;

struct Edits {
    BrickEntry *levels[MAX_LEVELS];
    Brick *latest[MAX_LEVELS]; // edits come in runs
    ChunkEntry *touched;
    Arena bricks;
};

Edits *edits_create(void) {
    return MEMORY_NEW(Edits, 1);
}

void edits_destroy(Edits *edits) {
    for (int level = 0; level < MAX_LEVELS; level++)
        hmfree(edits->levels[level]);
    hmfree(edits->touched);
    arena_free(&edits->bricks);
    memory_free(edits);
}

static Grid brick_grid(Int3 at) {
    return (Grid){int3_scale(at, BRICK_SIDE, 0), BRICK_SIDE};
}

static bool has_bit(const uint64_t *bits, int index) {
    return bits[index / 64] >> index % 64 & 1;
}

static Brick *find_brick(Edits *edits, int level, Int3 at) {
    uint64_t id = lattice_id(at);
    return edits->levels[level] ? hmget(edits->levels[level], id) : NULL;
}

// A mesh depends on samples up to two cells outside its chunk, through its seams.
static void touch_chunks(Edits *edits, Int3 brick) {
    for (int level = 0; level < MAX_LEVELS; level++) {
        IntBox points = box_shift(grid_box(brick_grid(brick)), level);
        IntBox chunks = box_shift(box_grow(points, 3), CHUNK_BITS);
        box_each (at, chunks) {
            ChunkEntry entry = {chunk_id((ChunkKey){at, level})};
            hmputs(edits->touched, entry);
        }
    }
}

static Brick *need_brick(Edits *edits, int level, Int3 at) {
    Brick *brick = edits->latest[level];
    if (!brick || !int3_equal(brick->at, at))
        brick = find_brick(edits, level, at);
    if (!brick) {
        brick = ARENA_NEW(&edits->bricks, Brick, 1);
        brick->at = at;
        uint64_t id = lattice_id(at);
        hmput(edits->levels[level], id, brick);
        if (level == 0)
            touch_chunks(edits, at);
    }
    return edits->latest[level] = brick;
}

void edits_set(Edits *edits, Int3 point, int16_t distance, bool filled) {
    for (int level = 0; level < MAX_LEVELS; level++, point = int3_shift(point, 1)) {
        Brick *brick = need_brick(edits, level, int3_shift(point, BRICK_BITS));
        int index = grid_index(brick_grid(brick->at), point);
        brick->distance[index] = (int16_t)(distance >> level);
        brick->edited[index / 64] |= UINT64_C(1) << index % 64;
        brick->filled[index / 64] |= (uint64_t)filled << index % 64;
        if ((point.x | point.y | point.z) & 1)
            break;
    }
}

void edits_apply(Edits *edits, Grid grid, IntBox box, Samples *samples) {
    box = box_intersect(box, grid_box(grid));
    if (!edits->levels[grid.level] || box_is_empty(box))
        return;
    IntBox bricks = box_shift(box, BRICK_BITS);
    box_each (at, bricks) {
        const Brick *brick = find_brick(edits, grid.level, at);
        if (!brick)
            continue;
        IntBox shared = box_intersect(box, grid_box(brick_grid(at)));
        box_each (point, shared) {
            int from = grid_index(brick_grid(at), point), to = grid_index(grid, point);
            if (has_bit(brick->edited, from))
                samples->distance[to] = brick->distance[from];
            if (has_bit(brick->filled, from))
                samples->paint[to] &= (uint16_t)~PAINT_SLOT_MASK;
        }
    }
}

bool edits_touch(Edits *edits, ChunkKey key) {
    uint64_t id = chunk_id(key);
    return edits->touched && hmgeti(edits->touched, id) >= 0;
}

int edits_brick_count(const Edits *edits) {
    return (int)hmlen(edits->levels[0]);
}

static int compare_entries(const void *a, const void *b) {
    uint64_t left = ((const BrickEntry *)a)->key, right = ((const BrickEntry *)b)->key;
    return (left > right) - (left < right);
}

static void write_brick(const Brick *brick, Buffer *out) {
    int16_t distances[BRICK_VOLUME];
    size_t count = 0;
    for (int word = 0; word < BRICK_WORDS; word++)
        for (uint64_t rest = brick->edited[word]; rest; rest &= rest - 1)
            distances[count++] = brick->distance[word * 64 + __builtin_ctzll(rest)];
    buffer_add(out, &brick->at, sizeof brick->at);
    buffer_add(out, brick->edited, sizeof brick->edited);
    buffer_add(out, brick->filled, sizeof brick->filled);
    buffer_add(out, distances, count * sizeof *distances);
}

void edits_write(const Edits *edits, Buffer *out) {
    uint32_t count = (uint32_t)edits_brick_count(edits);
    buffer_add(out, &count, sizeof count);
    Arena scratch = {0};
    BrickEntry *sorted = arena_copy(&scratch, edits->levels[0], count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_entries);
    EACH_OF (entry, sorted, count)
        write_brick(entry->value, out);
    arena_free(&scratch);
}

static bool read_brick(Edits *edits, Span *in, int extent) {
    Brick brick;
    if (!span_read(in, &brick.at, sizeof brick.at) ||
        !span_read(in, brick.edited, sizeof brick.edited) ||
        !span_read(in, brick.filled, sizeof brick.filled) ||
        !box_contains(box_shift(box_grow((IntBox){0}, extent), BRICK_BITS), brick.at))
        return false;
    Grid grid = brick_grid(brick.at);
    IntBox points = grid_box(grid);
    box_each (point, points) {
        int index = grid_index(grid, point);
        int16_t distance;
        if (!has_bit(brick.edited, index))
            continue;
        if (!span_read(in, &distance, sizeof distance))
            return false;
        edits_set(edits, point, distance, has_bit(brick.filled, index));
    }
    return true;
}

bool edits_read(Edits *edits, Span *in, int extent) {
    uint32_t count;
    if (!span_read(in, &count, sizeof count))
        return false;
    for (; count > 0; count--)
        if (!read_brick(edits, in, extent))
            return false;
    return true;
}
