#include "play/stage/stage.h"

#include "base/color.h"
#include "field/ground.h"
#include "field/planet.h"
#include "play/battle/fire.h"
#include "play/nature/greenery.h"
#include "play/stage/animals.h"
#include "play/stage/buildings.h"
#include "play/stage/chase.h"
#include "play/stage/craft.h"
#include "play/stage/facades.h"
#include "play/stage/fittings.h"
#include "play/stage/guards.h"
#include "play/stage/wakes.h"
#include "render/dressing.h"
#include "render/renderer.h"

#define LEAST_SHAPE 0.001     // radians; a body with a smaller radius than this gets no terrain
#define LEAP_METRES 20.0      // a move this much longer than its speed explains is not blended
#define LONGEST_BLEND 0.2     // seconds; over a longer step, straight lines would cut across orbits
#define MESHING_SECONDS 0.002 // in a frame, for each structure
#define BESIDE_METRES 1.5     // plants this near the player are drawn, even if they are in front

static const double DETAIL[] = {0.5, 1.1, 2, 3.5}; // by quality; see terrain_update
static const Color STARLIGHT = {0.045F, 0.075F, 0.16F, 1};
static const Color FLYING_LIGHT = {0.1F, 0.14F, 0.25F, 1};
static const Color SPACE = {0.0012F, 0.0018F, 0.0065F, 1};

struct Stage {
    const World *world;
    const StageContent *content;
    Moment before, latest;
    Terrain *terrains[SYSTEM_MAX_BODIES]; // NULL while a body is only a dot
    Greenery *greenery;                   // of the body that is nearest the camera

    Glance glance;
    Chase chase_before, chase;
    Fittings fittings;
    Particles particles;
    Hangar hangar;
    Facades facades;
    Menagerie menagerie;

    bool camera_fixed, sun_hidden;
    int fixed_body;
    Pose fixed_camera;
    SceneMark ring;
    Color ring_color;

    SceneGlobe globes[SYSTEM_MAX_BODIES];
    Props props;
    Pose drawn_camera; // of the last picture, in the astronaut's ground frame
    double drawn_aspect;
    Pose drawn_craft; // likewise: the centre of the flown craft, with the stars' axes
};

Stage *stage_create(const World *world, const StageContent *content) {
    Stage *stage = MEMORY_NEW(Stage, 1);
    stage->world = world;
    stage->content = content;
    stage->particles.book = stage->props.effects = content->effects;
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
    greenery_destroy(stage->greenery);
    particles_clear(&stage->particles);
    facades_free(&stage->facades);
    hangar_free(&stage->hangar);
    menagerie_free(&stage->menagerie);
    arrfree(stage->props.meshes);
    arrfree(stage->props.glows);
    arrfree(stage->props.lights);
    memory_free(stage);
}

void stage_cut(Stage *stage) {
    stage->before = stage->latest = moment_observe(stage->world, NULL);
    stage->camera_fixed = stage->sun_hidden = false;
    stage->chase = (Chase){0};
    chase_follow(&stage->chase, &stage->chase_before, stage->world, stage->glance);
    particles_clear(&stage->particles);
    fittings_observe(&stage->fittings, stage->world, INFINITY);
}

void stage_glance(Stage *stage, Glance glance) {
    stage->glance = glance;
}

FlightView stage_flight_view(const Stage *stage) {
    return stage->camera_fixed ? FLIGHT_VIEW_CHASE : stage->chase.view;
}

void stage_observe(Stage *stage) {
    const World *world = stage->world;
    const Walker *walker = &world->astronaut.walker;
    Moment last = stage->latest;
    double seconds = world->time - last.time;
    bool leapt = world->astronaut.body != last.body ||
                 !world->astronaut.aboard != !stage->chase.vessel ||
                 vec3_distance(walker->position, last.feet.position) >
                     LEAP_METRES + vec3_length(walker->velocity) * seconds;
    stage->latest = moment_observe(world, leapt ? NULL : &last);
    stage->before = leapt || seconds > LONGEST_BLEND ? stage->latest : last;
    chase_follow(&stage->chase, &stage->chase_before, world, stage->glance);
    stage->glance = (Glance){stage->glance.view};
    fittings_observe(&stage->fittings, world, seconds);
    if (world->astronaut.body != last.body)
        particles_clear(&stage->particles);
    wakes_observe(&stage->particles, world, seconds);
    fire_trail_missiles(&stage->particles, world, seconds);
}

void stage_fix_camera(Stage *stage, int body, Pose camera) {
    stage->camera_fixed = true;
    stage->fixed_body = body;
    stage->fixed_camera = camera;
}

void stage_hide_sun(Stage *stage) {
    stage->sun_hidden = true;
}

void stage_show_ring(Stage *stage, Vec3 centre, double radius, Color color) {
    stage->ring = (SceneMark){centre, radius};
    stage->ring_color = color;
}

bool stage_camera_is_fixed(const Stage *stage) {
    return stage->camera_fixed;
}

