// Which level of detail is used where. Eight root chunks meet at the origin. At each level the
// chunks in one box around the eye are split into eight finer ones, and each box takes in all that
// touches the box below, so neighbours never differ by more than a level.
#pragma once

#include "field/seam.h"

typedef struct Detail {
    int root_level;
    IntBox split[MAX_LEVELS];
} Detail;

// `eye` is in level-0 cells, and `reach` is terrain_update's `detail`.
Detail detail_around(int extent, Vec3 eye, double reach);
// True if `shown` splits everything that `least` does and nothing that `most` does not.
bool detail_is_between(const Detail *shown, const Detail *least, const Detail *most);
Seams detail_seams(const Detail *detail, ChunkKey key);

// Adds the chunks that are not split to an stb_ds array, leaving out any that `wanted` refuses and
// all that are inside those.
typedef bool ChunkFilter(void *context, ChunkKey key, bool is_split);
void detail_leaves(const Detail *detail, ChunkFilter *wanted, void *context, ChunkKey **leaves);
