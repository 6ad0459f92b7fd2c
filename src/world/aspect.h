// The aspects of a star system that keep state of their own, such as its plants or its buildings.
// One table begins, steps, saves and frees them all, in its order.
#pragma once

#include "rom/schema.h"

typedef struct World World;
typedef struct Controls Controls;

// Any of its functions may be NULL.
typedef struct Aspect {
    const char *key;             // of its state, in a save
    void (*begin)(World *world); // in a new game, once the ground and the colony stand
    // After the vessels and the astronaut have moved, and before the hooks look at them.
    void (*step)(World *world, const Controls *controls);
    // NULL if there is nothing to keep. The tree is finished and written later, on another thread,
    // so its lists may be empty places, and it must share nothing that play can change or free.
    Value *(*write)(const World *world, const SchemaContext *context);
    // In place of `begin`, once the fleet and the ground are read. `value` is NULL if the save has
    // none. It reports to the context's problems.
    void (*read)(World *world, const SchemaContext *context, const Value *value);
    void (*end)(World *world); // also if it was never begun or read
} Aspect;

void aspects_begin(World *world);
void aspects_step(World *world, const Controls *controls);
void aspects_write(const World *world, const SchemaContext *context, Value *state);
// Stops at the first that reports an error.
void aspects_read(World *world, const SchemaContext *context, const Value *state);
void aspects_end(World *world);
