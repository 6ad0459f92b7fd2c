// A model: a tree of named joints, each carrying simple solids. A joint with none marks a place,
// such as a muzzle. It lives in the arena that it was read into. See docs/reference/models.md.
#pragma once

#include "rom/rom.h"
#include "rom/shape.h"

enum { MODEL_MAX_JOINTS = 64, MODEL_MAX_SHAPES = 1024 };

typedef struct Joint {
    const char *id;
    const char *parent, *mirror; // other joints' ids, or ""
    Vec3 at, turn;
    LIST(Shape) shapes;
    bool solid;

    // Worked out by model_build.
    int parent_index; // an earlier joint, or -1
    Pose rest;        // in its parent
    Mesh mesh;
} Joint;

typedef struct Model {
    LIST(Joint) joints;
} Model;

// To nest a model in other content, read a record of this schema and then call model_build.
extern const Schema MODEL_SCHEMA;

// Both say whether they added no error. `path` names the record in messages, and may be "".
bool model_build(const SchemaContext *context, Model *model, const char *path);
// The file is JSON, or a .glb, which makes one joint called "body".
bool model_read(Rom *rom, const char *file, Model *model);

// A joint's index, or -1.
int model_find(const Model *model, const char *id);
// Likewise, but a missing one is an error in `file`.
int model_require(Rom *rom, const char *file, const Model *model, const char *id);
// Fills in a pose for each joint, in the frame that holds `root`. `turns` bends each joint from its
// rest, and may be NULL.
void model_pose(const Model *model, Pose root, const Quat *turns, Pose *poses);
