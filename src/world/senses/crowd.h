// Who is near a place. It is a grid of buckets that wraps around, filled afresh in each step, and
// knows nothing of the ground. It owns its arrays, and all-zero is an empty one.
#pragma once

#include "base/containers.h"
#include "base/vec.h"

#include <stdint.h>

// All that a glance needs, so that most members are passed over without being visited.
typedef struct Member {
    float x, y, z;
    uint16_t faction;
    bool standing, noisy;
    void *who;
} Member;

typedef struct Crowd {
    Member *joined, *members; // stb_ds arrays: as they were added, and by bucket
    int *starts;              // stb_ds array: of each bucket's members, and one more
    int bits;                 // the grid has two to this power of buckets a side
    bool noisy;               // some member is
} Crowd;

// Add everyone, and then sort.
void crowd_clear(Crowd *crowd);
void crowd_add(Crowd *crowd, Member member);
void crowd_sort(Crowd *crowd);
void crowd_free(Crowd *crowd);

// Goes through runs of members, which hold everyone within a level distance and some beyond it:
//     for (Throng near = crowd_near(crowd, point, 3); throng_next(&near);)
//         EACH_OF (member, near.members, near.count)
typedef struct Throng {
    const Member *members;
    int count;
    const Crowd *crowd;
    int column, columns, row, rows_left;
    bool wrapped; // the rest of this row comes next
} Throng;

Throng crowd_near(const Crowd *crowd, Vec3 point, double reach);
bool throng_next(Throng *throng);
