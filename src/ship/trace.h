// A straight path through a ship's cells. Each stands as deep as its part's layers.
#pragma once

#include "ship/damage.h"

typedef struct CellHit {
    Spot spot;
    Side through; // the edge that faces where the path came from, even if it came in at a face
    double share; // of the path, before it
} CellHit;

// The first cell that has hit points left, between two points in metres in the ship's frame.
bool ship_trace(const Assembly *assembly, const Damage *damage, Vec3 from, Vec3 to, CellHit *hit);
