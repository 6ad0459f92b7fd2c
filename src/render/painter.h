// What the passes of a 3D picture share: the GL objects that last, and the scene in hand. Private
// to this floor. Each pass sets the GL state that it needs.
#pragma once

#include "render/mesh_cache.h"
#include "render/programs.h"
#include "render/scene.h"
#include "render/stopwatch.h"
#include "render/textures.h"

enum { CASCADES = 3, BLOOM_LEVELS = 6 };

// Metres. The two overlap a little, so that no gap opens between them.
static const Range NEAR_DEPTHS = {0.08, 1200}, FAR_DEPTHS = {1190, 6e7};
static const Range FRONT_SLICE = {0, 0.02}, NEAR_SLICE = {0.02, 0.5}, FAR_SLICE = {0.5, 0.8};

// A globe as the camera finds it.
typedef struct GlobeView {
    const SceneGlobe *globe;
    Vec3 centre; // from the camera
    Vec3 eye;    // the camera, in the globe's own frame
    double altitude;
    unsigned features;
} GlobeView;

// A square shadow map that looks along the sunlight.
typedef struct Cascade {
    Matrix matrix;
    Vec3 centre; // from the camera
    double radius, texel;
} Cascade;

// All-zero is ready to use.
typedef struct InstancePass {
    struct Copy **batches; // stb_ds arrays, by kind and level
    GLuint buffer;
} InstancePass;

// All-zero is ready to use.
typedef struct Finish {
    Target rough_fog, fog, bloom[BLOOM_LEVELS];
} Finish;

typedef struct Painter {
    Programs programs;
    MeshCache cache;
    InstancePass instances;
    Textures textures;
    struct CachedChunk *block_chunks; // stb_ds map
    GLuint sprite_layout, sprite_buffer;
    GLuint noises[2]; // fine and rough, each made when first needed
    GLuint blocks[BLOCK_COUNT], no_layout, glow_layout, glow_buffer;
    Target shadows, clouds, samples, picture;
    Finish finish;
    Stopwatch stopwatch;
    bool software; // the processor is doing the GPU's work

    const Scene *scene;
    int width, height;
    int triangles; // of ground, meshes and instances so far, shadows included
    Lens lens;
    GlobeView views[SCENE_MAX_GLOBES]; // nearest first; a stand-in if the scene has no globes
    int view_count;
    Cascade cascades[CASCADES];

} Painter;

// painter.c
void painter_init(Painter *painter);
void painter_free(Painter *painter);
void painter_draw(Painter *painter, const Scene *scene, GLuint framebuffer, int width, int height);

static inline Vec3 painter_offset(const Painter *painter, Vec3 point) {
    return vec3_sub(point, painter->scene->camera.position);
}

static inline const Program *painter_use(Painter *painter, Shader shader, unsigned features,
                                         const Matrix *clip) {
    return programs_use(&painter->programs, shader, painter->scene->quality, features, clip);
}

// Whether a ball, placed from its centre, can cast a shadow into it.
static inline bool cascade_may_take(const Cascade *cascade, Vec3 sun, Vec3 offset, double radius) {
    double reach = cascade->radius * sqrt(2) + radius;
    return vec3_length(vec3_flatten(offset, sun)) < reach && vec3_dot(offset, sun) > -reach;
}

// How far it is from a height to where a line of sight grazes a sphere.
static inline double horizon_of(double from_centre, double sphere) {
    return sqrt(maths_max(from_centre * from_centre - sphere * sphere, 0));
}

static inline double view_sea_radius(const GlobeView *view) {
    return view->globe->land.radius + view->globe->land.sea_level;
}

// uniforms.c
void uniforms_set_frame(const Painter *painter);
void uniforms_set_globe(const Painter *painter, const GlobeView *view);
// The share of the sun that an eclipse leaves to its sky.
double globe_daylight(const Painter *painter, const GlobeView *view);
double globe_cloud_altitude(const SceneGlobe *globe);

// ground_pass.c
void ground_pass_draw(Painter *painter, const GlobeView *view, Range depths);
void ground_pass_cast_shadows(Painter *painter, const Cascade *cascade);

// solids.c
// The view's features, less those that cannot show on something within `radius` of `centre`, which
// is from the camera, and nowhere nearer than `bottom` to the middle of the globe.
unsigned solids_features(const Painter *painter, const GlobeView *view, Vec3 centre, double radius,
                         double bottom, bool dry);
void solids_draw_meshes(Painter *painter, Range depths, Range altitudes, bool in_front);
void solids_cast_shadows(Painter *painter, const Cascade *cascade);

// instances.c
void instances_draw(Painter *painter, Range depths);
void instances_cast_shadows(Painter *painter, const Cascade *cascade);
void instances_free(InstancePass *instances);

// shadows.c
void shadows_place(Painter *painter);
void shadows_draw(Painter *painter);

// sky.c
void sky_draw_stars(Painter *painter);
// Behind the globe's ground: its air and the rim of its sea.
void sky_draw_air(Painter *painter, const GlobeView *view);
// Clouds are soft and costly, so the nearest globe's are drawn small, before the picture begins.
void sky_prepare_clouds(Painter *painter);
void sky_draw_clouds(Painter *painter, const GlobeView *view);
void sky_draw_dot(Painter *painter, const GlobeView *view);

// finish.c
void finish_picture(Painter *painter, GLuint framebuffer, int width, int height);
void finish_free(Finish *finish);

// glows.c
void glows_init(Painter *painter);
void glows_draw(Painter *painter, const SceneGlow *glows, int count, Range depths);

// blocks.c
void blocks_draw(Painter *painter);
Range blocks_depths(const Painter *painter);
// As painter_use, with the light and fog of the scene's blocks.
const Program *blocks_use(Painter *painter, Shader shader);
void structures_draw(Painter *painter, BlockPass pass);
void structures_cast_shadows(Painter *painter, const Cascade *cascade);
// Those that have long been out of view, or all.
void blocks_free_copies(Painter *painter, bool all);

// sprites.c
void sprites_init(Painter *painter);
void sprites_draw(Painter *painter, bool blended);
