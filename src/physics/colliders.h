// The boxes that stand for a model's solid shapes when something runs into it.
#pragma once

#include "physics/rigid.h"
#include "rom/model.h"

typedef LIST(RigidBox) Colliders;

// They live in `arena`, and each is tagged with its joint. `poses` gets the joints at rest.
Colliders model_colliders(Arena *arena, const Model *model, Pose *poses);
