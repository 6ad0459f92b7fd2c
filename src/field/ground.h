// One piece of diggable ground: a source, the edits laid over it, and a disposable cache of
// samples that never affects a result. Use it from the main thread, except where it says otherwise.
#pragma once

#include "base/bytes.h"
#include "field/source.h"

typedef struct Ground Ground;

// Takes over the source.
Ground *ground_create(Source *source);
void ground_destroy(Ground *ground);
const Source *ground_source(const Ground *ground);

// The source's samples with the edits over them. Any thread may call these two.
void ground_fill(Ground *ground, Grid grid, Samples *out);
bool ground_is_edited(Ground *ground, ChunkKey key);

// A level-0 chunk's samples, from the cache. They last until another chunk is asked for.
const Samples *ground_chunk(Ground *ground, Int3 at);
bool ground_is_cached(Ground *ground, Int3 at);
int16_t ground_sample(Ground *ground, Int3 point);

// Which of a chunk's samples are solid: a bit for each, in rows along x.
typedef struct SolidRows {
    uint64_t bits[CHUNK_PLANE];
    bool mixed; // some are and some are not
} SolidRows;

// They last as long as ground_chunk's samples.
const SolidRows *ground_solid_rows(Ground *ground, Int3 at);

typedef struct SampleChange {
    Int3 point;
    int16_t distance;
    bool filled; // see edits_set
    uint8_t coat;
} SampleChange;

// Makes one edit. Points beyond the source's extent are left alone. brush.h makes the usual shapes.
void ground_change(Ground *ground, const SampleChange *changes, int count);
// These two copy one brick of its edits out, and put bricks in place of its own as one edit.
struct Brick ground_brick(Ground *ground, Int3 at);
void ground_put_bricks(Ground *ground, const struct Brick *bricks, int count);
// Counts the edits made since it was created.
uint64_t ground_revision(const Ground *ground);
// The level-0 points changed by the edit that followed `revision`. For one too old to be
// remembered it is the whole extent.
IntBox ground_changed_after(const Ground *ground, uint64_t revision);

// How many bricks of edits it holds.
int ground_edit_count(const Ground *ground);
// See edits.h.
struct FrozenEdits *ground_freeze_edits(Ground *ground);
// For a ground that nothing has used yet. False if the bytes are not whole edits.
bool ground_read_edits(Ground *ground, Span *in);
