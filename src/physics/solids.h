// All that a walker or a camera can run into: the ground, and the rigid bodies in its frame.
#pragma once

#include "field/field.h"
#include "physics/rigid.h"

// It borrows both.
typedef struct Solids {
    const Field *ground;
    RigidBody *const *bodies;
    int count;
} Solids;

// As field_distance and field_sweep, but bodies count too, and only when they are within `reach`.
FieldHit solids_distance(const Solids *solids, FieldMask mask, Vec3 point, double reach);
bool solids_sweep(const Solids *solids, FieldMask mask, Vec3 from, Vec3 direction, double length,
                  double radius, FieldHit *hit);
