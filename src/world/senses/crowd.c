#include "world/senses/crowd.h"

#include <string.h>

enum { FEWEST_BITS = 4, MOST_BITS = 8, FAR = 1 << 20 };

static const double BUCKETS_A_UNIT = 0.5;

static int bucket_along(double x) {
    return (int)(maths_clamp(x * BUCKETS_A_UNIT, -FAR, FAR) + FAR);
}

static int bucket_of(const Crowd *crowd, const Member *member) {
    int last = (1 << crowd->bits) - 1;
    return (bucket_along(member->z) & last) << crowd->bits | (bucket_along(member->x) & last);
}

void crowd_clear(Crowd *crowd) {
    array_clear(crowd->joined);
    crowd->noisy = false;
}

void crowd_add(Crowd *crowd, Member member) {
    arrput(crowd->joined, member);
    crowd->noisy |= member.noisy;
}

void crowd_sort(Crowd *crowd) {
    int count = array_count(crowd->joined);
    crowd->bits = FEWEST_BITS;
    while (crowd->bits < MOST_BITS && 1 << 2 * crowd->bits < 2 * count)
        crowd->bits++;
    int buckets = 1 << 2 * crowd->bits;
    arrsetlen(crowd->starts, (size_t)buckets + 1);
    arrsetlen(crowd->members, (size_t)count + 1);
    int *starts = memset(crowd->starts, 0, sizeof(int) * ((size_t)buckets + 1));
    array_each (member, crowd->joined)
        starts[bucket_of(crowd, member)]++;
    for (int i = 0; i < buckets; i++)
        starts[i + 1] += starts[i];
    for (int i = count - 1; i >= 0; i--)
        crowd->members[--starts[bucket_of(crowd, &crowd->joined[i])]] = crowd->joined[i];
}

void crowd_free(Crowd *crowd) {
    arrfree(crowd->joined);
    arrfree(crowd->members);
    arrfree(crowd->starts);
}

Throng crowd_near(const Crowd *crowd, Vec3 point, double reach) {
    // Members' places are rounded to floats.
    reach += 0.01;
    int side = 1 << crowd->bits;
    int column = bucket_along(point.x - reach), row = bucket_along(point.z - reach);
    return (Throng){.crowd = crowd,
                    .column = column & (side - 1),
                    .columns = int_min(bucket_along(point.x + reach) - column + 1, side),
                    .row = row,
                    .rows_left = int_min(bucket_along(point.z + reach) - row + 1, side)};
}

bool throng_next(Throng *throng) {
    if (throng->rows_left == 0)
        return false;
    const Crowd *crowd = throng->crowd;
    int side = 1 << crowd->bits, end = throng->column + throng->columns;
    const int *starts = crowd->starts + (throng->row & (side - 1)) * side;
    int first = starts[throng->wrapped ? 0 : throng->column];
    throng->members = crowd->members + first;
    throng->count = starts[throng->wrapped ? end - side : int_min(end, side)] - first;
    throng->wrapped = !throng->wrapped && end > side;
    if (!throng->wrapped) {
        throng->row++;
        throng->rows_left--;
    }
    return true;
}
