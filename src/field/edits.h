// The samples that have been changed, in bricks of 8 x 8 x 8. Their cost follows the volume dug,
// not the number of digs. An edit at a point that a coarser level shares is copied to that level,
// so it shows from afar. It does no locking: see ground.h.
#pragma once

#include "base/bytes.h"
#include "field/chunk.h"

typedef struct Edits Edits;

Edits *edits_create(void);
void edits_destroy(Edits *edits);

// Sets a level-0 sample. Once `filled`, a point is of the source's first material for good, so that
// ore cannot be dug, heaped back and dug again.
void edits_set(Edits *edits, Int3 point, int16_t distance, bool filled);
// Lays the edits within `box`, in the grid's own coordinates, over the grid's samples.
void edits_apply(Edits *edits, Grid grid, IntBox box, Samples *samples);
// False only if no edit can change this chunk's mesh, or that of any finer chunk inside it.
bool edits_touch(Edits *edits, ChunkKey key);
int edits_brick_count(const Edits *edits);

// The bytes depend on the edits alone, not on the order that they were made in.
void edits_write(const Edits *edits, Buffer *out);
// Takes what edits_write wrote off the front of `in`. False if it is cut short or out of `extent`.
bool edits_read(Edits *edits, Span *in, int extent);
