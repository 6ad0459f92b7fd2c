#include "play/stage/buildings.h"

#include "base/text.h"
#include "career/career.h"

static const double SEEN_METRES = 2500;
static const double SEEN_SIZES = 500;          // a prop is about a pixel from this far off
static const double INSIDE_SEEN_HEIGHTS = 2.4; // from the walls: a tall door shows more
static const double INDOOR_COVER = 0.3;
static const double TURN_SECONDS = 24, BLINK_SECONDS = 1.6;
static const Color LAMP = {1, 0.86F, 0.68F, 1}, PORCH = {1, 0.74F, 0.42F, 1};
static const Color BEACON = {1, 0.08F, 0.04F, 1};

// One building, as it is in this picture.
typedef struct Sight {
    const BuildingRule *rule;
    Pose pose;
    double distance; // from the camera to its walls; 0 indoors
    double night;    // 0 to 1
    Pose joints[MODEL_MAX_JOINTS];
} Sight;

static void pose_joints(Sight *sight, double time) {
    const Model *model = &sight->rule->model;
    Quat turns[MODEL_MAX_JOINTS];
    for (int i = 0; i < model->joints.count; i++)
        turns[i] = text_starts_with(model->joints.items[i].id, "turning")
                       ? quat_around(vec3(0, 1, 0), TAU * fmod(time / TURN_SECONDS, 1))
                       : QUAT_IDENTITY;
    model_pose(model, sight->pose, turns, sight->joints);
}

static void add_joints(Props *props, const Sight *sight, double time) {
    const BuildingRule *rule = sight->rule;
    Vec3 eye = pose_to_local(sight->pose, props->scene.camera.position);
    bool indoors = sight->distance == 0 && eye.z < rule->door.z;
    for (int i = 0; i < rule->model.joints.count; i++) {
        const Joint *joint = &rule->model.joints.items[i];
        bool inside = text_starts_with(joint->id, "inside");
        bool hidden = inside ? sight->distance > INSIDE_SEEN_HEIGHTS * rule->high.y
                             : indoors && text_starts_with(joint->id, "glass");
        if (!hidden && joint->mesh.index_count > 0)
            arrput(props->meshes,
                   ((SceneMesh){&joint->mesh, sight->joints[i], {inside ? INDOOR_COVER : 0}}));
        if (text_starts_with(joint->id, "beacon") && fmod(time / BLINK_SECONDS, 1) < 0.3)
            props_add_spot(props, sight->joints[i].position, 0.35 + 0.5 * sight->night,
                           glow_color(BEACON, 5));
        if (text_starts_with(joint->id, "porch") && sight->night > 0)
            props_add_spot(props, sight->joints[i].position, 0.45,
                           glow_color(PORCH, 3 * sight->night));
    }
}

static void add_lights(Props *props, const Sight *sight, const char *kind, SceneLight light) {
    for (int i = 0; i < sight->rule->model.joints.count; i++) {
        light.position = sight->joints[i].position;
        if (text_starts_with(sight->rule->model.joints.items[i].id, kind))
            props_add_light(props, light);
    }
}

static void add_foundations(Props *props, const Colony *colony, Building building, Pose pose) {
    const BuildingRule *rule = &colony->rules->buildings[building];
    Run footings = colony_footings(colony, building), ramp = colony_ramp(colony, building);
    Pose poses[MODEL_MAX_JOINTS];
    for (int i = 0; i < footings.count; i++) {
        model_pose(&rule->model, pose_compose(pose, run_pose(footings, i)), NULL, poses);
        arrput(props->meshes,
               ((SceneMesh){&rule->model.joints.items[rule->footing].mesh, poses[rule->footing]}));
    }
    for (int i = 0; i < ramp.count; i++) {
        model_pose(&colony->rules->ramp, pose_compose(pose, run_pose(ramp, i)), NULL, poses);
        props_add_model(props, &colony->rules->ramp, poses, (SceneMesh){0});
    }
}

void props_add_buildings(Props *props, const World *world, const Moment *moment) {
    const Career *career = career_of(world);
    Pose ground = moment_frame_pose(moment, world, (Frame){BODY_HOME, FRAME_GROUND});
    Vec3 eye = props->scene.camera.position;
    if (!career || vec3_distance(pose_to_parent(ground, world->site), eye) > SEEN_METRES)
        return;
    const Colony *colony = &career->colony;
    Vec3 sun = frame_sunward(&world->system, BODY_HOME, moment->time);
    Sight sights[BUILDING_COUNT], *nearest = sights;
    for (int i = 0; i < BUILDING_COUNT; i++) {
        Sight *sight = &sights[i];
        Pose pose = colony->poses.items[i];
        sight->rule = &colony->rules->buildings[i];
        sight->pose = pose_compose(ground, pose);
        sight->distance = vec3_distance_to_box(pose_to_local(sight->pose, eye), sight->rule->low,
                                               sight->rule->high);
        sight->night = 1 - maths_smoothstep(-0.15, 0.05, vec3_dot(vec3_unit(pose.position), sun));
        pose_joints(sight, moment->time);
        add_joints(props, sight, moment->time);
        add_foundations(props, colony, (Building)i, sight->pose);
        nearest = sight->distance < nearest->distance ? sight : nearest;
    }
    // A scene holds few lights, and each costs every pixel, so only one room is lit at a time.
    double lit = 1 - maths_smoothstep(2, 7, nearest->distance);
    double reach = 0.75 * vec3_distance(nearest->rule->low, nearest->rule->high);
    if (lit > 0)
        add_lights(props, nearest, "lamp",
                   (SceneLight){.reach = reach, .color = glow_color(LAMP, 1.1 * lit)});
    EACH_OF (sight, sights, BUILDING_COUNT)
        if (sight->night > 0)
            add_lights(props, sight, "porch",
                       (SceneLight){.reach = 20, .color = glow_color(PORCH, 1.5 * sight->night)});
}

void props_add_scenery(Props *props, const World *world, const Moment *moment) {
    Pose grounds[SYSTEM_MAX_BODIES];
    for (int body = BODY_HOME; world->scenery.placed && body < world->system.bodies.count; body++)
        grounds[body] = moment_frame_pose(moment, world, (Frame){body, FRAME_GROUND});
    array_each (placed, world->scenery.placed) {
        const PropKind *kind = placed->kind;
        if (!kind)
            continue;
        Pose root = pose_compose(grounds[placed->prop.body], placed->pose), poses[MODEL_MAX_JOINTS];
        double scale = placed->prop.scale;
        if (vec3_distance(root.position, props->scene.camera.position) >
            SEEN_SIZES * kind->reach * scale)
            continue;
        for (int i = 0; i < kind->model.joints.count; i++)
            poses[i] = prop_place(root, scale, kind->joints[i]);
        props_add_model(props, &kind->model, poses, (SceneMesh){.scale = scale});
    }
}
