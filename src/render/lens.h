// A camera's geometry. Points here are offsets from the camera, with the scene's axes, so they stay
// small enough for floats wherever the camera is.
#pragma once

#include "base/pose.h"

// By columns, as GL takes it.
typedef struct Matrix {
    float at[4][4];
} Matrix;

typedef struct Lens {
    Vec3 right, up, forward;
    double tan_x, tan_y; // of half the view
    double pixel;        // radians across one, at the centre
} Lens;

Lens lens_of(Quat rotation, double field_of_view, int width, int height);
// To clip space, keeping what lies within `depths` ahead.
Matrix lens_matrix(const Lens *lens, Range depths);
// False only if no part of a ball is in view within `depths`.
bool lens_sees(const Lens *lens, Range depths, Vec3 centre, double radius);
// The same for a box, which reaches `half` from its pose along each of its own axes.
bool lens_sees_box(const Lens *lens, Range depths, Pose box, Vec3 half);

// Scales, then poses.
Matrix matrix_of_pose(Pose pose, double scale);
// Makes one coordinate of the result `dot(axis, point) + offset`.
void matrix_set_row(Matrix *matrix, int row, Vec3 axis, double offset);
