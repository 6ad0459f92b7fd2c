#include "field/detail.h"

#include "base/containers.h"

// The chunks of a level that lie inside the roots.
static IntBox level_bounds(int root_level, int level) {
    int count = 1 << (root_level - level);
    return (IntBox){int3(-count, -count, -count), int3(count - 1, count - 1, count - 1)};
}

static IntBox chunks_near(Vec3 eye, double reach, int root_level, int level) {
    // A world seen whole has few triangles and a telling outline, so the top levels reach farther.
    static const double BOOST[] = {8, 4, 1.5};
    reach *= root_level - level < COUNT_OF(BOOST) ? BOOST[root_level - level] : 1;
    IntBox box;
    for (int axis = 0; axis < 3; axis++) {
        // `reach` counts the widths of the finer chunks, which are half of these.
        double at = maths_clamp(eye.at[axis] / (CHUNK_CELLS << level), -1e6, 1e6);
        box.low.at[axis] = (int)floor(at - reach / 2);
        box.high.at[axis] = (int)floor(at + reach / 2);
    }
    return box;
}

Detail detail_around(int extent, Vec3 eye, double reach) {
    Detail detail = {.split = {BOX_EMPTY}};
    while (CHUNK_CELLS << detail.root_level < extent)
        detail.root_level++;
    for (int level = 1; level <= detail.root_level; level++) {
        IntBox bounds = level_bounds(detail.root_level, level), below = detail.split[level - 1];
        IntBox box = box_intersect(chunks_near(eye, reach, detail.root_level, level), bounds);
        if (!box_is_empty(below))
            box = box_union(box, box_intersect(box_shift(box_grow(below, 1), 1), bounds));
        detail.split[level] = box;
    }
    return detail;
}

static bool box_within(IntBox inner, IntBox outer) {
    return box_is_empty(inner) ||
           (box_contains(outer, inner.low) && box_contains(outer, inner.high));
}

bool detail_is_between(const Detail *shown, const Detail *least, const Detail *most) {
    for (int level = 1; level <= shown->root_level; level++)
        if (!box_within(least->split[level], shown->split[level]) ||
            !box_within(shown->split[level], most->split[level]))
            return false;
    return true;
}

Seams detail_seams(const Detail *detail, ChunkKey key) {
    Seams seams = {0};
    box_each (offset, SEAM_NEIGHBOURS) {
        Int3 at = int3_add(key.at, offset);
        if (box_contains(detail->split[key.level], at))
            seams.finer |= seam_bit(offset);
        else if (key.level < detail->root_level &&
                 box_contains(level_bounds(detail->root_level, key.level), at) &&
                 !box_contains(detail->split[key.level + 1], int3_shift(at, 1)))
            seams.coarser |= seam_bit(offset);
    }
    return seams;
}

static void add_leaves(const Detail *detail, Int3 first, int level, ChunkFilter *wanted,
                       void *context, ChunkKey **leaves) {
    IntBox siblings = {first, int3_scale(first, 1, 1)};
    box_each (at, siblings) {
        ChunkKey key = {at, level};
        bool is_split = box_contains(detail->split[level], at);
        if (!wanted(context, key, is_split))
            continue;
        if (is_split)
            add_leaves(detail, int3_scale(at, 2, 0), level - 1, wanted, context, leaves);
        else
            arrput(*leaves, key);
    }
}

void detail_leaves(const Detail *detail, ChunkFilter *wanted, void *context, ChunkKey **leaves) {
    add_leaves(detail, int3(-1, -1, -1), detail->root_level, wanted, context, leaves);
}
