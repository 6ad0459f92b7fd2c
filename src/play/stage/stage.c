#include "play/stage/stage.h"

#include "base/color.h"
#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/props.h"
#include "render/renderer.h"

#define FIELD_OF_VIEW (60 * DEGREE)
#define LEAST_SHAPE 0.001 // radians; a body with a smaller radius than this gets no terrain
#define LEAP_METRES 20.0  // a move of more than this in one step is a jump, and is not blended

static const double DETAIL[] = {0.5, 1.1, 2, 3.5}; // by quality; see terrain_update
static const Color STARLIGHT = {0.045F, 0.075F, 0.16F, 1};
static const Color SPACE = {0.0008F, 0.001F, 0.003F, 1};

struct Stage {
    const World *world;
    const StageContent *content;
    Moment before, latest;
    Terrain *terrains[SYSTEM_MAX_BODIES]; // NULL while a body is only a dot

    bool camera_fixed;
    int fixed_body;
    Pose fixed_camera;

    SceneGlobe globes[SYSTEM_MAX_BODIES];
    Props props;
    Pose drawn_camera; // of the last picture, in the astronaut's ground frame
    double drawn_aspect;
};

Stage *stage_create(const World *world, const StageContent *content) {
    Stage *stage = MEMORY_NEW(Stage, 1);
    stage->world = world;
    stage->content = content;
    stage_cut(stage);
    stage->drawn_camera = stage->latest.camera;
    stage->drawn_aspect = 1;
    return stage;
}

void stage_destroy(Stage *stage) {
    if (!stage)
        return;
    for (int body = 0; body < SYSTEM_MAX_BODIES; body++)
        if (stage->terrains[body])
            terrain_destroy(stage->terrains[body]);
    arrfree(stage->props.meshes);
    arrfree(stage->props.glows);
    memory_free(stage);
}

void stage_cut(Stage *stage) {
    stage->before = stage->latest = moment_observe(stage->world, NULL);
    stage->camera_fixed = false;
}

void stage_observe(Stage *stage) {
    const Astronaut *astronaut = &stage->world->astronaut;
    Moment last = stage->latest;
    bool leapt = astronaut->body != last.body ||
                 vec3_distance(astronaut->walker.position, last.feet.position) > LEAP_METRES;
    stage->latest = moment_observe(stage->world, leapt ? NULL : &last);
    stage->before = leapt ? stage->latest : last;
}

void stage_fix_camera(Stage *stage, int body, Pose camera) {
    stage->camera_fixed = true;
    stage->fixed_body = body;
    stage->fixed_camera = camera;
}

bool stage_camera_is_fixed(const Stage *stage) {
    return stage->camera_fixed;
}

// Scenes are built in the astronaut's ground frame.
static Pose frame_in_scene(const Stage *stage, const Moment *moment, int body, FrameKind kind) {
    return frame_pose(&stage->world->system, (Frame){body, kind},
                      (Frame){moment->body, FRAME_GROUND}, moment->time);
}

static Pose camera_of(const Stage *stage, const Moment *moment) {
    if (!stage->camera_fixed)
        return moment->camera;
    return pose_compose(frame_in_scene(stage, moment, stage->fixed_body, FRAME_GROUND),
                        stage->fixed_camera);
}

static double update_terrains(Stage *stage, Quality quality,
                              void (*update)(Terrain *terrain, Vec3 eye, double detail)) {
    const World *world = stage->world;
    Vec3 camera = camera_of(stage, &stage->latest).position;
    double progress = 1;
    for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
        Vec3 eye = pose_to_local(frame_in_scene(stage, &stage->latest, body, FRAME_GROUND), camera);
        double radius = world->system.bodies.items[body].land.radius;
        if (!stage->terrains[body] && radius < vec3_length(eye) * LEAST_SHAPE)
            continue;
        if (!stage->terrains[body])
            stage->terrains[body] = terrain_create(world->grounds[body]);
        update(stage->terrains[body], eye, DETAIL[quality]);
        progress = maths_min(progress, terrain_progress(stage->terrains[body]));
    }
    return progress;
}

