// The order of a 3D picture. Everything is lit and tone-mapped as it is drawn, and finish.c adds
// what needs the whole of it. The picture's alpha is 1, less how much that pixel blooms.
//
// No one projection reaches from a helmet to another planet, so the depth buffer is shared out in
// slices: what is held in front, the near and far parts of the nearest globe, then each other
// globe.
#include "render/painter.h"

#include "base/color.h"
#include "base/containers.h"
#include "field/planet.h"
#include "render/noise_texture.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// By quality. A taller picture is drawn this tall and stretched.
static const int MOST_ROWS[] = {540, 1080, INT_MAX, INT_MAX};
// At Low with no GPU. A shooter needs its frames more than its pixels.
enum { SOFTWARE_BLOCK_ROWS = 360 };

static const Range ANY_ALTITUDE = {-INFINITY, INFINITY};

#define VAST_RADIUS 3000.0
#define DOT_PIXELS 1.2 // a globe with a smaller radius than this is a dot

// Stands in when a scene has no globes: a speck far below, which leaves the sun shining everywhere.
static const SceneGlobe NO_GLOBE = {
    .pose.rotation = {0, 0, 0, 1},
    .land.radius = 1,
    .palette.ground = {0.2F, 0.2F, 0.2F, 1},
};

void painter_init(Painter *painter) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    painter->software =
        strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader");
    painter->textures.cheap = painter->software;
    glGenBuffers(BLOCK_COUNT, painter->blocks);
    glGenVertexArrays(1, &painter->no_layout);
    glows_init(painter);
    sprites_init(painter);
}

void painter_free(Painter *painter) {
    programs_free(&painter->programs);
    mesh_cache_free(&painter->cache);
    instances_free(&painter->instances);
    textures_free(&painter->textures);
    blocks_free_copies(painter, true);
    glDeleteBuffers(1, &painter->sprite_buffer);
    glDeleteVertexArrays(1, &painter->sprite_layout);
    glDeleteTextures(COUNT_OF(painter->noises), painter->noises);
    glDeleteBuffers(BLOCK_COUNT, painter->blocks);
    glDeleteBuffers(1, &painter->glow_buffer);
    glDeleteVertexArrays(1, &painter->no_layout);
    glDeleteVertexArrays(1, &painter->glow_layout);
    target_free(&painter->shadows);
    target_free(&painter->clouds);
    target_free(&painter->samples);
    target_free(&painter->picture);
    finish_free(&painter->finish);
    stopwatch_free(&painter->stopwatch);
}

static GlobeView view_of(const Painter *painter, const SceneGlobe *globe) {
    const Scene *scene = painter->scene;
    GlobeView view = {globe, painter_offset(painter, globe->pose.position),
                      pose_to_local(globe->pose, scene->camera.position)};
    view.altitude = vec3_length(view.eye) - globe->land.radius;
    view.features = globe->land.radius > VAST_RADIUS ? WITH_VAST : 0;
    if (globe->land.sea == SEA_LIQUID && view.altitude > globe->land.sea_level)
        view.features |= WITH_SEA;
    else if (globe->land.sea == SEA_LIQUID && !scene->shelter.dry)
        view.features |= WITH_UNDERWATER;
    else if (globe->land.sea == SEA_FROZEN)
        view.features |= WITH_FROZEN | (globe->slots[SLOT_SEA_ICE].glow > 0 ? WITH_MOLTEN : 0);
    return view;
}

static int lowest_first(const void *a, const void *b) {
    double gap = ((const GlobeView *)a)->altitude - ((const GlobeView *)b)->altitude;
    return (gap > 0) - (gap < 0);
}

static void find_views(Painter *painter, const SceneGlobe *stand_in) {
    const Scene *scene = painter->scene;
    painter->view_count = int_min(scene->globe_count, SCENE_MAX_GLOBES);
    painter->views[0] = view_of(painter, stand_in);
    for (int i = 0; i < painter->view_count; i++) {
        painter->views[i] = view_of(painter, &scene->globes[i]);
        EACH_OF (chunk, scene->globes[i].chunks, scene->globes[i].chunk_count)
            mesh_cache_keep_chunk(&painter->cache, *chunk);
        EACH_OF (chunk, scene->globes[i].coming, scene->globes[i].coming_count)
            mesh_cache_bind_chunk(&painter->cache, *chunk);
    }
    qsort(painter->views, (size_t)painter->view_count, sizeof(GlobeView), lowest_first);
    painter->views[0].features |= WITH_NEAREST;
    // Above Low, lights are always compiled in, which saves a pause when the first one shines.
    if (scene->quality > QUALITY_LOW && !scene->shadowless)
        painter->views[0].features |= WITH_SHADOWS | WITH_LIGHTS;
    else if (scene->light_count > 0)
        painter->views[0].features |= WITH_LIGHTS;
}

static void use_slice(Range slice) {
    glDepthRangef((float)slice.low, (float)slice.high);
    gl_draw_solid();
}

static void draw_distant_globe(Painter *painter, int index) {
    const GlobeView *view = &painter->views[index];
    const SceneGlobe *globe = view->globe;
    double distance = vec3_length(view->centre);
    double reach = globe->radii.high * 1.1 + globe->air.height * 1.6;
    if (!lens_sees(&painter->lens, (Range){0, INFINITY}, view->centre, reach))
        return;
    double share = (1 - FAR_SLICE.high) / SCENE_MAX_GLOBES;
    use_slice((Range){FAR_SLICE.high + share * index, FAR_SLICE.high + share * (index + 1)});
    if (globe->chunk_count == 0 ||
        globe->land.radius < distance * painter->lens.pixel * DOT_PIXELS) {
        sky_draw_dot(painter, view);
        return;
    }
    double ahead = vec3_dot(view->centre, painter->lens.forward);
    uniforms_set_globe(painter, view);
    ground_pass_draw(painter, view, (Range){maths_max(ahead - reach, reach / 100), ahead + reach});
    sky_draw_air(painter, view);
    sky_draw_clouds(painter, view);
}

