// A collider derived from a mesh: a few upright boxes that cover it, and leave its openings free.
#pragma once

#include "base/containers.h"
#include "base/vec.h"
#include "rom/mesh.h"

enum { MESH_MOST_BOXES = 16 };

typedef struct MeshBox {
    Vec3 low, high;
} MeshBox;

typedef LIST(MeshBox) MeshBoxes;

static inline Vec3 mesh_position(const MeshVertex *vertex) {
    return vec3(vertex->position[0], vertex->position[1], vertex->position[2]);
}

// Round all its vertices, of which it must have some.
MeshBox mesh_bounds(const Mesh *mesh);
// For a mesh within the cube of side 1 about the origin. They are true to a 32nd of that.
MeshBoxes mesh_boxes(Arena *arena, const Mesh *mesh);
