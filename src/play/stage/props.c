#include "play/stage/props.h"

Color glow_color(Color color, double strength) {
    float k = (float)strength;
    return (Color){color.r * k, color.g * k, color.b * k, 0.6F};
}

void props_add_cone(Props *props, Vec3 from, Vec3 to, double from_radius, double to_radius,
                    Color color) {
    arrput(props->glows, ((SceneGlow){from, to, from_radius, to_radius, color}));
}

void props_add_line(Props *props, Vec3 from, Vec3 to, double radius, Color color) {
    props_add_cone(props, from, to, radius, radius, color);
}

void props_add_spot(Props *props, Vec3 at, double radius, Color color) {
    props_add_line(props, at, at, radius, color);
}

void props_add_light(Props *props, SceneLight light) {
    if (props->scene.light_count < SCENE_MAX_LIGHTS)
        props->scene.lights[props->scene.light_count++] = light;
}

void props_add_model(Props *props, const Model *model, const Pose *poses, SceneMesh like) {
    for (int i = 0; i < model->joints.count; i++) {
        like.mesh = &model->joints.items[i].mesh;
        like.pose = poses[i];
        if (like.mesh->index_count > 0)
            arrput(props->meshes, like);
    }
}

Particle particle_at(double time, double life, int index, int count) {
    double lives = time / life + (double)index / count;
    return (Particle){lives - floor(lives), {hash_word((uint64_t)index, (uint64_t)fabs(lives))}};
}
