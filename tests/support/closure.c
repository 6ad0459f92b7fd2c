#include "support/closure.h"

#include "base/random.h"

static uint64_t hash_point(Vec3 point) {
    point = vec3_add(point, vec3(0, 0, 0)); // makes -0 and 0 the same
    return hash_bytes(1, &point, sizeof point);
}

void closure_add(Closure *closure, Vec3 a, Vec3 b, Vec3 c) {
    uint64_t corners[] = {hash_point(a), hash_point(b), hash_point(c)};
    for (int i = 0; i < 3; i++) {
        uint64_t from = corners[i], to = corners[(i + 1) % 3];
        closure->balance += hash_word(from, to) - hash_word(to, from);
    }
    closure->triangles++;
    closure->volume += vec3_dot(a, vec3_cross(b, c)) / 6;
}
