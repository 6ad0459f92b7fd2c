// Fewer triangles for a mesh that is seen from afar.
#pragma once

#include "rom/mesh.h"

// A run of its indices, with the corners in each cell of a grid moved to their mean, and without
// the triangles that this flattens. Corners keep their colours and normals. It lives in `arena`.
Mesh simplify_mesh(Arena *arena, const Mesh *mesh, int first, int count, double cell);
