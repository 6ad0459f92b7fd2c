// The samples that have been changed, in bricks of 8 x 8 x 8. Their cost follows the volume dug,
// not the number of digs. An edit at a point that a coarser level shares is copied to that level,
// so it shows from afar. It does no locking: see ground.h.
#pragma once

#include "base/bytes.h"
#include "field/chunk.h"

typedef struct Edits Edits;

enum { BRICK_BITS = 3, BRICK_SIDE = 1 << BRICK_BITS, BRICK_VOLUME = 512, BRICK_WORDS = 8 };

// All-zero but for its place, it changes nothing.
typedef struct Brick {
    Int3 at;
    uint64_t edited[BRICK_WORDS], filled[BRICK_WORDS]; // a bit for each point
    int16_t distance[BRICK_VOLUME];
    uint8_t coat[BRICK_VOLUME]; // one more than the slot that a point has been painted with, or 0
} Brick;

bool brick_is_empty(const Brick *brick);
// Its level-0 points.
IntBox brick_box(Int3 at);

Edits *edits_create(void);
void edits_destroy(Edits *edits);

// Sets a level-0 sample. Once `filled`, a point is of the source's first material for good, so that
// ore cannot be dug, heaped back and dug again, unless it is given a `coat` afterwards.
void edits_set(Edits *edits, Int3 point, int16_t distance, bool filled, int coat);
// These two copy a whole level-0 brick out, and put one in place of what was there.
Brick edits_brick(Edits *edits, Int3 at);
void edits_put_brick(Edits *edits, const Brick *brick);
// Lays the edits within `box`, in the grid's own coordinates, over the grid's samples.
void edits_apply(Edits *edits, Grid grid, IntBox box, Samples *samples);
// False only if no edit can change this chunk's mesh, or that of any finer chunk inside it.
bool edits_touch(Edits *edits, ChunkKey key);
int edits_brick_count(const Edits *edits);

// The edits as they are now, for another thread to write while they go on changing. It copies no
// brick until that is changed. Thaw it on the main thread, before the edits are destroyed.
typedef struct FrozenEdits FrozenEdits;
FrozenEdits *edits_freeze(Edits *edits);
// Call it until it returns true. The bytes depend on the edits alone, not on the order that they
// were made in.
bool edits_write_more(FrozenEdits *frozen, Buffer *out);
void edits_thaw(FrozenEdits *frozen);
// Takes what was written off the front of `in`. False if it is cut short or out of `extent`.
bool edits_read(Edits *edits, Span *in, int extent);

// The same bytes, for bricks that are kept elsewhere. Writing reorders the array.
void bricks_write(const Brick **bricks, int count, Buffer *out);
bool bricks_read(Span *in, int extent, void (*take)(void *context, const Brick *brick),
                 void *context);
