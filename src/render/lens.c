#include "render/lens.h"

Lens lens_of(Quat rotation, double field_of_view, int width, int height) {
    double tan_y = tan(field_of_view / 2);
    return (Lens){
        .right = quat_rotate(rotation, vec3(1, 0, 0)),
        .up = quat_rotate(rotation, vec3(0, 1, 0)),
        .forward = quat_rotate(rotation, vec3(0, 0, -1)),
        .tan_x = tan_y * width / height,
        .tan_y = tan_y,
        .pixel = 2 * tan_y / height,
    };
}

Matrix lens_matrix(const Lens *lens, Range depths) {
    double span = depths.high - depths.low;
    Matrix matrix;
    matrix_set_row(&matrix, 0, vec3_scale(lens->right, 1 / lens->tan_x), 0);
    matrix_set_row(&matrix, 1, vec3_scale(lens->up, 1 / lens->tan_y), 0);
    matrix_set_row(&matrix, 2, vec3_scale(lens->forward, (depths.high + depths.low) / span),
                   -2 * depths.high * depths.low / span);
    matrix_set_row(&matrix, 3, lens->forward, 0);
    return matrix;
}

// The farthest that a box reaches along a direction.
static double reach_along(Pose box, Vec3 half, Vec3 direction) {
    Vec3 local = quat_rotate(quat_inverse(box.rotation), direction);
    return vec3_dot(box.position, direction) +
           vec3_dot(half, vec3(fabs(local.x), fabs(local.y), fabs(local.z)));
}

bool lens_sees_box(const Lens *lens, Range depths, Pose box, Vec3 half) {
    for (int side = -1; side <= 1; side += 2) {
        Vec3 across = vec3_along(vec3_scale(lens->right, side), lens->forward, lens->tan_x);
        Vec3 upright = vec3_along(vec3_scale(lens->up, side), lens->forward, lens->tan_y);
        if (reach_along(box, half, across) < 0 || reach_along(box, half, upright) < 0)
            return false;
    }
    return reach_along(box, half, lens->forward) > depths.low &&
           -reach_along(box, half, vec3_scale(lens->forward, -1)) < depths.high;
}

bool lens_sees(const Lens *lens, Range depths, Vec3 centre, double radius) {
    return lens_sees_box(lens, depths, (Pose){centre, QUAT_IDENTITY}, vec3(radius, radius, radius));
}

Matrix matrix_of_pose(Pose pose, double scale) {
    Matrix matrix = {.at[3][3] = 1};
    for (int row = 0; row < 3; row++) {
        Vec3 axis = {0};
        axis.at[row] = scale;
        matrix_set_row(&matrix, row, quat_rotate(quat_inverse(pose.rotation), axis),
                       pose.position.at[row]);
    }
    return matrix;
}

void matrix_set_row(Matrix *matrix, int row, Vec3 axis, double offset) {
    for (int column = 0; column < 3; column++)
        matrix->at[column][row] = (float)axis.at[column];
    matrix->at[3][row] = (float)offset;
}