static void draw_nearest_globe(Painter *painter) {
    const GlobeView *view = &painter->views[0];
    uniforms_set_globe(painter, view);
    use_slice(NEAR_SLICE);
    ground_pass_draw(painter, view, NEAR_DEPTHS);
    instances_draw(painter, NEAR_DEPTHS);
    use_slice(FAR_SLICE);
    // From high up, the far range starts farther out, where its precision is needed.
    double clear = (view->altitude + view->globe->land.radius - view->globe->radii.high) / 3;
    Range depths = {maths_max(FAR_DEPTHS.low, clear), maths_max(FAR_DEPTHS.high, clear * 10)};
    ground_pass_draw(painter, view, depths);
    sky_draw_air(painter, view);
    sky_draw_clouds(painter, view);
}

static void draw_things(Painter *painter, Range altitudes) {
    use_slice(FAR_SLICE);
    solids_draw_meshes(painter, FAR_DEPTHS, altitudes, false);
    use_slice(NEAR_SLICE);
    solids_draw_meshes(painter, NEAR_DEPTHS, altitudes, false);
}

// Meshes go first, to spare the pixels behind them. Clouds that are seen from above cover whatever
// has been drawn, so what flies over them waits.
static void draw_open_air(Painter *painter) {
    const Scene *scene = painter->scene;
    const GlobeView *nearest = &painter->views[0];
    double clouds = globe_cloud_altitude(nearest->globe);
    clouds = nearest->altitude > clouds ? clouds : INFINITY;
    draw_things(painter, (Range){-INFINITY, clouds});
    structures_draw(painter, BLOCKS_OPAQUE);
    structures_draw(painter, BLOCKS_CUT_OUT);
    use_slice((Range){FAR_SLICE.high, 1});
    if (scene->starry)
        sky_draw_stars(painter);
    for (int i = painter->view_count - 1; i > 0; i--)
        draw_distant_globe(painter, i);
    if (painter->view_count > 0)
        draw_nearest_globe(painter);
    draw_things(painter, (Range){clouds, INFINITY});
    use_slice(FRONT_SLICE);
    solids_draw_meshes(painter, (Range){0.02, 10}, ANY_ALTITUDE, true);
    use_slice(NEAR_SLICE);
    structures_draw(painter, BLOCKS_BLENDED);
    glows_draw(painter, scene->glows, scene->glow_count, NEAR_DEPTHS);
}

static void draw_block_map(Painter *painter) {
    const Scene *scene = painter->scene;
    use_slice((Range){0, 1});
    solids_draw_meshes(painter, blocks_depths(painter), ANY_ALTITUDE, false);
    blocks_draw(painter);
    glows_draw(painter, scene->glows, scene->glow_count, blocks_depths(painter));
}

static void bind_noise(Painter *painter) {
    bool rough = painter->software && painter->scene->quality == QUALITY_LOW;
    if (!painter->noises[rough])
        painter->noises[rough] = noise_texture_create(rough);
    glActiveTexture(GL_TEXTURE0 + UNIT_NOISE);
    glBindTexture(GL_TEXTURE_3D, painter->noises[rough]);
}

static void begin_picture(Painter *painter) {
    bool multisampled = painter->scene->quality >= QUALITY_HIGH;
    TargetDesc desc = {painter->width, painter->height, .color = true, .depth = DEPTH_PLAIN,
                       .samples = multisampled ? 4 : 0};
    gl_bind_texture(UNIT_PICTURE, 0);
    target_use(multisampled ? &painter->samples : &painter->picture, desc);
    gl_draw_solid();
    Color backdrop = painter->scene->backdrop;
    glClearColor((float)color_to_srgb(backdrop.r), (float)color_to_srgb(backdrop.g),
                 (float)color_to_srgb(backdrop.b), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void painter_draw(Painter *painter, const Scene *scene, GLuint framebuffer, int width, int height) {
    SceneGlobe stand_in = NO_GLOBE;
    stand_in.pose.position = vec3_add(scene->camera.position, vec3(0, -1e4, 0));
    stand_in.sun = scene->sun;
    stopwatch_start(&painter->stopwatch, TIMED_SCENE);
    painter->scene = scene;
    painter->triangles = 0;
    bool coarse = scene->blocks && painter->software && scene->quality == QUALITY_LOW;
    painter->height = int_min(height, coarse ? SOFTWARE_BLOCK_ROWS : MOST_ROWS[scene->quality]);
    painter->width = int_max(1, (int)lround((double)width * painter->height / height));

    painter->lens =
        lens_of(scene->camera.rotation, scene->field_of_view, painter->width, painter->height);
    find_views(painter, &stand_in);
    bind_noise(painter);

    bool shadowed = painter->views[0].features & WITH_SHADOWS;
    if (shadowed)
        shadows_place(painter);
    uniforms_set_frame(painter);
    uniforms_set_globe(painter, &painter->views[0]);
    if (shadowed)
        shadows_draw(painter);
    sky_prepare_clouds(painter);

    begin_picture(painter);
    if (scene->blocks)
        draw_block_map(painter);
    else
        draw_open_air(painter);
    finish_picture(painter, framebuffer, width, height);
    stopwatch_stop(&painter->stopwatch, TIMED_SCENE);
    mesh_cache_end_frame(&painter->cache);
    blocks_free_copies(painter, false);
}
