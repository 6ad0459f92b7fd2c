// A sparse grid of unit blocks, as ground that answers with exact boxes. Cell (x, y, z) reaches
// half a block to each side of x and z, and from y up to y + 1. Change it from the main thread; any
// thread may read it meanwhile only while nothing does.
#pragma once

#include "base/memory.h"
#include "field/field.h"

enum {
    BLOCK_CHUNK_BITS = 4,
    BLOCK_CHUNK_SIDE = 1 << BLOCK_CHUNK_BITS,
    BLOCK_CHUNK_VOLUME = 1 << 3 * BLOCK_CHUNK_BITS,
    BLOCKS_MOST_REACH = 2048, // x and z are nearer to zero than this
    BLOCKS_MOST_HEIGHT = 512, // and y than this
    BLOCKS_MOST_CHUNKS = 8192,
    BLOCKS_EXACT_WITHIN = 2,  // no distance is given as more than this
    BLOCKS_REMEMBERED = 1024, // changes; see blocks_changed_after
};

// All-zero is an empty cell.
typedef struct Block {
    uint16_t type;   // its index in the owner's table of types, plus one
    uint8_t stops;   // a FieldMask
    uint8_t opacity; // 0 for its type's own; else 1 (unseen) to 255 (opaque)
    uint8_t glow[4]; // sRGB, then strength with 255 as 1; no strength means its type's own
    float damage;    // hit points lost
} Block;

typedef struct BlockChunk {
    uint8_t stops[BLOCK_CHUNK_VOLUME]; // a copy, packed close for walkers and paths
    Block blocks[BLOCK_CHUNK_VOLUME];
    Int3 at; // its first cell is at `at * BLOCK_CHUNK_SIDE`
    int count;
} BlockChunk;

typedef struct PlacedBlock {
    Int3 cell;
    Block block;
} PlacedBlock;

// All-zero is an empty grid. Read its fields freely, and change them only by the functions below.
typedef struct BlockGrid {
    BlockChunk **directory; // over a box of chunks, with NULL where there is none
    Int3 first, size;       // of that box
    BlockChunk **chunks;    // stb_ds array, in the order that they were made
    int count;              // of blocks
    IntBox bounds;          // of every cell that has held a block, if there are any chunks
    uint64_t revision;      // counts changes
    Int3 changed[BLOCKS_REMEMBERED];
    bool tracking;
    struct BlockOriginal *originals; // stb_ds map
} BlockGrid;

void blocks_free(BlockGrid *grid);

static inline Int3 blocks_cell_at(Vec3 point) {
    return int3_floor(vec3(point.x + 0.5, point.y, point.z + 0.5));
}

static inline Vec3 blocks_centre(Int3 cell) {
    return vec3(cell.x, cell.y + 0.5, cell.z);
}

// The chunk that holds a cell, or NULL.
static inline BlockChunk *blocks_chunk_of(const BlockGrid *grid, Int3 cell) {
    unsigned x = (unsigned)((cell.x >> BLOCK_CHUNK_BITS) - grid->first.x),
             y = (unsigned)((cell.y >> BLOCK_CHUNK_BITS) - grid->first.y),
             z = (unsigned)((cell.z >> BLOCK_CHUNK_BITS) - grid->first.z);
    unsigned wide = (unsigned)grid->size.x, high = (unsigned)grid->size.y;
    if (x >= wide || y >= high || z >= (unsigned)grid->size.z)
        return NULL;
    return grid->directory[(z * high + y) * wide + x];
}

// A cell's place in its chunk's arrays.
static inline int blocks_index(Int3 cell) {
    int last = BLOCK_CHUNK_SIDE - 1;
    return ((cell.z & last) * BLOCK_CHUNK_SIDE + (cell.y & last)) * BLOCK_CHUNK_SIDE +
           (cell.x & last);
}

static inline bool blocks_stop(const BlockGrid *grid, FieldMask mask, Int3 cell) {
    const BlockChunk *chunk = blocks_chunk_of(grid, cell);
    return chunk && chunk->stops[blocks_index(cell)] & mask;
}

static inline Block blocks_get(const BlockGrid *grid, Int3 cell) {
    const BlockChunk *chunk = blocks_chunk_of(grid, cell);
    return chunk ? chunk->blocks[blocks_index(cell)] : (Block){0};
}

// A block of type 0 empties the cell. False, with nothing changed, past the limits above.
bool blocks_set(BlockGrid *grid, Int3 cell, Block block);
// The cell of the change that followed `revision`. False for one too old to be remembered.
bool blocks_changed_after(const BlockGrid *grid, uint64_t revision, Int3 *cell);

// Both lists are stb_ds arrays for the caller to free. This one is sorted.
PlacedBlock *blocks_list(const BlockGrid *grid);
// By y, then z, then x.
void blocks_sort(PlacedBlock *list, int count);
// Takes the grid as it is now to be the original. Call it once a map is loaded.
void blocks_track(BlockGrid *grid);
// The cells that differ from the original, emptied ones too: all that a save needs.
PlacedBlock *blocks_differences(const BlockGrid *grid);

// Makes the grid a layer of a field, which borrows it.
void field_add_blocks(Field *field, BlockGrid *grid, Pose pose);

typedef struct BlockHit {
    double distance;
    Int3 cell;
    Int3 face; // its outward normal; zero if the ray began inside the block
} BlockHit;

// As field_raycast, but it names the cell. A mask of 0 finds any block, whatever it stops.
bool blocks_raycast(const BlockGrid *grid, FieldMask mask, Vec3 from, Vec3 direction, double length,
                    BlockHit *hit);

typedef struct BlockBox {
    Vec3 low, high;
} BlockBox;

// Touching is not overlapping.
bool blocks_overlap_box(const BlockGrid *grid, FieldMask mask, BlockBox box);
// How much of a signed `distance` along an axis a box can go. Blocks that it overlaps already do
// not stop it. It is `distance` itself if nothing does.
double blocks_slide_box(const BlockGrid *grid, FieldMask mask, BlockBox box, int axis,
                        double distance);
