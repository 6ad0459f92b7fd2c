#include "field/edits.h"

#include "base/containers.h"

#include <stdlib.h>
#include <string.h>

// Set in the count of bricks if each is followed by its points' coats.
static const uint32_t HAS_COATS = UINT32_C(1) << 31;

typedef struct OwnBrick {
    Brick brick;
    uint32_t era; // that it was made in
} OwnBrick;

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
    // Each freezing starts an era. While any lasts, a brick of an earlier one is not changed but
    // replaced by a copy, and is spare once all have thawed.
    uint32_t era;
    int freezings;
    Brick **replaced, **spare; // stb_ds arrays
};

enum { STEP_BRICKS = 32 };

typedef struct BrickWriter {
    const Brick **bricks;
    int count, sifted, kept, written;
    bool coated;
} BrickWriter;

struct FrozenEdits {
    Edits *edits;
    BrickWriter writer;
    const Brick *bricks[];
};

Edits *edits_create(void) {
    return MEMORY_NEW(Edits, 1);
}

void edits_destroy(Edits *edits) {
    for (int level = 0; level < MAX_LEVELS; level++)
        hmfree(edits->levels[level]);
    hmfree(edits->touched);
    arrfree(edits->replaced);
    arrfree(edits->spare);
    arena_free(&edits->bricks);
    memory_free(edits);
}

static Grid brick_grid(Int3 at) {
    return (Grid){int3_scale(at, BRICK_SIDE, 0), BRICK_SIDE};
}

static bool has_bit(const uint64_t *bits, int index) {
    return bits[index / 64] >> index % 64 & 1;
}

static void set_bit(uint64_t *bits, int index, bool on) {
    bits[index / 64] = (bits[index / 64] & ~(UINT64_C(1) << index % 64)) | (uint64_t)on
                                                                               << index % 64;
}

bool brick_is_empty(const Brick *brick) {
    return memcmp(brick->edited, (uint64_t[BRICK_WORDS]){0}, sizeof brick->edited) == 0;
}

