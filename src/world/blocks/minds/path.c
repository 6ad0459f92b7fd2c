#include "world/blocks/minds/path.h"

#include <stdlib.h>
#include <string.h>

// No move costs less than this for each cell that it goes across, so the estimate is never high.
enum { LEAST_COST = 10, FIRST_SLOTS = 1024, NODE_BITS = 24, ESTIMATE_BITS = 16 };

typedef struct PathNode {
    Waypoint at;
    int cost, parent;
    bool closed;
} PathNode;

static int *slot_of(const PathFinder *finder, Int3 cell) {
    uint32_t mask = (uint32_t)arrlen(finder->slots) - 1;
    uint32_t at = ((uint32_t)cell.x * 0x9e3779b1u + (uint32_t)cell.y * 0x85ebca77u +
                   (uint32_t)cell.z * 0xc2b2ae3du) >>
                  8;
    for (;; at++) {
        int *slot = &finder->slots[at & mask];
        if (!*slot || int3_equal(finder->nodes[*slot - 1].at.cell, cell))
            return slot;
    }
}

// A slot holds a node's index plus one.
static void make_slots(PathFinder *finder, size_t count) {
    arrsetlen(finder->slots, count);
    memset(finder->slots, 0, count * sizeof *finder->slots);
    for (int i = 0; i < array_count(finder->nodes); i++)
        *slot_of(finder, finder->nodes[i].at.cell) = i + 1;
}

static void heap_push(PathFinder *finder, uint64_t entry) {
    int at = array_count(finder->open);
    arrput(finder->open, entry);
    uint64_t *heap = finder->open;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static uint64_t heap_pop(PathFinder *finder) {
    uint64_t *heap = finder->open, least = heap[0], last = arrpop(heap);
    int count = array_count(heap), at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

// Of equally promising cells, the one nearest to the goal is tried first.
static void reach(PathFinder *finder, PathNode node, Int3 goal) {
    int *slot = slot_of(finder, node.at.cell);
    if (*slot && finder->nodes[*slot - 1].cost <= node.cost)
        return;
    if (!*slot) {
        arrput(finder->nodes, node);
        *slot = array_count(finder->nodes);
    }
    int index = *slot - 1, apart = abs(node.at.cell.x - goal.x) + abs(node.at.cell.z - goal.z);
    finder->nodes[index] = node;
    uint64_t promise = (uint64_t)node.cost + (uint64_t)apart * LEAST_COST;
    heap_push(finder, (promise << ESTIMATE_BITS | (uint64_t)apart) << NODE_BITS | (uint64_t)index);
    if (2 * arrlen(finder->nodes) > arrlen(finder->slots))
        make_slots(finder, 4 * arrlenu(finder->slots));
}

int path_find(PathFinder *finder, const Gait *gait, Int3 from, Int3 to, int most_expansions,
              Waypoint **path) {
    array_clear(*path);
    array_clear(finder->nodes);
    array_clear(finder->open);
    make_slots(finder, FIRST_SLOTS);
    reach(finder, (PathNode){{from}, .parent = -1}, to);
    for (finder->expanded = 0; array_count(finder->open) > 0;) {
        int index = (int)(heap_pop(finder) & ((1 << NODE_BITS) - 1));
        PathNode node = finder->nodes[index];
        if (node.closed)
            continue;
        if (int3_equal(node.at.cell, to)) {
            for (PathNode step = node; step.parent >= 0; step = finder->nodes[step.parent])
                arrput(*path, step.at);
            return node.cost;
        }
        if (finder->expanded++ >= most_expansions)
            break;
        finder->nodes[index].closed = true;
        PathMove moves[PATH_MOST_MOVES];
        int count = gait_moves(gait, node.at.cell, moves);
        EACH_OF (move, moves, count)
            reach(finder, (PathNode){move->to, node.cost + move->cost, index}, to);
    }
    return PATH_NO_WAY;
}

void path_finder_free(PathFinder *finder) {
    arrfree(finder->nodes);
    arrfree(finder->open);
    arrfree(finder->slots);
}
