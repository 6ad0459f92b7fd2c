// Reads a static binary glTF (.glb) as one mesh: its scene, with every node in place. Materials and
// textures become the colours of vertices. See docs/reference/models.md.
#pragma once

#include "base/bytes.h"
#include "rom/mesh.h"

enum {
    GLTF_MAX_TRIANGLES = 500000,
    GLTF_MAX_JSON_MB = 16,
    GLTF_MAX_DEPTH = 128,
    GLTF_MAX_METRES = 100000
};

// The mesh lives in `arena`, and has at least one triangle. `file` names the bytes in errors.
bool gltf_read(Arena *arena, Span bytes, const char *file, Mesh *mesh, Error *error);