IntBox brick_box(Int3 at) {
    return grid_box(brick_grid(at));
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

static Brick *add_brick(Edits *edits, int level, const Brick *model) {
    OwnBrick *own = array_count(edits->spare) ? (OwnBrick *)arrpop(edits->spare)
                                              : ARENA_NEW(&edits->bricks, OwnBrick, 1);
    own->brick = *model;
    own->era = edits->era;
    uint64_t id = lattice_id(model->at);
    hmput(edits->levels[level], id, &own->brick);
    return &own->brick;
}

static Brick *need_brick(Edits *edits, int level, Int3 at) {
    Brick *brick = edits->latest[level];
    if (brick && int3_equal(brick->at, at))
        return brick;
    brick = find_brick(edits, level, at);
    if (!brick) {
        brick = add_brick(edits, level, &(Brick){at});
        if (level == 0)
            touch_chunks(edits, at);
    } else if (level == 0 && edits->freezings > 0 && ((OwnBrick *)brick)->era != edits->era) {
        arrput(edits->replaced, brick);
        brick = add_brick(edits, level, brick);
    }
    return edits->latest[level] = brick;
}

// Copies a point of a level-0 brick to each coarser level that shares it.
static void copy_upward(Edits *edits, const Brick *fine, Int3 point) {
    int from = grid_index(brick_grid(fine->at), point);
    for (int level = 1; level < MAX_LEVELS && !((point.x | point.y | point.z) & 1); level++) {
        point = int3_shift(point, 1);
        Brick *brick = need_brick(edits, level, int3_shift(point, BRICK_BITS));
        int to = grid_index(brick_grid(brick->at), point);
        brick->distance[to] = (int16_t)(fine->distance[from] >> level);
        brick->coat[to] = fine->coat[from];
        set_bit(brick->edited, to, has_bit(fine->edited, from));
        set_bit(brick->filled, to, has_bit(fine->filled, from));
    }
}

void edits_set(Edits *edits, Int3 point, int16_t distance, bool filled, int coat) {
    Brick *brick = need_brick(edits, 0, int3_shift(point, BRICK_BITS));
    int index = grid_index(brick_grid(brick->at), point);
    brick->distance[index] = distance;
    set_bit(brick->edited, index, true);
    if (filled)
        set_bit(brick->filled, index, true);
    if (filled || coat)
        brick->coat[index] = (uint8_t)coat;
    copy_upward(edits, brick, point);
}

Brick edits_brick(Edits *edits, Int3 at) {
    const Brick *brick = find_brick(edits, 0, at);
    return brick ? *brick : (Brick){at};
}

void edits_put_brick(Edits *edits, const Brick *brick) {
    Brick *own = need_brick(edits, 0, brick->at);
    *own = *brick;
    IntBox shared = box_shift(brick_box(own->at), 1);
    box_each (point, shared)
        copy_upward(edits, own, int3_scale(point, 2, 0));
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
            if (has_bit(brick->filled, from) || brick->coat[from])
                samples->paint[to] = (uint16_t)((samples->paint[to] & ~PAINT_SLOT_MASK) |
                                                int_max(brick->coat[from] - 1, 0));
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

static int compare_bricks(const void *a, const void *b) {
    uint64_t left = lattice_id((*(const Brick *const *)a)->at);
    uint64_t right = lattice_id((*(const Brick *const *)b)->at);
    return (left > right) - (left < right);
}

static void write_brick(const Brick *brick, bool coated, Buffer *out) {
    int16_t distances[BRICK_VOLUME];
    uint8_t coats[BRICK_VOLUME];
    size_t count = 0;
    for (int word = 0; word < BRICK_WORDS; word++)
        for (uint64_t rest = brick->edited[word]; rest; rest &= rest - 1) {
            int index = word * 64 + __builtin_ctzll(rest);
            coats[count] = brick->coat[index];
            distances[count++] = brick->distance[index];
        }
    buffer_add(out, &brick->at, sizeof brick->at);
    buffer_add(out, brick->edited, sizeof brick->edited);
    buffer_add(out, brick->filled, sizeof brick->filled);
    buffer_add(out, distances, count * sizeof *distances);
    buffer_add(out, coats, coated ? count : 0);
}

// Drops the empty ones. After the last, it writes the count and sorts the rest.
static void sift_bricks(BrickWriter *writer, Buffer *out) {
    static const uint8_t BARE[BRICK_VOLUME];
    for (int end = int_min(writer->sifted + STEP_BRICKS, writer->count); writer->sifted < end;) {
        const Brick *brick = writer->bricks[writer->sifted++];
        writer->coated = writer->coated || memcmp(brick->coat, BARE, sizeof BARE) != 0;
        if (!brick_is_empty(brick))
            writer->bricks[writer->kept++] = brick;
    }
    if (writer->sifted < writer->count)
        return;
    uint32_t head = (uint32_t)writer->kept | (writer->coated ? HAS_COATS : 0);
    buffer_add(out, &head, sizeof head);
    if (writer->kept > 0)
        qsort(writer->bricks, (size_t)writer->kept, sizeof(const Brick *), compare_bricks);
}

static bool write_more_bricks(BrickWriter *writer, Buffer *out) {
    if (writer->sifted < writer->count || writer->count == 0)
        sift_bricks(writer, out);
    else
        for (int end = int_min(writer->written + STEP_BRICKS, writer->kept); writer->written < end;)
            write_brick(writer->bricks[writer->written++], writer->coated, out);
    return writer->sifted == writer->count && writer->written == writer->kept;
}

void bricks_write(const Brick **bricks, int count, Buffer *out) {
    BrickWriter writer = {bricks, count};
    while (!write_more_bricks(&writer, out)) {
    }
}

FrozenEdits *edits_freeze(Edits *edits) {
    int count = edits_brick_count(edits);
    FrozenEdits *frozen = memory_resize(NULL, sizeof *frozen + sizeof(Brick *) * (size_t)count);
    *frozen = (FrozenEdits){edits, {frozen->bricks, count}};
    for (int i = 0; i < count; i++)
        frozen->bricks[i] = edits->levels[0][i].value;
    edits->era++;
    edits->freezings++;
    edits->latest[0] = NULL;
    return frozen;
}

bool edits_write_more(FrozenEdits *frozen, Buffer *out) {
    return write_more_bricks(&frozen->writer, out);
}

void edits_thaw(FrozenEdits *frozen) {
    Edits *edits = frozen->edits;
    edits->freezings--;
    while (edits->freezings == 0 && array_count(edits->replaced) > 0)
        arrput(edits->spare, arrpop(edits->replaced));
    memory_free(frozen);
}

static bool read_brick(Brick *brick, Span *in, bool coated, int extent) {
    if (!span_read(in, &brick->at, sizeof brick->at) ||
        !span_read(in, brick->edited, sizeof brick->edited) ||
        !span_read(in, brick->filled, sizeof brick->filled) ||
        !box_contains(box_shift(box_grow((IntBox){0}, extent), BRICK_BITS), brick->at))
        return false;
    for (int i = 0; i < BRICK_VOLUME; i++)
        if (has_bit(brick->edited, i) && !span_read(in, &brick->distance[i], sizeof(int16_t)))
            return false;
    for (int i = 0; coated && i < BRICK_VOLUME; i++)
        if (has_bit(brick->edited, i) && !span_read(in, &brick->coat[i], 1))
            return false;
    return true;
}

bool bricks_read(Span *in, int extent, void (*take)(void *context, const Brick *brick),
                 void *context) {
    uint32_t head;
    if (!span_read(in, &head, sizeof head))
        return false;
    for (uint32_t count = head & ~HAS_COATS; count > 0; count--) {
        Brick brick = {0};
        if (!read_brick(&brick, in, head & HAS_COATS, extent))
            return false;
        take(context, &brick);
    }
    return true;
}

static void take_brick(void *edits, const Brick *brick) {
    edits_put_brick(edits, brick);
}

bool edits_read(Edits *edits, Span *in, int extent) {
    return bricks_read(in, extent, take_brick, edits);
}
