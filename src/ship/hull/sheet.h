// Triangles being added to a mesh. Places are given in cells and stored in metres.
#pragma once

#include "base/containers.h"
#include "base/pose.h"
#include "rom/mesh.h"

// It keeps its memory when it is cleared.
typedef struct Sheet {
    MeshVertex *vertices; // stb_ds arrays
    uint32_t *indices;
    float cell_metres;
} Sheet;

typedef struct Finish {
    Color color;
    float shine, glow;
} Finish;

// A rectangle in the ship's plane.
typedef struct Plot {
    double left, bottom, right, top;
} Plot;

void sheet_clear(Sheet *sheet, double cell_metres);
void sheet_free(Sheet *sheet);
// Valid until the sheet next changes.
Mesh sheet_mesh(const Sheet *sheet, double radius);

// A box with flat faces, from `back` to `front` in depth. It has no back face.
void sheet_add_box(Sheet *sheet, Plot plot, double back, double front, Finish finish);
// Only the front of such a box.
void sheet_add_face(Sheet *sheet, Plot plot, double front, Finish finish);
// A copy of a mesh, `scale` times its size, at a pose in metres.
void sheet_add_mesh(Sheet *sheet, const Mesh *mesh, Pose pose, double scale);

static inline Finish finish_shaded(Finish finish, float light) {
    Color color = finish.color;
    finish.color = (Color){color.r * light, color.g * light, color.b * light, 1};
    return finish;
}

// `side` is -1 for the mirror image behind the central plane.
static inline MeshVertex sheet_vertex(const Sheet *sheet, const float at[3], const float normal[3],
                                      float side, Finish finish) {
    float scale = sheet->cell_metres;
    return (MeshVertex){{at[0] * scale, at[1] * scale, at[2] * side * scale},
                        {normal[0], normal[1], normal[2] * side},
                        {finish.color.r, finish.color.g, finish.color.b},
                        finish.shine,
                        finish.glow};
}

static inline void sheet_add_triangle(Sheet *sheet, int a, int b, int c) {
    uint32_t *indices = arraddnptr(sheet->indices, 3);
    indices[0] = (uint32_t)a;
    indices[1] = (uint32_t)b;
    indices[2] = (uint32_t)c;
}

// Two triangles on four vertices in a row. `mirrored` turns them to face the other way.
static inline void sheet_add_quad(Sheet *sheet, int first, bool mirrored) {
    int second = first + (mirrored ? 3 : 1), last = first + (mirrored ? 1 : 3);
    sheet_add_triangle(sheet, first, second, first + 2);
    sheet_add_triangle(sheet, first, first + 2, last);
}
