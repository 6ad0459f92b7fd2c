// How a game's own rules, on a floor above, take part in a World. Their state hangs from
// `World.hooked`, and is saved, hashed and reverted with the rest.
#pragma once

#include "world/nature/forms.h"

typedef struct World World;

typedef struct WorldHooks {
    const char *key;             // of their state, in a save
    void (*begin)(World *world); // at the end of world_create
    void (*step)(World *world);  // at the end of world_step
    Value *(*write)(const World *world, const SchemaContext *context);
    // In place of `begin`. It sets `hooked` even if it reports a problem.
    void (*read)(World *world, const SchemaContext *context, const Value *value);
    void (*end)(World *world);
    // Whether the player could carry these as well.
    bool (*has_room)(const World *world, const Yield *yields, int count);
    void (*rescue)(World *world); // takes the astronaut, who has been beaten, to safety
    // The units of a material that the player has at hand, to build or to make fuel with.
    int (*stock)(const World *world, int material);
    // Spends a bill of those, by material, and puts away what is negative in it. Says whether there
    // is room for that. Unless it is for real, nothing changes.
    bool (*settle)(World *world, const int *bill, bool for_real);
} WorldHooks;