// Scenes are built in the astronaut's ground frame.
static Pose frame_in_scene(const Stage *stage, const Moment *moment, int body, FrameKind kind) {
    return moment_frame_pose(moment, stage->world, (Frame){body, kind});
}

static Pose camera_of(const Stage *stage, const Moment *moment, double blend) {
    if (!stage->camera_fixed && stage->world->astronaut.aboard) {
        Chase chase = chase_blend(&stage->chase_before, &stage->chase, blend);
        return chase_camera(&chase, stage->world, moment);
    }
    if (!stage->camera_fixed)
        return moment->camera;
    return pose_compose(frame_in_scene(stage, moment, stage->fixed_body, FRAME_GROUND),
                        stage->fixed_camera);
}

static double update_terrains(Stage *stage, Quality quality,
                              void (*update)(Terrain *terrain, Vec3 eye, double detail)) {
    const World *world = stage->world;
    Vec3 camera = camera_of(stage, &stage->latest, 1).position;
    double progress = 1;
    for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
        Vec3 eye = pose_to_local(frame_in_scene(stage, &stage->latest, body, FRAME_GROUND), camera);
        double radius = world_body(world, body)->land.radius;
        if (!stage->terrains[body] && radius < vec3_length(eye) * LEAST_SHAPE)
            continue;
        if (!stage->terrains[body]) {
            stage->terrains[body] = terrain_create(world->grounds[body]);
            terrain_dress(stage->terrains[body], dresser_for(&world->wilds.floras[body].climate));
        }
        update(stage->terrains[body], eye, DETAIL[quality]);
        progress = maths_min(progress, terrain_progress(stage->terrains[body]));
    }
    return progress;
}

static void update_greenery(Stage *stage, Quality quality,
                            void (*update)(Greenery *greenery, Vec3 eye, Quality quality)) {
    const World *world = stage->world;
    int body = stage->camera_fixed ? stage->fixed_body : stage->latest.body;
    if (body == BODY_STAR)
        return;
    if (!stage->greenery || greenery_body(stage->greenery) != body) {
        greenery_destroy(stage->greenery);
        stage->greenery = greenery_create(world, body);
    }
    Pose ground = frame_in_scene(stage, &stage->latest, body, FRAME_GROUND);
    update(stage->greenery, pose_to_local(ground, camera_of(stage, &stage->latest, 1).position),
           quality);
}

static void update_facades(Stage *stage, double seconds) {
    int body = stage->camera_fixed ? stage->fixed_body : stage->latest.body;
    Pose ground = frame_in_scene(stage, &stage->latest, body, FRAME_GROUND);
    facades_update(&stage->facades, stage->world, stage->content, body,
                   pose_to_local(ground, camera_of(stage, &stage->latest, 1).position), seconds);
}

const Terrain *stage_terrain(const Stage *stage, int body) {
    return stage->terrains[body];
}

const char *stage_report(Stage *stage, Arena *arena) {
    return stage->greenery ? greenery_report(stage->greenery, arena) : NULL;
}

double stage_stream(Stage *stage, Quality quality) {
    update_greenery(stage, quality, greenery_update);
    update_facades(stage, MESHING_SECONDS);
    return update_terrains(stage, quality, terrain_update);
}

void stage_settle(Stage *stage, Quality quality) {
    update_terrains(stage, quality, terrain_settle);
    update_greenery(stage, quality, greenery_settle);
    update_facades(stage, INFINITY);
}

static SceneSun sun_at(const Stage *stage, const Moment *moment, int body, Vec3 place) {
    const System *system = &stage->world->system;
    const Body *star = &system->bodies.items[BODY_STAR];
    Vec3 toward = vec3_sub(frame_in_scene(stage, moment, BODY_STAR, FRAME_ORBIT).position, place);
    // Eyes adapt: far worlds are dimmer, but nothing like as much as the inverse square says.
    float k =
        (float)maths_clamp(pow(system_starlight(system, body, moment->time), 0.15), 0.8, 1.15);
    Color light = color_lerp(star->light, (Color){1, 1, 1, 1}, 0.5);
    return (SceneSun){vec3_unit(toward),
                      {light.r * k, light.g * k, light.b * k, 1},
                      maths_clamp(star->land.radius / vec3_length(toward), 0.008, 0.06)};
}

static SceneGlobe globe_of(const Stage *stage, const Moment *moment, int index) {
    const World *world = stage->world;
    const Body *body = world_body(world, index);
    const Archetype *archetype = world_archetype(world, index);
    SceneGlobe globe = {
        .pose = frame_in_scene(stage, moment, index, FRAME_GROUND),
        .land = body->land,
        .radii = planet_radii(ground_source(world->grounds[index])),
        .air = body->air,
        .palette = *archetype_palette(archetype, body->land.seed),
        .climate = world->wilds.floras[index].climate,
    };
    if (stage->greenery && greenery_body(stage->greenery) == index)
        globe.scatter = greenery_scatter(stage->greenery);
    globe.sun = sun_at(stage, moment, index, globe.pose.position);
    if (stage->sun_hidden)
        globe.sun.radius = 0;
    for (int slot = 0; slot < int_min(SLOT_FIRST_ORE + archetype->ores.count, GLOBE_SLOTS); slot++)
        globe.slots[slot] = *world_material(world, index, slot);
    if (stage->terrains[index]) {
        globe.chunks = terrain_chunks(stage->terrains[index]);
        globe.chunk_count = array_count(globe.chunks);
        globe.coming = terrain_coming(stage->terrains[index]);
        globe.coming_count = array_count(globe.coming);
    }
    return globe;
}

