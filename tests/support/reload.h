// A star system by way of its save.
#pragma once

#include "support/check.h"
#include "world/snapshot.h"

static inline World *saved_copy(const World *world) {
    Buffer bytes = {0};
    snapshot_write(world, &bytes);
    Error error;
    World *copy = snapshot_read(world->content, buffer_span(&bytes), "test.save", &error);
    assert_ok(copy, &error);
    buffer_free(&bytes);
    assert_int_equal(world_hash(copy), world_hash(world));
    return copy;
}

// In place of the world, which it destroys.
static inline World *reloaded(World *world) {
    World *copy = saved_copy(world);
    world_destroy(world);
    return copy;
}
