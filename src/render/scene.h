// One picture's worth of things to draw, as plain data. It borrows everything that it points to.
// Places are in metres, in any one frame that the caller likes: the renderer works from the camera
// outward in doubles, so nothing is lost far from the origin. All-zero parts are left out.
#pragma once

#include "field/terrain.h"
#include "render/block_scene.h"
#include "render/quality.h"
#include "render/scatter.h"
#include "rom/mesh.h"
#include "space/rules.h"

enum { SCENE_MAX_GLOBES = SYSTEM_MAX_BODIES, SCENE_MAX_LIGHTS = 8, GLOBE_SLOTS = 16 };

typedef struct SceneSun {
    Vec3 direction; // toward it
    Color light;    // about 1 for full day
    double radius;  // radians; with 0 it gives light, but is not seen
} SceneSun;

// A planet or a moon. With no chunks, or when it is tiny, it is a dot.
typedef struct SceneGlobe {
    Pose pose;
    Landform land;
    Range radii; // all its natural surface lies between these
    Air air;
    Palette palette;
    Material slots[GLOBE_SLOTS]; // by paint slot; the palette colours slot 0
    Climate climate;             // says where the shore is
    SceneScatter scatter;        // drawn only for the nearest globe
    SceneSun sun;
    const TerrainChunk *const *chunks; // dressed; see dressing.h
    const TerrainChunk *const *coming; // uploaded, but not yet drawn
    int chunk_count, coming_count;
} SceneGlobe;

// How a place lies in the ground, as its paint would say.
typedef struct Shelter {
    double cover; // 0 in the open, 1 where no daylight comes
    bool dry;     // the sea does not reach it
} Shelter;

typedef struct SceneMesh {
    const Mesh *mesh;
    Pose pose;
    Shelter shelter;
    bool in_front; // drawn over all else and casts no shadow, like a tool in first person
    bool unseen;   // only casts its shadow
    Color tint;    // alpha is how much of it covers the paint
    double scale;  // 0 is taken as 1
    int first_index, index_count; // a count of 0 draws the whole mesh
} SceneMesh;

// Blocks that stand on the nearest globe.
typedef struct SceneStructure {
    Pose pose;
    Shelter shelter;                   // of the ground that it stands in
    const SceneryChunk *const *chunks; // nearest first
    int chunk_count;
} SceneStructure;

// A line of light with soft, round ends: a beam, a flame or, with no length, a spark.
typedef struct SceneGlow {
    Vec3 from, to;
    double from_radius, to_radius;
    Color color; // may be far above 1; alpha is how much it hides what is behind
    int billow;  // if it is not 0, this is a solid puff of smoke, and it picks the puff's shape
    double worn; // from 0 to 1: how much of a puff has thinned away
} SceneGlow;

typedef struct SceneLight {
    Vec3 position;
    double reach;
    Color color;
    Vec3 direction; // zero shines all round
    double spread;  // radians from the middle of the beam to its edge
} SceneLight;

// A ball, shown where it meets the ground.
typedef struct SceneMark {
    Vec3 centre;
    double radius;
} SceneMark;

typedef struct Scene {
    Quality quality;
    double time;          // seconds, for ripples and clouds
    Pose camera;          // looking along -Z
    double field_of_view; // radians from top to bottom
    Shelter shelter;      // the camera's
    double clear_sight;   // tall plants in the middle of the view are not drawn nearer than this

    Color backdrop;
    Color fill;      // the light that is left where the sun is not
    SceneSun sun;    // used if there are no globes
    bool shadowless; // as when everything is beyond the reach of shadows
    double bloom;    // how much what glows spills over its edges, above Low; about 1 at most
    bool starry;
    Quat stars; // how they are turned

    const SceneBlocks *blocks; // in place of globes
    const SceneGlobe *globes;
    const SceneStructure *structures;
    const SceneMesh *meshes;
    const SceneGlow *glows;
    SceneLight lights[SCENE_MAX_LIGHTS];
    int globe_count, structure_count, mesh_count, glow_count, light_count;
    int lamp_count; // the last of the lights, which structures have in their own light already

    SceneMark ring; // a bright line
    Color ring_color;
    SceneMark blob; // a dark spot, which stands in when there are no shadows
} Scene;