static void add_props(Stage *stage, const Moment *moment) {
    const World *world = stage->world;
    Props *props = &stage->props;
    FlightView view = stage_flight_view(stage);
    array_clear(props->meshes);
    array_clear(props->glows);
    array_clear(props->lights);
    if (!world->astronaut.aboard) {
        Outlets outlets = props_add_figure(props, stage->content, moment, !stage->camera_fixed);
        props_add_effects(props, world, moment, &outlets);
        if (stage->camera_fixed) {
            props->scene.ring = stage->ring;
            props->scene.ring_color = stage->ring_color;
        } else {
            props_add_ghost(props, world);
        }
    } else if (!stage->camera_fixed) {
        Pose camera = props->scene.camera;
        props->scene.shelter = shelter_at(world, moment->body, camera.position);
        // A pilot has to see the craft by night too.
        props->scene.fill = color_lerp(STARLIGHT, FLYING_LIGHT, moment->moods[MOOD_DARKNESS]);
    }
    EffectOutput output = props_effect_output(props);
    // Before the sparks, whose lights would crowd out the one that a cutaway is seen by.
    props_add_vessels(props, &stage->hangar, world, moment, view);
    particles_draw(&stage->particles, &output, world->time - moment->time);
    props_add_shots(props, world, moment);
    props_add_fittings(props, &stage->fittings, stage->content, world, moment, view);
    props_add_scenery(props, world, moment);
    props_add_buildings(props, world, moment);
    if (moment->body != BODY_STAR)
        props_add_minerals(props, &stage->globes[moment->body - BODY_HOME],
                           moment->moods[MOOD_DARKNESS]);
}

void stage_draw(Stage *stage, Renderer *renderer, Quality quality, double blend) {
    Moment moment = moment_blend(&stage->before, &stage->latest, blend);
    Props *props = &stage->props;
    Scene *scene = &props->scene;
    *scene = (Scene){
        .quality = quality,
        .time = moment.time,
        .camera = camera_of(stage, &moment, blend),
        .field_of_view = STAGE_FIELD_OF_VIEW,
        .shelter = stage->camera_fixed
                       ? shelter_at(stage->world, stage->fixed_body, stage->fixed_camera.position)
                       : moment.camera_shelter,
        .backdrop = SPACE,
        .fill = STARLIGHT,
        .bloom = 1,
        .starry = true,
        .stars = frame_in_scene(stage, &moment, BODY_STAR, FRAME_ORBIT).rotation,
        .globes = stage->globes,
    };
    if (!stage->camera_fixed)
        scene->clear_sight = maths_max(
            vec3_distance(scene->camera.position, moment.feet.position) - BESIDE_METRES, 0);
    for (int body = BODY_HOME; body < stage->world->system.bodies.count; body++)
        stage->globes[scene->globe_count++] = globe_of(stage, &moment, body);

    add_props(stage, &moment);
    props_add_animals(props, &stage->menagerie, stage->world, &moment, blend);
    props_add_guards(props, stage->world, &moment, blend);
    scene->meshes = props->meshes;
    scene->mesh_count = array_count(props->meshes);
    scene->glows = props->glows;
    scene->glow_count = array_count(props->glows);
    EACH_OF (light, props->lights, int_min(array_count(props->lights), SCENE_MAX_LIGHTS))
        scene->lights[scene->light_count++] = *light;
    facades_show(&stage->facades, scene, stage->world, &moment);

    renderer_draw_scene(renderer, scene);
    stage->drawn_camera = scene->camera;
    stage->drawn_aspect = renderer_aspect(renderer);
    const Vessel *flown = world_flown(stage->world);
    if (flown)
        stage->drawn_craft = (Pose){
            pose_to_parent(moment_vessel_pose(&moment, stage->world, flown), flown->body.centre),
            scene->stars};
}

bool stage_project(const Stage *stage, Vec3 point, double *x, double *y) {
    Vec3 seen = pose_to_local(stage->drawn_camera, point);
    double half_height = maths_max(fabs(seen.z), 1e-6) * tan(STAGE_FIELD_OF_VIEW / 2);
    *x = seen.x / (half_height * stage->drawn_aspect);
    *y = seen.y / half_height;
    return seen.z < 0;
}

bool stage_project_from_craft(const Stage *stage, Vec3 offset, double *x, double *y) {
    return stage_project(stage, pose_to_parent(stage->drawn_craft, offset), x, y);
}
