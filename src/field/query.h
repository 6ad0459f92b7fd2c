// Distances and rays on one sampled Ground, in metres in its own frame. field.h has their
// contracts, and combines them.
#pragma once

#include "field/field.h"

extern const FieldQueries GROUND_QUERIES;