double stage_stream(Stage *stage, Quality quality) {
    return update_terrains(stage, quality, terrain_update);
}

void stage_settle(Stage *stage, Quality quality) {
    update_terrains(stage, quality, terrain_settle);
}

static SceneSun sun_at(const Stage *stage, const Moment *moment, int body, Vec3 place) {
    const System *system = &stage->world->system;
    const Body *star = &system->bodies.items[BODY_STAR];
    Vec3 toward = vec3_sub(frame_in_scene(stage, moment, BODY_STAR, FRAME_ORBIT).position, place);
    // Eyes adapt: far worlds are dimmer, but nothing like as much as the inverse square says.
    float k = (float)maths_clamp(pow(system_starlight(system, body, moment->time), 0.15), 0.6, 1.2);
    Color light = color_lerp(star->light, (Color){1, 1, 1, 1}, 0.5);
    return (SceneSun){vec3_unit(toward),
                      {light.r * k, light.g * k, light.b * k, 1},
                      maths_clamp(star->land.radius / vec3_length(toward), 0.008, 0.06)};
}

static SceneGlobe globe_of(const Stage *stage, const Moment *moment, int index) {
    const World *world = stage->world;
    const Body *body = &world->system.bodies.items[index];
    const Archetype *archetype = &world->content->system.archetypes.items[body->archetype];
    SceneGlobe globe = {
        .pose = frame_in_scene(stage, moment, index, FRAME_GROUND),
        .land = body->land,
        .radii = planet_radii(ground_source(world->grounds[index])),
        .air = body->air,
        .palette = archetype->palette,
    };
    globe.sun = sun_at(stage, moment, index, globe.pose.position);
    for (int slot = 0; slot < int_min(SLOT_FIRST_ORE + archetype->ores.count, GLOBE_SLOTS); slot++)
        globe.slots[slot] = *world_material(world, index, slot);
    if (stage->terrains[index]) {
        globe.chunks = terrain_chunks(stage->terrains[index]);
        globe.chunk_count = array_count(globe.chunks);
    }
    return globe;
}

void stage_draw(Stage *stage, Renderer *renderer, Quality quality, double blend) {
    Moment moment = moment_blend(&stage->before, &stage->latest, blend);
    Props *props = &stage->props;
    Scene *scene = &props->scene;
    *scene = (Scene){
        .quality = quality,
        .time = moment.time,
        .camera = camera_of(stage, &moment),
        .field_of_view = FIELD_OF_VIEW,
        .shelter = stage->camera_fixed
                       ? shelter_at(stage->world, stage->fixed_body, stage->fixed_camera.position)
                       : moment.camera_shelter,
        .backdrop = SPACE,
        .fill = STARLIGHT,
        .starry = true,
        .stars = frame_in_scene(stage, &moment, BODY_STAR, FRAME_ORBIT).rotation,
        .globes = stage->globes,
    };
    for (int body = BODY_HOME; body < stage->world->system.bodies.count; body++)
        stage->globes[scene->globe_count++] = globe_of(stage, &moment, body);

    array_clear(props->meshes);
    array_clear(props->glows);
    Outlets outlets = props_add_figure(props, stage->content, &moment, !stage->camera_fixed);
    props_add_effects(props, stage->world, &moment, &outlets);
    props_add_minerals(props, &stage->globes[moment.body - BODY_HOME], moment.moods[MOOD_DARKNESS]);
    scene->meshes = props->meshes;
    scene->mesh_count = array_count(props->meshes);
    scene->glows = props->glows;
    scene->glow_count = array_count(props->glows);

    renderer_draw_scene(renderer, scene);
    stage->drawn_camera = scene->camera;
    stage->drawn_aspect = renderer_aspect(renderer);
}

bool stage_project(const Stage *stage, Vec3 point, double *x, double *y) {
    Vec3 seen = pose_to_local(stage->drawn_camera, point);
    double half_height = maths_max(fabs(seen.z), 1e-6) * tan(FIELD_OF_VIEW / 2);
    *x = seen.x / (half_height * stage->drawn_aspect);
    *y = seen.y / half_height;
    return seen.z < 0;
}
