#include "field/ground.h"

#include "base/containers.h"
#include "field/edits.h"
#include "host/jobs.h"

enum { CACHED_CHUNKS = 128, REMEMBERED_EDITS = 256 };

typedef struct CachedChunk {
    Int3 at;
    uint64_t last_used;
    Samples samples;
    SolidRows rows;
    bool rows_known;
} CachedChunk;

typedef struct CacheEntry {
    uint64_t key;
    CachedChunk *value;
} CacheEntry;

struct Ground {
    Source *source;
    Lock lock; // over `edits`, which workers read
    Edits *edits;
    CacheEntry *cache;
    CachedChunk *latest;
    uint64_t uses;
    uint64_t revision;
    IntBox changed[REMEMBERED_EDITS];
};

Ground *ground_create(Source *source) {
    Ground *ground = MEMORY_NEW(Ground, 1);
    ground->source = source;
    ground->edits = edits_create();
    lock_init(&ground->lock);
    return ground;
}

void ground_destroy(Ground *ground) {
    if (!ground)
        return;
    EACH_OF (entry, ground->cache, hmlen(ground->cache))
        memory_free(entry->value);
    hmfree(ground->cache);
    edits_destroy(ground->edits);
    lock_destroy(&ground->lock);
    ground->source->destroy(ground->source);
    memory_free(ground);
}

const Source *ground_source(const Ground *ground) {
    return ground->source;
}

void ground_fill(Ground *ground, Grid grid, Samples *out) {
    ground->source->fill(ground->source, grid, out);
    lock_take(&ground->lock);
    edits_apply(ground->edits, grid, grid_box(grid), out);
    lock_release(&ground->lock);
}

bool ground_is_edited(Ground *ground, ChunkKey key) {
    lock_take(&ground->lock);
    bool edited = edits_touch(ground->edits, key);
    lock_release(&ground->lock);
    return edited;
}

static CachedChunk *find_cached(Ground *ground, Int3 at) {
    uint64_t id = lattice_id(at);
    return hmget(ground->cache, id);
}

bool ground_is_cached(Ground *ground, Int3 at) {
    return find_cached(ground, at) != NULL;
}

static CachedChunk *make_room(Ground *ground) {
    if (hmlen(ground->cache) < CACHED_CHUNKS)
        return MEMORY_NEW(CachedChunk, 1);
    CacheEntry oldest = ground->cache[0];
    EACH_OF (entry, ground->cache, hmlen(ground->cache))
        oldest = entry->value->last_used < oldest.value->last_used ? *entry : oldest;
    (void)hmdel(ground->cache, oldest.key);
    return oldest.value;
}

const Samples *ground_chunk(Ground *ground, Int3 at) {
    if (ground->latest && int3_equal(ground->latest->at, at))
        return &ground->latest->samples;
    CachedChunk *chunk = find_cached(ground, at);
    if (!chunk) {
        chunk = make_room(ground);
        chunk->at = at;
        chunk->rows_known = false;
        ground_fill(ground, chunk_grid((ChunkKey){at, 0}), &chunk->samples);
        uint64_t id = lattice_id(at);
        hmput(ground->cache, id, chunk);
    }
    chunk->last_used = ++ground->uses;
    ground->latest = chunk;
    return &chunk->samples;
}

const SolidRows *ground_solid_rows(Ground *ground, Int3 at) {
    const int16_t *sample = ground_chunk(ground, at)->distance;
    CachedChunk *chunk = ground->latest;
    if (chunk->rows_known)
        return &chunk->rows;
    chunk->rows_known = true;
    chunk->rows.mixed = false;
    EACH_OF (row, &chunk->rows.bits[0], CHUNK_PLANE) {
        *row = 0;
        for (int x = 0; x < CHUNK_SIDE; x++)
            *row |= (uint64_t)(*sample++ < 0) << x;
        chunk->rows.mixed |=
            *row != (chunk->samples.distance[0] < 0 ? (UINT64_C(1) << CHUNK_SIDE) - 1 : 0);
    }
    return &chunk->rows;
}

int16_t ground_sample(Ground *ground, Int3 point) {
    ChunkKey key = {int3_shift(point, CHUNK_BITS), 0};
    return ground_chunk(ground, key.at)->distance[grid_index(chunk_grid(key), point)];
}

static IntBox whole_extent(const Ground *ground) {
    return box_grow((IntBox){0}, ground->source->extent);
}

void ground_change(Ground *ground, const SampleChange *changes, int count) {
    IntBox changed = BOX_EMPTY, allowed = box_grow(whole_extent(ground), -2);
    lock_take(&ground->lock);
    EACH_OF (change, changes, count) {
        if (box_contains(allowed, change->point)) {
            edits_set(ground->edits, change->point, change->distance, change->filled, change->coat);
            changed = box_union(changed, (IntBox){change->point, change->point});
        }
    }
    if (!box_is_empty(changed)) {
        ground->changed[ground->revision++ % REMEMBERED_EDITS] = changed;
        EACH_OF (entry, ground->cache, hmlen(ground->cache)) {
            Grid grid = chunk_grid((ChunkKey){entry->value->at, 0});
            edits_apply(ground->edits, grid, changed, &entry->value->samples);
            entry->value->rows_known &= box_is_empty(box_intersect(changed, grid_box(grid)));
        }
    }
    lock_release(&ground->lock);
}

Brick ground_brick(Ground *ground, Int3 at) {
    lock_take(&ground->lock);
    Brick brick = edits_brick(ground->edits, at);
    lock_release(&ground->lock);
    return brick;
}

void ground_put_bricks(Ground *ground, const Brick *bricks, int count) {
    IntBox changed = BOX_EMPTY, allowed = box_shift(whole_extent(ground), BRICK_BITS);
    lock_take(&ground->lock);
    EACH_OF (brick, bricks, count) {
        if (box_contains(allowed, brick->at)) {
            edits_put_brick(ground->edits, brick);
            changed = box_union(changed, brick_box(brick->at));
        }
    }
    lock_release(&ground->lock);
    if (box_is_empty(changed))
        return;
    ground->changed[ground->revision++ % REMEMBERED_EDITS] = changed;
    // An edit may have been taken away, and only the source knows what lay under it.
    ground->latest = NULL;
    for (int i = (int)hmlen(ground->cache) - 1; i >= 0; i--) {
        CacheEntry entry = ground->cache[i];
        if (!box_is_empty(
                box_intersect(changed, grid_box(chunk_grid((ChunkKey){entry.value->at, 0}))))) {
            (void)hmdel(ground->cache, entry.key);
            memory_free(entry.value);
        }
    }
}

uint64_t ground_revision(const Ground *ground) {
    return ground->revision;
}

IntBox ground_changed_after(const Ground *ground, uint64_t revision) {
    bool forgotten = ground->revision - revision > REMEMBERED_EDITS;
    return forgotten ? whole_extent(ground) : ground->changed[revision % REMEMBERED_EDITS];
}

int ground_edit_count(const Ground *ground) {
    return edits_brick_count(ground->edits);
}

FrozenEdits *ground_freeze_edits(Ground *ground) {
    return edits_freeze(ground->edits);
}

bool ground_read_edits(Ground *ground, Span *in) {
    return edits_read(ground->edits, in, ground->source->extent);
}
