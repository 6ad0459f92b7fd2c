// The simple solids that models are made of, and their triangles.
#pragma once

#include "base/pose.h"
#include "rom/mesh_boxes.h"
#include "rom/schema.h"

typedef enum ShapeKind {
    SHAPE_BOX,
    SHAPE_SPHERE,
    SHAPE_CAPSULE,
    SHAPE_CYLINDER,
    SHAPE_RING,
    SHAPE_DRAWING,
    SHAPE_MESH,
} ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    Vec3 size, at, turn;
    double round, taper;
    bool pair, solid;
    Color color;
    double shine, glow;
    const char *drawing, *mesh;

    Mesh extruded;   // that drawing or mesh, filling a cube of side 1
    MeshBoxes boxes; // a mesh's collider, in the same cube
} Shape;

extern const Schema SHAPE_SCHEMA;

// Degrees about X, then Y, then Z.
Quat shape_turn(Vec3 degrees);
// Makes a drawing's `extruded`, or adds an error. `path` names its joint in messages.
void shape_read_drawing(const SchemaContext *context, Shape *shape, const char *path);
// Likewise for a mesh, with its `boxes`. Gives the place that it had in its file.
MeshBox shape_read_mesh(const SchemaContext *context, Shape *shape, const char *path);
// All the shapes as one mesh in `arena`. `mirrored` swaps left and right.
Mesh shape_mesh(Arena *arena, const Shape *shapes, int count, bool mirrored);
