// Many copies of a few meshes, fixed to a globe: its plants and rocks. It is part of a scene, and
// like the rest it is borrowed. Places are in metres in the globe's own frame.
#pragma once

#include "base/vec.h"
#include "render/quality.h"
#include "rom/mesh.h"

enum { KIND_LEVELS = 3, SCATTER_SOURCES = 5 };

typedef struct SceneKind {
    Mesh levels[KIND_LEVELS]; // finest first; one unit tall along +Y
    double sway;              // how far wind moves its tip, in those units
    double facets;            // 0 is smooth, and 1 shows every triangle
    Color light;              // that it sheds; alpha is how much
    bool thin;                // its triangles are seen from both sides
} SceneKind;

typedef struct SceneInstance {
    float place[3]; // from its plot's centre
    float turn[4];
    float height;
    float size;    // the share of that which is drawn
    float horizon; // see scatter_horizon
    float quirk;   // from 0 to 1; it varies the colour, and when it sways
    uint16_t kind;
    uint16_t paint; // of the ground, for its cover and dryness
} SceneInstance;

typedef struct ScenePlot {
    Vec3 centre;
    double radius;
    const SceneInstance *instances; // by source
    int ends[SCATTER_SOURCES];
} ScenePlot;

typedef struct SceneScatter {
    const SceneKind *kinds;
    const ScenePlot *const *plots;
    int kind_count, plot_count;
    double reaches[SCATTER_SOURCES]; // instances shrink away as they near theirs
    double occluder;                 // the radius of a ball that is taken to hide what is behind it
} SceneScatter;

// How far it is from a height to where a line of sight grazes the occluder. Two things are hidden
// from each other if they are farther apart than the sum of theirs.
static inline double scatter_horizon(const SceneScatter *scatter, double from_centre) {
    return sqrt(maths_max(from_centre * from_centre - scatter->occluder * scatter->occluder, 0));
}

static inline Vec3 instance_place(const ScenePlot *plot, const SceneInstance *instance) {
    return vec3_add(plot->centre, vec3(instance->place[0], instance->place[1], instance->place[2]));
}

static inline int instance_level(const SceneInstance *instance, double distance, Quality quality) {
    static const double FINEST_WITHIN[] = {1.5, 3.5, 6, 10}; // times its size, by quality
    double fine = FINEST_WITHIN[quality] * (instance->height + 2);
    return distance < fine ? 0 : distance < 3 * fine ? 1 : 2;
}
