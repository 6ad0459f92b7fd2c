#include "field/blocks.h"

#include "base/containers.h"

#include <stdlib.h>
#include <string.h>

typedef struct BlockOriginal {
    uint64_t key; // lattice_id
    PlacedBlock value;
} BlockOriginal;

void blocks_free(BlockGrid *grid) {
    array_each (chunk, grid->chunks)
        memory_free(*chunk);
    arrfree(grid->chunks);
    hmfree(grid->originals);
    memory_free(grid->directory);
    *grid = (BlockGrid){0};
}

static bool same_block(Block a, Block b) {
    return a.type == b.type && a.stops == b.stops && a.opacity == b.opacity &&
           a.damage == b.damage && !memcmp(a.glow, b.glow, sizeof a.glow);
}

static void enter_chunk(BlockGrid *grid, BlockChunk *chunk) {
    Int3 at = int3_sub(chunk->at, grid->first);
    grid->directory[(at.z * grid->size.y + at.y) * grid->size.x + at.x] = chunk;
}

// Each side that must move goes half as far again, so that a growing map copies little.
static void widen_directory(BlockGrid *grid, Int3 at) {
    IntBox box = {grid->first, int3_scale(int3_add(grid->first, grid->size), 1, -1)};
    if (box_contains(box, at))
        return;
    if (box_is_empty(box))
        box = (IntBox){at, at};
    for (int axis = 0; axis < 3; axis++) {
        int spare = grid->size.at[axis] / 2;
        int most = (axis == 1 ? BLOCKS_MOST_HEIGHT : BLOCKS_MOST_REACH) / BLOCK_CHUNK_SIDE;
        if (at.at[axis] < box.low.at[axis])
            box.low.at[axis] = int_max(at.at[axis] - spare, -most);
        if (at.at[axis] > box.high.at[axis])
            box.high.at[axis] = int_min(at.at[axis] + spare, most);
    }
    grid->first = box.low;
    grid->size = int3_scale(int3_sub(box.high, box.low), 1, 1);
    memory_free(grid->directory);
    grid->directory = MEMORY_NEW(BlockChunk *, grid->size.x * grid->size.y * grid->size.z);
    array_each (chunk, grid->chunks)
        enter_chunk(grid, *chunk);
}

static BlockChunk *add_chunk(BlockGrid *grid, Int3 cell) {
    if (array_count(grid->chunks) == BLOCKS_MOST_CHUNKS)
        return NULL;
    if (!grid->chunks)
        grid->bounds = (IntBox){cell, cell};
    BlockChunk *chunk = MEMORY_NEW(BlockChunk, 1);
    chunk->at = int3_shift(cell, BLOCK_CHUNK_BITS);
    widen_directory(grid, chunk->at);
    arrput(grid->chunks, chunk);
    enter_chunk(grid, chunk);
    return chunk;
}

bool blocks_set(BlockGrid *grid, Int3 cell, Block block) {
    Int3 most = int3(BLOCKS_MOST_REACH - 1, BLOCKS_MOST_HEIGHT - 1, BLOCKS_MOST_REACH - 1);
    if (!box_contains((IntBox){int3_scale(most, -1, 0), most}, cell))
        return false;
    block = block.type ? block : (Block){0};
    Block old = blocks_get(grid, cell);
    if (same_block(old, block))
        return true;
    BlockChunk *chunk = blocks_chunk_of(grid, cell);
    chunk = chunk ? chunk : add_chunk(grid, cell);
    if (!chunk)
        return false;
    uint64_t id = lattice_id(cell);
    if (grid->tracking && hmgeti(grid->originals, id) < 0)
        hmput(grid->originals, id, ((PlacedBlock){cell, old}));
    chunk->blocks[blocks_index(cell)] = block;
    chunk->stops[blocks_index(cell)] = block.stops;
    chunk->count += !!block.type - !!old.type;
    grid->count += !!block.type - !!old.type;
    grid->bounds = box_union(grid->bounds, (IntBox){cell, cell});
    grid->changed[grid->revision++ % BLOCKS_REMEMBERED] = cell;
    return true;
}

bool blocks_changed_after(const BlockGrid *grid, uint64_t revision, Int3 *cell) {
    *cell = grid->changed[revision % BLOCKS_REMEMBERED];
    return revision < grid->revision && grid->revision - revision <= BLOCKS_REMEMBERED;
}

static int compare_cells(const void *first, const void *second) {
    Int3 a = ((const PlacedBlock *)first)->cell, b = ((const PlacedBlock *)second)->cell;
    return a.y != b.y ? a.y - b.y : a.z != b.z ? a.z - b.z : a.x - b.x;
}

void blocks_sort(PlacedBlock *list, int count) {
    if (count > 0)
        qsort(list, (size_t)count, sizeof *list, compare_cells);
}

PlacedBlock *blocks_list(const BlockGrid *grid) {
    PlacedBlock *list = NULL;
    array_each (chunk, grid->chunks) {
        IntBox cells = {int3_scale((*chunk)->at, BLOCK_CHUNK_SIDE, 0),
                        int3_scale((*chunk)->at, BLOCK_CHUNK_SIDE, BLOCK_CHUNK_SIDE - 1)};
        box_each (cell, cells) {
            Block block = (*chunk)->blocks[blocks_index(cell)];
            if (block.type)
                arrput(list, ((PlacedBlock){cell, block}));
        }
    }
    blocks_sort(list, array_count(list));
    return list;
}

void blocks_track(BlockGrid *grid) {
    hmfree(grid->originals);
    grid->tracking = true;
}

PlacedBlock *blocks_differences(const BlockGrid *grid) {
    PlacedBlock *list = NULL;
    arrsetcap(list, hmlenu(grid->originals));
    EACH_OF (original, grid->originals, hmlen(grid->originals)) {
        PlacedBlock now = {original->value.cell, blocks_get(grid, original->value.cell)};
        if (!same_block(now.block, original->value.block))
            arrput(list, now);
    }
    return list;
}
