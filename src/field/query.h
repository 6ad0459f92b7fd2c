// Distances and rays on one ground, in metres in its own frame. field.h has their contracts, and
// combines them.
#pragma once

#include "field/field.h"

FieldHit ground_distance(Ground *ground, Vec3 point);
bool ground_may_have_surface(Ground *ground, Vec3 low, Vec3 high);
bool ground_raycast(Ground *ground, Vec3 from, Vec3 direction, double length, FieldHit *hit);
