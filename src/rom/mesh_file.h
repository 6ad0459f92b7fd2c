// Writes triangles to a file that other programs open: binary glTF (.glb) or Wavefront (.obj).
#pragma once

#include "base/bytes.h"
#include "base/vec.h"

typedef struct ExportVertex {
    float position[3], normal[3]; // metres, Y up; a unit vector
    float color[3];               // linear
} ExportVertex;

// One named object. Triangles turn anticlockwise seen from outside.
typedef struct ExportMesh {
    const char *name;
    ExportVertex *vertices; // stb_ds arrays
    uint32_t *indices;
} ExportMesh;

// Whether mesh_file_write knows the path's extension. Ask before long work.
bool mesh_file_is_known(const char *path, Error *error);
// Meshes with no triangles are left out.
bool mesh_file_write(const char *path, const ExportMesh *meshes, int count, Error *error);
void export_mesh_free(ExportMesh *mesh);
