// From a block world to a Scene.
#include "play/blocks/view.h"

#include "base/color.h"
#include "host/clock.h"
#include "play/scripted/scripted.h"
#include "render/renderer.h"

#define FIELD_OF_VIEW (70 * DEGREE)

// Seconds in a frame for building chunks that have not been seen before.
static const double LOADING_SECONDS = 0.03, PLAYING_SECONDS = 0.003;
// Play starts once the blocks within this are built.
static const double FIRST_REACH = 64;
// It also waits for the pictures of the nearest, but not for long.
static const double PICTURES_REACH = 24, PICTURES_SECONDS = 0.2;

enum { MOST_AWAITED = 32 };

static bool same_style(const BlockStyle *a, const BlockStyle *b) {
    return a->looks == b->looks && a->cubes == b->cubes && a->faceted == b->faceted &&
           a->subdivisions == b->subdivisions && a->iso_level == b->iso_level &&
           a->swell == b->swell && a->gap == b->gap && a->top_scale == b->top_scale &&
           a->side_scale == b->side_scale;
}

static void follow_rules(BlockView *view) {
    const BlockWorld *world = view->world;
    BlockStyle style = looks_style(view->looks, &world->rules, world->editing);
    style.cubes ^= view->swaps_cubes;
    if (!same_style(&style, &view->style))
        scenery_set_style(view->scenery, style);
    view->style = style;
}

static bool has_near_pictures(const BlockView *view) {
    int count, waiting = 0;
    const SceneryChunk *const *chunks = scenery_chunks(view->scenery, &count);
    for (int i = 0; i < count && chunks[i]->distance < PICTURES_REACH; i++)
        array_each (batch, chunks[i]->mesh.batches)
            waiting += waiting < MOST_AWAITED && !looks_prepare(batch->finish.image);
    return waiting == 0 || clock_seconds() - view->loading_since > PICTURES_SECONDS;
}

double view_load(Shell *shell, bool waits) {
    BlockView *view = block_view_of(shell);
    double fog = view->world->ambience.fog_far;
    double reach = fog > 0 ? maths_min(fog, BLOCKS_FARTHEST) : BLOCKS_FARTHEST;
    bool loading = shell->screen == SCREEN_LOADING && !waits;
    view->waits = waits;
    follow_rules(view);
    double built = scenery_update(view->scenery, view->world->player->body.position,
                                  loading ? maths_min(reach, FIRST_REACH) : reach + 2,
                                  waits     ? INFINITY
                                  : loading ? LOADING_SECONDS
                                            : PLAYING_SECONDS);
    return loading && !has_near_pictures(view) ? 0.9 * built : built;
}

static double worth(const SceneLight *light, Vec3 eye) {
    return (light->color.r + light->color.g + light->color.b) * light->reach /
           (light->reach + vec3_distance(light->position, eye));
}

// A scene takes only a few, and the first matter most.
static void choose_lights(Scene *scene, SceneLight *lights) {
    while (scene->light_count < SCENE_MAX_LIGHTS && array_count(lights) > 0) {
        int best = 0;
        for (int i = 1; i < array_count(lights); i++)
            if (worth(&lights[i], scene->camera.position) >
                worth(&lights[best], scene->camera.position))
                best = i;
        scene->lights[scene->light_count++] = lights[best];
        arrdelswap(lights, best);
    }
}

static Color plus(Color a, Color b, double share) {
    b = color_scaled(b, share);
    return (Color){a.r + b.r, a.g + b.g, a.b + b.b, 1};
}

Color view_light_at(const BlockView *view, Vec3 place) {
    const Ambience *ambience = &view->world->ambience;
    Color lamps = scenery_light_at(view->scenery, place);
    return plus(plus(lamps, ambience->ambient, ambience->ambient_intensity), ambience->sun,
                0.6 * ambience->sun_intensity);
}

// The hand is drawn with the HUD, but it should not shine in a dark room.
static void light_hand(BlockView *view, const Scene *scene) {
    Vec3 eye = scene->camera.position;
    Color light =
        view_light_at(view, vec3_add(view->world->player->body.position, vec3(0, 0.9, 0)));
    EACH_OF (each, &scene->lights[0], scene->light_count)
        light =
            plus(light, each->color,
                 0.5 * pow(maths_max(1 - vec3_distance(each->position, eye) / each->reach, 0), 2));
    light = plus(light, (Color){1, 1, 1}, 0.15);
    view->hand_light =
        color_scaled(light, 1 / maths_max(maths_max(light.r, light.g), maths_max(light.b, 1)));
}

void view_draw(Shell *shell, Renderer *renderer, double blend, double scale) {
    (void)scale;
    BlockView *view = block_view_of(shell);
    const Ambience *ambience = &view->world->ambience;
    BlockProps *props = &view->props;
    double turn[2];
    view_pending_turn(shell, turn);
    view_place_camera(view, blend, turn, !shell->settings.camera_shake);
    scripted_camera(shell, blend, &view->camera);
    array_clear(props->sprites);
    array_clear(props->glows);
    array_clear(props->lights);
    view_add_cast(view, blend);
    stains_draw(&view->stains, view->scenery, &props->sprites);
    particles_draw(&view->particles,
                   &(EffectOutput){&props->glows, &props->lights, view->camera.position,
                                   (view->world->ticks + blend) * TICK_SECONDS, &props->sprites},
                   (1 - blend) * TICK_SECONDS);

    SceneBlocks blocks = {
        .sprites = props->sprites,
        .sprite_count = array_count(props->sprites),
        .ambient = color_scaled(ambience->ambient, ambience->ambient_intensity),
        .direct = color_scaled(ambience->sun, ambience->sun_intensity),
        .fog = ambience->fog,
        .toward_sun = vec3_unit(ambience->sun_direction),
        .fog_range = {ambience->fog_near, ambience->fog_far},
    };
    blocks.chunks = scenery_chunks(view->scenery, &blocks.chunk_count);
    Scene scene = {
        .quality = shell_quality(shell),
        .camera = view->camera,
        .field_of_view = FIELD_OF_VIEW,
        .backdrop = ambience->sky,
        .sun.direction = blocks.toward_sun,
        .shadowless = true,
        .bloom = 1,
        .blocks = &blocks,
        .glows = props->glows,
        .glow_count = array_count(props->glows),
    };
    choose_lights(&scene, props->lights);
    light_hand(view, &scene);
    renderer_draw_scene(renderer, &scene);
}
