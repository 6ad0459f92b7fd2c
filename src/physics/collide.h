// Finds every contact among some bodies and the ground, in an order that depends only on them.
// For use inside this floor.
#pragma once

#include "physics/contact.h"

enum { THE_GROUND = -1 };

typedef struct Collision {
    int bodies[2]; // the first may be THE_GROUND
    int boxes[2];  // for the ground, which of the box's contacts this is
    Contact contact;
} Collision;

static inline bool rigid_is_moving(const RigidBody *body) {
    return body->mass > 0 && !body->asleep;
}

// Adds them to an stb_ds array.
void collide_all(RigidBody *const *bodies, int count, const Field *ground, double seconds,
                 Arena *scratch, Collision **found);
