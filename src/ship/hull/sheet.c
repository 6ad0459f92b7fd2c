#include "ship/hull/sheet.h"

#include <stdatomic.h>

void sheet_clear(Sheet *sheet, double cell_metres) {
    array_clear(sheet->vertices);
    array_clear(sheet->indices);
    sheet->cell_metres = (float)cell_metres;
}

void sheet_free(Sheet *sheet) {
    arrfree(sheet->vertices);
    arrfree(sheet->indices);
}

Mesh sheet_mesh(const Sheet *sheet, double radius) {
    // Hashing a large hull would take longer than building it, so each gets a serial number.
    static atomic_uint serial;
    return (Mesh){.vertices = sheet->vertices,
                  .indices = sheet->indices,
                  .vertex_count = array_count(sheet->vertices),
                  .index_count = array_count(sheet->indices),
                  .radius = radius,
                  .key = atomic_fetch_add(&serial, 1)};
}

static void add_flat(Sheet *sheet, const Vec3 corners[4], Vec3 normal, Finish finish) {
    int first = array_count(sheet->vertices);
    const float facing[3] = {(float)normal.x, (float)normal.y, (float)normal.z};
    EACH_OF (corner, corners, 4) {
        const float at[3] = {(float)corner->x, (float)corner->y, (float)corner->z};
        arrput(sheet->vertices, sheet_vertex(sheet, at, facing, 1, finish));
    }
    sheet_add_quad(sheet, first, false);
}

static void plot_corners(Plot plot, double z, Vec3 corners[4]) {
    corners[0] = vec3(plot.left, plot.bottom, z);
    corners[1] = vec3(plot.right, plot.bottom, z);
    corners[2] = vec3(plot.right, plot.top, z);
    corners[3] = vec3(plot.left, plot.top, z);
}

void sheet_add_face(Sheet *sheet, Plot plot, double front, Finish finish) {
    Vec3 corners[4];
    plot_corners(plot, front, corners);
    add_flat(sheet, corners, vec3(0, 0, 1), finish);
}

void sheet_add_box(Sheet *sheet, Plot plot, double back, double front, Finish finish) {
    static const Vec3 OUTWARD[] = {{{0, -1, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{-1, 0, 0}}};
    Vec3 near[4], far[4];
    plot_corners(plot, front, near);
    plot_corners(plot, back, far);
    sheet_add_face(sheet, plot, front, finish);
    for (int side = 0; side < 4; side++) {
        int next = (side + 1) % 4;
        add_flat(sheet, (Vec3[]){far[side], far[next], near[next], near[side]}, OUTWARD[side],
                 finish);
    }
}

static Vec3 vec3_of_floats(const float v[3]) {
    return vec3(v[0], v[1], v[2]);
}

void sheet_add_mesh(Sheet *sheet, const Mesh *mesh, Pose pose, double scale) {
    uint32_t first = (uint32_t)array_count(sheet->vertices);
    EACH_OF (source, mesh->vertices, mesh->vertex_count) {
        MeshVertex vertex = *source;
        Vec3 at = pose_to_parent(pose, vec3_scale(vec3_of_floats(source->position), scale));
        Vec3 normal = quat_rotate(pose.rotation, vec3_of_floats(source->normal));
        for (int i = 0; i < 3; i++) {
            vertex.position[i] = (float)at.at[i];
            vertex.normal[i] = (float)normal.at[i];
        }
        arrput(sheet->vertices, vertex);
    }
    EACH_OF (index, mesh->indices, mesh->index_count)
        arrput(sheet->indices, first + *index);
}
